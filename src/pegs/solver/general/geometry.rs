//! Any board as bits: all of a position's jumps at once, its class, and how scattered it is.

use std::ops::Add;

use crate::pegs::shape::{COLUMNS, Lattice};
use crate::pegs::solver::bits::{Pegs, bit, flipped, ones};
use crate::pegs::{Board, Hole};

/// A bit for each cell, and a spare column so that no row touches the next.
type Grid = u128;
const STRIDE: usize = COLUMNS + 1;

/// A value for each hole, summed over a position's pegs by one look-up a byte.
pub(super) struct Sums<T>(Vec<[T; 256]>);

impl<T: Copy + Default + Add<Output = T>> Sums<T> {
    pub fn new(values: &[T]) -> Self {
        let byte = |values: &[T]| {
            let mut sums = [T::default(); 256];
            for pegs in 1..1_usize << values.len() {
                sums[pegs] = sums[pegs & (pegs - 1)] + values[pegs.trailing_zeros() as usize];
            }
            sums
        };
        Self(values.chunks(8).map(byte).collect())
    }

    #[inline]
    pub fn of(&self, pegs: Pegs) -> T {
        let bytes = self.0.iter().zip(pegs.to_le_bytes());
        bytes.fold(T::default(), |sum, (sums, byte)| {
            sum + sums[usize::from(byte)]
        })
    }
}

/// One of the two or three ways that a line of holes can run.
struct Axis {
    /// From a cell to the next, in a `Grid`.
    step: usize,
    /// The cells with a hole on each side.
    middles: Grid,
    /// By its middle cell, the three holes of a line. A jump either way flips them all.
    lines: [Pegs; 128],
}

pub(in crate::pegs::solver) struct Geometry {
    pub board: Board,
    grids: Sums<Grid>,
    axes: Vec<Axis>,
}

impl Geometry {
    pub fn new(board: Board) -> Self {
        let place = |hole| {
            board
                .cell(hole)
                .map_or(0, |(row, column)| STRIDE * row + column)
        };
        let steps = board
            .lattice()
            .directions()
            .iter()
            .map(|(down, right)| down * STRIDE as isize + right);
        let axis = |step: usize| {
            let mut axis = Axis {
                step,
                middles: 0,
                lines: [0; 128],
            };
            for jump in board
                .jumps()
                .filter(|jump| place(jump.from()) + step == place(jump.over()))
            {
                axis.middles |= 1 << place(jump.over());
                axis.lines[place(jump.over())] = flipped(jump);
            }
            axis
        };
        let grids = Sums::new(
            &board
                .holes()
                .map(|hole| 1 << place(hole))
                .collect::<Vec<Grid>>(),
        );
        Self {
            board,
            grids,
            axes: steps
                .filter_map(|step| usize::try_from(step).ok())
                .map(axis)
                .collect(),
        }
    }

    /// Adds the position after each legal jump to a list.
    #[inline]
    pub fn successors(&self, pegs: Pegs, list: &mut Vec<Pegs>) {
        let grid = self.grids.of(pegs);
        for axis in &self.axes {
            let jumpable = grid & (grid << axis.step ^ grid >> axis.step) & axis.middles;
            for (half, lines) in [jumpable as u64, (jumpable >> 64) as u64]
                .into_iter()
                .zip(axis.lines.chunks(64))
            {
                list.extend(ones(half).map(|over| pegs ^ lines[over as usize]));
            }
        }
    }

    /// Half the sides of its pegs that touch no peg.
    #[inline]
    pub fn outline(&self, pegs: Pegs) -> u32 {
        let grid = self.grids.of(pegs);
        self.axes
            .iter()
            .map(|axis| (grid & !(grid >> axis.step)).count_ones())
            .sum()
    }

    /// Four times each hole's squared distance from the middle of these holes.
    pub(super) fn distances(&self, from: Pegs) -> Sums<u32> {
        let height = if self.board.lattice() == Lattice::Square {
            2.0
        } else {
            3.0_f32.sqrt()
        };
        let spots: Vec<_> = self
            .board
            .spots()
            .map(|(_, (x, y))| (f32::from(x), height * f32::from(y)))
            .collect();
        let mean = |part: fn((f32, f32)) -> f32| {
            ones(from)
                .map(|index| part(spots[index as usize]))
                .sum::<f32>()
                / from.count_ones() as f32
        };
        let (x, y) = (mean(|spot| spot.0), mean(|spot| spot.1));
        let distance = |spot: &(f32, f32)| {
            ((spot.0 - x) * (spot.0 - x) + (spot.1 - y) * (spot.1 - y)).round() as u32
        };
        Sums::new(&spots.iter().map(distance).collect::<Vec<_>>())
    }

    /// The holes where the last peg could stand, by its class. Along a diagonal the holes take three
    /// colours in turn, and a jump flips one hole of each, which leaves the class as it was.
    pub fn finishes(&self, pegs: Pegs) -> impl Iterator<Item = Hole> {
        let colours = |hole| {
            let (row, column) = self.board.cell(hole).unwrap_or_default();
            let other = if self.board.lattice() == Lattice::Square {
                (row + 2 * column) % 3 + 1
            } else {
                0
            };
            ((row + column) % 3 + 1) << 2 | other
        };
        let class = self
            .board
            .holes()
            .filter(|&hole| pegs & bit(hole) != 0)
            .fold(0, |class, it| class ^ colours(it));
        self.board
            .holes()
            .filter(move |&hole| colours(hole) == class)
    }
}
