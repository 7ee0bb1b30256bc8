//! Mancala, on the Cross and Kalah boards.
//!
//! ```
//! use boardgames_tui::mancala::{Board, Player, Position};
//!
//! let start = Position::start(Board::Cross, Player::One);
//! let after = start.play(Board::Cross.hole(3)?)?;
//! // The last marble fell in Player 1's end zone, which earns another turn.
//! assert_eq!(after.end_zone(Player::One), 1);
//! assert_eq!(after.to_move(), Some(Player::One));
//! assert_eq!(after.play(Board::Cross.hole(3)?).unwrap_err().to_string(), "hole 3 is empty");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod classic;
mod lookahead;
pub(crate) mod opponent;
mod position;
mod rules;
mod solver;
mod sowing;

pub(crate) use board::Stop;
pub use board::{Board, Hole, Player};
pub(crate) use classic::Reason;
pub(crate) use lookahead::{Estimate, estimates};
pub(crate) use opponent::Opponent;
pub use position::{Outcome, Position};
pub(crate) use solver::Detail;
pub use solver::{Solver, Value, Verdict};
pub use sowing::IllegalSowing;
pub(crate) use sowing::{Ending, Sowing, Step};
