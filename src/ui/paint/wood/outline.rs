//! The shape of a peg board's slab: a band stretched round its holes, and widened by a border.

use crate::ui::paint::band::Band;
use crate::ui::paint::shapes::{Bounds, Shape};
use crate::ui::scene::Point;
use crate::ui::scene::pegs::Grid;

/// How far the slab lies to the right of its holes and below them, towards their labels.
const LARGE_SHIFT: Point = Point { x: 0.5, y: 0.5 };
const SMALL_SHIFT: Point = Point { x: 1.0, y: 0.5 };

pub struct Outline {
    bounds: Bounds,
    band: Band,
    /// Distances across are multiplied by this, so that the border is wider there and has room for
    /// labels.
    squeeze: f32,
}

impl Outline {
    pub fn new(grid: &Grid) -> Self {
        let border = grid.border();
        let squeeze = border.down / border.across;
        let shift = if grid.is_large() {
            LARGE_SHIFT
        } else {
            SMALL_SHIFT
        };
        let mut holes = Vec::new();
        for hole in grid.board.holes() {
            let centre = grid.centre(hole).shifted(shift.x, shift.y);
            holes.push(squeezed(centre, squeeze));
        }
        Self {
            bounds: Bounds::of(grid.area),
            band: Band::round(&holes, border.down),
            squeeze,
        }
    }
}

impl Shape for Outline {
    fn distance(&self, point: Point) -> f32 {
        // Where the squeeze is a stretch, it would make the edge seem further off than it is.
        self.band.distance(squeezed(point, self.squeeze)) / self.squeeze.max(1.0)
    }

    fn bounds(&self) -> Bounds {
        self.bounds
    }
}

fn squeezed(point: Point, squeeze: f32) -> Point {
    Point {
        x: point.x * squeeze,
        ..point
    }
}
