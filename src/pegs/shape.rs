//! A board's shape is data: a lattice, and the cells of it that have a hole.

/// A row and a column in a position's array.
pub(crate) type Cell = (usize, usize);

/// The largest board has this many rows, and as many holes across.
pub(super) const ROWS: usize = 9;
/// Staggered rows lean in the array, and so need more columns than they have holes.
pub(super) const COLUMNS: usize = 13;
/// So that a position fits in a word.
const MOST_HOLES: usize = 64;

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

/// Why some holes make no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Misfit {
    /// The row that is at fault, from 0.
    pub row: usize,
    pub cause: MisfitCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MisfitCause {
    #[error("there is no board here")]
    NoHoles,
    #[error("this row has no hole, and so cuts the board in two")]
    EmptyRow,
    #[error("its holes do not line up with the others; space them evenly")]
    OffTheLattice,
    #[error("the limit is {MOST_HOLES} holes, in {ROWS} rows of {ROWS}")]
    TooLarge,
    #[error("no three holes of this board are in a line")]
    NoJump,
}

impl MisfitCause {
    pub(crate) fn in_row(self, row: usize) -> Misfit {
        Misfit { row, cause: self }
    }
}

impl Shape {
    pub(super) const NONE: Self = Self {
        lattice: Lattice::Square,
        rows: [0; ROWS],
        above: [0; ROWS + 1],
        indent: 0,
    };

    /// From each hole in order, as the eye sees it: half-holes from the left, and its row. Rows that
    /// are staggered by half a hole make a triangular lattice.
    pub(super) fn from_spots(spots: &[(usize, usize)]) -> Result<Self, Misfit> {
        let Some(&(first_x, _)) = spots.first() else {
            return Err(MisfitCause::NoHoles.in_row(0));
        };
        let left = spots.iter().map(|&(x, _)| x).min().unwrap_or(first_x);
        let lattice = match spots.iter().find(|&&(_, row)| row == 1) {
            Some(&(x, _)) if x % 2 != first_x % 2 => Lattice::Triangular,
            _ => Lattice::Square,
        };

        let mut next_row = 0;
        for (index, &(x, row)) in spots.iter().enumerate() {
            if row > next_row {
                return Err(MisfitCause::EmptyRow.in_row(next_row));
            }
            if (x + lattice.lean(row)) % 2 != first_x % 2 {
                return Err(MisfitCause::OffTheLattice.in_row(row));
            }
            if index >= MOST_HOLES || row >= ROWS || x - left >= 2 * ROWS {
                return Err(MisfitCause::TooLarge.in_row(row));
            }
            next_row = row + 1;
        }
        let flush_left: Vec<_> = spots.iter().map(|&(x, row)| (x - left, row)).collect();
        Ok(Self::new(lattice, &flush_left))
    }

    /// From each hole as the eye sees it: half-holes from the leftmost, and its row. They must be
    /// on the lattice and within the limits.
    fn new(lattice: Lattice, spots: &[(usize, usize)]) -> Self {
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
