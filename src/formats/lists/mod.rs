//! The formats of lists.

use super::{Format, Given, MancalaRecord, PegRecord};
use crate::{mancala, pegs};

pub static MANCALA: &[Format<Given<mancala::Game>, MancalaRecord>] = &[];
pub static PEGS: &[Format<Given<pegs::Position>, PegRecord>] = &[];
