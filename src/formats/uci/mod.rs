//! The dialect of UCI that Oware programs speak, for every Mancala board. One side is the table,
//! which sends a [`Request`]. The other is the engine, which sends a [`Reply`].
//!
//! ```text
//! table:  position startpos moves FfE
//! table:  go movetime 200
//! engine: info depth 13 score cp -20 pv aEc
//! engine: bestmove a
//! ```

pub mod letters;
mod reply;
mod request;

pub use reply::{Reply, best_move, greeting, info};
pub use request::{Go, Request, legal_moves, now, position, set_board};

use crate::mancala::Board;

/// The board that an engine plays until it is told of another.
pub const USUAL_BOARD: Board = Board::Oware;
/// The option that names the board.
const BOARD_OPTION: &str = "Board";

#[cfg(test)]
mod tests;
