//! Points in square pixels.

use ratatui::layout::{Position, Rect};

/// A pixel is one column wide and half a row tall, which makes it square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn centre(area: Rect) -> Self {
        let (x, y) = (f32::from(area.x), 2.0 * f32::from(area.y));
        Self {
            x: x + f32::from(area.width) / 2.0,
            y: y + f32::from(area.height),
        }
    }

    /// A cell's top left corner.
    pub fn corner(cell: Position) -> Self {
        Self {
            x: cell.x.into(),
            y: 2.0 * f32::from(cell.y),
        }
    }

    /// The cells that lie this far to each side, and this far up and down.
    pub fn cells_within(self, across: f32, down: f32) -> Rect {
        let (first, last) = (
            self.shifted(-across, -down).cell(),
            self.shifted(across, down).cell(),
        );
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }

    pub fn distance(self, other: Self) -> f32 {
        let (right, down) = (self.x - other.x, self.y - other.y);
        (right * right + down * down).sqrt()
    }

    /// Part of the way to another point, on an arc that rises this high.
    pub fn towards(self, other: Self, progress: f32, height: f32) -> Self {
        let lift = 4.0 * height * progress * (1.0 - progress);
        self.shifted(
            (other.x - self.x) * progress,
            (other.y - self.y) * progress - lift,
        )
    }

    pub fn cell(self) -> Position {
        Position::new(self.x as u16, (self.y / 2.0) as u16)
    }
}
