//! The shape of a peg board's slab: a band stretched round its holes, and widened by a border.

use super::shapes::{Bounds, Segment, Shape};
use crate::ui::scene::Point;
use crate::ui::scene::pegs::Grid;

/// How far the slab lies to the right of its holes and below them, towards their labels.
const LARGE_SHIFT: Point = Point { x: 0.5, y: 0.5 };
const SMALL_SHIFT: Point = Point { x: 1.0, y: 0.5 };
/// A hole that rounding puts no further than this outside a side is on that side.
const TOLERANCE: f32 = 0.01;

pub struct Outline {
    bounds: Bounds,
    /// They run clockwise.
    sides: Vec<Segment>,
    /// Distances across are multiplied by this, so that the border is wider there and has room for
    /// labels.
    squeeze: f32,
    border: f32,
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
            sides: band_round(&holes),
            squeeze,
            border: border.down,
        }
    }
}

impl Shape for Outline {
    fn distance(&self, point: Point) -> f32 {
        let point = squeezed(point, self.squeeze);
        let facing_sides = self.sides.iter().filter(|side| side.side_of(point) <= 0.0);
        let nearest = facing_sides
            .map(|side| side.distance(point))
            .reduce(f32::min);
        // Where the squeeze is a stretch, it would make the edge seem further off than it is.
        (nearest.unwrap_or(0.0) - self.border) / self.squeeze.max(1.0)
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

/// The sides of the holes' convex hull. The first hole is the top left one, and so is a corner.
fn band_round(holes: &[Point]) -> Vec<Segment> {
    let mut sides = Vec::new();
    let mut from = holes[0];
    while sides.len() < holes.len() {
        let to = next_corner(from, holes);
        sides.push(Segment { from, to });
        if to == holes[0] {
            break;
        }
        from = to;
    }
    sides
}

/// The furthest hole that can be reached with no other left on the outside.
fn next_corner(from: Point, holes: &[Point]) -> Point {
    let candidates = holes
        .iter()
        .copied()
        .filter(|&to| has_all_inside(Segment { from, to }, holes));
    let furthest =
        candidates.max_by(|&one, &other| from.distance(one).total_cmp(&from.distance(other)));
    furthest.unwrap_or(from)
}

fn has_all_inside(side: Segment, holes: &[Point]) -> bool {
    holes.iter().all(|&hole| side.side_of(hole) > -TOLERANCE)
}
