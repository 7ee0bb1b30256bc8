//! A board's shape is data: a lattice and the cells of it that have a hole, read from a drawing.

/// A row and a column in a position's array.
pub(crate) type Cell = (usize, usize);

/// The side of the array that holds the largest board.
pub(super) const SIDE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lattice {
    Square,
    /// Each row lies half a hole to the left of the one above, so a triangle leans left in the array.
    Triangular,
}

impl Lattice {
    /// Steps to a neighbour, as rows down and columns right.
    pub(super) fn directions(self) -> &'static [(isize, isize)] {
        match self {
            Self::Square => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::Triangular => &[(-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)],
        }
    }

    /// How many half-holes this row lies to the left of the top one.
    fn lean(self, row: usize) -> usize {
        if self == Self::Triangular { row } else { 0 }
    }
}

pub(super) struct Shape {
    pub lattice: Lattice,
    /// Each hole's cell, by rows, left to right.
    pub cells: Vec<Cell>,
    /// Each hole as the eye sees it: half-holes from the left, and its row.
    pub spots: Vec<(u16, u16)>,
    /// For each cell with a hole, its place in those lists.
    pub indexes: [[Option<u8>; SIDE]; SIDE],
    /// The place of the hole that is drawn empty.
    pub empty: u8,
}

impl Shape {
    /// From a drawing with `o` for a peg and `.` for the empty hole, and a space between neighbours.
    pub fn drawn(drawing: &str) -> Self {
        let mut holes = Vec::new();
        for (row, line) in drawing.lines().enumerate() {
            let symbols = line.chars().enumerate().filter(|&(_, symbol)| symbol != ' ');
            holes.extend(symbols.map(|(x, symbol)| (x, row, symbol)));
        }
        let is_staggered = holes.iter().any(|&(x, ..)| x % 2 == 1);
        let lattice = if is_staggered { Lattice::Triangular } else { Lattice::Square };
        let left = holes.iter().map(|&(x, row, _)| x + lattice.lean(row)).min().unwrap_or(0);

        let indexes = Default::default();
        let mut shape = Self { lattice, cells: Vec::new(), spots: Vec::new(), indexes, empty: 0 };
        for (index, (x, row, symbol)) in (0..).zip(holes) {
            let column = (x + lattice.lean(row) - left) / 2;
            shape.cells.push((row, column));
            shape.spots.push((x as u16, row as u16));
            shape.indexes[row][column] = Some(index);
            if symbol == '.' {
                shape.empty = index;
            }
        }
        shape
    }
}
