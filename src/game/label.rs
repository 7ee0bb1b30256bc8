//! The numbers that a player types.

use std::fmt;

use crate::{mancala, pegs};

/// The number that picks a hole in either game, or an entry in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub u32);

impl From<mancala::Hole> for Label {
    fn from(hole: mancala::Hole) -> Self {
        Self(hole.label().into())
    }
}

impl From<pegs::Hole> for Label {
    fn from(hole: pegs::Hole) -> Self {
        Self(hole.number().into())
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
