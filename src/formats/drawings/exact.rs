//! `exact`: two characters to a hole, and every hole just where it is drawn.
//!
//! ```text
//! X
//! X X
//! X X .
//! ```
//!
//! As a plain drawing that is a triangle. Here it is a staircase on a square lattice. Every board
//! can be drawn in this way, so a shared command uses it. Only `--format` chooses it.

use super::{Drawn, NamedBoard, layout};
use crate::formats::{Fault, Format};

const CHARACTERS_TO_A_HOLE: usize = 2;
/// It stands for a space, since chat apps make one space of several.
pub const BLANK: &str = "#";

pub const FORMAT: Format<NamedBoard, Drawn> = Format {
    name: "exact",
    about: "a drawing with two characters to a hole",
    recognises: |_, _| false,
    read,
};

fn read(text: &str, _: &NamedBoard) -> Result<Drawn, Fault> {
    let spaced = text.replace(BLANK, " ");
    let grid = layout::grid(&spaced)?.with_spacing(CHARACTERS_TO_A_HOLE);
    grid.position().map(Drawn::sure)
}
