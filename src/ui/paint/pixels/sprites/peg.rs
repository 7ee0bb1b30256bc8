//! Pegs, seen from above and a little in front. Lengths are shares of the distance between holes.

use super::marble::ball;
use crate::ui::paint::pixels::image::{coverage, ease};
use crate::ui::paint::pixels::palette::Glass;
use crate::ui::paint::pixels::{Colour, Image};
use crate::ui::paint::shapes::{Segment, Shape};
use crate::ui::scene::{Point, Reach};

const HEAD_RADIUS: f32 = 0.2;
const STEM_RADIUS: f32 = 0.07;
/// A circle that lies flat looks this much less high than it is wide.
const FORESHORTENING: f32 = 0.68;
/// The straight edge of a tee's cup.
const CUP_RIM: f32 = 0.035;

const SHADOW_BLUR: f32 = 0.06;
const SHADOW_OPACITY: f32 = 0.27;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PegShape {
    /// A golf tee, as on the triangles in diners.
    Tee,
    /// A ball on a short stem.
    Ball,
}

impl PegShape {
    /// From its foot to the middle of its head.
    pub fn height(self) -> f32 {
        match self {
            Self::Tee => 0.5,
            Self::Ball => 0.29,
        }
    }

    /// Where the shadow of its head falls. It keeps clear of the hole's label.
    fn shadow_of_head(self) -> Point {
        match self {
            Self::Tee => Point::new(0.27, 0.05),
            Self::Ball => Point::new(0.06, 0.05),
        }
    }

    /// Half the width of the stem, at this share of its height.
    fn stem_radius(self, share: f32) -> f32 {
        match self {
            Self::Tee => {
                let flare = ((share - 0.3) / 0.63).clamp(0.0, 1.0);
                STEM_RADIUS + (HEAD_RADIUS - STEM_RADIUS) * flare * flare * flare.sqrt()
            }
            Self::Ball => STEM_RADIUS,
        }
    }
}

pub fn peg(shape: PegShape, glass: Glass, spacing: f32, opacity: f32) -> Image {
    let reach = Reach {
        across: HEAD_RADIUS,
        down: shape.height() + HEAD_RADIUS,
    };
    Image::drawn(reach.scaled(spacing).grown(1.0), |point| {
        let from_head = point.shifted(0.0, shape.height() * spacing);
        let head = match shape {
            PegShape::Tee => cup(glass, spacing, from_head),
            PegShape::Ball => ball(glass, HEAD_RADIUS * spacing, from_head),
        };
        head.over(stem(shape, glass, spacing, point)).faded(opacity)
    })
}

/// A stem is a stack of flat circles. The highest that covers a point is the one that is seen.
fn stem(shape: PegShape, glass: Glass, spacing: f32, point: Point) -> Colour {
    let height = shape.height() * spacing;
    let mut colour = Colour::CLEAR;
    // No circle that is further up or down than this can reach the point.
    let reach = FORESHORTENING * HEAD_RADIUS * spacing + 1.0;
    let lowest = (-point.y - reach).max(0.0) as i32;
    let highest = (-point.y + reach).min(height) as i32;
    for step in (lowest..=highest).rev() {
        let share = step as f32 / height;
        let radius = shape.stem_radius(share) * spacing;
        let from_axis = point.shifted(0.0, step as f32);
        let cover = coverage(distance_from_flat_circle(radius, from_axis));
        if cover > 0.0 {
            let round_the_stem = point.x / radius;
            let lit_side = 0.42 * ease(1.1, 0.0, (round_the_stem + 0.4).abs());
            let in_hole = 0.2 * ease(0.25, 0.0, share);
            let under_head = 0.2 * ease(0.35, 0.75, share) * ease(0.95, 0.85, share);
            let tone = 0.24 + lit_side - in_hole - under_head;
            let solid = glass.ramp().at(tone);
            colour = colour.over(solid.faded(cover));
        }
        if cover == 1.0 {
            break;
        }
    }
    colour
}

/// The hollow top of a tee, which is lit on the side away from the lamp.
fn cup(glass: Glass, spacing: f32, point: Point) -> Colour {
    let radius = HEAD_RADIUS * spacing;
    let distance = distance_from_flat_circle(radius, point);
    let away_from_lamp = (0.6 * point.x + point.y) / radius;
    let in_hollow = ease(-0.5, -1.2, distance / (CUP_RIM * spacing));
    let rim_tone = 0.8 - 0.16 * away_from_lamp;
    let hollow_tone = 0.56 + 0.26 * away_from_lamp;
    let tone = rim_tone + (hollow_tone - rim_tone) * in_hollow;
    glass.ramp().at(tone).faded(coverage(distance))
}

fn distance_from_flat_circle(radius: f32, point: Point) -> f32 {
    Point::new(point.x, point.y / FORESHORTENING).distance(Point::ORIGIN) - radius
}

pub fn shadow(shape: PegShape, spacing: f32) -> Image {
    let head = shape.shadow_of_head() * spacing;
    let stem = Segment {
        from: Point::ORIGIN,
        to: head,
    };
    let blur = SHADOW_BLUR * spacing;
    let reach = Reach {
        across: head.x,
        down: head.y,
    };
    Image::drawn(reach.grown(HEAD_RADIUS * spacing + blur), |point| {
        let from_head = point.shifted(-head.x, -head.y);
        let to_head = distance_from_flat_circle(HEAD_RADIUS * spacing, from_head);
        let to_stem = stem.distance(point) - STEM_RADIUS * spacing;
        Colour::BLACK.faded(SHADOW_OPACITY * ease(blur, -blur, to_head.min(to_stem)))
    })
}
