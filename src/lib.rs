//! The rules and exact solvers behind `boardgames-tui`: see [`mancala`] and [`pegs`].

pub mod mancala;
mod numbered_files;
pub mod pegs;

mod app;
mod cli;
mod coach;
mod engines;
mod formats;
mod game;
mod learn;
mod line;
mod link;
mod matches;
mod runtime;
mod search;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod text_lines;
mod ui;
mod view;
mod visible;

pub use search::Budget;

/// For this package's own binary, benchmarks and packaging. Not part of the API: it may change.
#[doc(hidden)]
pub mod internal {
    use std::path::PathBuf;

    use crate::mancala::solver::oware_endgame;
    use crate::mancala::{Detail, Game, Position, Solver, Value};
    use crate::search::{Budget, Cache};

    pub use crate::cli::{command, run};
    pub use crate::mancala::opponent::Strength;
    pub use crate::mancala::solver::guesser::{network, self_play};

    /// The same budget, for a search that keeps its endgame tables in this folder.
    pub fn with_cache(budget: Budget, folder: PathBuf) -> Budget {
        budget.with_cache(Cache::in_folder(Some(folder)))
    }

    /// Begins to get Oware's endgame table ready, and says whether all of it is.
    pub fn has_oware_table(budget: &Budget) -> bool {
        oware_endgame::is_whole(budget)
    }

    /// A position's result, as Master would prove it with no earlier proof to go on.
    pub fn value(solver: &mut Solver, position: &Position, budget: &mut Budget) -> Option<Value> {
        let game = Game::new(*position);
        solver.prepare(&game, &mut Budget::unlimited());
        solver.forget(&game);
        let (_, verdict) = solver.best_of_all(Detail::Value, &game, budget)?;
        Some(verdict.value)
    }
}
