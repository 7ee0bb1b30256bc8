//! A game of Oware as the engine Aalina lists it: a position, and any moves in OGN's letters.
//!
//! ```text
//! 3-1-0-6-2-4-0-5-1-1-7-2-10-6-S moves FeA
//! ```

use super::replay::{Replay, sowings};
use super::syntax::{Sheet, quoted};
use super::{AnyRecord, Writer, ogn};
use crate::formats::positions::aalina;
use crate::formats::{Fault, Format, Given, MancalaRecord};
use crate::mancala::{Board, Game};

pub const FORMAT: Format<Given<Game>, MancalaRecord> = Format {
    name: "aalina",
    about: "Aalina's position and moves",
    recognises,
    read,
};

pub(super) const WRITER: Writer = Writer {
    name: FORMAT.name,
    extension: "txt",
    holds: "Oware",
    write,
};

fn recognises(text: &str, _: &Given<Game>) -> bool {
    let opening = Sheet::opening(text);
    let first_word = opening.words.first();
    opening.tags.is_empty() && first_word.is_some_and(|word| aalina::starts(word.text))
}

fn read(text: &str, given: &Given<Game>) -> Result<MancalaRecord, Fault> {
    let sheet = Sheet::read(text)?;
    let (position, rest) = match sheet.words.split_first() {
        Some(words) if sheet.tags.is_empty() => words,
        _ => {
            let cause = "Aalina's form starts with a position, and has no tags";
            return Err(sheet.fault_in_start(cause));
        }
    };
    let start = aalina::position(position.text, Board::Oware)
        .map_err(|cause| sheet.fault_in_start(cause))?;
    let mut replay = Replay::new(&sheet, Some(start), given)?;
    if let Some((keyword, moves)) = rest.split_first() {
        if !keyword.text.eq_ignore_ascii_case("moves") {
            let found = quoted(keyword.text);
            let cause = format!("only the word moves may follow the position, not {found}");
            return Err(sheet.fault(keyword.offset, cause));
        }
        for word in moves {
            ogn::sow_letters(&mut replay, word)?;
        }
    }
    replay.finish()
}

fn write(record: &AnyRecord) -> Option<String> {
    let record = record.oware()?;
    let position = aalina::written(&record.start);
    let letters: String = sowings(record).iter().map(ogn::letter).collect();
    Some(if letters.is_empty() {
        format!("{position}\n")
    } else {
        format!("{position} moves {letters}\n")
    })
}
