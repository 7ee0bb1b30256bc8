//! Peg holes by row and column. Staggered rows have no columns, so there it is the place in the row.
//! These are all the Triangle's jump `4-1`:
//!
//! ```text
//! a3-a1              places
//! 31-11              digits
//! (2,0) -> (0,0)     pairs-0
//! (3,1) -> (1,1)     pairs-1
//! ```

use super::layout::{Kind, Token};
use super::naming::{self, Name, remarked};
use super::{JumpFormat, jumps, labels};
use crate::formats::{Fault, Format, Given, PegRecord};
use crate::pegs::{Board, Lattice, Position};

const BY_PLACES: &str = "a list with a letter for the place in a row, and a number for the row";
const BY_DIGITS: &str = "a list with two digits for the row and the column, from 1";
const BY_PAIRS_FROM_ZERO: &str = "a list with pairs of row and column, from 0";
const BY_PAIRS_FROM_ONE: &str = "a list with pairs of row and column, from 1";

pub const PLACES: JumpFormat = Format {
    name: "places",
    about: BY_PLACES,
    recognises: |text, given| jumps::shows(text, given, place),
    read: |text, given| Ok(remarked(jumps::read(text, given, place)?, BY_PLACES)),
};

pub const DIGITS: JumpFormat = Format {
    name: "digits",
    about: BY_DIGITS,
    recognises: |text, given| jumps::shows(text, given, digits) || is_lone_jump(text, given),
    read: |text, given| Ok(remarked(jumps::read(text, given, digits)?, BY_DIGITS)),
};

pub const PAIRS_FROM_ZERO: JumpFormat = Format {
    name: "pairs-0",
    about: BY_PAIRS_FROM_ZERO,
    recognises: shows_pairs,
    read: |text, given| Ok(remarked(read_pairs(text, given, 0)?, BY_PAIRS_FROM_ZERO)),
};

pub const PAIRS_FROM_ONE: JumpFormat = Format {
    name: "pairs-1",
    about: BY_PAIRS_FROM_ONE,
    recognises: shows_pairs,
    read: |text, given| Ok(remarked(read_pairs(text, given, 1)?, BY_PAIRS_FROM_ONE)),
};

/// The row and the column count from 0.
fn hole_at(board: Board, row: usize, column: usize) -> Option<Name> {
    let hole = match board.lattice() {
        Lattice::Square => board.hole_at((row, column)),
        Lattice::Triangular => {
            let is_in_row = |&hole: &_| board.cell(hole).is_some_and(|cell| cell.0 == row);
            board.holes().filter(is_in_row).nth(column)
        }
    };
    hole.map(Name::from)
}

/// The row and the column count from `first`.
fn hole_counted_from(board: Board, first: u32, row: u32, column: u32) -> Option<Name> {
    let row = row.checked_sub(first)?;
    let column = column.checked_sub(first)?;
    hole_at(board, row as usize, column as usize)
}

fn place(board: Board, token: &Token) -> Vec<Name> {
    let name = naming::square(token).and_then(|(row, column)| hole_at(board, row, column));
    Vec::from_iter(name)
}

fn digits(board: Board, token: &Token) -> Vec<Name> {
    let name = |number| hole_counted_from(board, 1, number / 10, number % 10);
    Vec::from_iter(token.number().and_then(name))
}

/// `24-44` has only one number that our labels cannot have, but no room for more.
fn is_lone_jump(text: &str, given: &Given<Position>) -> bool {
    let tokens = jumps::lines(text, given, digits)
        .unwrap_or_default()
        .concat();
    let numbers: Vec<_> = tokens
        .iter()
        .filter(|token| token.kind == Kind::Number)
        .collect();
    let is_unusual = |token: &&Token| labels::peg_hole(given.game.board(), token).is_none();
    numbers.len() == 2
        && numbers.iter().all(|token| token.name.is_some())
        && numbers.iter().any(is_unusual)
}

/// The tokens of a list, in which no number names a hole alone.
fn unpaired<'a>(text: &'a str, given: &Given<Position>) -> Result<Vec<Token<'a>>, Fault> {
    let mut tokens = jumps::lines(text, given, |_, _| Vec::new())?.concat();
    tokens.retain(|token| !token.is_among(&["row", "col", "column"]));
    Ok(tokens)
}

/// `(4,1) (6,4)` is two jumps in our labels. Pairs show themselves by a link between them, or by
/// being no jumps at all.
fn shows_pairs(text: &str, given: &Given<Position>) -> bool {
    let tokens = unpaired(text, given).unwrap_or_default();
    let runs = tokens.split(|token| token.kind != Kind::Number);
    if runs.clone().any(|run| run.len() % 2 == 1) {
        return false;
    }
    let board = given.game.board();
    let pairs: Vec<_> = runs.flat_map(|run| run.chunks(2)).collect();
    let not_jumps = pairs
        .iter()
        .filter(|pair| !is_jump(board, &pair[0], &pair[1]));
    let is_linked = !pairs.is_empty() && tokens.iter().any(jumps::is_link);
    is_linked || not_jumps.count() >= naming::FEWEST_MARKS
}

/// Whether two tokens are the ends of a jump, in our own labels.
fn is_jump(board: Board, from: &Token, to: &Token) -> bool {
    match (labels::peg_hole(board, from), labels::peg_hole(board, to)) {
        (Some(from), Some(to)) => board.jump(from, to).is_ok(),
        _ => false,
    }
}

fn read_pairs(text: &str, given: &Given<Position>, first: u32) -> Result<PegRecord, Fault> {
    let tokens = unpaired(text, given)?;
    let mut rest = &tokens[..];
    let mut paired = Vec::new();
    while let [token, after @ ..] = rest {
        rest = after;
        let mut token = *token;
        if let [next, after @ ..] = after
            && let Some(row) = token.number()
            && let Some(column) = next.number()
        {
            token.name = hole_counted_from(given.game.board(), first, row, column);
            token.end = token.end.max(next.end);
            rest = after;
        }
        paired.push(token);
    }
    jumps::play(text, &paired, given.game)
}
