//! Pagoda functions: weights for the holes whose total no jump can raise. A position that weighs
//! less than the last peg would can never be won.

use std::ops::Add;

use super::grid::{self, Grid, RowSums};
use crate::pegs::Board;

/// Integer programming chose these as the four that together rule out the most mid-game positions.
#[rustfmt::skip]
const WEIGHTS: [[i8; 33]; 4] = [[
            -1,  2, -3,
             1,  2,  3,
    -4,  4,  0,  4,  0,  4, -4,
     0,  5,  1,  6,  3,  3,  0,
    -4,  4,  0,  4,  0,  4, -4,
             1,  2,  3,
            -1,  2, -3,
], [
             0,  6,  0,
             0,  3,  0,
    -8,  8,  0,  8,  0,  8, -8,
     0,  0,  0,  0,  0,  0,  0,
    -8,  8,  0,  8,  0,  8, -8,
             0,  7,  0,
             0,  1,  0,
], [
             0,  0,  0,
             0,  5,  0,
    -5,  5,  0,  5,  0,  5, -5,
     2,  8,  0,  8,  0,  8,  1,
    -4,  4,  0,  4,  0,  4, -4,
             0,  4,  0,
             0,  0,  0,
], [
            -8,  2, -6,
             8,  3,  6,
    -5,  5,  0,  5,  0,  5, -5,
     8,  0,  8,  8,  6,  6,  0,
    -5,  5,  0,  5,  0,  5, -5,
             8,  3,  6,
            -8,  2, -6,
]];

/// Each pagoda is also turned and mirrored, in this many ways.
const SYMMETRIES: usize = 8;
const CELLS: usize = Grid::BITS as usize;

/// What some pegs weigh under each pagoda, in each of its symmetries.
pub(super) type Totals = wide::i8x32;

/// Whether no pagoda's surplus is negative.
#[inline]
pub(super) fn is_enough(surplus: Totals) -> bool {
    let sign_bits = surplus.to_bitmask();
    sign_bits == 0
}

pub(super) struct Pagodas {
    sums: RowSums<Totals>,
    /// What one peg weighs in each cell.
    by_cell: [Totals; CELLS],
}

impl Pagodas {
    pub fn new() -> Self {
        let mut by_cell = [[0; WEIGHTS.len() * SYMMETRIES]; CELLS];
        for hole in Board::English.holes() {
            let images = grid::images(grid::bit(hole).trailing_zeros());
            for (symmetry, cell) in images.into_iter().enumerate() {
                for (pagoda, weights) in WEIGHTS.iter().enumerate() {
                    by_cell[cell as usize][SYMMETRIES * pagoda + symmetry] = weights[hole.index()];
                }
            }
        }
        let by_cell = by_cell.map(Totals::new);
        Self {
            sums: RowSums::new(|cell| by_cell[cell as usize], Totals::add),
            by_cell,
        }
    }

    #[inline]
    pub fn totals(&self, pegs: Grid) -> Totals {
        self.sums.of(pegs, Totals::add)
    }

    /// How much more these pegs weigh than one last peg does.
    #[inline]
    pub fn surplus(&self, pegs: Grid, last_peg: Grid) -> Totals {
        self.totals(pegs) - self.by_cell[last_peg.ilog2() as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No weight is further from zero than this.
    const HEAVIEST: i32 = 8;

    #[test]
    fn no_jump_raises_a_total() {
        let pagodas = Pagodas::new();
        for jump in Board::English.jumps() {
            let before = grid::bit(jump.from()) | grid::bit(jump.over());
            let after = grid::bit(jump.to());
            assert!(is_enough(pagodas.surplus(before, after)), "{jump}");
        }
    }

    #[test]
    fn no_surplus_overflows_a_byte() {
        for weights in WEIGHTS {
            let weights = weights.map(i32::from);
            assert!(weights.iter().all(|weight| weight.abs() <= HEAVIEST));
            let highest: i32 = weights.iter().filter(|&&weight| weight > 0).sum();
            let lowest: i32 = weights.iter().filter(|&&weight| weight < 0).sum();
            // A surplus is a total less the last peg, and perhaps less the three holes of a jump.
            assert!(highest + HEAVIEST <= i32::from(i8::MAX));
            assert!(lowest - 4 * HEAVIEST > i32::from(i8::MIN));
        }
    }
}
