//! Many games between two computers or engines, A and B, from openings that each plays from both seats.

mod contestant;
mod opening;
mod played;
mod score;
mod tables;

pub use contestant::{Contestant, Entrant, Side};
pub use opening::{Fixture, Fixtures};
pub use played::{Ending, Played, ThinkingTime};
pub use score::{Score, Standing};
pub use tables::{Table, play};
