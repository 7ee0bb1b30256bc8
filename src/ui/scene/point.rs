//! Places that are finer than a cell.
//!
//! In a picture they are measured in pixels. Among cells they are measured in units of one column
//! across and half a row down: a cell is about twice as tall as it is wide, so a unit is square.

use std::ops::{Add, Mul, Sub};

use ratatui::layout::{Position, Rect};

const UNITS_PER_ROW: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// How far something extends from its centre: half its width, and half its height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub across: f32,
    pub down: f32,
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.shifted(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.shifted(-other.x, -other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Point {
    pub const ORIGIN: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Turned about the origin, by an angle in radians.
    pub fn turned(self, angle: f32) -> Self {
        let (sine, cosine) = angle.sin_cos();
        Self::new(
            self.x * cosine - self.y * sine,
            self.x * sine + self.y * cosine,
        )
    }
    pub fn centre(area: Rect) -> Self {
        let reach = Reach::of(area);
        Self::corner(area.as_position()).shifted(reach.across, reach.down)
    }

    /// A cell's top left corner.
    pub fn corner(cell: Position) -> Self {
        Self {
            x: f32::from(cell.x),
            y: UNITS_PER_ROW * f32::from(cell.y),
        }
    }

    /// The cell that this point is in.
    pub fn cell(self) -> Position {
        Position::new(self.x as u16, (self.y / UNITS_PER_ROW) as u16)
    }

    pub fn cells_within(self, reach: Reach) -> Rect {
        let first = self.shifted(-reach.across, -reach.down).cell();
        let last = self.shifted(reach.across, reach.down).cell();
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }

    pub fn distance(self, other: Self) -> f32 {
        let right = self.x - other.x;
        let down = self.y - other.y;
        (right * right + down * down).sqrt()
    }

    /// Part of the way to another point, in a straight line. `progress` runs from 0 to 1.
    pub fn towards(self, other: Self, progress: f32) -> Self {
        self.shifted((other.x - self.x) * progress, (other.y - self.y) * progress)
    }

    /// Part of the way to another point, on an arc that is `height` high at its middle.
    pub fn thrown_towards(self, other: Self, progress: f32, height: f32) -> Self {
        let lift = 4.0 * height * progress * (1.0 - progress);
        self.shifted(
            (other.x - self.x) * progress,
            (other.y - self.y) * progress - lift,
        )
    }
}

impl Reach {
    pub fn of(area: Rect) -> Self {
        Self {
            across: f32::from(area.width) / 2.0,
            down: UNITS_PER_ROW * f32::from(area.height) / 2.0,
        }
    }

    /// The same distance in both directions.
    pub fn even(distance: f32) -> Self {
        Self {
            across: distance,
            down: distance,
        }
    }

    /// A negative margin shrinks it.
    pub fn grown(self, margin: f32) -> Self {
        Self {
            across: self.across + margin,
            down: self.down + margin,
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self {
            across: factor * self.across,
            down: factor * self.down,
        }
    }

    pub fn shorter(self) -> f32 {
        self.across.min(self.down)
    }
}
