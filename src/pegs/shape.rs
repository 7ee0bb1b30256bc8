//! A board's shape is data: a lattice, and the cells of it that have a hole.

/// A row and a column in a position's array.
pub(crate) type Cell = (usize, usize);
/// A step to a neighbouring cell, as rows down and columns right.
pub(super) type Direction = (isize, isize);

/// The largest board has this many rows, and as many holes across.
pub(super) const ROWS: usize = 9;
/// Staggered rows lean in the array, and so need more columns than they have holes.
pub(super) const COLUMNS: usize = 13;
/// The solvers keep a position in one word, at a bit for each hole.
pub(super) const MOST_HOLES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lattice {
    Square,
    /// Each row lies half a hole to the left of the one above, so a triangle leans left in the array.
    Triangular,
}

impl Lattice {
    pub(super) fn directions(self) -> &'static [Direction] {
        match self {
            Self::Square => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::Triangular => &[(-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)],
        }
    }

    /// The lattice that a drawing is on. It is triangular if the second row is staggered.
    fn of(spots: &[(usize, usize)]) -> Self {
        let first_x_in = |row| spots.iter().find(|&&(_, y)| y == row).map(|&(x, _)| x);
        match (first_x_in(0), first_x_in(1)) {
            (Some(top), Some(second)) if top % 2 != second % 2 => Self::Triangular,
            _ => Self::Square,
        }
    }

    /// How many half-holes this row lies to the left of the top one.
    fn lean(self, row: usize) -> usize {
        match self {
            Self::Square => 0,
            Self::Triangular => row,
        }
    }
}

/// Which holes a board has, and how they lie. Outside this crate it is only seen, in `Board::Custom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(super) lattice: Lattice,
    /// For each row, a bit for each column with a hole.
    rows: [u16; ROWS],
    /// How many holes lie above each row. The last entry counts the whole shape.
    holes_above: [u8; ROWS + 1],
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
        holes_above: [0; ROWS + 1],
        indent: 0,
    };

    /// The shape with holes at these spots (see `Board::spots`), which come in the holes' order.
    pub(super) fn from_spots(spots: &[(usize, usize)]) -> Result<Self, Misfit> {
        let Some(&(first_x, _)) = spots.first() else {
            return Err(MisfitCause::NoHoles.in_row(0));
        };
        let left = spots.iter().map(|&(x, _)| x).min().unwrap_or(first_x);
        let lattice = Lattice::of(spots);

        let mut next_row = 0;
        for (index, &(x, row)) in spots.iter().enumerate() {
            if row > next_row {
                return Err(MisfitCause::EmptyRow.in_row(next_row));
            }
            if (x + lattice.lean(row)) % 2 != first_x % 2 {
                return Err(MisfitCause::OffTheLattice.in_row(row));
            }
            let holes_across = (x - left) / 2;
            if index >= MOST_HOLES || row >= ROWS || holes_across >= ROWS {
                return Err(MisfitCause::TooLarge.in_row(row));
            }
            next_row = row + 1;
        }
        let flush_left: Vec<_> = spots.iter().map(|&(x, row)| (x - left, row)).collect();
        Ok(Self::new(lattice, &flush_left))
    }

    /// The spots must be flush left, on the lattice and within the limits.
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
            let column = (x + lattice.lean(row) - indent) / 2;
            shape.rows[row] |= 1 << column;
            for holes in &mut shape.holes_above[row + 1..] {
                *holes += 1;
            }
        }
        shape
    }

    pub(super) fn size(&self) -> u8 {
        self.holes_above[ROWS]
    }

    /// The cell of the hole with this index.
    pub(super) fn cell(&self, index: usize) -> Option<Cell> {
        let row = (0..ROWS).find(|&row| index < usize::from(self.holes_above[row + 1]))?;
        let holes_to_the_left = index - usize::from(self.holes_above[row]);
        let mut columns = self.rows[row];
        for _ in 0..holes_to_the_left {
            // This clears the lowest bit, which is the leftmost hole.
            columns &= columns - 1;
        }
        Some((row, columns.trailing_zeros() as usize))
    }

    /// The index of the hole in this cell, if it has one.
    pub(super) fn index(&self, (row, column): Cell) -> Option<usize> {
        let columns = *self.rows.get(row)?;
        if column >= COLUMNS || columns & (1 << column) == 0 {
            return None;
        }
        let columns_to_the_left = columns & ((1 << column) - 1);
        Some(usize::from(self.holes_above[row]) + columns_to_the_left.count_ones() as usize)
    }

    /// Where the eye sees a cell.
    pub(super) fn spot(&self, (row, column): Cell) -> (u16, u16) {
        let x = 2 * column + usize::from(self.indent) - self.lattice.lean(row);
        (x as u16, row as u16)
    }
}
