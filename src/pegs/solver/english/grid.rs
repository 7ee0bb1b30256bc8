//! The English board as a bitboard, eight bits to a row, so that all jumps are found at once.

use crate::pegs::solver::bits::ones;
use crate::pegs::{Board, Hole, Position};

pub(super) type Grid = u64;

pub(super) const FULL: Grid = 0x001c_1c7f_7f7f_1c1c;
pub(super) const CENTRE: Grid = 1 << 27;
/// From a hole to its neighbour: along a row, then along a column.
pub(super) const STEPS: [u32; 2] = [1, 8];

pub(super) fn bit(hole: Hole) -> Grid {
    Board::English
        .cell(hole)
        .map_or(0, |(row, column)| 1 << (8 * row + column))
}

pub(super) fn pack(position: &Position) -> Grid {
    position.pegs().map(bit).sum()
}

/// The pegs that can be jumped in this direction: those with a peg on exactly one side.
#[inline]
pub(super) fn jumpable(pegs: Grid, step: u32) -> Grid {
    pegs & (pegs << step ^ pegs >> step) & FULL << step & FULL >> step
}

/// The three holes of a jump over this cell. Making the jump flips them all.
#[inline]
pub(super) fn line(over: u32, step: u32) -> Grid {
    (1 | 1 << step | 1 << (2 * step)) << (over - step)
}

/// A cell's image under each of the square's eight symmetries, itself first.
pub(super) fn images(cell: u32) -> [u32; 8] {
    let (row, column) = (cell / 8, cell % 8);
    std::array::from_fn(|symmetry| {
        let flip = |on: usize, index: u32| if symmetry & on == 0 { index } else { 6 - index };
        let (row, column) = (flip(1, row), flip(2, column));
        if symmetry & 4 == 0 {
            8 * row + column
        } else {
            8 * column + row
        }
    })
}

pub(super) fn distance_squared(a: u32, b: u32) -> u32 {
    (a / 8).abs_diff(b / 8).pow(2) + (a % 8).abs_diff(b % 8).pow(2)
}

/// One of sixteen classes, which no jump changes: along each diagonal the holes take three
/// colours in turn, and a jump flips one hole of each.
pub(super) fn class(pegs: Grid) -> u32 {
    let colours =
        |cell: u32| ((cell / 8 + cell % 8) % 3 + 1) << 2 | ((cell / 8 + 6 - cell % 8) % 3 + 1);
    ones(pegs)
        .map(colours)
        .fold(0, |class, colours| class ^ colours)
}

/// A value for each cell, summed over a position's pegs by one look-up a row.
pub(super) struct Sums<T>(Box<[[T; 128]; 7]>);

impl<T: Copy + Default> Sums<T> {
    pub fn new(value: impl Fn(u32) -> T, add: impl Fn(T, T) -> T) -> Self {
        let mut rows = Box::new([[T::default(); 128]; 7]);
        for cell in ones(FULL) {
            let (row, bit, value) = (&mut rows[cell as usize / 8], 1 << (cell % 8), value(cell));
            (0..128)
                .filter(|pegs| pegs & bit != 0)
                .for_each(|pegs| row[pegs] = add(row[pegs], value));
        }
        Self(rows)
    }

    #[inline(always)]
    pub fn of(&self, pegs: Grid, add: impl Fn(T, T) -> T) -> T {
        (0..7).fold(T::default(), |sum, row| {
            add(sum, self.0[row][(pegs >> (8 * row)) as usize & 127])
        })
    }
}
