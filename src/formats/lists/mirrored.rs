//! The English board's own letters: a to p for its first holes, x for its centre, and P to A for
//! the rest, so that opposite holes have the same letter.
//!
//! ```text
//! ex,lj,ck,Pf
//! ```

use super::layout::Token;
use super::letters::hole_or_jump;
use super::naming::{Name, remarked};
use super::{JumpFormat, jumps};
use crate::formats::Format;
use crate::pegs::Board;

const ABOUT: &str = "a list with a to p, x and P to A for the English board's holes";
const LETTERS: &[u8] = b"abcdefghijklmnopxPONMLKJIHGFEDCBA";

pub const JUMPS: JumpFormat = Format {
    name: "mirrored",
    about: ABOUT,
    recognises: |text, given| jumps::shows(text, given, mirrored_letters),
    read: |text, given| Ok(remarked(jumps::read(text, given, mirrored_letters)?, ABOUT)),
};

fn mirrored_letters(board: Board, token: &Token) -> Vec<Name> {
    match board {
        Board::English => hole_or_jump(board, token, number),
        _ => Vec::new(),
    }
}

fn number(letter: u8) -> Option<u32> {
    let index = LETTERS.iter().position(|&known| known == letter)?;
    Some(index as u32 + 1)
}
