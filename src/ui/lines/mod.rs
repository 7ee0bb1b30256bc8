//! The line theme: outlines in the terminal's own colours. Each meaning has an outline of its own.

mod mancala;
mod pegs;

pub use mancala::mancala;
pub use pegs::pegs;
use ratatui::symbols::border::{self, Set};

use super::board::Inks;
use super::theme;

pub const INKS: Inks = Inks {
    count: theme::STRONG,
    zero: theme::FAINT,
    caption: theme::PLAIN,
    label: theme::FAINT,
    legal: theme::CHOICE,
    chosen: theme::POINTER.reversed(),
    plain: theme::PLAIN,
    pointer: theme::POINTER,
    good: theme::GOOD,
    bad: theme::BAD,
    inset: 1,
};

const PLAIN: Set = border::ROUNDED;
const CURSOR: Set = border::THICK;
const MARKED: Set = border::DOUBLE;
const EMPTY: Set = Set {
    horizontal_top: "┄",
    horizontal_bottom: "┄",
    vertical_left: "┆",
    vertical_right: "┆",
    ..border::ROUNDED
};
