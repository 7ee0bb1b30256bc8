//! The English board as a bitboard, eight bits to a row, so that all jumps are found at once.

use crate::pegs::solver::bits::{Pegs, ones};
use crate::pegs::solver::class::Class;
use crate::pegs::{Board, Hole, Lattice};

/// A bit for each cell. A cell is known by the number of its bit.
pub(super) type Grid = u64;

/// The board has this many rows and columns.
const SIDE: u32 = 7;
/// Each row has a spare bit, so that it does not touch the next.
const ROW_LENGTH: u32 = 8;

pub(super) const FULL: Grid = 0x001c_1c7f_7f7f_1c1c;
pub(super) const CENTRE_CELL: u32 = 3 * ROW_LENGTH + 3;
pub(super) const CENTRE: Grid = 1 << CENTRE_CELL;
/// The steps from a cell to its neighbour: along a row, and along a column.
pub(super) const STEPS: [u32; 2] = [1, ROW_LENGTH];

/// A hole's bit. One that is not on this board has none.
pub(super) fn bit(hole: Hole) -> Grid {
    match Board::English.cell(hole) {
        Some((row, column)) => 1 << cell_at(row as u32, column as u32),
        None => 0,
    }
}

pub(super) fn from_pegs(pegs: Pegs) -> Grid {
    Hole::each_in(pegs).map(bit).sum()
}

pub(super) fn to_pegs(grid: Grid) -> Pegs {
    let holes = Board::English.holes();
    let filled = holes.filter(|&hole| grid & bit(hole) != 0);
    filled.map(Hole::bit).sum()
}

fn cell_at(row: u32, column: u32) -> u32 {
    ROW_LENGTH * row + column
}

fn row_and_column(cell: u32) -> (u32, u32) {
    (cell / ROW_LENGTH, cell % ROW_LENGTH)
}

/// The holes that have a hole on each side in this direction.
#[inline]
pub(super) fn middles(step: u32) -> Grid {
    FULL & (FULL << step) & (FULL >> step)
}

/// The pegs that can be jumped in this direction: those with a peg on exactly one side.
#[inline]
pub(super) fn jumpable(pegs: Grid, step: u32) -> Grid {
    let has_one_neighbour = (pegs << step) ^ (pegs >> step);
    pegs & has_one_neighbour & middles(step)
}

/// A cell's image under each of the square's eight symmetries, itself first.
pub(super) fn images(cell: u32) -> [u32; 8] {
    let (row, column) = row_and_column(cell);
    let flipped_row = SIDE - 1 - row;
    let flipped_column = SIDE - 1 - column;
    [
        cell_at(row, column),
        cell_at(flipped_row, column),
        cell_at(row, flipped_column),
        cell_at(flipped_row, flipped_column),
        cell_at(column, row),
        cell_at(column, flipped_row),
        cell_at(flipped_column, row),
        cell_at(flipped_column, flipped_row),
    ]
}

pub(super) fn squared_distance_from_centre(cell: u32) -> u32 {
    let (row, column) = row_and_column(cell);
    let middle = SIDE / 2;
    row.abs_diff(middle).pow(2) + column.abs_diff(middle).pow(2)
}

pub(super) fn class(pegs: Grid) -> Class {
    let cells = ones(pegs).map(row_and_column);
    let cells = cells.map(|(row, column)| (row as usize, column as usize));
    Class::of_cells(Lattice::Square, cells)
}

/// A row's pegs can stand in this many ways.
const ROW_VALUES: usize = 1 << SIDE;

/// Adds up a value for each peg of a position, with one look-up for each row.
pub(super) struct RowSums<T>(Box<[[T; ROW_VALUES]; SIDE as usize]>);

impl<T: Copy + Default> RowSums<T> {
    pub fn new(value_of_cell: impl Fn(u32) -> T, add: impl Fn(T, T) -> T) -> Self {
        let mut rows = Box::new([[T::default(); ROW_VALUES]; SIDE as usize]);
        for cell in ones(FULL) {
            let (row, column) = row_and_column(cell);
            let value = value_of_cell(cell);
            for (pegs, sum) in rows[row as usize].iter_mut().enumerate() {
                if pegs & (1 << column) != 0 {
                    *sum = add(*sum, value);
                }
            }
        }
        Self(rows)
    }

    #[inline(always)]
    pub fn of(&self, pegs: Grid, add: impl Fn(T, T) -> T) -> T {
        let mut total = T::default();
        for row in 0..SIDE {
            let pegs_in_row = (pegs >> (ROW_LENGTH * row)) as usize % ROW_VALUES;
            total = add(total, self.0[row as usize][pegs_in_row]);
        }
        total
    }
}
