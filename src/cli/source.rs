//! Reads a file of records, or standard input in its place.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use super::{Failure, complain, usage};
use crate::formats::records::{self, GameText};
use crate::formats::{self, Given, MancalaRecord, PegRecord, Unreadable, agreement};
use crate::visible::{LONGEST_TEXT, decode, printable};
use crate::{mancala, pegs};

const MOST_MEBIBYTES: u64 = 16;
const MOST_BYTES: u64 = MOST_MEBIBYTES << 20;
/// The most characters of a path that a message shows.
const LONGEST_NAME: usize = 200;

/// The text of a file, where `-` stands for standard input.
pub(super) fn read_record_file(path: &Path) -> Result<String, Failure> {
    let name = name_of(path);
    let bytes = if is_standard_input(path) {
        ask_to_type("text");
        read_past(MOST_BYTES, io::stdin())
    } else {
        File::open(path).and_then(|file| read_past(MOST_BYTES, file))
    };
    let bytes = bytes.map_err(|error| Failure::Usage(format!("cannot read {name}: {error}")))?;
    if bytes.len() as u64 > MOST_BYTES {
        let cause = format!("{name} is longer than {MOST_MEBIBYTES} MiB");
        return Err(Failure::Usage(cause));
    }
    Ok(decode(&bytes))
}

/// The game that `mancala --file` and `--nth` ask for. Its remark has been printed.
pub(super) fn mancala_record(
    path: &Path,
    nth: Option<NonZeroUsize>,
    given: &Given<mancala::Game>,
    named: &[String],
) -> Result<MancalaRecord, Failure> {
    let game = game_text(&read_record_file(path)?, path, nth)?;
    // A plain list of moves will do in place of a record, up to a list's own limit.
    let reading = if game.text.len() <= LONGEST_TEXT {
        formats::sowings(&game.text, given, named)
    } else {
        agreement::read(records::MANCALA.iter(), named, &game.text, given)
    };
    let reading = reading.map_err(|why| unreadable(path, game.in_file(why)))?;
    let record = reading.meaning;
    if let Some(remark) = &record.remark {
        complain(remark);
    }
    Ok(record)
}

/// The game that `pegs --file` and `--nth` ask for, in the text of that file.
pub(super) fn peg_record(
    text: &str,
    path: &Path,
    nth: Option<NonZeroUsize>,
    named: &[String],
) -> Result<PegRecord, Failure> {
    let game = game_text(text, path, nth)?;
    let given = Given::unasked(pegs::Position::full(pegs::Board::Triangle));
    let reading = agreement::read(records::PEGS.iter(), named, &game.text, &given);
    let reading = reading.map_err(|why| unreadable(path, game.in_file(why)))?;
    Ok(reading.meaning)
}

fn game_text(text: &str, path: &Path, nth: Option<NonZeroUsize>) -> Result<GameText, Failure> {
    let games = records::split(text).map_err(|why| unreadable(path, why))?;
    nth_game(games, nth, path)
}

fn unreadable(path: &Path, why: Unreadable) -> Failure {
    usage(&name_of(path), why)
}

/// The game of a file that `--nth` picks. Without that, the file must hold only one.
pub(super) fn nth_game<Game>(
    games: Vec<Game>,
    nth: Option<NonZeroUsize>,
    path: &Path,
) -> Result<Game, Failure> {
    let total = games.len();
    let picked = match nth {
        Some(nth) => games.into_iter().nth(nth.get() - 1),
        None if total == 1 => games.into_iter().next(),
        None => None,
    };
    picked.ok_or_else(|| bad_nth(total, path))
}

fn bad_nth(total: usize, path: &Path) -> Failure {
    let name = name_of(path);
    Failure::Usage(match total {
        1 => format!("{name} holds only 1 game; leave out --nth"),
        _ => format!("{name} holds {total} games; give --nth, from 1 to {total}"),
    })
}

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What a message calls the file.
pub(super) fn name_of(path: &Path) -> String {
    if is_standard_input(path) {
        return "standard input".to_owned();
    }
    printable(path.display(), LONGEST_NAME)
}

/// Stops one byte past the limit, which is enough to tell that the source is too long.
pub(super) fn read_past(limit: u64, source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Says how to end the input, if a person is about to type it.
pub(super) fn ask_to_type(what: &str) {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        complain(&format!("Type the {what}, then {end} on a new line."));
    }
}
