//! Short ways to reach a position.

use boardgames_tui::mancala::{Board, Game, Player, Position};
use serde_json::Value;

use crate::common::numbers;

/// The files of whole games that each have a late position with its margin.
pub const LATE_GAMES: [(Board, &str); 3] = [
    (Board::Kalah, "kalah_games"),
    (Board::EmptyCapture, "empty_capture_games"),
    (Board::Avalanche, "avalanche_games"),
];

/// The game in which these holes are sown from the usual start.
pub fn played(board: Board, labels: &[u32]) -> Game {
    let mut game = Game::new(Position::start(board, Player::One));
    for &label in labels {
        game.play(board.hole(label).unwrap()).unwrap();
    }
    game
}

/// The position after these holes are sown from the usual start.
pub fn sown(board: Board, labels: &[u32]) -> Position {
    *played(board, labels).position()
}

/// The late position of a game in one of the `LATE_GAMES` files.
pub fn late_position(board: Board, game: &Value) -> Position {
    let moves = numbers(&game["moves"]);
    let length = game["late"]["after"].as_u64().unwrap() as usize;
    sown(board, &moves[..length])
}

/// A position with Player 1 to move.
pub fn set_out(board: Board, rows: [&[u8]; 2], end_zones: [u8; 2]) -> Position {
    Position::new(board, rows, end_zones, Player::One).unwrap()
}

pub fn rows(position: &Position) -> [Vec<u8>; 2] {
    [Player::One, Player::Two].map(|player| position.row(player).collect())
}

pub fn marbles_in_rows(position: &Position) -> u8 {
    rows(position).concat().iter().sum()
}
