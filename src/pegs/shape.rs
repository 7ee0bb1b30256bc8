//! A board's shape is data: a lattice, and the cells of it that have a hole.

/// A row and a column in a position's array.
pub(crate) type Cell = (usize, usize);

/// The largest board has this many rows, and as many holes across.
pub(super) const ROWS: usize = 9;
/// Staggered rows lean in the array, and so need more columns than they have holes.
pub(super) const COLUMNS: usize = 13;
/// So that a position fits in a word.
pub(super) const MOST_HOLES: usize = 64;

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

/// Which holes a board has, and how they lie. Outside this crate it is only seen, in `Board::Custom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(super) lattice: Lattice,
    /// For each row, a bit for each column with a hole.
    rows: [u16; ROWS],
    /// The holes above each row, and last of all in the whole shape.
    above: [u8; ROWS + 1],
    /// How many half-holes the array's first cell lies to the right of the leftmost hole.
    indent: u8,
}

impl Shape {
    pub(super) const NONE: Self = Self {
        lattice: Lattice::Square,
        rows: [0; ROWS],
        above: [0; ROWS + 1],
        indent: 0,
    };

    /// From each hole as the eye sees it: half-holes from the leftmost, and its row. They must be
    /// on the lattice and within the limits.
    pub(super) fn new(lattice: Lattice, spots: &[(usize, usize)]) -> Self {
        let indent = spots
            .iter()
            .map(|&(x, row)| x + lattice.lean(row))
            .min()
            .unwrap_or(0);
        let mut shape = Self {
            lattice,
            indent: indent as u8,
            ..Self::NONE
        };
        for &(x, row) in spots {
            shape.rows[row] |= 1 << ((x + lattice.lean(row) - indent) / 2);
            shape.above[row + 1..]
                .iter_mut()
                .for_each(|holes| *holes += 1);
        }
        shape
    }

    pub(super) fn size(&self) -> u8 {
        self.above[ROWS]
    }

    /// Of the hole at this place in the order, from 0.
    pub(super) fn cell(&self, index: usize) -> Option<Cell> {
        let row = self.above[1..]
            .iter()
            .position(|&holes| index < holes.into())?;
        let rest =
            (self.above[row].into()..index).fold(self.rows[row], |bits, _| bits & (bits - 1));
        Some((row, rest.trailing_zeros() as usize))
    }

    pub(super) fn index(&self, (row, column): Cell) -> Option<u8> {
        let bits = self
            .rows
            .get(row)
            .filter(|&bits| column < COLUMNS && bits >> column & 1 == 1)?;
        Some(self.above[row] + (bits & ((1 << column) - 1)).count_ones() as u8)
    }

    /// A cell as the eye sees it.
    pub(super) fn spot(&self, (row, column): Cell) -> (u16, u16) {
        (
            (2 * column + usize::from(self.indent) - self.lattice.lean(row)) as u16,
            row as u16,
        )
    }
}
