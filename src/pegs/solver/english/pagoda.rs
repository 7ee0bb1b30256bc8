//! Pagoda functions: weights for the holes whose total no jump can raise. A position that weighs
//! less than the last peg would can never be won.

use std::ops::Add;

use super::grid::{self, Grid, Sums};
use crate::pegs::Board;

/// Found by integer programming, as the four that together rule out the most mid-game positions.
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

/// A total under each pagoda, turned each of eight ways.
pub(super) type Worth = wide::i8x32;

/// Whether no total is negative.
#[inline]
pub(super) fn is_enough(spare: Worth) -> bool {
    spare.to_bitmask() == 0
}

pub(super) struct Pagodas {
    sums: Sums<Worth>,
    /// Of one peg, by its cell.
    single: [Worth; 64],
}

impl Pagodas {
    pub fn new() -> Self {
        let mut single = [[0; 32]; 64];
        for hole in Board::English.holes() {
            for (turn, cell) in grid::images(grid::bit(hole).ilog2())
                .into_iter()
                .enumerate()
            {
                for (pagoda, weights) in WEIGHTS.iter().enumerate() {
                    single[cell as usize][8 * pagoda + turn] = weights[hole.index()];
                }
            }
        }
        let single = single.map(Worth::new);
        Self {
            sums: Sums::new(|cell| single[cell as usize], Worth::add),
            single,
        }
    }

    #[inline]
    pub fn worth(&self, pegs: Grid) -> Worth {
        self.sums.of(pegs, Worth::add)
    }

    /// How much more these pegs weigh than a last peg on `end`.
    #[inline]
    pub fn spare(&self, pegs: Grid, end: Grid) -> Worth {
        self.worth(pegs) - self.single[end.ilog2() as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_jump_raises_a_total_and_no_total_overflows() {
        let pagodas = Pagodas::new();
        for jump in Board::English.jumps() {
            let before = grid::bit(jump.from()) | grid::bit(jump.over());
            assert!(
                is_enough(pagodas.spare(before, grid::bit(jump.to()))),
                "{jump}"
            );
        }
        for weights in WEIGHTS {
            let most = |sign: i32| {
                weights
                    .iter()
                    .map(|&weight| (sign * i32::from(weight)).max(0))
                    .sum::<i32>()
            };
            assert!(most(1) + 8 <= 127 && most(-1) + 32 <= 127);
        }
    }
}
