//! `numbers`: a program's grid, with 1 for a peg, 0 for an empty hole and -1 for no hole.
//!
//! ```text
//! -1  1  1 -1
//!  1  0  1  1
//! -1  1  1 -1
//! ```

use super::doubts::doubt_if;
use super::grid::Grid;
use super::{Drawn, NamedBoard, layout, marks};
use crate::formats::{Fault, Format};

pub const NO_HOLE: &str = "-1";
const EMPTY: &str = "0";
const PEG: &str = "1";
const NUMBERS: [&str; 3] = [NO_HOLE, EMPTY, PEG];

pub const FORMAT: Format<NamedBoard, Drawn> = Format {
    name: "numbers",
    about: "a grid of numbers with -1 for no hole",
    recognises,
    read,
};

fn recognises(text: &str, _: &NamedBoard) -> bool {
    layout::grid(text).is_ok_and(|grid| grid.symbols().any(|symbol| symbol == NO_HOLE))
}

fn read(text: &str, named: &NamedBoard) -> Result<Drawn, Fault> {
    let grid = layout::grid(text)?;
    for row in grid.rows() {
        if let Some(stray) = row.symbols().find(|symbol| !NUMBERS.contains(symbol)) {
            return Err(row.fault(format!(
                "{} is not 1 for a peg, 0 for an empty hole or -1 for no hole",
                marks::quoted(stray)
            )));
        }
    }
    if let Some(row) = grid.uneven_row() {
        return Err(row.fault("every row of a grid of numbers must be as long as the first"));
    }
    let drawn = grid.without(NO_HOLE)?.drawn(*named)?;
    Ok(drawn.or_doubt(swapped_numbers(&grid)))
}

/// Some programs have 0 for no hole, and -1 for an empty one.
fn swapped_numbers(grid: &Grid) -> Option<Fault> {
    let cause = "with 0 in the corners, 0 may stand for no hole and -1 for an empty one";
    doubt_if(grid.corner() == Some(EMPTY), grid.top(), cause)
}
