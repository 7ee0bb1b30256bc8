//! Shapes that are known by how far each point is from their edge, so that they suit any size.

use ratatui::layout::Rect;

use crate::ui::scene::{Point, Reach};

/// This stands in for the squared length of a line that has none, which cannot be divided by.
const LEAST_SQUARED_LENGTH: f32 = 0.01;

pub trait Shape {
    /// How far a point is from the edge. It is negative inside.
    fn distance(&self, point: Point) -> f32;

    /// A box that the whole shape lies in.
    fn bounds(&self) -> Bounds;
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub centre: Point,
    pub reach: Reach,
}

impl Bounds {
    pub fn of(area: Rect) -> Self {
        Self {
            centre: Point::centre(area),
            reach: Reach::of(area),
        }
    }

    pub fn top_left(self) -> Point {
        self.centre.shifted(-self.reach.across, -self.reach.down)
    }

    pub fn bottom_right(self) -> Point {
        self.centre.shifted(self.reach.across, self.reach.down)
    }

    pub fn grown(self, margin: f32) -> Self {
        Self {
            reach: self.reach.grown(margin),
            ..self
        }
    }
}

/// A rectangle with round corners. With a large enough radius it is a circle.
#[derive(Clone, Copy)]
pub struct Rounded {
    centre: Point,
    reach: Reach,
    corner_radius: f32,
}

impl Rounded {
    /// `roundness` runs from 0, for square corners, to 1, for ends that are half circles.
    pub fn new(centre: Point, reach: Reach, roundness: f32) -> Self {
        Self {
            centre,
            reach,
            corner_radius: roundness * reach.shorter(),
        }
    }

    pub fn filling(area: Rect, corner_radius: f32) -> Self {
        Self::with_corners(Point::centre(area), Reach::of(area), corner_radius)
    }

    pub fn with_corners(centre: Point, reach: Reach, corner_radius: f32) -> Self {
        Self {
            centre,
            reach,
            corner_radius,
        }
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self {
            centre,
            reach: Reach::even(radius),
            corner_radius: radius,
        }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self {
            centre: self.centre,
            reach: self.reach.grown(margin),
            corner_radius: self.corner_radius + margin,
        }
    }

    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self {
            centre: self.centre.shifted(right, down),
            ..self
        }
    }
}

impl Shape for Rounded {
    fn distance(&self, point: Point) -> f32 {
        // These measure from the rectangle whose corners are the centres of the four arcs.
        let x = (point.x - self.centre.x).abs() - self.reach.across + self.corner_radius;
        let y = (point.y - self.centre.y).abs() - self.reach.down + self.corner_radius;
        let outside = (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt();
        let inside = x.max(y).min(0.0);
        outside + inside - self.corner_radius
    }

    fn bounds(&self) -> Bounds {
        Bounds {
            centre: self.centre,
            reach: self.reach,
        }
    }
}

/// A band just outside a shape.
pub struct Ring {
    pub inside: Rounded,
    pub width: f32,
}

impl Shape for Ring {
    fn distance(&self, point: Point) -> f32 {
        let from_inside = self.inside.distance(point);
        (from_inside - self.width).max(-from_inside)
    }

    fn bounds(&self) -> Bounds {
        self.inside.grown(self.width).bounds()
    }
}

/// The part of a shape that lies well inside both it and a shifted copy of it.
pub struct Inner<'a, S> {
    pub shape: &'a S,
    pub shift: Point,
    pub margin: f32,
}

impl<S: Shape> Shape for Inner<'_, S> {
    fn distance(&self, point: Point) -> f32 {
        let in_copy = point.shifted(-self.shift.x, -self.shift.y);
        self.shape.distance(point).max(self.shape.distance(in_copy)) + self.margin
    }

    fn bounds(&self) -> Bounds {
        self.shape.bounds()
    }
}

/// The straight line between two points.
#[derive(Clone, Copy)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
}

impl Segment {
    /// Positive for a point on the right of someone who walks along it, and negative on their left.
    pub fn side_of(self, point: Point) -> f32 {
        let Self { from, to } = self;
        (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x)
    }

    pub fn middle(self) -> Point {
        self.from.towards(self.to, 0.5)
    }
}

impl Shape for Segment {
    fn distance(&self, point: Point) -> f32 {
        let Self { from, to } = *self;
        let right = to.x - from.x;
        let down = to.y - from.y;
        let squared_length = (right * right + down * down).max(LEAST_SQUARED_LENGTH);
        let along = ((point.x - from.x) * right + (point.y - from.y) * down) / squared_length;
        let nearest = from.towards(to, along.clamp(0.0, 1.0));
        point.distance(nearest)
    }

    fn bounds(&self) -> Bounds {
        Bounds {
            centre: self.middle(),
            reach: Reach {
                across: (self.to.x - self.from.x).abs() / 2.0,
                down: (self.to.y - self.from.y).abs() / 2.0,
            },
        }
    }
}
