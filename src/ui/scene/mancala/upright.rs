//! Where each part of an upright board lies in an area.
//!
//! ```text
//!   Pal( ●●●●●●●●               8 )
//!   [1]( ●●●●  4 ) ↓    ↑ ( ●●●   3 )(6)
//! ```

use ratatui::layout::{Margin, Position, Rect};

use super::Hand;
use super::geometry::LabelPlace;
use crate::mancala::{Board, Player, Waypoint};
use crate::ui::draw;
use crate::ui::scene::Point;
use crate::view::View;

/// The most rows from one bowl to the next.
const LONGEST_PITCH: u16 = 4;
/// With room for this many rows, a bowl has one above its floor and one below.
const WALLED_BOX: u16 = 3;
const NARROW_HOLE: u16 = 11;
const WIDE_HOLE: u16 = 17;
/// Between the two rows of holes, for the arrows and for what is coming.
const LANE_WIDTH: u16 = 8;
/// Outside each hole: a label, and then its two marks.
const LABEL_WIDTH: u16 = 3;
const MARGIN_WIDTH: u16 = LABEL_WIDTH + 2;
/// A count, with a space before it.
const HOLE_COUNT_WIDTH: u16 = 3;
const END_ZONE_COUNT_WIDTH: u16 = 4;
/// What the slab reaches beyond all that, where there is room.
const BORDER: Margin = Margin::new(1, 1);

/// The near row runs down the left to its end zone, and the far row up the right.
pub struct Upright {
    board: Board,
    /// All that the board was given.
    pub area: Rect,
    /// The part of it that the board covers.
    pub bounds: Rect,
    /// The bowls alone.
    inside: Rect,
    hole_width: u16,
    /// The rows from one bowl to the next.
    pub pitch: u16,
}

impl Upright {
    /// Each hole of a row has a line at least, and so has each end zone.
    pub fn least_height(board: Board) -> u16 {
        u16::from(board.size()) + 2
    }

    pub fn new(board: Board, area: Rect) -> Self {
        let boxes = Self::least_height(board);
        let pitch = (area.inner(BORDER).height / boxes).clamp(1, LONGEST_PITCH);
        let width_with = |hole_width| 2 * (MARGIN_WIDTH + hole_width) + LANE_WIDTH;
        let hole_width = if pitch > WALLED_BOX && width_with(WIDE_HOLE) <= area.width {
            WIDE_HOLE
        } else {
            NARROW_HOLE
        };
        let written = draw::middle(area, width_with(hole_width), boxes * pitch);
        Self {
            board,
            area,
            bounds: written.outer(BORDER).intersection(area),
            inside: written.inner(Margin::new(MARGIN_WIDTH, 0)),
            hole_width,
            pitch,
        }
    }

    /// Whether a bowl's box has a row above its floor and one below.
    pub fn has_walls(&self) -> bool {
        self.pitch >= WALLED_BOX
    }

    pub fn bowl_box(&self, waypoint: Waypoint) -> Rect {
        let upright = View {
            is_upright: true,
            ..View::default()
        };
        let row = upright.coordinates(self.board, waypoint).row;
        let (x, width) = if self.is_end_zone(waypoint) {
            (self.inside.x, self.inside.width)
        } else if self.is_on_left(waypoint) {
            (self.inside.x, self.hole_width)
        } else {
            (self.inside.right() - self.hole_width, self.hole_width)
        };
        Rect::new(
            x,
            self.inside.y + row * self.pitch,
            width,
            self.pitch.min(WALLED_BOX),
        )
    }

    /// The one row inside a bowl: its marbles, and then its count.
    pub fn floor(&self, waypoint: Waypoint) -> Rect {
        let area = self.bowl_box(waypoint);
        Rect::new(
            area.x + 1,
            area.y + u16::from(self.has_walls()),
            area.width - 2,
            1,
        )
    }

    pub fn room_for_marbles(&self, waypoint: Waypoint) -> Rect {
        let floor = self.floor(waypoint);
        let count_width = if self.is_end_zone(waypoint) {
            END_ZONE_COUNT_WIDTH
        } else {
            HOLE_COUNT_WIDTH
        };
        Rect {
            width: floor.width - count_width,
            ..floor
        }
    }

    /// Where a hole's label is written, or the name of an end zone's owner.
    pub fn label_place(&self, waypoint: Waypoint) -> LabelPlace {
        let area = self.bowl_box(waypoint);
        let y = self.floor(waypoint).y;
        if self.is_on_left(waypoint) {
            let x = area.x - LABEL_WIDTH;
            LabelPlace {
                start: Position::new(x, y),
                mark_columns: [x - 1, x - 2],
            }
        } else {
            let end = area.right() + LABEL_WIDTH;
            LabelPlace {
                start: Position::new(area.right(), y),
                mark_columns: [end, end + 1],
            }
        }
    }

    /// The cells across a bowl from its label, for an arrow or for what is coming.
    pub fn beside(&self, waypoint: Waypoint) -> Rect {
        let area = self.bowl_box(waypoint);
        let width = LANE_WIDTH / 2;
        let x = if self.is_on_left(waypoint) {
            area.right()
        } else {
            area.x - width
        };
        Rect::new(x, self.floor(waypoint).y, width, 1)
    }

    /// A bowl and its label.
    pub fn click_area(&self, waypoint: Waypoint) -> Rect {
        let start = self.label_place(waypoint).start;
        let label = Rect::new(start.x, start.y, LABEL_WIDTH, 1);
        self.bowl_box(waypoint).union(label)
    }

    pub fn hand_cell(&self, hand: Hand) -> Position {
        let from = Point::centre(self.floor(hand.from));
        let to = Point::centre(self.floor(hand.to));
        from.towards(to, hand.progress).cell()
    }

    pub fn is_on_left(&self, waypoint: Waypoint) -> bool {
        self.board.side(waypoint) == Player::One
    }

    fn is_end_zone(&self, waypoint: Waypoint) -> bool {
        self.board.hole_at(waypoint).is_none()
    }
}
