//! Reads the value of `--moves`.
//!
//! The text is in one of the `named` formats, if `--format` names any. It may be a whole record,
//! whose start differs from the one that was `given`. A record's remark is printed as it is read.

use super::option_text;
use crate::cli::{Failure, complain, usage};
use crate::formats::{self, Given, MancalaRecord, PegRecord, Reading, Record, Unreadable};
use crate::{mancala, pegs};

pub fn sowings(
    value: &str,
    given: &Given<mancala::Game>,
    named: &[String],
) -> Result<MancalaRecord, Failure> {
    let text = option_text::read("--moves", value)?;
    accept(formats::sowings(&text, given, named))
}

pub fn jumps(
    value: &str,
    given: &Given<pegs::Position>,
    named: &[String],
) -> Result<PegRecord, Failure> {
    let text = option_text::read("--moves", value)?;
    accept(formats::jumps(&text, given, named))
}

fn accept<Position, Move>(
    reading: Result<Reading<Record<Position, Move>>, Unreadable>,
) -> Result<Record<Position, Move>, Failure> {
    let record = reading.map_err(|why| usage("--moves", why))?.meaning;
    if let Some(remark) = &record.remark {
        complain(remark);
    }
    Ok(record)
}
