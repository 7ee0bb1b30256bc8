//! A peg board is data: its holes and the directions that pegs jump in.

use std::fmt;
use std::ops::Range;

use super::IllegalJump;
use crate::named::Named;

/// A peg solitaire board. Holes are numbered from 1, by rows, left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// The 15-hole triangle.
    Triangle,
    /// The 21-hole triangle.
    Triangle21,
    /// The 33-hole cross.
    English,
}

/// A hole, known by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

/// Three holes in a line. Shown as `4 → 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump {
    from: Hole,
    over: Hole,
    to: Hole,
}

/// A row and a column in a position's array.
pub(crate) type Cell = (usize, usize);

/// The side of the array that holds the largest board.
pub(super) const SIDE: usize = 7;

struct Shape {
    name: &'static str,
    /// The columns that have a hole, row by row.
    rows: &'static [Range<usize>],
    /// Steps to a neighbour, as rows down and columns right.
    directions: &'static [(isize, isize)],
    suggested_hole: Hole,
}

const SIX_WAYS: &[(isize, isize)] = &[(-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)];
const FOUR_WAYS: &[(isize, isize)] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Board {
    fn shape(self) -> &'static Shape {
        match self {
            Self::Triangle => &Shape {
                name: "Triangle",
                rows: &[0..1, 0..2, 0..3, 0..4, 0..5],
                directions: SIX_WAYS,
                suggested_hole: Hole(1),
            },
            Self::Triangle21 => &Shape {
                name: "Triangle 21",
                rows: &[0..1, 0..2, 0..3, 0..4, 0..5, 0..6],
                directions: SIX_WAYS,
                suggested_hole: Hole(1),
            },
            Self::English => &Shape {
                name: "English",
                rows: &[2..5, 2..5, 0..7, 0..7, 0..7, 2..5, 2..5],
                directions: FOUR_WAYS,
                suggested_hole: Hole(17),
            },
        }
    }

    /// The hole with this number.
    pub fn hole(self, number: u32) -> Result<Hole, IllegalJump> {
        let hole = u8::try_from(number).ok().filter(|number| (1..=self.size()).contains(number));
        hole.map(Hole).ok_or(IllegalJump::NoSuchHole { board: self, number })
    }

    /// Every hole, in order.
    pub fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        (1..=self.size()).map(Hole)
    }

    /// The jump between two holes, if they are two apart in a line.
    pub fn jump(self, from: Hole, to: Hole) -> Result<Jump, IllegalJump> {
        self.jumps_from(from).find(|jump| jump.to == to).ok_or(IllegalJump::NotInLine(from, to))
    }

    pub(crate) fn size(self) -> u8 {
        self.shape().rows.iter().map(|row| row.len() as u8).sum()
    }

    pub(crate) fn suggested_hole(self) -> Hole {
        self.shape().suggested_hole
    }

    /// Every jump that the board has room for.
    pub(crate) fn jumps(self) -> impl Iterator<Item = Jump> {
        self.holes().flat_map(move |from| self.jumps_from(from))
    }

    pub(super) fn jumps_from(self, from: Hole) -> impl Iterator<Item = Jump> {
        let cell = self.cell(from);
        self.shape().directions.iter().filter_map(move |&(down, right)| {
            let (row, column) = cell?;
            let along = |steps: isize| {
                let row = row.checked_add_signed(down * steps)?;
                self.hole_at((row, column.checked_add_signed(right * steps)?))
            };
            Some(Jump { from, over: along(1)?, to: along(2)? })
        })
    }

    /// Where a hole is in the array, unless it came from a larger board.
    pub(crate) fn cell(self, hole: Hole) -> Option<Cell> {
        let mut index = hole.index();
        for (row, columns) in self.shape().rows.iter().enumerate() {
            if index < columns.len() {
                return Some((row, columns.start + index));
            }
            index -= columns.len();
        }
        None
    }

    pub(crate) fn hole_at(self, (row, column): Cell) -> Option<Hole> {
        let rows = self.shape().rows;
        let columns = rows.get(row).filter(|columns| columns.contains(&column))?;
        let above: usize = rows[..row].iter().map(Range::len).sum();
        Some(Hole((above + column - columns.start + 1) as u8))
    }

    /// The number of rows, and of holes in the longest.
    pub(crate) fn extent(self) -> (usize, usize) {
        let rows = self.shape().rows;
        (rows.len(), rows.iter().map(Range::len).max().unwrap_or(0))
    }

    /// Each hole as the eye sees it, with rows centred: half-holes from the left, and its row.
    pub(crate) fn spots(self) -> impl Iterator<Item = (Hole, (u16, u16))> {
        let (_, widest) = self.extent();
        let spots = self.shape().rows.iter().zip(0..).flat_map(move |(columns, y)| {
            (0..columns.len()).map(move |index| ((widest - columns.len() + 2 * index) as u16, y))
        });
        self.holes().zip(spots)
    }
}

impl Named for Board {
    const ALL: &'static [Self] = &[Self::Triangle, Self::Triangle21, Self::English];

    fn name(self) -> &'static str {
        self.shape().name
    }
}

impl Hole {
    /// The hole's number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl Jump {
    /// The hole that the peg leaves.
    pub fn from(self) -> Hole {
        self.from
    }

    /// The hole whose peg is removed.
    pub fn over(self) -> Hole {
        self.over
    }

    /// The hole that the peg lands in.
    pub fn to(self) -> Hole {
        self.to
    }

    /// `4-1`, for JSON. People get an arrow, because typing `-1` quits.
    pub(crate) fn code(self) -> String {
        format!("{}-{}", self.from, self.to)
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{} → {}", self.from, self.to))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_have_their_holes_and_jumps() {
        let sizes: Vec<_> = Board::ALL.iter().map(|b| (b.size(), b.jumps().count())).collect();
        assert_eq!(sizes, [(15, 36), (21, 60), (33, 76)]);
        assert_eq!(Board::Triangle.cell(Hole(1)), Some((0, 0)));
        assert_eq!(Board::Triangle.cell(Hole(15)), Some((4, 4)));
    }

    #[test]
    fn boards_are_drawn_symmetric() {
        for board in Board::ALL {
            let right = 2 * (board.extent().1 as u16 - 1);
            let spots: Vec<_> = board.spots().map(|(_, spot)| spot).collect();
            assert!(spots.iter().all(|&(x, y)| spots.contains(&(right - x, y))));
        }
    }
}
