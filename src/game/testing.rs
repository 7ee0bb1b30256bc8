//! Shorthand for the unit tests.

use super::{History, Position, Variant};
use crate::formats::lists;
use crate::{mancala, pegs};

/// A pattern for lines that people and programs put beside a game, and that hold no move.
pub const NOISE: &str = "(Marbles|Game|Winner|Score|Level|Seed|Round|Result|Total|Time)(: | |=)[0-9]{1,2}(-[0-9]{1,2})?\
    |[0-9]{1,2} (marbles|moves|pegs left|points)|[g-z]{3,8}( [a-z]{1,8}){0,3}|[-=_#*]{3,9}|2026-01-0[1-9]";

pub fn start(variant: Variant) -> Position {
    match variant {
        Variant::Mancala(board) => {
            Position::Mancala(mancala::Position::start(board, mancala::Player::One))
        }
        Variant::Pegs(board) => {
            Position::Pegs(pegs::Position::start(board, board.suggested_hole()).unwrap())
        }
    }
}

/// What `--moves` starts from with no other option.
pub fn unplayed(variant: Variant) -> History {
    History::new(match variant {
        Variant::Pegs(board) => Position::Pegs(pegs::Position::full(board)),
        _ => start(variant),
    })
}

pub fn cross(moves: &str) -> History {
    lists::play_on(&unplayed(Variant::Mancala(mancala::Board::Cross)), moves)
        .unwrap()
        .history
}

/// A game in which each pick chooses among the legal moves, until the picks or the moves run out.
pub fn played_by(start: Position, picks: &[usize]) -> History {
    let mut history = History::new(start);
    for pick in picks {
        let legal = history.now().legal_moves();
        if legal.is_empty() {
            break;
        }
        history.play(legal[pick % legal.len()]).unwrap();
    }
    history
}
