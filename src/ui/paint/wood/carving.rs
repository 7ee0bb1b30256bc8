//! The few things that every wooden board is made of: a slab, pits and spheres.

use super::brush::Brush;
use super::palette::{EDGE, GRAIN, Glass, LIP, PIT, Paint, SHADOW, WOOD};
use super::picture::Picture;
use crate::ui::paint::shapes::{Inner, Rounded, Shape};
use crate::ui::scene::Point;

/// A slab that reaches further down than this is twice as thick.
const THICK_SLAB: f32 = 20.0;
/// The width of the bright band round a slab's face.
const BEVEL: f32 = 0.75;

/// How much of a pit's near lip is seen.
const LIP_DEPTH: f32 = 0.6;
/// How far the shadow of a pit's rim falls across its floor, as a share of the pit's radius.
const PIT_SHADOW: Point = Point { x: 0.07, y: 0.22 };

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
    /// A board of any outline, with its thickness showing below it.
    pub fn slab(&mut self, shape: &impl Shape) {
        let is_thick = shape.bounds().reach.down > THICK_SLAB;
        let thickness = if is_thick { 2.0 } else { 1.0 };
        // The face is the part of the shape that has the slab's thickness still below it.
        let mut face = Inner {
            shape,
            shift: Point {
                x: 0.0,
                y: -thickness,
            },
            margin: 0.0,
        };
        self.fill(shape, EDGE);
        if self.brush.is_true_colour {
            self.fill(&face, WOOD.mix(LIP, 0.6).as_shade_of(WOOD));
            face.margin = BEVEL;
            self.fill_by_cell(&face, grain);
        } else {
            self.fill(&face, WOOD);
        }
    }

    /// It is lit from above, so the far wall is in shadow and the near lip shines.
    pub fn pit(&mut self, shape: Rounded) {
        if !self.brush.is_true_colour {
            self.fill(&shape, PIT);
            return;
        }
        let radius = shape.bounds().reach.shorter();
        let lit_floor = Inner {
            shape: &shape,
            shift: Point {
                x: PIT_SHADOW.x * radius,
                y: PIT_SHADOW.y * radius,
            },
            margin: 0.0,
        };
        self.fill(&shape.shifted(0.0, LIP_DEPTH), LIP.as_shade_of(WOOD));
        self.fill(&shape, SHADOW);
        self.fill(&lit_floor, PIT);
    }

    /// It is lit from the upper left.
    pub fn sphere(&mut self, centre: Point, radius: f32, glass: Glass) {
        let brush = self.brush;
        let glint = centre.shifted(GLINT.x * radius, GLINT.y * radius);
        let paint = |point: Point| glass_at(point.distance(glint), radius, glass, brush);
        self.fill_by_dot(&Rounded::circle(centre, radius), paint);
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
    let paint = if radii < LIT_REACH {
        glass.light.mix(glass.body, LIGHT_TO_BODY.share_at(radii))
    } else {
        glass.body.mix(glass.shade, BODY_TO_SHADE.share_at(radii))
    };
    let is_crowded_out = radii >= LIT_REACH && radius < SHADED_SPHERE;
    if brush.is_true_colour || is_crowded_out {
        paint.as_shade_of(glass.body)
    } else {
        paint
    }
}
