//! The boards, their holes, and the jumps that they have room for.

use std::fmt;
use std::sync::LazyLock;

use super::IllegalJump;
use super::shape::{Cell, Lattice, Shape};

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

/// What is known of a board besides its shape.
pub(crate) struct Design {
    board: Board,
    /// The name in flags, JSON and saves. It never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// The name in a sentence.
    pub phrase: &'static str,
    /// What it is, in a few words.
    pub about: &'static str,
    drawing: &'static str,
}

/// In the order of `Board`'s variants, which is also the menu's.
static DESIGNS: &[Design] = &[
    Design {
        board: Board::Triangle,
        id: "triangle",
        name: "Triangle",
        phrase: "the Triangle",
        about: "15 holes, as in diners",
        drawing: include_str!("../../assets/boards/triangle.txt"),
    },
    Design {
        board: Board::Triangle21,
        id: "triangle21",
        name: "Triangle 21",
        phrase: "the 21-hole triangle",
        about: "one row more",
        drawing: include_str!("../../assets/boards/triangle21.txt"),
    },
    Design {
        board: Board::English,
        id: "english",
        name: "English",
        phrase: "the English board",
        about: "the classic 33-hole cross",
        drawing: include_str!("../../assets/boards/english.txt"),
    },
];

static SHAPES: LazyLock<Vec<Shape>> =
    LazyLock::new(|| DESIGNS.iter().map(|design| Shape::drawn(design.drawing)).collect());

impl Board {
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

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        DESIGNS.iter().map(|design| design.board)
    }

    pub(crate) fn design(self) -> &'static Design {
        &DESIGNS[self as usize]
    }

    fn shape(self) -> &'static Shape {
        &SHAPES[self as usize]
    }

    pub(crate) fn lattice(self) -> Lattice {
        self.shape().lattice
    }

    pub(crate) fn size(self) -> u8 {
        self.shape().cells.len() as u8
    }

    pub(crate) fn suggested_hole(self) -> Hole {
        Hole(self.shape().empty + 1)
    }

    /// Every jump that the board has room for.
    pub(crate) fn jumps(self) -> impl Iterator<Item = Jump> {
        self.holes().flat_map(move |from| self.jumps_from(from))
    }

    pub(super) fn jumps_from(self, from: Hole) -> impl Iterator<Item = Jump> {
        let cell = self.cell(from);
        self.shape().lattice.directions().iter().filter_map(move |&(down, right)| {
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
        self.shape().cells.get(hole.index()).copied()
    }

    pub(crate) fn hole_at(self, (row, column): Cell) -> Option<Hole> {
        self.shape().indexes.get(row)?.get(column)?.map(|index| Hole(index + 1))
    }

    /// Each hole as the eye sees it: half-holes from the left, and its row.
    pub(crate) fn spots(self) -> impl Iterator<Item = (Hole, (u16, u16))> + Clone {
        self.holes().zip(self.shape().spots.iter().copied())
    }

    /// The greatest of the spots' columns, and of their rows.
    pub(crate) fn far_corner(self) -> (u16, u16) {
        self.spots().fold((0, 0), |(right, bottom), (_, (x, y))| (right.max(x), bottom.max(y)))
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
        let sizes: Vec<_> = Board::all().map(|b| (b.size(), b.jumps().count())).collect();
        assert_eq!(sizes, [(15, 36), (21, 60), (33, 76)]);
        assert_eq!(Board::Triangle.cell(Hole(1)), Some((0, 0)));
        assert_eq!(Board::Triangle.cell(Hole(15)), Some((4, 4)));
    }

    #[test]
    fn the_list_is_in_the_order_of_the_boards() {
        assert!(Board::all().all(|board| board.design().board == board));
    }

    #[test]
    fn boards_are_drawn_symmetric() {
        for board in Board::all() {
            let (right, _) = board.far_corner();
            let spots: Vec<_> = board.spots().map(|(_, spot)| spot).collect();
            assert!(spots.iter().all(|&(x, y)| spots.contains(&(right - x, y))));
        }
    }
}
