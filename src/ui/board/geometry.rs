//! Where a board's holes lie in an area of at least 40×9, worked out from its layout or its shape.

use ratatui::layout::Rect;

use super::pile::{Pile, Point};
use crate::mancala::{self, Player, Stop};
use crate::pegs::{self, Hole};
use crate::ui::draw;

/// A Mancala board. A hole's box has its label in the top row, and its count in the last but one.
#[derive(Clone, Debug, PartialEq)]
pub struct Geometry {
    pub board: mancala::Board,
    /// The boxes, and whatever margin there is room for.
    pub bounds: Rect,
    pub hole_width: u16,
    boxes: Vec<(Stop, Rect)>,
}

/// A hole that is two stops needs room for two labels and their marks.
const SHARED_WIDTH: u16 = 8;

impl Geometry {
    pub fn new(board: mancala::Board, area: Rect) -> Self {
        let (zone_column, middle_row) = board.spot(board.end_zone(Player::One));
        let shared =
            board.stops().find(|&stop| !board.is_first_pass(stop)).map(|it| board.spot(it).0);
        let column_width = |column, width: u16| {
            if shared == Some(column) { width.max(SHARED_WIDTH) } else { width }
        };
        let holes_width =
            |width| (1..zone_column).map(|column| column_width(column, width)).sum::<u16>();

        // Two level rows have a lane between them. Staggered ones need none.
        let lane = if middle_row == 1 { 2 } else { 0 };
        let edge = u16::from(area.height >= 14) + u16::from(area.height >= 28);
        // A label is margin enough above a hole, so the foot gets more.
        let (head, foot) = (edge.saturating_sub(1), (edge + 1).min(area.height.saturating_sub(9)));
        let rows = area.height - head - foot;
        let tallest = (rows.saturating_sub(lane) / (middle_row + 1)).max(3);
        let fits = |&width: &u16| {
            // Small staggered holes stand apart, or there would be no seeing the path.
            let gaps = if lane == 0 && width < Pile::ROOM + 2 { 2 * (zone_column - 2) } else { 0 };
            holes_width(width) + gaps + 2 * (width - 4).max(5) + 4 * edge <= area.width
                && width / 2 < tallest
        };
        let width = (7..=21).rev().step_by(2).find(fits).unwrap_or(5);
        let height = (width / 2 + 1 + lane / 2 * (1 + width / 10)).min(tallest);

        // Spare columns go to the end zones, then between the holes.
        let mut spare = area.width.saturating_sub(holes_width(width) + 10);
        let mut spend = |each: u16, places: u16| {
            let each = each.min(spare / places);
            spare -= each * places;
            each
        };
        let (zone_gap, margin) = (spend(1, 2), spend(edge.max(1), 2));
        let zone = 5 + 2 * spend((width - 5) / 2, 4);
        let gap = spend(if lane == 0 { 2 } else { 1 + width / 12 }, zone_column - 2);
        let margin = margin + spend(edge, 2);

        let longest = if lane > 0 { height + lane } else { 2 * (height - 1) };
        let pitch = (rows.saturating_sub(height) / middle_row).min(longest);
        let bounds =
            draw::middle(area, area.width - spare, height + middle_row * pitch + head + foot);
        let (top, zone_height) = (bounds.y + head, bounds.height - head - foot);
        let place = |stop| match board.spot(stop) {
            (0, _) => Rect::new(bounds.x + margin, top, zone, zone_height),
            (column, _) if column == zone_column => {
                Rect::new(bounds.right() - margin - zone, top, zone, zone_height)
            }
            (column, row) => {
                let before: u16 = (1..column).map(|it| column_width(it, width) + gap).sum();
                // Rounding away from the middle keeps the board symmetric.
                let down = (row * pitch + u16::from(row > middle_row)) / 2;
                Rect::new(
                    bounds.x + margin + zone + zone_gap + before,
                    top + down,
                    column_width(column, width),
                    height,
                )
            }
        };
        Self {
            board,
            bounds,
            hole_width: width,
            boxes: board.stops().map(|stop| (stop, place(stop))).collect(),
        }
    }

    /// How far down an end zone's box its name stands, clear of a round top.
    pub fn name_row(&self) -> u16 {
        1 + u16::from(self.marble_radius().is_some())
    }

    /// `None` if a marble is only a letter.
    pub fn marble_radius(&self) -> Option<f32> {
        let room = self.hole_width - 2;
        (room >= Pile::ROOM).then(|| 0.45 + 0.14 * f32::from(room))
    }

    pub fn area(&self, stop: Stop) -> Rect {
        self.boxes.iter().find(|(other, _)| *other == stop).map_or(Rect::ZERO, |&(_, area)| area)
    }

    /// The part of a box that stands for this stop: half, where two stops share one.
    pub fn share(&self, stop: Stop) -> Rect {
        let area = self.area(stop);
        let left = Rect { width: area.width / 2, ..area };
        match (self.board.sharing(stop).count(), self.board.side(stop)) {
            (1, _) => area,
            (_, Player::Two) => left,
            (_, Player::One) => Rect { x: left.right(), width: area.width - left.width, ..area },
        }
    }

    /// Each step of the path, as the boxes that it joins and the player whose end zone it heads for.
    pub fn path(&self) -> impl Iterator<Item = (Rect, Rect, Player)> {
        let pairs = self.boxes.iter().zip(self.boxes.iter().cycle().skip(1));
        // An end zone is entered and left level with the hole beside it.
        let level = |zone: Rect, hole: Rect| {
            if zone.height > hole.height {
                Rect { y: hole.y, height: hole.height, ..zone }
            } else {
                zone
            }
        };
        pairs.map(move |(&(_, from), &(stop, to))| {
            (level(from, to), level(to, from), self.board.side(stop))
        })
    }

    /// The row at the foot of the board, if no hole stands in the middle of it.
    pub fn bay(&self) -> Option<Rect> {
        let zone = self.area(self.board.end_zone(Player::One));
        let row = Rect { y: zone.bottom() - 1, height: 1, ..self.bounds };
        let middle = draw::middle(row, 4, 1);
        self.boxes.iter().all(|(_, area)| !area.intersects(middle)).then_some(row)
    }
}

/// A peg board.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub board: pegs::Board,
    /// From one hole to the next, in columns and in rows.
    pub across: u16,
    pub down: u16,
    /// The first hole's box, if it stood at the far left.
    first: Rect,
    /// From the centres of the outer holes to the edge of the area, in pixels: across, and down.
    room: (f32, f32),
}

impl Grid {
    /// A label, with its brackets, reaches this far past its hole.
    const LABEL: u16 = 4;

    /// The least distance across that leaves room for labels, and keeps the board's shape.
    fn tightest(board: pegs::Board) -> u16 {
        if board.lattice() == pegs::Lattice::Square { 5 } else { 6 }
    }

    /// The narrowest area that the board can be played in.
    pub fn needs(board: pegs::Board) -> u16 {
        Self::tightest(board) * board.far_corner().0 / 2 + 3 + Self::LABEL
    }

    pub fn new(board: pegs::Board, area: Rect) -> Self {
        let (right, bottom) = board.far_corner();
        let hole = |down| if down >= 3 { (2 * down + 1, down) } else { (3, 1) };
        let size = |(across, down)| {
            let (width, height) = hole(down);
            (width + across * right / 2, height + down * bottom)
        };
        let fits = |&(across, down): &(u16, u16)| {
            let (width, height) = size((across, down));
            let margin = if down >= 3 { (2 * Self::LABEL, down) } else { (Self::LABEL + 1, 1) };
            width + margin.0 <= area.width && height + margin.1 <= area.height
        };
        // Largest first. Distances across are even, so that staggered rows are exactly centred.
        let large = (3..=8).rev().flat_map(|down| [(2 * down + 4, down), (2 * down + 2, down)]);
        let small =
            [(8, 2), (6, 2), (5, 2), (6, 1)].into_iter().filter(|it| it.0 >= Self::tightest(board));
        // Only a preview, which has no labels, is ever given less than the board needs.
        let least = if area.width < Self::needs(board) { 4 } else { Self::tightest(board) };
        let (across, down) = large.chain(small).find(fits).unwrap_or((least, 1));
        let ((width, height), (hole_width, hole_height)) = (size((across, down)), hole(down));
        let bounds = draw::middle(area, width + if down < 3 { 2 } else { 0 }, height);
        let room = (
            area.width.saturating_sub(across * right / 2),
            area.height.saturating_sub(down * bottom),
        );
        let room = (f32::from(room.0) / 2.0 - 0.5, f32::from(room.1) - 0.5);
        Self {
            board,
            across,
            down,
            room,
            first: Rect { width: hole_width, height: hole_height, ..bounds },
        }
    }

    /// Whether a peg is drawn larger than one letter's hole.
    pub fn is_large(&self) -> bool {
        self.first.height > 1
    }

    /// Whether there is no spare column between one label and the next hole.
    pub fn is_cramped(&self) -> bool {
        self.across < 6
    }

    pub fn area(&self, hole: Hole) -> Rect {
        let (x, y) = self.board.spots().nth(hole.index()).map_or((0, 0), |(_, spot)| spot);
        Rect {
            x: self.first.x + x * self.across / 2,
            y: self.first.y + y * self.down,
            ..self.first
        }
    }

    pub fn centre(&self, hole: Hole) -> Point {
        Point::centre(self.area(hole))
    }

    /// Of a large peg, in pixels.
    pub fn radius(&self) -> f32 {
        0.4 + 0.7 * f32::from(self.down)
    }

    /// How far the board reaches past the centres of its outer holes, in pixels: across, and down.
    pub fn margin(&self) -> (f32, f32) {
        let down = f32::from(self.down);
        let wanted =
            if self.is_large() { (down + 6.5, 2.0 * down + 0.5) } else { (7.5, 2.5 + down) };
        (self.room.0.min(wanted.0), self.room.1.clamp(2.5, wanted.1))
    }

    /// A hole and its label.
    pub fn target(&self, hole: Hole) -> Rect {
        let area = self.area(hole);
        Rect { width: (area.width + Self::LABEL).min(self.across), ..area }
    }
}
