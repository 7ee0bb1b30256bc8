//! The rings that point a hole out.

use std::f32::consts::TAU;

use crate::ui::paint::pixels::Image;
use crate::ui::paint::pixels::image::coverage;
use crate::ui::paint::pixels::palette::{CREAM, GOLD, INK};
use crate::ui::paint::shapes::{Rounded, Shape};
use crate::ui::scene::{Point, Reach};

const DASHES: f32 = 12.0;
/// The share of the ring that its dashes take up.
const DASHED_SHARE: f32 = 0.6;
/// Half a ring's thickness, as a share of its radius, and at the least in pixels.
const HALF_THICKNESS: f32 = 0.055;
const LEAST_HALF_THICKNESS: f32 = 1.7;
/// In proportion to its height.
const WIDEST_ELLIPSE: f32 = 2.0;
/// A dark edge keeps a ring clear of pale wood.
const EDGE_OPACITY: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ring {
    /// Whole and gold, for the cursor.
    Whole,
    /// For a hole where something will happen.
    Dashed,
}

impl Ring {
    /// A ring that is a little wider than it is high is an ellipse. A long one has straight sides.
    pub fn draw(self, reach: Reach) -> Image {
        let radius = if reach.across > WIDEST_ELLIPSE * reach.down {
            reach.down
        } else {
            reach.across
        };
        let half_thickness = (HALF_THICKNESS * radius).max(LEAST_HALF_THICKNESS);
        let stretch = (radius / reach.down).max(1.0);
        let stretched = Reach {
            down: reach.down * stretch,
            ..reach
        };
        let line = Rounded::with_corners(Point::ORIGIN, stretched, radius);
        Image::drawn(reach.grown(half_thickness + 2.0), |point| {
            let point = Point::new(point.x, point.y * stretch);
            let from_line = line.distance(point).abs() - half_thickness;
            let (colour, distance) = match self {
                Self::Whole => (GOLD, from_line),
                Self::Dashed => (CREAM, from_line.max(distance_from_dash(point, stretched))),
            };
            let edge = INK.faded(EDGE_OPACITY * coverage(distance - 1.0));
            colour.faded(coverage(distance)).over(edge)
        })
    }
}

/// How far round the ring it is to the nearest dash, in pixels.
fn distance_from_dash(point: Point, reach: Reach) -> f32 {
    let angle = (point.y / reach.down).atan2(point.x / reach.across);
    let place = (angle / TAU * DASHES).rem_euclid(1.0);
    let dash_to_dash = TAU * reach.across / DASHES;
    ((place - 0.5).abs() - DASHED_SHARE / 2.0) * dash_to_dash
}
