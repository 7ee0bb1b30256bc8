//! Oware Game Notation, as Aualé writes it. The tags may be left out.
//!
//! ```text
//! [Variant "Oware Abapa"]
//! [Result "*"]
//!
//! 1. E a 2. F { risky } c 3. B+2 ( 3. F a ) b
//! ```
//!
//! `A` to `F` are South's holes and `a` to `f` North's. `+2` is what a move gained.

use super::layout::Page;
use super::replay::{Replay, moves_on, score, sowings, unswept_score};
use super::result::StatedResult;
use super::syntax::{Sheet, Word};
use super::{AnyRecord, Writer, pgn, playok, playstrategy, variant};
use crate::formats::positions::aalina;
use crate::formats::{Fault, Format, Given, MancalaRecord};
use crate::mancala::{Board, Ending, Game, Player, Position, Sowing};

pub const FORMAT: Format<Given<Game>, MancalaRecord> = Format {
    name: "ogn",
    about: "an Oware record in OGN",
    recognises,
    read,
};

pub(super) const WRITER: Writer = Writer {
    name: FORMAT.name,
    extension: "ogn",
    holds: "Oware",
    write,
};

/// South's holes, then North's, each in sowing order.
const LETTERS: [&str; 2] = ["ABCDEF", "abcdef"];
const NOT_A_MOVE: &str = "a move is a letter, A to F for South or a to f for North";

fn recognises(text: &str, given: &Given<Game>) -> bool {
    let opening = Sheet::opening(text);
    if !opening.tags.is_empty() {
        return !pgn::is_ours(&opening)
            && !playstrategy::is_theirs(&opening)
            && !playok::is_theirs(&opening, given);
    }
    let is_letters = |word: &Word| letters_and_gain(word.text).is_some();
    let may_be_ogn = opening.is_numbered() || has_own_rows(given.game.position().board());
    may_be_ogn && opening.words.first().is_some_and(is_letters)
}

fn read(text: &str, given: &Given<Game>) -> Result<MancalaRecord, Fault> {
    variant::names(&Sheet::opening(text), Board::Oware)?;
    let sheet = Sheet::read(text)?;
    let mut replay = Replay::new(&sheet, stated_start(&sheet)?, given)?;
    let board = replay.position().board();
    if !has_own_rows(board) {
        let cause = "OGN is for a board of two rows, and this names none; give --board oware";
        return Err(sheet.fault_in_start(cause));
    }
    let moves = moves_on(&sheet);
    for word in moves {
        sow_letters(&mut replay, word)?;
    }
    // Where there are extra turns, a number may stand for any count of sowings.
    if !board.rules().banks {
        sheet.check_numbering(moves, 2)?;
    }
    replay.finish()
}

fn has_own_rows(board: Board) -> bool {
    !board.rules().layout.shares_holes
}

fn stated_start(sheet: &Sheet) -> Result<Option<Position>, Fault> {
    let names_oware = variant::names(sheet, Board::Oware)?;
    match sheet.tag("FEN") {
        Some(tag) => aalina::position(&tag.value, Board::Oware)
            .map(Some)
            .map_err(|cause| sheet.bad_tag(tag, cause)),
        None => Ok(names_oware.then(usual_start)),
    }
}

pub(super) fn usual_start() -> Position {
    Position::start(Board::Oware, Player::One)
}

/// Sows a word such as `B+2`, or several letters that run together.
pub(super) fn sow_letters(replay: &mut Replay, word: &Word) -> Result<(), Fault> {
    let (letters, gain) =
        letters_and_gain(word.text).ok_or_else(|| replay.fault(word, NOT_A_MOVE))?;
    let mut last_sowing = None;
    for (owner, label) in letters.chars().filter_map(hole_of) {
        last_sowing = replay.sow_own(word, owner, label)?;
    }
    match (last_sowing, gain) {
        (Some(sowing), Some(stated)) => {
            check_gain(&sowing, stated).map_err(|cause| replay.fault_in_last(word, cause))
        }
        _ => Ok(()),
    }
}

fn check_gain(sowing: &Sowing, stated: u8) -> Result<(), String> {
    // Programs differ on whether the sweep at the end is part of the last move's gain.
    let before_sweep = gained(sowing, unswept_score(sowing));
    let after_sweep = gained(sowing, score(&sowing.after));
    if stated != before_sweep && stated != after_sweep {
        return Err(format!("it gains {before_sweep}, not {stated}"));
    }
    Ok(())
}

/// The letters of a word, and the gain that follows them.
fn letters_and_gain(word: &str) -> Option<(&str, Option<u8>)> {
    let (letters, gain) = match word.split_once('+') {
        Some((letters, gain)) => (letters, Some(gain.parse().ok()?)),
        None => (word, None),
    };
    let are_holes = !letters.is_empty() && letters.chars().all(|letter| hole_of(letter).is_some());
    are_holes.then_some((letters, gain))
}

/// Whose hole a letter is, and its label.
fn hole_of(letter: char) -> Option<(Player, u32)> {
    for player in Player::BOTH {
        if let Some(index) = LETTERS[player as usize].find(letter) {
            return Some((player, index as u32 + 1));
        }
    }
    None
}

pub(super) fn letter(sowing: &Sowing) -> &'static str {
    let label = usize::from(sowing.hole.label());
    &LETTERS[sowing.player as usize][label - 1..label]
}

fn gained(sowing: &Sowing, score_after: [u8; 2]) -> u8 {
    score_after[sowing.player as usize] - sowing.before.end_zone(sowing.player)
}

/// The score after a sowing as OGN has it: a game that ends at 25 is not swept.
fn written_score(sowing: &Sowing) -> [u8; 2] {
    match sowing.ending {
        Some(Ending::Goal(_)) => unswept_score(sowing),
        _ => score(&sowing.after),
    }
}

fn written_move(sowing: &Sowing) -> String {
    match gained(sowing, written_score(sowing)) {
        0 => letter(sowing).to_owned(),
        gain => format!("{}+{gain}", letter(sowing)),
    }
}

fn write(record: &AnyRecord) -> Option<String> {
    let record = record.oware()?;
    let sowings = sowings(record);
    let result = match sowings.last() {
        Some(last) if last.ending.is_some() => StatedResult::Score(written_score(last)),
        _ => StatedResult::carried_over(record.tags.result.as_deref()),
    };

    let mut page = Page::default();
    page.tag("Variant", "Oware Abapa");
    page.text_tag("Event", record.tags.event.as_deref());
    page.tag("Site", "?");
    page.text_tag("Date", record.tags.date.as_deref());
    page.tag("Round", "?");
    page.text_tag("South", record.tags.players[0].as_deref());
    page.text_tag("North", record.tags.players[1].as_deref());
    page.tag("Result", result);
    if record.start != usual_start() {
        page.tag("FEN", aalina::written(&record.start));
    }
    page.moves(&Vec::from_iter(sowings.iter().map(written_move)), 2);
    if result != StatedResult::Unfinished {
        page.end_with(&result.to_string());
    }
    Some(page.wrapped())
}
