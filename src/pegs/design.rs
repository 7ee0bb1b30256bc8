//! The built-in boards: their names, and the drawings that give their shapes.

use std::sync::LazyLock;

use super::drawing::DrawnHoles;
use super::shape::Shape;
use super::{Board, Hole};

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
    /// What sets it apart, in a line.
    pub summary: &'static str,
    /// It shows the usual start, with one hole empty.
    drawing: &'static str,
}

/// The built-in boards, in the menu's order.
static DESIGNS: &[Design] = &[
    Design {
        board: Board::Triangle,
        id: "triangle",
        name: "Triangle",
        phrase: "the Triangle",
        about: "15 holes, as in diners",
        summary: "Five rows, with jumps in six directions. Every start can be won.",
        drawing: include_str!("../../assets/boards/triangle.txt"),
    },
    Design {
        board: Board::Triangle21,
        id: "triangle21",
        name: "Triangle 21",
        phrase: "the 21-hole triangle",
        about: "one row more",
        summary: "Six rows, with jumps in six directions.",
        drawing: include_str!("../../assets/boards/triangle21.txt"),
    },
    Design {
        board: Board::English,
        id: "english",
        name: "English",
        phrase: "the English board",
        about: "the classic 33-hole cross",
        summary: "The best-known board. Start with the centre empty, and end there.",
        drawing: include_str!("../../assets/boards/english.txt"),
    },
    Design {
        board: Board::French,
        id: "french",
        name: "French",
        phrase: "the French board",
        about: "37 holes, as in Europe",
        summary: "The English board with four more holes. The centre start cannot be won.",
        drawing: include_str!("../../assets/boards/french.txt"),
    },
    Design {
        board: Board::Diamond,
        id: "diamond",
        name: "Diamond",
        phrase: "the Diamond",
        about: "41 holes",
        summary: "A square on its corner, where few starts can be won.",
        drawing: include_str!("../../assets/boards/diamond.txt"),
    },
    Design {
        board: Board::Wiegleb,
        id: "wiegleb",
        name: "Wiegleb",
        phrase: "Wiegleb's board",
        about: "a long-armed cross",
        summary: "45 holes: the English board with each arm one row longer.",
        drawing: include_str!("../../assets/boards/wiegleb.txt"),
    },
    Design {
        board: Board::Triangle28,
        id: "triangle28",
        name: "Triangle 28",
        phrase: "the 28-hole triangle",
        about: "seven rows",
        summary: "28 holes, with jumps in six directions.",
        drawing: include_str!("../../assets/boards/triangle28.txt"),
    },
    Design {
        board: Board::Hexagon,
        id: "hexagon",
        name: "Hexagon",
        phrase: "the Hexagon",
        about: "37 holes, six ways",
        summary: "Four holes to a side, with jumps in six directions.",
        drawing: include_str!("../../assets/boards/hexagon.txt"),
    },
];

static CUSTOM: Design = Design {
    board: Board::ANY_CUSTOM,
    id: "custom",
    name: "Custom",
    phrase: "a board of your own",
    about: "from a drawing",
    summary: "Any shape that you draw in a text file.",
    drawing: "",
};

/// What a design's drawing shows.
struct Layout {
    shape: Shape,
    /// The index of the hole that usually starts empty.
    empty_index: usize,
}

/// The drawings are read once, and kept in the order of `DESIGNS`.
static LAYOUTS: LazyLock<Vec<Layout>> = LazyLock::new(|| DESIGNS.iter().map(Layout::of).collect());

impl Layout {
    fn of(design: &Design) -> Self {
        let drawn = DrawnHoles::read(design.drawing.lines());
        Self {
            shape: Shape::from_spots(&drawn.spots).expect("the tests read every design"),
            empty_index: drawn.pegs.iter().position(|has_peg| !has_peg).unwrap_or(0),
        }
    }
}

impl Board {
    /// The built-in boards.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        DESIGNS.iter().map(|design| design.board)
    }

    pub(crate) fn design(self) -> &'static Design {
        self.design_index().map_or(&CUSTOM, |index| &DESIGNS[index])
    }

    /// The hole that usually starts empty. On a custom board, it is the one with the middle number.
    pub(crate) fn suggested_hole(self) -> Hole {
        let index = match self.design_index() {
            Some(index) => LAYOUTS[index].empty_index,
            None => usize::from(self.size() / 2),
        };
        Hole::at_index(index)
    }

    pub(super) fn shape(&self) -> &Shape {
        match self {
            Self::Custom(shape) => shape,
            _ => &LAYOUTS[self.design_index().unwrap_or(0)].shape,
        }
    }

    /// Where it is in `DESIGNS`, unless it is a custom board.
    fn design_index(&self) -> Option<usize> {
        DESIGNS.iter().position(|design| design.board == *self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pegs::Position;

    #[test]
    fn boards_have_their_holes_and_jumps() {
        let holes_and_jumps = [
            (Board::Triangle, 15, 36),
            (Board::Triangle21, 21, 60),
            (Board::English, 33, 76),
            (Board::French, 37, 92),
            (Board::Diamond, 41, 100),
            (Board::Wiegleb, 45, 108),
            (Board::Triangle28, 28, 90),
            (Board::Hexagon, 37, 138),
        ];
        let counted: Vec<_> = Board::all()
            .map(|board| (board, board.size(), board.jumps().count()))
            .collect();
        assert_eq!(counted, holes_and_jumps);
    }

    #[test]
    fn each_design_is_a_drawing_that_a_person_could_have_made() {
        for design in DESIGNS {
            let start = Position::start(design.board, design.board.suggested_hole()).unwrap();
            assert_eq!(Position::from_drawing(design.drawing), Ok(start));
        }
    }

    #[test]
    fn boards_are_drawn_symmetric() {
        for board in Board::all() {
            let (right, _) = board.far_corner();
            let spots: Vec<_> = board.spots().map(|(_, spot)| spot).collect();
            for &(x, y) in &spots {
                assert!(spots.contains(&(right - x, y)), "{board:?} at {x}, {y}");
            }
        }
    }
}
