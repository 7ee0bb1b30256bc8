//! Turns the options that set up a game into that game.

mod mancala;
mod pegs;

use std::io::{self, IsTerminal, Read};

pub use mancala::MancalaSetup;
pub use pegs::PegsSetup;

use super::{Failure, complain};
use crate::formats::{self, Given, MancalaRecord, PegRecord, Reading, Record, Unreadable};
use crate::game::{History, notation};
use crate::visible::{LONGEST_TEXT, decode};

fn usage(option: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::Usage(format!("{option}: {cause}"))
}

/// Plays `--moves`, and says how the list was read if that is not plain.
fn moves(start: &History, option: Option<&str>) -> Result<History, Failure> {
    let list = text("--moves", option.unwrap_or_default())?;
    let reading = notation::moves(start, &list).map_err(|bad| usage("--moves", bad))?;
    if let Some(note) = &reading.note {
        complain(note);
    }
    Ok(reading.history)
}

/// Reads the value of `--moves` as sowings, in a format that is `named` if one is.
/// The record's remark has been printed, and its start may differ from the one that was given.
fn sowings(
    option: Option<&str>,
    given: &Given<crate::mancala::Game>,
    named: &[String],
) -> Result<MancalaRecord, Failure> {
    let list = text("--moves", option.unwrap_or_default())?;
    remarked(formats::sowings(&list, given, named))
}

/// The same for jumps.
fn jumps(
    option: Option<&str>,
    given: &Given<crate::pegs::Position>,
    named: &[String],
) -> Result<PegRecord, Failure> {
    let list = text("--moves", option.unwrap_or_default())?;
    remarked(formats::jumps(&list, given, named))
}

fn remarked<Position, Move>(
    reading: Result<Reading<Record<Position, Move>>, Unreadable>,
) -> Result<Record<Position, Move>, Failure> {
    let record = reading.map_err(|why| usage("--moves", why))?.meaning;
    if let Some(remark) = &record.remark {
        complain(remark);
    }
    Ok(record)
}

/// As `text`, for an option that sets out the start of `moves`.
fn start_text(option: &str, value: &str, moves: Option<&str>) -> Result<String, Failure> {
    if value == "-" && moves == Some("-") {
        return Err(usage(
            option,
            format!("only one of {option} and --moves can read standard input"),
        ));
    }
    text(option, value)
}

/// An option's text, where `-` stands for standard input.
fn text(option: &str, value: &str) -> Result<String, Failure> {
    if value != "-" {
        return read(option, Ok(value.as_bytes()), "it");
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        complain(&format!(
            "Type the {}, then {end} on a new line.",
            option.trim_start_matches('-')
        ));
    }
    read(option, Ok(io::stdin()), "standard input")
}

fn read(option: &str, source: io::Result<impl Read>, name: &str) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let read =
        source.and_then(|source| source.take(LONGEST_TEXT as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| usage(option, format!("cannot read {name}: {error}")))?;
    if bytes.len() > LONGEST_TEXT {
        return Err(usage(option, format!("{name} is longer than 64 KiB")));
    }
    Ok(decode(&bytes))
}
