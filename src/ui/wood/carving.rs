//! The few things that every wooden board is made of: a slab, pits, grooves, rings and spheres.

use super::palette::{EDGE, GRAIN, Glass, LIP, PATH, PATH_WALL, PIT, Paint, SHADOW, WOOD};
use super::pixels::Pixels;
use crate::ui::board::point::Point;

/// A rectangle with round corners. With a large enough radius it is a circle.
#[derive(Clone, Copy)]
pub struct Rounded {
    pub centre: Point,
    /// Half its width, and half its height.
    pub reach: (f32, f32),
    pub radius: f32,
}

impl Rounded {
    pub fn circle(centre: Point, radius: f32) -> Self {
        Self {
            centre,
            reach: (radius, radius),
            radius,
        }
    }

    /// From its edge; negative inside.
    pub fn distance(self, point: Point) -> f32 {
        let x = (point.x - self.centre.x).abs() - self.reach.0 + self.radius;
        let y = (point.y - self.centre.y).abs() - self.reach.1 + self.radius;
        (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt() + x.max(y).min(0.0) - self.radius
    }

    pub fn bounds(self, margin: f32) -> (Point, (f32, f32)) {
        (self.centre, (self.reach.0 + margin, self.reach.1 + margin))
    }

    fn lowered(self, right: f32, down: f32) -> Self {
        Self {
            centre: self.centre.shifted(right, down),
            ..self
        }
    }
}

/// From a point to the nearest on the line between two others.
pub fn distance_to_line(point: Point, from: Point, to: Point) -> f32 {
    let (right, down) = (to.x - from.x, to.y - from.y);
    let along = ((point.x - from.x) * right + (point.y - from.y) * down)
        / (right * right + down * down).max(0.01);
    point.distance(from.towards(to, along.clamp(0.0, 1.0), 0.0))
}

impl Pixels {
    pub fn fill(&mut self, shape: Rounded, paint: Paint) {
        self.paint(shape.bounds(0.0), |point| shape.distance(point), |_| paint);
    }

    /// A board of any outline, with its thickness showing below it.
    pub fn slab(&mut self, (centre, reach): (Point, (f32, f32)), distance: impl Fn(Point) -> f32) {
        let (finish, thickness) = (self.finish, if reach.1 > 20.0 { 2.0 } else { 1.0 });
        let has_grain = finish.blends || finish.is_true_colour && reach.1 > 12.0;
        let face = |point: Point| distance(point).max(distance(point.shifted(0.0, thickness)));
        let paint = |point| match face(point) {
            0.0.. => EDGE,
            _ if !has_grain => WOOD,
            -1.0.. if finish.blends => WOOD.mix(LIP, 0.5),
            _ => grain(point),
        };
        self.paint((centre, reach), &distance, paint);
    }

    /// Lit from above, so the far wall is in shadow and the near lip shines.
    pub fn pit(&mut self, shape: Rounded) {
        if !self.finish.blends {
            return self.fill(shape, PIT);
        }
        self.fill(shape.lowered(0.0, 0.8), LIP);
        let floor = shape.lowered(0.4, 1.4);
        self.paint(
            shape.bounds(0.0),
            |point| shape.distance(point),
            |point| SHADOW.mix(PIT, 0.5 - floor.distance(point)),
        );
    }

    pub fn groove(&mut self, from: Point, to: Point, half_width: f32) {
        let bounds = (
            from.towards(to, 0.5, 0.0),
            (
                (to.x - from.x).abs() / 2.0 + 2.0,
                (to.y - from.y).abs() / 2.0 + 2.0,
            ),
        );
        let distance = |point| distance_to_line(point, from, to) - half_width;
        let has_wall = half_width > 1.2 && self.finish.blends;
        let paint = |point: Point| {
            if has_wall && distance(point.shifted(0.0, -0.8)) > 0.0 {
                PATH_WALL
            } else {
                PATH
            }
        };
        self.paint(bounds, distance, paint);
    }

    /// Just outside a shape. It is never blended, since it moves with every key and so must be cheap to send.
    pub fn ring(&mut self, shape: Rounded, width: f32, paint: Paint) {
        let is_within = |point| (-0.1..width).contains(&shape.distance(point));
        self.paint(
            shape.bounds(width),
            |point| if is_within(point) { -1.0 } else { 1.0 },
            |_| paint,
        );
    }

    /// Lit from the upper left.
    pub fn sphere(&mut self, centre: Point, radius: f32, [light, body, shade]: Glass) {
        let (finish, glint) = (self.finish, centre.shifted(-0.35 * radius, -0.4 * radius));
        let paint = |point: Point| match point.distance(glint) / radius {
            away @ ..0.6 => finish.mix(light, body, (away - 0.1) * 2.0),
            // A small one has no room for a third flat colour.
            _ if !finish.blends && radius < 3.0 => body,
            away => finish.mix(body, shade, (away - 0.7) * 1.2),
        };
        let shape = Rounded::circle(centre, radius);
        self.paint(shape.bounds(0.0), |point| shape.distance(point), paint);
    }
}

/// Long waves, in a few shades and whole rows, so that a row is sent as a few runs of colour.
fn grain(point: Point) -> Paint {
    let (x, row) = (point.x.floor(), (point.y / 2.0).floor());
    let wave = f32::sin(row * 1.15 + 1.7 * f32::sin(x / 17.0 + row * 0.23));
    WOOD.mix(GRAIN, (2.0 * wave + 2.0).round() / 4.0)
}
