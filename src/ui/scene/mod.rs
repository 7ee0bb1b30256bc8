//! What there is to see on a board, as plain data, and where it lies in a given area.
//! Every painter works from this, so a board is described only once.

pub mod mancala;
mod mark;
pub mod pegs;
mod point;

pub use mancala::MancalaScene;
pub use mark::Mark;
pub use pegs::PegScene;
pub use point::{Point, Reach};

/// A board of either game.
pub enum Scene {
    Mancala(MancalaScene),
    Pegs(PegScene),
}
