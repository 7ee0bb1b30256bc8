//! A band stretched round some points, and widened by a border.

use super::shapes::{Bounds, Segment, Shape};
use crate::ui::scene::{Point, Reach};

/// A point that rounding puts no further than this outside a side is on that side.
const TOLERANCE: f32 = 0.01;

pub struct Band {
    /// They run clockwise.
    sides: Vec<Side>,
    border: f32,
}

struct Side {
    line: Segment,
    length: f32,
}

impl Band {
    /// The first point is one of the corners.
    pub fn round(points: &[Point], border: f32) -> Self {
        let mut sides = Vec::new();
        let mut from = points[0];
        while sides.len() < points.len() {
            let to = next_corner(from, points);
            sides.push(Side {
                line: Segment { from, to },
                length: from.distance(to).max(TOLERANCE),
            });
            if to == points[0] {
                break;
            }
            from = to;
        }
        Self { sides, border }
    }
}

impl Shape for Band {
    fn distance(&self, point: Point) -> f32 {
        let mut depth_inside = f32::INFINITY;
        let mut distance_outside = f32::INFINITY;
        for side in &self.sides {
            let inward = side.line.side_of(point);
            if inward <= 0.0 {
                distance_outside = distance_outside.min(side.line.distance(point));
            } else {
                depth_inside = depth_inside.min(inward / side.length);
            }
        }
        if distance_outside.is_finite() {
            distance_outside - self.border
        } else {
            -depth_inside - self.border
        }
    }

    fn bounds(&self) -> Bounds {
        let mut least = self.sides[0].line.from;
        let mut most = least;
        for Side { line, .. } in &self.sides {
            least = Point::new(least.x.min(line.to.x), least.y.min(line.to.y));
            most = Point::new(most.x.max(line.to.x), most.y.max(line.to.y));
        }
        let reach = Reach {
            across: (most.x - least.x) / 2.0,
            down: (most.y - least.y) / 2.0,
        };
        Bounds {
            centre: least.towards(most, 0.5),
            reach: reach.grown(self.border),
        }
    }
}

/// The furthest point that can be reached with no other left on the outside.
fn next_corner(from: Point, points: &[Point]) -> Point {
    let candidates = points
        .iter()
        .copied()
        .filter(|&to| has_all_inside(Segment { from, to }, points));
    let furthest =
        candidates.max_by(|&one, &other| from.distance(one).total_cmp(&from.distance(other)));
    furthest.unwrap_or(from)
}

fn has_all_inside(side: Segment, points: &[Point]) -> bool {
    points.iter().all(|&point| side.side_of(point) > -TOLERANCE)
}
