//! Shorthand for the unit tests.

use proptest::test_runner::{Config, RngSeed};

use crate::history::History;
use crate::{mancala, notation, pegs};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() }
}

pub fn sown(board: mancala::Board, moves: &str) -> History<mancala::Position> {
    notation::sowings(mancala::Position::start(board, mancala::Player::One), moves).unwrap()
}

pub fn cross(moves: &str) -> History<mancala::Position> {
    sown(mancala::Board::Cross, moves)
}

/// The first jump's landing hole starts empty.
pub fn jumped(board: pegs::Board, moves: &str) -> History<pegs::Position> {
    notation::jumps(board, None, moves).unwrap().unwrap()
}
