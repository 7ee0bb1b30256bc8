//! Where a peg board's holes lie in a picture.
//!
//! Constants are in units of the distance across between holes. Points are in pixels from the
//! picture's centre.

use crate::pegs::{Board, Hole, Lattice};
use crate::ui::paint::band::Band;
use crate::ui::paint::pixels::PixelSize;
use crate::ui::paint::pixels::sprites::{Carving, PegShape};
use crate::ui::scene::{Point, Reach};

/// The board is seen from in front, so its rows are closer than its columns. In a low window they
/// are as close as leaves each hole in sight.
const CLOSEST_ROWS: f32 = 0.72;
const SQUARE_ROWS: f32 = 0.9;
const STAGGERED_ROWS: f32 = 0.82;
/// The wood round the outer holes.
const BORDER: f32 = 0.72;
/// The room above the board, for a peg that is lifted out of the top row.
const HEADROOM: f32 = 0.16;
/// The slab's bevel and grain are measured in this, which matches a hole's radius in Mancala.
const CARVING_UNIT: f32 = 0.42;
/// A small board is not blown up beyond this share of the picture's height between holes.
const WIDEST_SPACING: f32 = 0.26;

/// From a hole to its label: below it where the rows are staggered, and else beside it.
const LABEL_BELOW: Point = Point::new(0.0, 0.29);
const LABEL_BESIDE: Point = Point::new(0.37, 0.06);

pub struct Layout {
    board: Board,
    /// Between holes, in pixels.
    pub spacing: f32,
    row_spacing: f32,
    /// By the index of each hole.
    holes: Vec<Point>,
}

impl Layout {
    pub fn new(board: Board, room: PixelSize) -> Self {
        let (half_steps, rows) = board.far_corner();
        let columns = f32::from(half_steps) / 2.0;
        let rows = f32::from(rows);
        let margins = margins().scaled(2.0);
        let width = room.width as f32 - 2.0;
        let height = room.height as f32 - 2.0;

        let spacing = (width / (columns + margins.across))
            .min(height / (rows * CLOSEST_ROWS + margins.down))
            .min(height * WIDEST_SPACING)
            .max(1.0);
        let usual_rows = if board.lattice() == Lattice::Square {
            SQUARE_ROWS
        } else {
            STAGGERED_ROWS
        };
        let row_spacing =
            ((height - margins.down * spacing) / rows.max(1.0)).min(usual_rows * spacing);

        let lower = (HEADROOM - Carving::BELOW * CARVING_UNIT) / 2.0 * spacing;
        let mut holes = Vec::new();
        for (_, (half_steps, row)) in board.spots() {
            let x = (f32::from(half_steps) - columns) / 2.0 * spacing;
            let y = (f32::from(row) - rows / 2.0) * row_spacing + lower;
            // On whole pixels, a peg stands exactly in its hole.
            holes.push(Point::new(x.round(), y.round()));
        }
        Self {
            board,
            spacing,
            row_spacing,
            holes,
        }
    }

    /// Of the whole board, with its front and its shadow.
    pub fn reach(&self) -> Reach {
        let (half_steps, rows) = self.board.far_corner();
        let margins = margins().scaled(self.spacing);
        Reach {
            across: f32::from(half_steps) / 4.0 * self.spacing + margins.across,
            down: f32::from(rows) / 2.0 * self.row_spacing + margins.down,
        }
    }

    pub fn carving_unit(&self) -> f32 {
        CARVING_UNIT * self.spacing
    }

    pub fn outline(&self) -> Band {
        Band::round(&self.holes, BORDER * self.spacing)
    }

    pub fn peg_shape(&self) -> PegShape {
        if self.board.lattice() == Lattice::Square {
            PegShape::Ball
        } else {
            PegShape::Tee
        }
    }

    pub fn hole(&self, hole: Hole) -> Point {
        self.holes[hole.index()]
    }

    /// The middle of the head of a peg that stands in this hole.
    pub fn head(&self, hole: Hole) -> Point {
        self.hole(hole)
            .shifted(0.0, -self.peg_shape().height() * self.spacing)
    }

    pub fn label(&self, hole: Hole) -> Point {
        let offset = match self.peg_shape() {
            PegShape::Tee => LABEL_BELOW,
            PegShape::Ball => LABEL_BESIDE,
        };
        self.hole(hole) + offset * self.spacing
    }
}

/// How far the picture of a board reaches past its outer holes, on average over its two sides.
fn margins() -> Reach {
    Reach {
        across: BORDER + Carving::BESIDE * CARVING_UNIT,
        down: BORDER + (HEADROOM + Carving::BELOW * CARVING_UNIT) / 2.0,
    }
}
