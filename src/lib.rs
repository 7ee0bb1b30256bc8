//! The rules and exact solvers behind `boardgames-tui`: see [`mancala`] and [`pegs`].

pub mod mancala;
pub mod pegs;

mod history;
mod named;
mod notation;
#[cfg(test)]
mod testing;
mod words;
