//! Turns the options that set up a game into that game.

mod mancala;
mod pegs;

use std::io::{self, Read};
use std::path::Path;

pub use mancala::MancalaSetup;
pub use pegs::PegsSetup;

use super::{Failure, complain, source};
use crate::formats::{self, Given, MancalaRecord, PegRecord, Reading, Record, Unreadable};
use crate::visible::{LONGEST_TEXT, decode};

fn usage(option: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::Usage(format!("{option}: {cause}"))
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

/// Refuses `--file -` beside another option that reads standard input.
fn check_standard_input(
    file: Option<&Path>,
    option: &str,
    value: Option<&str>,
) -> Result<(), Failure> {
    if file.is_some_and(source::is_standard_input) && value == Some("-") {
        let cause = format!("only one of --file and {option} can read standard input");
        return Err(usage("--file", cause));
    }
    Ok(())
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
        return read(option, value.as_bytes(), "it");
    }
    source::ask_to_type(option.trim_start_matches('-'));
    read(option, io::stdin(), "standard input")
}

fn read(option: &str, input: impl Read, name: &str) -> Result<String, Failure> {
    let bytes = source::read_past(LONGEST_TEXT as u64, input)
        .map_err(|error| usage(option, format!("cannot read {name}: {error}")))?;
    if bytes.len() > LONGEST_TEXT {
        return Err(usage(option, format!("{name} is longer than 64 KiB")));
    }
    Ok(decode(&bytes))
}
