//! How round marbles lie in a hole.

use std::f32::consts::PI;

use ratatui::layout::{Position, Rect};

use super::point::Point;

pub struct Pile {
    pub radius: f32,
    /// From the bottom of the pile to the top.
    pub centres: Vec<Point>,
    /// Whether some lie on others.
    pub is_heaped: bool,
}

impl Pile {
    /// Round marbles need a hole at least this many columns wide.
    pub const ROOM: u16 = 9;

    pub fn new(area: Rect, marbles: u8, radius: f32) -> Self {
        let (width, height) = (f32::from(area.width), 2.0 * f32::from(area.height));
        if height > 1.8 * width {
            Self::stacked(Point::centre(area), (width, height), marbles, radius)
        } else {
            Self::round(
                Point::centre(area),
                (width / 2.0 - radius, height / 2.0 - radius),
                marbles,
                radius,
            )
        }
    }

    /// A ring, or for many a ring round a smaller pile. No centre is further out than `reach`.
    pub fn round(centre: Point, reach: (f32, f32), marbles: u8, radius: f32) -> Self {
        let in_ring = if marbles <= 6 {
            marbles
        } else {
            marbles.div_ceil(2).max(6)
        };
        let apart = if in_ring > 1 {
            1.08 * radius / f32::sin(PI / f32::from(in_ring))
        } else {
            0.0
        };
        let place = |index| {
            let angle = PI * (2.0 * f32::from(index) + 1.0) / f32::from(in_ring);
            centre.shifted(
                apart.min(reach.0) * f32::sin(angle),
                apart.min(reach.1) * f32::cos(angle),
            )
        };
        let mut centres: Vec<_> = (0..in_ring).map(place).collect();
        if marbles > in_ring {
            let inner = (0.55 * reach.0, 0.55 * reach.1);
            centres.extend(Self::round(centre, inner, marbles - in_ring, radius).centres);
        }
        Self {
            radius,
            centres,
            is_heaped: marbles > in_ring || 0.9 * apart > reach.0.min(reach.1),
        }
    }

    /// In staggered rows from the bottom of a tall hole, closer together if they must be.
    fn stacked(centre: Point, (width, height): (f32, f32), marbles: u8, radius: f32) -> Self {
        let pitch = 2.15 * radius;
        let per_row = ((width - 0.3) / pitch).max(2.0) as u8;
        let mut places = Vec::new();
        for row in 0..marbles {
            let length = per_row - row % 2;
            places.extend((0..length).map(|column| {
                (
                    f32::from(column) - f32::from(length - 1) / 2.0,
                    f32::from(row),
                )
            }));
        }
        places.truncate(marbles.into());
        let top_row = places.last().map_or(0.0, |place| place.1);
        let rise = ((height - 2.0 * radius) / top_row).min(0.9 * pitch);
        let place = |(column, row): (f32, f32)| {
            centre.shifted(column * pitch, height / 2.0 - radius - row * rise)
        };
        Self {
            radius,
            centres: places.into_iter().map(place).collect(),
            is_heaped: rise < 0.8 * pitch,
        }
    }
}

/// Where one-letter marbles lie, from the bottom up: spaced if they fit so. If they do not fit
/// at all, the last is a `+`.
pub fn letters(area: Rect, marbles: u16) -> impl Iterator<Item = (Position, char)> {
    let spaced = area.width.div_ceil(2);
    let (most, pitch) = if marbles <= spaced * area.height {
        (spaced, 2)
    } else {
        (area.width, 1)
    };
    let shown = marbles.min(most * area.height);
    // Rows of even length look less like a queue.
    let rows = shown.div_ceil(most.max(1)).max(1);
    let per_row = shown.div_ceil(rows);
    // They lie in the middle of a hole, but at the foot of an end zone.
    let lift = if area.height <= area.width {
        area.height.saturating_sub(rows) / 2
    } else {
        0
    };
    (0..shown).map(move |index| {
        let (row, column) = (index / per_row, index % per_row);
        let row_width = (shown - row * per_row).min(per_row) * pitch - (pitch - 1);
        let (x, y) = (
            area.x + (area.width - row_width) / 2 + column * pitch,
            area.bottom() - 1 - lift - row,
        );
        (
            Position::new(x, y),
            if index + 1 == shown && shown < marbles {
                '+'
            } else {
                '●'
            },
        )
    })
}
