//! Mancala: the Cross, Kalah, Avalanche, Oware, Toguz, Bestemshe and Mangala.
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
mod clear_loss;
mod deal;
mod ending;
mod features;
mod game;
mod ladder;
mod lookahead;
pub(crate) mod opponent;
mod position;
mod rules;
mod setup;
pub(crate) mod solver;
mod sowing;
#[cfg(test)]
mod tests;
mod thinker;
mod tuzdyk;
mod waypoint;
mod window;

pub use board::{Board, Hole, Player};
pub(crate) use classic::ClassicRule;
pub(crate) use ending::Ending;
pub use game::Game;
pub(crate) use ladder::{CLASSICS_RATING, ELO_SCALE, Level};
pub(crate) use lookahead::Outlook;
pub(crate) use opponent::Strength;
pub use position::{Outcome, Position};
pub(crate) use rules::{Coordinates, Deal, ROW_LENGTHS};
pub use setup::BadPosition;
pub(crate) use setup::Draft;
pub(crate) use solver::{Detail, LEAST_PATIENCE, from_book, guess, has_table_of_results, is_tuned};
pub use solver::{Solver, Value, Verdict};
pub use sowing::IllegalSowing;
pub(crate) use sowing::{Sowing, Step};
pub(crate) use thinker::{Score, Thinker, Thought};
pub use tuzdyk::BadTuzdyk;
pub(crate) use tuzdyk::Tuzdyks;
pub(crate) use waypoint::Waypoint;
