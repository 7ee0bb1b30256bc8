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
mod visible;

pub use budget::Budget;

/// For this package's own binary, benchmarks and packaging. Not part of the API: it may change.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::{command, run};
    pub use crate::mancala::opponent::Opponent;
    use crate::mancala::{Detail, Game, Position, Solver, Value};

    /// A position's result and a hole that keeps it, from cold, without going on to its margin.
    pub fn value(position: &Position, budget: &mut crate::Budget) -> Option<Value> {
        let holes: Vec<_> = position.legal_holes().collect();
        let best = Solver::new().best_to(Detail::Value, &Game::new(*position), &holes, 1, budget);
        best.map(|(_, verdict)| verdict.value)
    }
}
