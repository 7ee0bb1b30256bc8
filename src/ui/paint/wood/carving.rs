//! The few things that every wooden board is made of: a slab, pits, grooves, rings and spheres.

use super::brush::Brush;
use super::palette::{EDGE, GRAIN, Glass, LIP, PATH, PATH_WALL, PIT, Paint, SHADOW, WOOD};
use super::picture::Picture;
use super::shapes::{Rounded, Segment, Shape};
use crate::ui::scene::Point;

/// A slab that reaches further down than this is twice as thick.
const THICK_SLAB: f32 = 20.0;
/// A slab that reaches further down than this shows its grain even when it is not blended.
const GRAINED_SLAB: f32 = 12.0;
/// The width of the bright band round a slab's face.
const BEVEL: f32 = 1.0;

/// How much of a pit's near lip, or of a groove's far wall, is seen.
const WALL_DEPTH: f32 = 0.8;
/// How far the shadow of a pit's rim falls across its floor.
const PIT_SHADOW: Point = Point { x: 0.4, y: 1.4 };
/// A groove shows its wall if half its width is more than this.
const WALLED_GROOVE: f32 = 1.2;
/// No groove reaches further than this from its line.
const GROOVE_REACH: f32 = 2.0;
/// A ring starts this far inside its shape, so that no wood shows between them.
const RING_OVERLAP: f32 = 0.1;

/// Where the light strikes a sphere, in radii from its centre.
const GLINT: Point = Point { x: -0.35, y: -0.4 };
/// A sphere is lit up to this many radii from the glint.
const LIT_REACH: f32 = 0.6;
const LIGHT_TO_BODY: Fade = Fade {
    start: 0.1,
    rate: 2.0,
};
const BODY_TO_SHADE: Fade = Fade {
    start: 0.7,
    rate: 1.2,
};
/// A smaller sphere has no room for a third flat colour.
const SHADED_SPHERE: f32 = 3.0;

impl Picture {
    pub fn fill(&mut self, shape: Rounded, paint: Paint) {
        self.paint(shape.bounds(), |point| shape.distance(point), |_| paint);
    }

    /// A board of any outline, with its thickness showing below it.
    pub fn slab(&mut self, shape: &impl Shape) {
        let brush = self.brush;
        let bounds = shape.bounds();
        let slab = Slab {
            thickness: if bounds.reach.down > THICK_SLAB {
                2.0
            } else {
                1.0
            },
            has_grain: brush.blends || (brush.is_true_colour && bounds.reach.down > GRAINED_SLAB),
            has_bevel: brush.blends,
        };
        self.paint(
            bounds,
            |point| shape.distance(point),
            |point| slab.paint_at(point, shape),
        );
    }

    /// It is lit from above, so the far wall is in shadow and the near lip shines.
    pub fn pit(&mut self, shape: Rounded) {
        if !self.brush.blends {
            self.fill(shape, PIT);
            return;
        }
        self.fill(shape.shifted(0.0, WALL_DEPTH), LIP);
        let lit_floor = shape.shifted(PIT_SHADOW.x, PIT_SHADOW.y);
        let paint = |point| SHADOW.mix(PIT, 0.5 - lit_floor.distance(point));
        self.paint(shape.bounds(), |point| shape.distance(point), paint);
    }

    pub fn groove(&mut self, line: Segment, half_width: f32) {
        let has_wall = self.brush.blends && half_width > WALLED_GROOVE;
        let distance = |point| line.distance(point) - half_width;
        let is_wall = |point: Point| has_wall && distance(point.shifted(0.0, -WALL_DEPTH)) > 0.0;
        let paint = |point| if is_wall(point) { PATH_WALL } else { PATH };
        self.paint(line.bounds().grown(GROOVE_REACH), distance, paint);
    }

    /// A band just outside a shape. It moves with every key and must be cheap to send, so each
    /// dot is wholly in it or wholly out.
    pub fn ring(&mut self, shape: Rounded, width: f32, paint: Paint) {
        let is_within = |point| (-RING_OVERLAP..width).contains(&shape.distance(point));
        let distance = |point| if is_within(point) { -1.0 } else { 1.0 };
        self.paint(shape.bounds().grown(width), distance, |_| paint);
    }

    /// It is lit from the upper left.
    pub fn sphere(&mut self, centre: Point, radius: f32, glass: Glass) {
        let brush = self.brush;
        let shape = Rounded::circle(centre, radius);
        let glint = centre.shifted(GLINT.x * radius, GLINT.y * radius);
        let paint = |point: Point| glass_at(point.distance(glint), radius, glass, brush);
        self.paint(shape.bounds(), |point| shape.distance(point), paint);
    }
}

struct Slab {
    thickness: f32,
    has_grain: bool,
    has_bevel: bool,
}

impl Slab {
    fn paint_at(&self, point: Point, shape: &impl Shape) -> Paint {
        // The face is the part of the shape that has the slab's thickness still below it.
        let below = point.shifted(0.0, self.thickness);
        let from_face = shape.distance(point).max(shape.distance(below));
        if from_face >= 0.0 {
            EDGE
        } else if self.has_bevel && from_face >= -BEVEL {
            WOOD.mix(LIP, 0.5)
        } else if self.has_grain {
            grain(point)
        } else {
            WOOD
        }
    }
}

/// Long waves, in a few shades and whole rows, so that a row is sent as a few runs of colour.
fn grain(point: Point) -> Paint {
    /// How fast light and dark alternate, in radians for each row.
    const BANDING: f32 = 1.15;
    /// How far the bands sway, over how many columns, and how the sway drifts from row to row.
    const SWAY: f32 = 1.7;
    const SWAY_LENGTH: f32 = 17.0;
    const DRIFT: f32 = 0.23;
    const SHADES: f32 = 4.0;

    let column = point.x.floor();
    let row = (point.y / 2.0).floor();
    let sway = SWAY * f32::sin(column / SWAY_LENGTH + row * DRIFT);
    let darkness = (f32::sin(row * BANDING + sway) + 1.0) / 2.0;
    WOOD.mix(GRAIN, (darkness * SHADES).round() / SHADES)
}

/// A change from one of a sphere's colours to the next.
struct Fade {
    /// Where it begins, in radii from the glint.
    start: f32,
    rate: f32,
}

impl Fade {
    fn share_at(&self, radii: f32) -> f32 {
        (radii - self.start) * self.rate
    }
}

fn glass_at(from_glint: f32, radius: f32, glass: Glass, brush: Brush) -> Paint {
    let radii = from_glint / radius;
    if radii < LIT_REACH {
        brush.mix(glass.light, glass.body, LIGHT_TO_BODY.share_at(radii))
    } else if brush.blends || radius >= SHADED_SPHERE {
        brush.mix(glass.body, glass.shade, BODY_TO_SHADE.share_at(radii))
    } else {
        glass.body
    }
}
