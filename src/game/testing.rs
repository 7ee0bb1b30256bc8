//! Shorthand for the unit tests.

use super::{History, Position, Variant, notation};
use crate::{mancala, pegs};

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
    notation::moves(&unplayed(Variant::Mancala(mancala::Board::Cross)), moves)
        .unwrap()
        .history
}

/// The first jump's landing hole starts empty.
pub fn jumped(board: pegs::Board, moves: &str) -> History {
    notation::moves(&unplayed(Variant::Pegs(board)), moves)
        .unwrap()
        .history
}
