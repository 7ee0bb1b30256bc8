//! The rules and exact solvers behind `boardgames-tui`: see [`mancala`] and [`pegs`].

pub mod mancala;
pub mod pegs;

mod app;
mod budget;
mod cli;
mod coach;
mod game;
mod line;
mod runtime;
mod store;
mod text;
mod ui;

pub use budget::Budget;

/// For this package's own binary, benchmarks and packaging. Not part of the API: it may change.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::{command, run};
    pub use crate::mancala::opponent::Opponent;
}
