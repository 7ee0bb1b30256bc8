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
    let start = mancala::Position::start(board, mancala::Player::One);
    labels.iter().fold(start, |position, &label| position.play(board.hole(label).unwrap()).unwrap())
}

pub fn jumped(board: pegs::Board, empty: u32, jumps: &[&str]) -> pegs::Position {
    let start = pegs::Position::start(board, board.hole(empty).unwrap()).unwrap();
    let hole = |number: &str| board.hole(number.parse().unwrap()).unwrap();
    jumps.iter().fold(start, |position, jump| {
        let (from, to) = jump.split_once('-').unwrap();
        position.play(position.jump(hole(from), hole(to)).unwrap()).unwrap()
    })
}
