//! The solver for Kalah and the games that sow as it does: empty capture and Avalanche.

mod endgame;
mod haul;
mod row;
mod search;

pub(super) use row::Landing;
pub(super) use search::Search;
