//! Records of games, in and out.
//!
//! [`syntax`] reads the tags and moves that all of them share with chess's PGN. Each format then
//! says what its tags and moves mean, and [`replay`] puts the moves through the rules.

mod aalina;
mod file;
mod layout;
mod ogn;
mod pgn;
mod playok;
mod playstrategy;
mod replay;
mod result;
mod syntax;
mod title;
mod tokens;
mod variant;

pub use file::{Entry, GameText, games_in, split};
pub use result::StatedResult;
pub use syntax::has_tags;

use super::{Format, Given, MancalaRecord, PegRecord};
use crate::{mancala, pegs};

pub static MANCALA: &[Format<Given<mancala::Game>, MancalaRecord>] = &[
    ogn::FORMAT,
    playok::FORMAT,
    playstrategy::FORMAT,
    aalina::FORMAT,
    pgn::mancala::FORMAT,
];
pub static PEGS: &[Format<Given<pegs::Position>, PegRecord>] = &[pgn::pegs::FORMAT];

/// A game is written by the first of these that can hold it, unless one is asked for.
static WRITERS: &[Writer] = &[
    ogn::WRITER,
    playok::WRITER,
    pgn::WRITER,
    playstrategy::WRITER,
    aalina::WRITER,
];

/// A record of either game.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyRecord {
    Mancala(MancalaRecord),
    Pegs(PegRecord),
}

/// A record as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// It ends with a line feed.
    pub text: String,
    /// The usual ending of such a file's name, without the dot.
    pub extension: &'static str,
}

/// Why a game was not written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CannotWrite {
    #[error("games are written only as {}", writable_names().join(", "))]
    NoSuchFormat,
    #[error("the format {format} holds only {holds}; --format pgn holds any game")]
    DoesNotFit {
        format: &'static str,
        holds: &'static str,
    },
}

struct Writer {
    name: &'static str,
    extension: &'static str,
    /// The games that it can hold, in words.
    holds: &'static str,
    /// Gives `None` for any other game.
    write: fn(&AnyRecord) -> Option<String>,
}

impl Writer {
    fn written(&self, record: &AnyRecord) -> Result<Written, CannotWrite> {
        let text = (self.write)(record).ok_or(CannotWrite::DoesNotFit {
            format: self.name,
            holds: self.holds,
        })?;
        Ok(Written {
            text,
            extension: self.extension,
        })
    }
}

/// Writes a game in the format that is named, or else Oware as OGN, Toguz in PlayOK's form, and
/// the rest in our own form.
pub fn write(record: &AnyRecord, format: Option<&str>) -> Result<Written, CannotWrite> {
    let mut refusal = CannotWrite::NoSuchFormat;
    for writer in WRITERS {
        if format.is_none_or(|name| name.eq_ignore_ascii_case(writer.name)) {
            match writer.written(record) {
                Ok(written) => return Ok(written),
                Err(why) => refusal = why,
            }
        }
    }
    Err(refusal)
}

/// The formats that [`write`] takes.
pub fn writable_names() -> Vec<&'static str> {
    WRITERS.iter().map(|writer| writer.name).collect()
}

impl AnyRecord {
    fn mancala(&self) -> Option<&MancalaRecord> {
        match self {
            Self::Mancala(record) => Some(record),
            Self::Pegs(_) => None,
        }
    }

    fn oware(&self) -> Option<&MancalaRecord> {
        self.mancala()
            .filter(|record| record.start.board() == mancala::Board::Oware)
    }
}

#[cfg(test)]
mod tests;
