//! Peg boards drawn in text.
//!
//! A drawing is read in two steps. Its punctuation shows how it is laid out, and [`layout`] turns it
//! into a [`grid::Grid`] of marks. A format then says which marks are pegs, holes, padding or labels.
//! A reading that people might well have meant otherwise carries one of the [`doubts`], and stands
//! only if its format is asked for by name.

mod doubts;
mod exact;
mod grid;
mod labelled;
mod layout;
mod library;
mod marks;
mod numbers;
mod padded;
mod plain;
mod printed;
mod tatham;

use super::{Fault, Format, Meaning, Unreadable, agreement};
use crate::pegs::{Board, Position};
use crate::visible::LONGEST_TEXT;

/// The board that was asked for by name, if one was.
type NamedBoard = Option<Board>;

/// Where several agree, the first gives the reading its name and its doubt. So `plain` comes last.
pub static FORMATS: &[Format<NamedBoard, Drawn>] = &[
    tatham::FORMAT,
    printed::FORMAT,
    labelled::FORMAT,
    numbers::FORMAT,
    padded::FORMAT,
    exact::FORMAT,
    plain::FORMAT,
];

/// What one format makes of a drawing.
pub struct Drawn {
    position: Position,
    /// Why something else may have been meant.
    doubt: Option<Fault>,
}

impl Drawn {
    fn sure(position: Position) -> Self {
        Self {
            position,
            doubt: None,
        }
    }

    fn or_doubt(self, doubt: Option<Fault>) -> Self {
        Self {
            doubt: self.doubt.or(doubt),
            ..self
        }
    }
}

impl Meaning for Drawn {
    fn agrees_with(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

/// Reads a drawn position. `board` is what `--board` names, and `named` holds the names given to
/// `--format`. A drawing that shows no empty hole is a full board.
pub fn read(text: &str, board: NamedBoard, named: &[String]) -> Result<Position, Unreadable> {
    if text.len() > LONGEST_TEXT {
        return Err(Fault::at(text, 0, "the drawing is longer than 64 KiB").into());
    }
    let lines = layout::a_row_to_a_line(&agreement::tidied(text));
    let reading = agreement::read(FORMATS.iter(), named, &lines, &board)?;
    let Drawn { position, doubt } = reading.meaning;

    let is_asked_for = named.iter().any(|name| name == reading.format);
    let is_as_shared = text == on_one_line(position.board());
    match doubt {
        Some(doubt) if !is_asked_for && !is_as_shared => {
            let cause = format!(
                "{}; to take it just as it is drawn, give --format {}",
                doubt.cause, reading.format
            );
            Err(Fault { cause, ..doubt }.into())
        }
        _ => Ok(position),
    }
}

fn on_one_line(board: Board) -> String {
    board.drawing().join("/")
}

/// A board as `--drawing` takes it, with no spaces in it, and the `--format` that reads it.
pub fn for_sharing(board: Board) -> (String, &'static str) {
    (
        on_one_line(board).replace(' ', exact::BLANK),
        exact::FORMAT.name,
    )
}

#[cfg(test)]
mod tests;
