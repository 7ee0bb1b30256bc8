//! Where each part of a Mancala board lies in an area.

use ratatui::layout::{Position, Rect};

use super::measures::{LARGE_HOLE, Measures};
use super::{Bowl, Hand};
use crate::mancala::{Board, Player, Waypoint};
use crate::ui::draw;
use crate::ui::scene::Point;

/// The columns that a box's two sides take.
const OUTLINE_WIDTH: u16 = 2;
/// A round marble's radius is the base, and the growth for each column inside its hole.
const MARBLE_BASE_RADIUS: f32 = 0.45;
const MARBLE_GROWTH: f32 = 0.14;
/// How high marbles fly between two bowls, as a share of a hole's width.
const THROW_HEIGHT: f32 = 0.25;
/// A label is a digit in brackets.
const LABEL_WIDTH: u16 = 3;
/// A caption needs this many clear columns in the middle of its row.
const CAPTION_CLEARANCE: u16 = 4;

/// Each bowl has a box, with its label in the top row and its count at the foot.
pub struct Geometry {
    board: Board,
    /// All that the board was given.
    pub area: Rect,
    /// The part of it that the board covers.
    pub bounds: Rect,
    pub hole_width: u16,
    /// By the index of each waypoint.
    boxes: Vec<Rect>,
}

/// The path from one waypoint to the next.
#[derive(Clone, Copy)]
pub struct Leg {
    /// The boxes that it joins. An end zone's is cut down to the rows of the hole beside it.
    pub from: Rect,
    pub to: Rect,
    /// The player whose end zone it heads for.
    pub heading: Player,
}

/// Where a hole's label is written.
pub struct LabelPlace {
    /// The cell of its opening bracket.
    pub start: Position,
    /// The columns for its first mark and its second, which run away from it.
    pub mark_columns: [u16; 2],
}

impl Geometry {
    /// The area is at least 40×9.
    pub fn new(board: Board, area: Rect) -> Self {
        let measures = Measures::new(board, area);
        let boxes = board.waypoints().map(|waypoint| measures.place(waypoint));
        Self {
            board,
            area,
            bounds: measures.bounds,
            hole_width: measures.hole.width,
            boxes: boxes.collect(),
        }
    }

    /// Whether there is room for round marbles. If not, each marble is a letter.
    pub fn is_large(&self) -> bool {
        self.hole_width >= LARGE_HOLE
    }

    /// The radius of a round marble, on a large board.
    pub fn marble_radius(&self) -> f32 {
        MARBLE_BASE_RADIUS + MARBLE_GROWTH * f32::from(self.hole_width - OUTLINE_WIDTH)
    }

    pub fn bowl_box(&self, waypoint: Waypoint) -> Rect {
        self.boxes[waypoint.index()]
    }

    /// How far down an end zone's box its owner's name stands, clear of a round top.
    pub fn name_row(&self) -> u16 {
        if self.is_large() { 2 } else { 1 }
    }

    /// The rows of `inside`, a bowl's hollow, that its name and its count leave for marbles.
    pub fn floor(&self, bowl: &Bowl, inside: Rect) -> Rect {
        let name_rows = if bowl.is_end_zone() {
            self.name_row() + 1
        } else {
            0
        };
        let count_rows = 1;
        Rect {
            y: inside.y + name_rows,
            height: inside.height - name_rows - count_rows,
            ..inside
        }
    }

    /// The part of a box that stands for this waypoint: half of it, where two waypoints share one.
    pub fn click_area(&self, waypoint: Waypoint) -> Rect {
        let whole = self.bowl_box(waypoint);
        let left = Rect {
            width: whole.width / 2,
            ..whole
        };
        let right = Rect {
            x: left.right(),
            width: whole.width - left.width,
            ..whole
        };
        match self.board.shared_side(waypoint) {
            None => whole,
            Some(Player::Two) => left,
            Some(Player::One) => right,
        }
    }

    /// Two labels on one hole stand back to back, with their marks outside.
    pub fn label_place(&self, waypoint: Waypoint) -> LabelPlace {
        let area = self.bowl_box(waypoint);
        let middle = area.x + area.width / 2;
        let side = self.board.shared_side(waypoint);
        let x = match side {
            None => middle - LABEL_WIDTH / 2,
            Some(Player::Two) => middle - LABEL_WIDTH,
            Some(Player::One) => area.x + area.width.div_ceil(2),
        };
        let mark_columns = if side == Some(Player::One) {
            [x + LABEL_WIDTH, x + LABEL_WIDTH + 1]
        } else {
            [x.saturating_sub(1), x.saturating_sub(2)]
        };
        LabelPlace {
            start: Position::new(x, area.y),
            mark_columns,
        }
    }

    pub fn hand_centre(&self, hand: Hand) -> Point {
        let from = Point::centre(self.bowl_box(hand.from));
        let to = Point::centre(self.bowl_box(hand.to));
        let height = THROW_HEIGHT * f32::from(self.hole_width);
        from.thrown_towards(to, hand.progress, height)
    }

    /// The whole way round the board.
    pub fn path(&self) -> impl Iterator<Item = Leg> {
        let waypoints = self.board.waypoints();
        let following = waypoints.clone().cycle().skip(1);
        waypoints
            .zip(following)
            .map(|(from, to)| self.leg(from, to))
    }

    fn leg(&self, from: Waypoint, to: Waypoint) -> Leg {
        let from_box = self.bowl_box(from);
        let to_box = self.bowl_box(to);
        Leg {
            from: level_with(from_box, to_box),
            to: level_with(to_box, from_box),
            heading: self.board.side(to),
        }
    }

    /// The row at the foot of the board, if no hole stands in the middle of it.
    pub fn caption_row(&self) -> Option<Rect> {
        let end_zone = self.bowl_box(self.board.end_zone(Player::One));
        let row = Rect {
            y: end_zone.bottom() - 1,
            height: 1,
            ..self.bounds
        };
        let middle = draw::middle(row, CAPTION_CLEARANCE, 1);
        let is_blocked = self.boxes.iter().any(|area| area.intersects(middle));
        if is_blocked { None } else { Some(row) }
    }
}

impl LabelPlace {
    /// The cell of the label's digit.
    pub fn centre(&self) -> Position {
        Position::new(self.start.x + LABEL_WIDTH / 2, self.start.y)
    }
}

impl Leg {
    pub fn runs_right(self) -> bool {
        self.from.x < self.to.x
    }

    pub fn is_level(self) -> bool {
        self.from.y == self.to.y
    }
}

/// Cuts a box down to its neighbour's rows, if it is the taller of the two.
fn level_with(area: Rect, neighbour: Rect) -> Rect {
    if area.height > neighbour.height {
        Rect {
            y: neighbour.y,
            height: neighbour.height,
            ..area
        }
    } else {
        area
    }
}
