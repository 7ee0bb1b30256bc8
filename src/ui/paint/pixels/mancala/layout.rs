//! Where each part of a Mancala board lies in a picture.
//!
//! Constants are in units of a hole's radius. Points are in pixels from the picture's centre.
//! Each is worked out for a board that lies flat, and then turned if the board is upright.

use crate::mancala::{Board, Player, Waypoint};
use crate::ui::paint::pixels::PixelSize;
use crate::ui::paint::pixels::sprites::Carving;
use crate::ui::paint::shapes::{Rounded, Segment};
use crate::ui::scene::{Point, Reach};

/// From one column of holes to the next: in rows, and where the holes climb a diagonal.
const COLUMN_SPACING: f32 = 2.5;
const DIAGONAL_COLUMN_SPACING: f32 = 2.35;
const END_ZONE_SPACING: f32 = 2.62;
/// From the middle of the board to the nearest row, and on to each further one.
const INNER_ROW: f32 = 1.92;
const ROW_SPACING: f32 = 1.2;
/// A hole for marbles in pairs reaches this much further up and down than a round one.
const LONG_HOLE_STRETCH: f32 = 1.3;
/// The wood beyond the end zones, and beyond the outer rows.
const END_MARGIN: f32 = 0.62;
const SIDE_MARGIN: f32 = 1.32;
const CORNER_RADIUS: f32 = 1.35;
/// From a hole's centre to its label, and to its count on the other side.
const TO_LABEL: f32 = 1.62;
const TO_COUNT: f32 = 1.48;
/// From a count to what is coming beside it: this much for each letter of the two.
const TO_COMING_BESIDE: f32 = 0.28;
/// From a count to what is coming below it, and to what is coming above it in an end zone.
const TO_COMING_BELOW: f32 = 0.72;
const TO_COMING_ABOVE: f32 = 1.3;
/// Writing is wider than it is tall, so an upright board needs this much more room beside a hole.
const UPRIGHT_ROOM: f32 = 0.45;
/// Two labels on one hole stand this far to each side.
const SHARED_LABEL_SHIFT: f32 = 0.46;

pub struct Layout {
    board: Board,
    is_upright: bool,
    /// A hole's radius, in pixels.
    pub unit: f32,
}

impl Layout {
    pub fn new(board: Board, is_upright: bool, room: PixelSize) -> Self {
        let in_units = Self {
            board,
            is_upright,
            unit: 1.0,
        };
        let whole = in_units.reach();
        let room = room.reach().grown(-1.0);
        let unit = (room.across / whole.across).min(room.down / whole.down);
        Self { unit, ..in_units }
    }

    /// A step on the flat board, as it is seen.
    pub fn turned(&self, flat: Point) -> Point {
        if self.is_upright {
            Point::new(-flat.y, flat.x)
        } else {
            flat
        }
    }

    fn turned_reach(&self, flat: Reach) -> Reach {
        if self.is_upright {
            Reach {
                across: flat.down,
                down: flat.across,
            }
        } else {
            flat
        }
    }

    /// Where a point of the flat board is seen. It is measured from the board's middle.
    fn seen(&self, flat: Point) -> Point {
        self.middle() + self.turned(flat)
    }

    /// What is added on each side of a hole's writing.
    fn extra_room(&self) -> f32 {
        if self.is_upright { UPRIGHT_ROOM } else { 0.0 }
    }

    /// Of the whole board, with its front and its shadow.
    pub fn reach(&self) -> Reach {
        let top = self.top_reach();
        Reach {
            across: top.across + Carving::BESIDE * self.unit,
            down: top.down + Carving::BELOW * self.unit / 2.0,
        }
    }

    fn top_reach(&self) -> Reach {
        let end_zone = self.flat_centre(self.board.end_zone(Player::One));
        let margin = SIDE_MARGIN + 2.0 * self.extra_room();
        self.turned_reach(Reach {
            across: end_zone.x + (1.0 + END_MARGIN) * self.unit,
            down: self.outer_row() + (1.0 + self.stretch() + margin) * self.unit,
        })
    }

    /// The middle of the board's top. It is above the picture's, since the front shows below.
    fn middle(&self) -> Point {
        Point::new(0.0, -Carving::BELOW * self.unit / 2.0)
    }

    pub fn outline(&self) -> Rounded {
        Rounded::with_corners(self.middle(), self.top_reach(), CORNER_RADIUS * self.unit)
    }

    /// How many rows lie on each side of the middle. The end zones are in the middle row.
    fn rows_each_side(&self) -> f32 {
        let end_zone = self.board.end_zone(Player::One);
        self.board.coordinates(end_zone).row.into()
    }

    /// How far the top row and the bottom row are from the middle.
    fn outer_row(&self) -> f32 {
        self.to_row(self.rows_each_side()) * self.unit
    }

    /// How many units it is from the middle to the row that is so many away.
    fn to_row(&self, rows: f32) -> f32 {
        INNER_ROW + 2.0 * self.extra_room() + self.stretch() + (rows - 1.0) * ROW_SPACING
    }

    fn stretch(&self) -> f32 {
        if self.board.rules().counts_in_pairs {
            LONG_HOLE_STRETCH
        } else {
            0.0
        }
    }

    pub fn has_pairs_in(&self, waypoint: Waypoint) -> bool {
        self.board.rules().counts_in_pairs && !self.is_end_zone(waypoint)
    }

    fn is_end_zone(&self, waypoint: Waypoint) -> bool {
        self.board.hole_at(waypoint).is_none()
    }

    pub fn centre(&self, waypoint: Waypoint) -> Point {
        self.seen(self.flat_centre(waypoint))
    }

    fn flat_centre(&self, waypoint: Waypoint) -> Point {
        let place = self.board.coordinates(waypoint);
        let last_column = self
            .board
            .coordinates(self.board.end_zone(Player::One))
            .column;
        let columns = f32::from(place.column) - f32::from(last_column) / 2.0;
        let rows = f32::from(place.row) - self.rows_each_side();

        let spacing = if self.rows_each_side() > 1.0 {
            DIAGONAL_COLUMN_SPACING
        } else {
            COLUMN_SPACING
        };
        let mut x = columns * spacing;
        if self.is_end_zone(waypoint) {
            x += columns.signum() * (END_ZONE_SPACING - spacing);
        }
        let y = if rows == 0.0 {
            0.0
        } else {
            rows.signum() * self.to_row(rows.abs())
        };
        Point::new(x, y) * self.unit
    }

    pub fn bowl_reach(&self, waypoint: Waypoint) -> Reach {
        self.turned_reach(self.flat_reach(waypoint))
    }

    /// An end zone is as wide as a hole, and reaches from the top row to the bottom one.
    pub fn flat_reach(&self, waypoint: Waypoint) -> Reach {
        let mut reach = Reach::even(self.unit);
        reach.down += self.stretch() * self.unit;
        if self.is_end_zone(waypoint) {
            reach.down += self.outer_row();
        }
        reach
    }

    pub fn bowl(&self, waypoint: Waypoint) -> Rounded {
        Rounded::with_corners(self.centre(waypoint), self.bowl_reach(waypoint), self.unit)
    }

    /// Labels stand on the side of a hole that faces the edge: 1 for below, and -1 for above.
    fn outward(&self, waypoint: Waypoint) -> f32 {
        if self.flat_centre(waypoint).y > 0.0 {
            1.0
        } else {
            -1.0
        }
    }

    /// Where a hole's label stands, or the name of an end zone's owner.
    pub fn label(&self, waypoint: Waypoint) -> Point {
        let across = match self.board.shared_side(waypoint) {
            Some(Player::One) => SHARED_LABEL_SHIFT,
            Some(Player::Two) => -SHARED_LABEL_SHIFT,
            None => 0.0,
        };
        let outward = self.outward(waypoint) * self.beyond_rim(waypoint, TO_LABEL);
        self.seen(
            self.flat_centre(waypoint)
                .shifted(across * self.unit, outward),
        )
    }

    pub fn count(&self, waypoint: Waypoint) -> Point {
        let from_hole = if self.is_end_zone(waypoint) {
            TO_LABEL
        } else {
            TO_COUNT
        };
        let outward = self.outward(waypoint) * self.beyond_rim(waypoint, from_hole);
        self.seen(self.flat_centre(waypoint).shifted(0.0, -outward))
    }

    /// How far from a bowl's centre some writing stands, which is `from_hole` from a round hole's.
    fn beyond_rim(&self, waypoint: Waypoint, from_hole: f32) -> f32 {
        self.flat_reach(waypoint).down + (from_hole - 1.0 + self.extra_room()) * self.unit
    }

    /// Where a bowl's gain or loss stands, clear of the path. `letters` are its own and the count's.
    pub fn coming(&self, waypoint: Waypoint, letters: usize) -> Point {
        let beside = TO_COMING_BESIDE * letters as f32;
        let is_on_left_arm = self.rows_each_side() > 1.0 && self.centre(waypoint).x < 0.0;
        let offset = if self.is_upright {
            Point::new(0.0, TO_COMING_BELOW)
        } else if self.is_end_zone(waypoint) {
            Point::new(0.0, -TO_COMING_ABOVE)
        } else if self.board.shared_side(waypoint).is_some() {
            Point::new(0.0, TO_COMING_BELOW)
        } else if is_on_left_arm {
            Point::new(-beside, 0.0)
        } else {
            Point::new(beside, 0.0)
        };
        self.count(waypoint) + offset * self.unit
    }

    /// The middle of the board's bottom edge, in line with the labels there.
    pub fn caption(&self) -> Point {
        self.middle()
            .shifted(0.0, self.outer_row() + TO_LABEL * self.unit)
    }

    /// The path from the rim of one bowl to the rim of the next.
    pub fn leg(&self, from: Waypoint, to: Waypoint) -> Segment {
        let mut start = self.flat_centre(from);
        let mut end = self.flat_centre(to);
        // The path meets an end zone level with the hole beside it.
        if self.is_end_zone(from) {
            start.y = end.y;
        } else if self.is_end_zone(to) {
            end.y = start.y;
        }
        let in_bowl = self.unit / start.distance(end);
        Segment {
            from: self.seen(start.towards(end, in_bowl)),
            to: self.seen(end.towards(start, in_bowl)),
        }
    }
}
