//! Our own names for holes, which are the usual ones. A square peg board also has squares: a
//! column's letter, and a row from the top.
//!
//! ```text
//! 3 5 7 0
//! 4-1 6-4
//! d2-d4 f3-d3
//! ```

use super::layout::Token;
use super::naming::{self, Name};
use super::{JumpFormat, SowingFormat, jumps, own_json, sowings};
use crate::formats::Format;
use crate::game::Move;
use crate::{mancala, pegs};

const NAME: &str = "labels";
const ABOUT: &str = "a list of the board's own labels";

pub const SOWINGS: SowingFormat = Format {
    name: NAME,
    about: ABOUT,
    recognises: |text, _| !own_json::is_object(text),
    read: |text, given| sowings::read(text, given, label),
};

pub const JUMPS: JumpFormat = Format {
    name: NAME,
    about: ABOUT,
    recognises: |text, _| !own_json::is_object(text),
    read: |text, given| jumps::read(text, given, number_or_square),
};

/// `3 5 7 0` or `4-1 6-4`.
pub fn write(moves: impl IntoIterator<Item = impl Move>) -> String {
    let codes: Vec<_> = moves.into_iter().map(Move::code).collect();
    codes.join(" ")
}

pub fn label(_: mancala::Board, token: &Token) -> Vec<Name> {
    Vec::from_iter(token.number().map(Name::numbered))
}

pub fn number_or_square(board: pegs::Board, token: &Token) -> Vec<Name> {
    let of_square = || Some(peg_hole(board, token)?.number().into());
    Vec::from_iter(token.number().or_else(of_square).map(Name::numbered))
}

/// The hole that a token names in the usual way, if the board has it.
pub fn peg_hole(board: pegs::Board, token: &Token) -> Option<pegs::Hole> {
    match token.number() {
        Some(number) => board.hole(number).ok(),
        None if board.lattice() == pegs::Lattice::Square => board.hole_at(naming::square(token)?),
        None => None,
    }
}
