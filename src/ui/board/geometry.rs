//! Where a Mancala board's holes lie in an area of at least 40×9, worked out from its layout.

use ratatui::layout::Rect;

use super::pile::Pile;
use crate::mancala::{self, Player, Waypoint};
use crate::ui::draw;

/// A hole's box has its label in the top row, and its count in the last but one.
#[derive(Clone, Debug, PartialEq)]
pub struct Geometry {
    pub board: mancala::Board,
    /// The boxes, and whatever margin there is room for.
    pub bounds: Rect,
    pub hole_width: u16,
    boxes: Vec<(Waypoint, Rect)>,
}

/// A hole that is two waypoints needs room for two labels and their marks.
const SHARED_WIDTH: u16 = 8;

impl Geometry {
    pub fn new(board: mancala::Board, area: Rect) -> Self {
        let zone = board.coordinates(board.end_zone(Player::One));
        let zone_column = zone.column;
        let middle_row = zone.row;
        let shared = board
            .waypoints()
            .find(|&waypoint| !board.is_first_pass(waypoint))
            .map(|it| board.coordinates(it).column);
        let column_width = |column, width: u16| {
            if shared == Some(column) {
                width.max(SHARED_WIDTH)
            } else {
                width
            }
        };
        let holes_width = |width| {
            (1..zone_column)
                .map(|column| column_width(column, width))
                .sum::<u16>()
        };

        // Two level rows have a lane between them. Staggered ones need none.
        let lane = if middle_row == 1 { 2 } else { 0 };
        let edge = u16::from(area.height >= 14) + u16::from(area.height >= 28);
        // A label is margin enough above a hole, so the foot gets more.
        let (head, foot) = (
            edge.saturating_sub(1),
            (edge + 1).min(area.height.saturating_sub(9)),
        );
        let rows = area.height - head - foot;
        let tallest = (rows.saturating_sub(lane) / (middle_row + 1)).max(3);
        let fits = |&width: &u16| {
            // Small staggered holes stand apart, or there would be no seeing the path.
            let gaps = if lane == 0 && width < Pile::ROOM + 2 {
                2 * (zone_column - 2)
            } else {
                0
            };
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

        let longest = if lane > 0 {
            height + lane
        } else {
            2 * (height - 1)
        };
        let pitch = (rows.saturating_sub(height) / middle_row).min(longest);
        let bounds = draw::middle(
            area,
            area.width - spare,
            height + middle_row * pitch + head + foot,
        );
        let (top, zone_height) = (bounds.y + head, bounds.height - head - foot);
        let place = |waypoint| match (
            board.coordinates(waypoint).column,
            board.coordinates(waypoint).row,
        ) {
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
            boxes: board
                .waypoints()
                .map(|waypoint| (waypoint, place(waypoint)))
                .collect(),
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

    pub fn area(&self, waypoint: Waypoint) -> Rect {
        self.boxes
            .iter()
            .find(|(other, _)| *other == waypoint)
            .map_or(Rect::ZERO, |&(_, area)| area)
    }

    /// The part of a box that stands for this waypoint: half, where two waypoints share one.
    pub fn share(&self, waypoint: Waypoint) -> Rect {
        let area = self.area(waypoint);
        let left = Rect {
            width: area.width / 2,
            ..area
        };
        match self.board.shared_side(waypoint) {
            None => area,
            Some(Player::Two) => left,
            Some(Player::One) => Rect {
                x: left.right(),
                width: area.width - left.width,
                ..area
            },
        }
    }

    /// Each step of the path, as the boxes that it joins and the player whose end zone it heads for.
    pub fn path(&self) -> impl Iterator<Item = (Rect, Rect, Player)> {
        let pairs = self.boxes.iter().zip(self.boxes.iter().cycle().skip(1));
        // An end zone is entered and left level with the hole beside it.
        let level = |zone: Rect, hole: Rect| {
            if zone.height > hole.height {
                Rect {
                    y: hole.y,
                    height: hole.height,
                    ..zone
                }
            } else {
                zone
            }
        };
        pairs.map(move |(&(_, from), &(waypoint, to))| {
            (level(from, to), level(to, from), self.board.side(waypoint))
        })
    }

    /// The row at the foot of the board, if no hole stands in the middle of it.
    pub fn bay(&self) -> Option<Rect> {
        let zone = self.area(self.board.end_zone(Player::One));
        let row = Rect {
            y: zone.bottom() - 1,
            height: 1,
            ..self.bounds
        };
        let middle = draw::middle(row, 4, 1);
        self.boxes
            .iter()
            .all(|(_, area)| !area.intersects(middle))
            .then_some(row)
    }
}
