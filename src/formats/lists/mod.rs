//! Lists of moves, as people type them and as this program prints them.
//!
//! A list is read in three stages. [`layout`] takes away what surrounds the moves, such as a title
//! or step numbers. A format's naming says which hole each remaining word stands for. Then the
//! grammar in [`sowings`] or [`jumps`] joins the holes into moves, and plays them through the rules.
//!
//! Our own labels are the usual naming. Another one recognises only a list with names that the usual
//! one cannot have, and more of them than one slip would explain.

mod around;
mod coordinates;
mod cursor;
mod from_zero;
mod holes;
mod jumps;
mod labels;
mod layout;
mod letters;
mod mirrored;
mod naming;
mod numbered;

mod own_json;
mod own_text;
mod sides;
mod sowings;
mod words;

pub use cursor::without_only_move;
pub use holes::holes;

pub use own_text::line_to_read_back;

use super::{Format, Given, MancalaRecord, PegRecord};
use crate::{mancala, pegs};

type SowingFormat = Format<Given<mancala::Game>, MancalaRecord>;
type JumpFormat = Format<Given<pegs::Position>, PegRecord>;

pub static MANCALA: &[SowingFormat] = &[
    labels::SOWINGS,
    numbered::SOWINGS,
    own_json::SOWINGS,
    own_text::SOWINGS,
    letters::SOWINGS,
    sides::SOWINGS,
    around::ONE_TO_TWELVE,
    around::ONE_TO_THIRTEEN,
    around::ZERO_TO_ELEVEN,
    around::ZERO_TO_TWELVE,
    from_zero::SOWINGS,
];

pub static PEGS: &[JumpFormat] = &[
    labels::JUMPS,
    numbered::JUMPS,
    own_json::JUMPS,
    own_text::JUMPS,
    letters::JUMPS,
    mirrored::JUMPS,
    coordinates::PLACES,
    coordinates::DIGITS,
    coordinates::PAIRS_FROM_ZERO,
    coordinates::PAIRS_FROM_ONE,
    from_zero::JUMPS,
];

#[cfg(test)]
mod tests;
