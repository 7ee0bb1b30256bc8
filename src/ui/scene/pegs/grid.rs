//! Where a peg board's holes lie in an area, worked out from its shape.

use ratatui::layout::{Rect, Size};

use super::Hand;
use crate::pegs::{Board, Hole, Lattice};
use crate::ui::draw;
use crate::ui::scene::{Point, Reach};

/// A small hole is one letter, with a bracket at each side.
const SMALL_HOLE: Size = Size::new(3, 1);
/// The heights of a large hole, in rows.
const SHORTEST_LARGE_HOLE: u16 = 3;
const TALLEST_HOLE: u16 = 8;
/// A label, with its brackets, reaches this far past its hole.
const LABEL_WIDTH: u16 = 4;
/// A small hole's label stands to its right, so the board is centred as if it were this much wider.
const SMALL_LABEL_OVERHANG: u16 = 2;

/// The distances across between small holes. At the cramped one, a label touches the next hole.
const WIDE_ACROSS: u16 = 8;
const USUAL_ACROSS: u16 = 6;
const CRAMPED_ACROSS: u16 = 5;
/// Only a preview, which has no labels, is ever given less room than its board needs.
const PREVIEW_ACROSS: u16 = 4;
/// The columns between large holes, widest first. They make the distance across even, so that
/// staggered rows are exactly centred.
const LARGE_GAPS: [u16; 2] = [3, 1];
/// The spacings of small holes, widest first.
const SMALL_SPACINGS: [Spacing; 4] = [
    Spacing::new(WIDE_ACROSS, 2),
    Spacing::new(USUAL_ACROSS, 2),
    Spacing::new(CRAMPED_ACROSS, 2),
    Spacing::new(USUAL_ACROSS, 1),
];

/// A large peg's radius is the base, and the growth for each row of its hole.
const PEG_BASE_RADIUS: f32 = 0.4;
const PEG_GROWTH: f32 = 0.7;
/// How high a peg jumps, for each row between holes.
const JUMP_HEIGHT: f32 = 1.2;

/// How far a board reaches past its outer holes' centres, before what it gains with its spacing.
const LARGE_BORDER: Reach = Reach {
    across: 6.5,
    down: 0.5,
};
const SMALL_BORDER: Reach = Reach {
    across: 7.5,
    down: 2.5,
};
/// What the border leaves free at the edge of the area.
const EDGE_CLEARANCE: f32 = 0.5;

/// The fewest columns that a board can be played in.
pub fn least_width(board: Board) -> u16 {
    let tightest = Spacing::new(least_across(board), 1);
    tightest.board_size(board).width + LABEL_WIDTH
}

/// The least distance across that leaves room for labels, and keeps the board's shape.
fn least_across(board: Board) -> u16 {
    if board.lattice() == Lattice::Square {
        CRAMPED_ACROSS
    } else {
        USUAL_ACROSS
    }
}

/// From one hole to the next, in columns and in rows.
#[derive(Clone, Copy)]
pub struct Spacing {
    pub across: u16,
    pub down: u16,
}

impl Spacing {
    const fn new(across: u16, down: u16) -> Self {
        Self { across, down }
    }

    /// The widest spacing at which a board fits in this much room.
    fn widest(board: Board, room: Size) -> Self {
        for down in (SHORTEST_LARGE_HOLE..=TALLEST_HOLE).rev() {
            for gap in LARGE_GAPS {
                let spacing = Self::new(round_width(down) + gap, down);
                if spacing.fits(board, room) {
                    return spacing;
                }
            }
        }
        for spacing in SMALL_SPACINGS {
            if spacing.across >= least_across(board) && spacing.fits(board, room) {
                return spacing;
            }
        }
        if room.width >= least_width(board) {
            Self::new(least_across(board), 1)
        } else {
            Self::new(PREVIEW_ACROSS, 1)
        }
    }

    fn fits(self, board: Board, room: Size) -> bool {
        let size = self.board_size(board);
        let margins = if self.is_large() {
            Size::new(2 * LABEL_WIDTH, self.down)
        } else {
            Size::new(LABEL_WIDTH + 1, 1)
        };
        size.width + margins.width <= room.width && size.height + margins.height <= room.height
    }

    fn is_large(self) -> bool {
        self.down >= SHORTEST_LARGE_HOLE
    }

    fn hole_size(self) -> Size {
        if self.is_large() {
            Size::new(round_width(self.down), self.down)
        } else {
            SMALL_HOLE
        }
    }

    /// How far a place in the board's shape is from its top left. A shape counts across in half
    /// steps, so that its rows can be staggered.
    fn offset(self, (half_steps, row): (u16, u16)) -> Size {
        Size::new(half_steps * self.across / 2, row * self.down)
    }

    /// The size of all the holes, without their labels.
    fn board_size(self, board: Board) -> Size {
        let span = self.offset(board.far_corner());
        let hole = self.hole_size();
        Size::new(span.width + hole.width, span.height + hole.height)
    }
}

/// The odd width at which a hole of this height looks round.
fn round_width(height: u16) -> u16 {
    2 * height + 1
}

pub struct Grid {
    pub board: Board,
    /// All that the board was given.
    pub area: Rect,
    pub spacing: Spacing,
    /// By the index of each hole.
    boxes: Vec<Rect>,
}

impl Grid {
    /// The area is at least 40×9.
    pub fn new(board: Board, area: Rect) -> Self {
        let spacing = Spacing::widest(board, area.as_size());
        let mut size = spacing.board_size(board);
        if !spacing.is_large() {
            size.width += SMALL_LABEL_OVERHANG;
        }
        let bounds = draw::middle(area, size.width, size.height);
        let hole = spacing.hole_size();
        let mut boxes = Vec::new();
        for (_, spot) in board.spots() {
            let offset = spacing.offset(spot);
            let x = bounds.x + offset.width;
            let y = bounds.y + offset.height;
            boxes.push(Rect::new(x, y, hole.width, hole.height));
        }
        Self {
            board,
            area,
            spacing,
            boxes,
        }
    }

    /// Whether there is room for round pegs. If not, each peg is a letter.
    pub fn is_large(&self) -> bool {
        self.spacing.is_large()
    }

    /// Whether there is no spare column between one label and the next hole.
    pub fn is_cramped(&self) -> bool {
        self.spacing.across <= CRAMPED_ACROSS
    }

    pub fn hole_box(&self, hole: Hole) -> Rect {
        self.boxes[hole.index()]
    }

    pub fn centre(&self, hole: Hole) -> Point {
        Point::centre(self.hole_box(hole))
    }

    /// A hole and its label.
    pub fn click_area(&self, hole: Hole) -> Rect {
        let area = self.hole_box(hole);
        Rect {
            width: (area.width + LABEL_WIDTH).min(self.spacing.across),
            ..area
        }
    }

    /// The radius of a round peg, on a large board.
    pub fn peg_radius(&self) -> f32 {
        PEG_BASE_RADIUS + PEG_GROWTH * f32::from(self.spacing.down)
    }

    pub fn hand_centre(&self, hand: Hand) -> Point {
        let from = self.centre(hand.from);
        let to = self.centre(hand.to);
        let height = JUMP_HEIGHT * f32::from(self.spacing.down);
        from.thrown_towards(to, hand.progress, height)
    }

    /// How far the board reaches past the centres of its outer holes.
    pub fn border(&self) -> Reach {
        let wanted = self.wanted_border();
        let room = self.room_for_border();
        Reach {
            across: room.across.min(wanted.across),
            down: room.down.clamp(SMALL_BORDER.down, wanted.down),
        }
    }

    fn wanted_border(&self) -> Reach {
        let rows = f32::from(self.spacing.down);
        if self.is_large() {
            Reach {
                across: LARGE_BORDER.across + rows,
                down: LARGE_BORDER.down + 2.0 * rows,
            }
        } else {
            Reach {
                across: SMALL_BORDER.across,
                down: SMALL_BORDER.down + rows,
            }
        }
    }

    fn room_for_border(&self) -> Reach {
        let span = self.spacing.offset(self.board.far_corner());
        let spare = Rect {
            width: self.area.width.saturating_sub(span.width),
            height: self.area.height.saturating_sub(span.height),
            ..self.area
        };
        Reach::of(spare).grown(-EDGE_CLEARANCE)
    }
}
