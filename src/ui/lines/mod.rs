//! The line theme: outlines in the terminal's own colours. Each meaning has an outline of its own.

mod mancala;
mod pegs;

pub use mancala::mancala;
pub use pegs::pegs;
use ratatui::symbols::border::{self, Set};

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
