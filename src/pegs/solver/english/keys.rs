//! Keys: numbers of 29 bits that tell apart the positions of one class.

use std::ops::BitXor;

use wide::f32x4;

use super::grid::{self, CENTRE, FULL, Grid, RowSums};
use crate::pegs::solver::bits::ones;

pub(super) type Key = u32;
/// A position's key under each of the board's eight symmetries. Its own comes first.
pub(super) type Keys = wide::i32x8;

/// Within a class, these five holes follow from the other 28 and whether the pegs are odd or even.
/// They are the centre, and the holes to its left, above it, above to the left, and to its right.
const IMPLIED: Grid = CENTRE | (CENTRE >> 1) | (CENTRE >> 8) | (CENTRE >> 9) | (CENTRE << 1);
/// Every peg flips this bit of a key, so that each level of a search keeps to half of a set.
const PARITY: i32 = 1 << 28;

/// The key of the position itself, as it stands.
#[inline]
pub(super) fn own_key(keys: Keys) -> Key {
    keys.to_array()[0] as Key
}

/// The key that a position shares with its mirror images, which is the least of the eight.
#[inline]
pub(super) fn shared_key(keys: Keys) -> Key {
    // With this bit set the keys order as floats do, and floats have a quicker minimum on every x86-64.
    const FLOAT: i32 = 1 << 29;
    let [low, high]: [f32x4; 2] = wide::bytemuck::cast(keys | Keys::splat(FLOAT));
    let least_four = low.fast_min(high);
    let least_two = f32x4::fast_min(
        least_four.unpack_lo(least_four),
        least_four.unpack_hi(least_four),
    );
    let least = least_two.fast_min(least_two.unpack_hi(least_two));
    least.to_array()[0].to_bits() ^ FLOAT as Key
}

pub(super) struct KeyTable(RowSums<Keys>);

impl KeyTable {
    pub fn new() -> Self {
        // With the outermost holes in the top bits, shared keys crowd into a seventh of the range.
        let mut keyed_cells: Vec<_> = ones(FULL & !IMPLIED).collect();
        keyed_cells.sort_by_key(|&cell| grid::squared_distance_from_centre(cell));

        let mut key_of_cell = [PARITY; Grid::BITS as usize];
        for (place, &cell) in keyed_cells.iter().enumerate() {
            key_of_cell[cell as usize] |= 1 << place;
        }
        let keys_of_cell = |cell| grid::images(cell).map(|image| key_of_cell[image as usize]);
        Self(RowSums::new(
            |cell| Keys::new(keys_of_cell(cell)),
            Keys::bitxor,
        ))
    }

    #[inline]
    pub fn of(&self, pegs: Grid) -> Keys {
        self.0.of(pegs, Keys::bitxor)
    }
}
