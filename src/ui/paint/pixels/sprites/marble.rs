//! A ball of glass, and its shadow.

use crate::ui::paint::pixels::image::{coverage, ease};
use crate::ui::paint::pixels::palette::Glass;
use crate::ui::paint::pixels::{Colour, Image};
use crate::ui::scene::{Point, Reach};

// Places on a ball are in radii from its centre.
/// Where the lamp is mirrored.
const HIGHLIGHT: Point = Point::new(-0.36, -0.42);
/// Where the light that has gone through the glass comes out.
const GLOW: Point = Point::new(0.3, 0.42);

const SHADOW_OPACITY: f32 = 0.55;
/// A shadow fades out between these distances, in radii.
const SHADOW_CORE: f32 = 0.55;
const SHADOW_EDGE: f32 = 1.35;

pub fn marble(glass: Glass, radius: f32) -> Image {
    Image::drawn(Reach::even(radius + 1.0), |point| {
        ball(glass, radius, point)
    })
}

/// The colour of a ball at a point, which is in pixels from its centre.
pub fn ball(glass: Glass, radius: f32, point: Point) -> Colour {
    let place = Point::new(point.x / radius, point.y / radius);
    let from_centre = place.distance(Point::ORIGIN);
    let from_highlight = place.distance(HIGHLIGHT);

    let body = 0.34;
    let sheen = 0.22 * ease(0.9, 0.0, from_highlight);
    let glow = 0.46 * ease(0.8, 0.05, place.distance(GLOW));
    let dark_rim = 0.3 * ease(0.62, 1.05, from_centre);
    let colour = glass.ramp().at(body + sheen + glow - dark_rim);

    let highlight = ease(0.3, 0.1, from_highlight);
    colour
        .mixed(Colour::WHITE, highlight)
        .faded(coverage((from_centre - 1.0) * radius))
}

pub fn shadow(radius: f32) -> Image {
    Image::drawn(Reach::even(SHADOW_EDGE * radius), |point| {
        let from_centre = point.distance(Point::ORIGIN) / radius;
        Colour::BLACK.faded(SHADOW_OPACITY * ease(SHADOW_EDGE, SHADOW_CORE, from_centre))
    })
}
