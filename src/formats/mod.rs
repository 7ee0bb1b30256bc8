//! Text from outside: lists of moves, records of games, Mancala positions and drawn peg boards.
//!
//! Each format is a small, strict grammar in a file of its own, and must account for all of a text.
//! [`agreement`] tries the formats of one kind, and reads a text only if those that accept it agree
//! on what it means. A new format is one file, and one line in the list in its folder's `mod.rs`.

pub mod agreement;
pub mod drawings;
pub mod lists;
mod notation;
pub mod positions;
mod prose;
mod record;
pub mod records;
pub mod uci;

pub use agreement::{Fault, Format, Meaning, Reading, Unreadable};
pub use notation::{Notation, date_tag, play_on};
pub use record::{Given, MancalaRecord, PegRecord, Record, Tags};

use crate::{mancala, pegs};

/// Reads a list or a record of sowings. `named` holds the names given to `--format`.
pub fn sowings(
    text: &str,
    given: &Given<mancala::Game>,
    named: &[String],
) -> Result<Reading<MancalaRecord>, Unreadable> {
    let formats = lists_for(text, lists::MANCALA)
        .iter()
        .chain(records::MANCALA);
    agreement::read(formats, named, text, given)
}

/// Reads a list or a record of jumps. `named` holds the names given to `--format`.
pub fn jumps(
    text: &str,
    given: &Given<pegs::Position>,
    named: &[String],
) -> Result<Reading<PegRecord>, Unreadable> {
    let formats = lists_for(text, lists::PEGS).iter().chain(records::PEGS);
    agreement::read(formats, named, text, given)
}

/// A text that opens with tags is a record, and only a record's format can say what is wrong with it.
fn lists_for<'a, Format>(text: &str, lists: &'a [Format]) -> &'a [Format] {
    if records::has_tags(text) { &[] } else { lists }
}

/// The name of every format, each once.
pub fn names() -> Vec<&'static str> {
    let mut names = Vec::new();
    names.extend(agreement::names(lists::MANCALA));
    names.extend(agreement::names(lists::PEGS));
    names.extend(agreement::names(records::MANCALA));
    names.extend(agreement::names(records::PEGS));
    names.extend(agreement::names(positions::FORMATS));
    names.extend(agreement::names(drawings::FORMATS));
    names.sort_unstable();
    names.dedup();
    names
}
