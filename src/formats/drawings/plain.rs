//! `plain`: every mark is a peg or an empty hole, and there is no hole where nothing is drawn.
//!
//! ```text
//!   XXX        X         X
//! XXX.XXX     . X        . X
//!   XXX      X X X       X X X
//! ```
//!
//! Staggered rows make a triangular lattice, and so do rows of 1, 2, 3…

use super::grid::{Grid, count_up};
use super::{Drawn, NamedBoard, labelled, layout, marks, padded};
use crate::formats::{Fault, Format};
use crate::pegs::Position;

pub const FORMAT: Format<NamedBoard, Drawn> = Format {
    name: "plain",
    about: "a drawing in which every mark is a hole",
    recognises,
    read: |text, &named| drawn(&layout::grid(text)?, named),
};

/// Any text may be a plain drawing, unless it has labels or shows the named board with padding.
fn recognises(text: &str, named: &NamedBoard) -> bool {
    let Ok(grid) = layout::grid(text) else {
        return true;
    };
    !labelled::has_labels(&grid) && padded::on_named_board(&grid, *named).is_none()
}

pub fn drawn(grid: &Grid, named: NamedBoard) -> Result<Drawn, Fault> {
    if is_triangle(grid) {
        return triangle(grid).map(Drawn::sure);
    }
    let drawn = grid.drawn(named)?;
    if named.is_some() {
        return Ok(drawn);
    }
    Ok(drawn.or_doubt(padded::suspicion(grid)))
}

/// Unbroken rows of 1, 2, 3…, however they are indented, unless they are flush right.
fn is_triangle(grid: &Grid) -> bool {
    let right = grid.top().last().x;
    let is_flush_right = grid.rows().iter().all(|row| row.last().x == right);
    count_up(grid.lengths()) && grid.is_unbroken() && !is_flush_right
}

fn triangle(grid: &Grid) -> Result<Position, Fault> {
    let pegs = marks::pegs(grid)?;
    let height = grid.rows().len();
    let mut spots = Vec::new();
    for y in 0..height {
        let indent = height - 1 - y;
        spots.extend((0..=y).map(|place| (indent + 2 * place, y)));
    }
    Ok(Position::as_drawn(grid.board_with(&spots)?, pegs))
}
