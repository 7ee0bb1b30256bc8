//! Where a peg board's holes lie in an area of at least 40×9, worked out from its shape.

use ratatui::layout::Rect;

use super::point::Point;
use crate::pegs::{self, Hole};
use crate::ui::draw;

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
        if board.lattice() == pegs::Lattice::Square {
            5
        } else {
            6
        }
    }

    /// The narrowest area that the board can be played in.
    pub fn needs(board: pegs::Board) -> u16 {
        Self::tightest(board) * board.far_corner().0 / 2 + 3 + Self::LABEL
    }

    pub fn new(board: pegs::Board, area: Rect) -> Self {
        let (right, bottom) = board.far_corner();
        let hole = |down| {
            if down >= 3 {
                (2 * down + 1, down)
            } else {
                (3, 1)
            }
        };
        let size = |(across, down)| {
            let (width, height) = hole(down);
            (width + across * right / 2, height + down * bottom)
        };
        let fits = |&(across, down): &(u16, u16)| {
            let (width, height) = size((across, down));
            let margin = if down >= 3 {
                (2 * Self::LABEL, down)
            } else {
                (Self::LABEL + 1, 1)
            };
            width + margin.0 <= area.width && height + margin.1 <= area.height
        };
        // Largest first. Distances across are even, so that staggered rows are exactly centred.
        let large = (3..=8)
            .rev()
            .flat_map(|down| [(2 * down + 4, down), (2 * down + 2, down)]);
        let small = [(8, 2), (6, 2), (5, 2), (6, 1)]
            .into_iter()
            .filter(|it| it.0 >= Self::tightest(board));
        // Only a preview, which has no labels, is ever given less than the board needs.
        let least = if area.width < Self::needs(board) {
            4
        } else {
            Self::tightest(board)
        };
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
            first: Rect {
                width: hole_width,
                height: hole_height,
                ..bounds
            },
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
        let (x, y) = self
            .board
            .spots()
            .nth(hole.index())
            .map_or((0, 0), |(_, spot)| spot);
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
        let wanted = if self.is_large() {
            (down + 6.5, 2.0 * down + 0.5)
        } else {
            (7.5, 2.5 + down)
        };
        (self.room.0.min(wanted.0), self.room.1.clamp(2.5, wanted.1))
    }

    /// A hole and its label.
    pub fn target(&self, hole: Hole) -> Rect {
        let area = self.area(hole);
        Rect {
            width: (area.width + Self::LABEL).min(self.across),
            ..area
        }
    }
}
