//! The labels, counts and marks that are written over a painted board, in its painter's inks.

pub mod mancala;
pub mod pegs;
pub mod upright;
