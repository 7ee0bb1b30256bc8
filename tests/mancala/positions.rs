//! Short ways to reach a position.

use boardgames_tui::mancala;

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
