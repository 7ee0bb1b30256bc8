//! The boards, their holes, and the jumps that they have room for.

use std::fmt;
use std::sync::LazyLock;

use super::shape::{Cell, Lattice, Misfit, MisfitCause, Shape};
use super::{IllegalJump, drawing};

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
    /// The 37-hole European board.
    French,
    /// The 41-hole diamond.
    Diamond,
    /// Wiegleb's 45-hole cross.
    Wiegleb,
    /// The 28-hole triangle.
    Triangle28,
    /// The 37-hole hexagon.
    Hexagon,
    /// Any other shape, from [`Board::from_drawing`].
    #[non_exhaustive]
    Custom(Shape),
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

/// In the menu's order.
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
    Design {
        board: Board::French,
        id: "french",
        name: "French",
        phrase: "the French board",
        about: "37 holes, as in Europe",
        drawing: include_str!("../../assets/boards/french.txt"),
    },
    Design {
        board: Board::Diamond,
        id: "diamond",
        name: "Diamond",
        phrase: "the Diamond",
        about: "41 holes",
        drawing: include_str!("../../assets/boards/diamond.txt"),
    },
    Design {
        board: Board::Wiegleb,
        id: "wiegleb",
        name: "Wiegleb",
        phrase: "Wiegleb's board",
        about: "a long-armed cross",
        drawing: include_str!("../../assets/boards/wiegleb.txt"),
    },
    Design {
        board: Board::Triangle28,
        id: "triangle28",
        name: "Triangle 28",
        phrase: "the 28-hole triangle",
        about: "seven rows",
        drawing: include_str!("../../assets/boards/triangle28.txt"),
    },
    Design {
        board: Board::Hexagon,
        id: "hexagon",
        name: "Hexagon",
        phrase: "the Hexagon",
        about: "37 holes, six ways",
        drawing: include_str!("../../assets/boards/hexagon.txt"),
    },
];

static CUSTOM: Design = Design {
    board: Board::ANY_CUSTOM,
    id: "custom",
    name: "Custom",
    phrase: "a board of your own",
    about: "from a drawing",
    drawing: "",
};

/// Of each design: its shape, and the place of its usual empty hole.
static SHAPES: LazyLock<Vec<(Shape, usize)>> = LazyLock::new(|| {
    let read =
        |design: &Design| drawing::design(design.drawing).expect("the tests read every design");
    DESIGNS.iter().map(read).collect()
});

impl Board {
    /// The hole with this number.
    pub fn hole(self, number: u32) -> Result<Hole, IllegalJump> {
        let hole = u8::try_from(number)
            .ok()
            .filter(|number| (1..=self.size()).contains(number));
        hole.map(Hole).ok_or(IllegalJump::NoSuchHole {
            board: self,
            number,
        })
    }

    /// Every hole, in order.
    pub fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        (1..=self.size()).map(Hole)
    }

    /// The jump between two holes, if they are two apart in a line.
    pub fn jump(self, from: Hole, to: Hole) -> Result<Jump, IllegalJump> {
        self.jumps_from(from)
            .find(|jump| jump.to == to)
            .ok_or(IllegalJump::NotInLine(from, to))
    }

    /// Stands for every custom board, where they are all of one kind. It has no holes.
    pub(crate) const ANY_CUSTOM: Self = Self::Custom(Shape::NONE);

    /// The built-in boards.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        DESIGNS.iter().map(|design| design.board)
    }

    /// From each hole in order, as the eye sees it: half-holes from the left, and its row. A
    /// built-in board's shape gives that board.
    pub(crate) fn from_spots(spots: &[(usize, usize)]) -> Result<Self, Misfit> {
        let board = Self::with_shape(Shape::from_spots(spots)?);
        match board.jumps().next() {
            Some(_) => Ok(board),
            None => Err(MisfitCause::NoJump.in_row(0)),
        }
    }

    fn with_shape(shape: Shape) -> Self {
        Self::all()
            .find(|board| *board.shape() == shape)
            .unwrap_or(Self::Custom(shape))
    }

    pub(crate) fn is_custom(self) -> bool {
        matches!(self, Self::Custom(_))
    }

    /// Its place among the designs.
    fn place(&self) -> Option<usize> {
        DESIGNS.iter().position(|design| design.board == *self)
    }

    pub(crate) fn design(self) -> &'static Design {
        self.place().map_or(&CUSTOM, |place| &DESIGNS[place])
    }

    fn shape(&self) -> &Shape {
        match self {
            Self::Custom(shape) => shape,
            _ => &SHAPES[self.place().unwrap_or(0)].0,
        }
    }

    pub(crate) fn lattice(self) -> Lattice {
        self.shape().lattice
    }

    pub(crate) fn size(self) -> u8 {
        self.shape().size()
    }

    /// The usual start, or on a custom board the middle one in order.
    pub(crate) fn suggested_hole(self) -> Hole {
        Hole(
            self.place()
                .map_or(self.size() / 2, |place| SHAPES[place].1 as u8)
                + 1,
        )
    }

    /// Every jump that the board has room for.
    pub(crate) fn jumps(self) -> impl Iterator<Item = Jump> {
        self.holes().flat_map(move |from| self.jumps_from(from))
    }

    pub(super) fn jumps_from(self, from: Hole) -> impl Iterator<Item = Jump> {
        self.shape()
            .lattice
            .directions()
            .iter()
            .filter_map(move |&way| {
                Some(Jump {
                    from,
                    over: self.along(from, way, 1)?,
                    to: self.along(from, way, 2)?,
                })
            })
    }

    /// The holes that touch this one along a line of jumps.
    pub(crate) fn neighbours(self, hole: Hole) -> impl Iterator<Item = Hole> {
        self.shape()
            .lattice
            .directions()
            .iter()
            .filter_map(move |&way| self.along(hole, way, 1))
    }

    fn along(self, hole: Hole, (down, right): (isize, isize), steps: isize) -> Option<Hole> {
        let (row, column) = self.cell(hole)?;
        self.hole_at((
            row.checked_add_signed(down * steps)?,
            column.checked_add_signed(right * steps)?,
        ))
    }

    /// Where a hole is in the array, unless it came from a larger board.
    pub(crate) fn cell(self, hole: Hole) -> Option<Cell> {
        self.shape().cell(hole.index())
    }

    pub(crate) fn hole_at(self, cell: Cell) -> Option<Hole> {
        self.shape().index(cell).map(|index| Hole(index + 1))
    }

    /// Each hole as the eye sees it: half-holes from the left, and its row.
    pub(crate) fn spots(self) -> impl Iterator<Item = (Hole, (u16, u16))> + Clone {
        self.holes()
            .filter_map(move |hole| Some((hole, self.shape().spot(self.cell(hole)?))))
    }

    /// The greatest of the spots' columns, and of their rows.
    pub(crate) fn far_corner(self) -> (u16, u16) {
        self.spots().fold((0, 0), |(right, bottom), (_, (x, y))| {
            (right.max(x), bottom.max(y))
        })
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
    /// A move is one peg's unbroken run of jumps.
    pub(crate) fn moves(jumps: &[Self]) -> impl Iterator<Item = &[Self]> {
        jumps.chunk_by(|last, next| last.to == next.from)
    }

    /// From, over and to.
    pub(crate) fn holes(self) -> [Hole; 3] {
        [self.from, self.over, self.to]
    }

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
        let sizes: Vec<_> = Board::all()
            .map(|b| (b.size(), b.jumps().count()))
            .collect();
        assert_eq!(
            sizes,
            [
                (15, 36),
                (21, 60),
                (33, 76),
                (37, 92),
                (41, 100),
                (45, 108),
                (28, 90),
                (37, 138)
            ]
        );
        assert_eq!(Board::Triangle.cell(Hole(1)), Some((0, 0)));
        assert_eq!(Board::Triangle.cell(Hole(15)), Some((4, 4)));
    }

    #[test]
    fn each_design_is_a_drawing_that_a_person_could_have_made() {
        for design in DESIGNS {
            let start = crate::pegs::Position::start(design.board, design.board.suggested_hole());
            assert_eq!(
                crate::pegs::Position::from_drawing(design.drawing).ok(),
                start.ok()
            );
        }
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
