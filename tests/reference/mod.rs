//! Reads the files in `data/`, and plays their moves through the public API.

use boardgames_tui::{mancala, pegs};
use serde_json::Value;

pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/data/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let cases: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(!cases.is_empty());
    cases
}

pub fn numbers(list: &Value) -> Vec<u32> {
    serde_json::from_value(list.clone()).unwrap()
}

pub fn sown(board: mancala::Board, labels: &[u32]) -> mancala::Position {
    let mut game = mancala::Game::new(mancala::Position::start(board, mancala::Player::One));
    labels
        .iter()
        .for_each(|&label| game.play(board.hole(label).unwrap()).unwrap());
    *game.position()
}

/// With Player 1 to move.
pub fn set_out(board: mancala::Board, rows: [&[u8]; 2], end_zones: [u8; 2]) -> mancala::Position {
    mancala::Position::new(board, rows, end_zones, mancala::Player::One).unwrap()
}

/// The files of whole games that each have a late position with its margin.
pub const LATE_GAMES: [(mancala::Board, &str); 3] = [
    (mancala::Board::Kalah, "kalah_games"),
    (mancala::Board::EmptyCapture, "empty_capture_games"),
    (mancala::Board::Avalanche, "avalanche_games"),
];

pub fn jumped(board: pegs::Board, empty: u32, jumps: &[&str]) -> pegs::Position {
    let start = pegs::Position::start(board, board.hole(empty).unwrap()).unwrap();
    let hole = |number: &str| board.hole(number.parse().unwrap()).unwrap();
    jumps.iter().fold(start, |position, jump| {
        let (from, to) = jump.split_once('-').unwrap();
        position
            .play(position.jump(hole(from), hole(to)).unwrap())
            .unwrap()
    })
}
