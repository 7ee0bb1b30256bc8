//! How marbles lie in a bowl.

use std::f32::consts::PI;

use ratatui::layout::{Position, Rect};

use crate::ui::scene::{Point, Reach};

/// In a bowl that is this many times as tall as it is wide, marbles are stacked in rows.
const TALL_BOWL: f32 = 1.8;

/// Up to this many marbles lie in one ring.
const ONE_RING: u8 = 6;
/// Half the distance between neighbours in a ring, in radii.
const RING_SPACING: f32 = 1.08;
/// The size of a pile inside a ring, beside the ring's own.
const INNER_PILE: f32 = 0.55;
/// Marbles overlap when their ring is squeezed to less than this share of its size.
const TIGHTEST_RING: f32 = 0.9;

/// The distance between neighbours in a row, in radii.
const ROW_SPACING: f32 = 2.15;
/// What a row leaves free of the bowl's width.
const ROW_CLEARANCE: f32 = 0.3;
const SHORTEST_ROW: f32 = 2.0;
/// The distance between rows, as a share of that between neighbours: at rest, and when they begin
/// to overlap.
const RESTING_RISE: f32 = 0.9;
const TIGHTEST_RISE: f32 = 0.8;

/// Round marbles.
pub struct Pile {
    pub radius: f32,
    /// From the bottom of the pile to the top.
    pub centres: Vec<Point>,
    /// Whether some lie on others.
    pub is_heaped: bool,
}

impl Pile {
    pub fn new(floor: Rect, marbles: u8, radius: f32) -> Self {
        let centre = Point::centre(floor);
        let reach = Reach::of(floor);
        if reach.down > TALL_BOWL * reach.across {
            Self::stacked(centre, reach, marbles, radius)
        } else {
            Self::round(centre, reach.grown(-radius), marbles, radius)
        }
    }

    /// A ring, or for many marbles a ring round a smaller pile. No centre is further out than
    /// `reach`.
    pub fn round(centre: Point, reach: Reach, marbles: u8, radius: f32) -> Self {
        let in_ring = if marbles <= ONE_RING {
            marbles
        } else {
            marbles.div_ceil(2).max(ONE_RING)
        };
        let ring_radius = if in_ring > 1 {
            RING_SPACING * radius / f32::sin(PI / f32::from(in_ring))
        } else {
            0.0
        };

        let mut centres = Vec::with_capacity(marbles.into());
        for index in 0..in_ring {
            let angle = PI * (2.0 * f32::from(index) + 1.0) / f32::from(in_ring);
            let right = ring_radius.min(reach.across) * angle.sin();
            let down = ring_radius.min(reach.down) * angle.cos();
            centres.push(centre.shifted(right, down));
        }
        let left_over = marbles - in_ring;
        if left_over > 0 {
            let inner = Self::round(centre, reach.scaled(INNER_PILE), left_over, radius);
            centres.extend(inner.centres);
        }
        Self {
            radius,
            centres,
            is_heaped: left_over > 0 || TIGHTEST_RING * ring_radius > reach.shorter(),
        }
    }

    /// Staggered rows from the bottom of a tall bowl, closer together if they must be.
    fn stacked(centre: Point, reach: Reach, marbles: u8, radius: f32) -> Self {
        let width = 2.0 * reach.across;
        let height = 2.0 * reach.down;
        let spacing = ROW_SPACING * radius;
        let longest_row = ((width - ROW_CLEARANCE) / spacing).max(SHORTEST_ROW) as u8;

        let slots = staggered_slots(marbles, longest_row);
        let top_row = slots.last().map_or(0.0, |slot| slot.row);
        let rise = ((height - 2.0 * radius) / top_row).min(RESTING_RISE * spacing);
        let bottom = reach.down - radius;
        let centres = slots
            .iter()
            .map(|slot| centre.shifted(slot.column * spacing, bottom - slot.row * rise));
        Self {
            radius,
            centres: centres.collect(),
            is_heaped: rise < TIGHTEST_RISE * spacing,
        }
    }
}

/// A place in a stack. Columns count from its middle, and rows from its bottom.
struct Slot {
    column: f32,
    row: f32,
}

/// Every other row is one shorter, so that its marbles lie in the dips of the row below.
fn staggered_slots(marbles: u8, longest_row: u8) -> Vec<Slot> {
    let mut slots = Vec::new();
    let mut row = 0;
    while slots.len() < marbles.into() {
        let length = longest_row - row % 2;
        for column in 0..length {
            slots.push(Slot {
                column: f32::from(column) - f32::from(length - 1) / 2.0,
                row: f32::from(row),
            });
        }
        row += 1;
    }
    slots.truncate(marbles.into());
    slots
}

/// Where one-letter marbles lie, from the bottom up, with spaces between them if there is room.
/// If they do not all fit, the last is a `+`.
pub fn marble_letters(floor: Rect, marbles: u16) -> Vec<(Position, char)> {
    let is_spaced = marbles <= floor.width.div_ceil(2) * floor.height;
    let pitch = if is_spaced { 2 } else { 1 };
    let longest_row = floor.width.div_ceil(pitch);
    let shown = marbles.min(longest_row * floor.height);
    // Rows of equal length look less like a queue.
    let rows = shown.div_ceil(longest_row.max(1)).max(1);
    let per_row = shown.div_ceil(rows);
    // They lie in the middle of a hole, but at the foot of an end zone.
    let lift = if floor.height <= floor.width {
        floor.height.saturating_sub(rows) / 2
    } else {
        0
    };

    let mut letters = Vec::with_capacity(shown.into());
    for index in 0..shown {
        let row = index / per_row;
        let column = index % per_row;
        let in_row = (shown - row * per_row).min(per_row);
        let row_width = (in_row - 1) * pitch + 1;
        let x = floor.x + (floor.width - row_width) / 2 + column * pitch;
        let y = floor.bottom() - 1 - lift - row;
        let stands_for_more = index + 1 == shown && shown < marbles;
        letters.push((Position::new(x, y), if stands_for_more { '+' } else { '●' }));
    }
    letters
}
