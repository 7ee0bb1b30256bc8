//! Turns the options that set up a game into that game.

mod mancala;
mod moves;
mod option_text;
mod pegs;

pub use mancala::{MancalaSetup, Purpose};
pub use pegs::PegsSetup;
