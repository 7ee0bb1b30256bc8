//! What the formats share: a hole's name, and the test of whether a list is in another naming.

use super::layout::{Kind, Line, Token};
use crate::formats::Record;
use crate::mancala::Player;
use crate::pegs;

/// One name that our labels cannot have may be a slip. This many are meant.
pub const FEWEST_MARKS: usize = 2;

/// A hole by our own number for it, which the board has yet to confirm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name {
    pub number: u32,
    /// Whose row it is in, where the naming says.
    pub owner: Option<Player>,
}

/// The holes that a token stands for on a board. There are none if it is no name in this naming.
pub type Naming<Board> = fn(Board, &Token) -> Vec<Name>;

impl Name {
    pub fn numbered(number: u32) -> Self {
        Self {
            number,
            owner: None,
        }
    }
}

impl From<pegs::Hole> for Name {
    fn from(hole: pegs::Hole) -> Self {
        Self::numbered(hole.number().into())
    }
}

/// A word's letters, or nothing for any other token.
pub fn letters<'a>(token: &Token<'a>) -> &'a [u8] {
    match token.kind {
        Kind::Word => token.text.as_bytes(),
        _ => &[],
    }
}

/// A is 1, in either case.
pub fn place_in_alphabet(letter: u8) -> Option<u32> {
    if !letter.is_ascii_alphabetic() {
        return None;
    }
    Some(u32::from(letter.to_ascii_lowercase() - b'a') + 1)
}

/// The row and the column of the likes of `d2`, both from 0.
pub fn square(token: &Token) -> Option<(usize, usize)> {
    if token.kind != Kind::Square {
        return None;
    }
    let column = place_in_alphabet(token.text.as_bytes()[0])? - 1;
    let row = token.text[1..].parse::<usize>().ok()?.checked_sub(1)?;
    Some((row, column as usize))
}

/// Whether enough of a list's holes have names that `is_usual` does not know.
pub fn has_marks(lines: &[Line], is_usual: impl Fn(&Token) -> bool) -> bool {
    let names = lines.iter().flatten().filter(|token| token.name.is_some());
    names.filter(|token| !is_usual(token)).count() >= FEWEST_MARKS
}

/// Tells the player that a list was read in a format other than the usual one.
pub fn remarked<Position, Move>(
    record: Record<Position, Move>,
    about: &str,
) -> Record<Position, Move> {
    Record {
        remark: Some(format!("The text was read as {about}.")),
        ..record
    }
}
