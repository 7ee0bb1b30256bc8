//! A set of positions of one class, at a bit each.

use std::ops::BitXor;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use wide::f32x4;

use super::grid::{self, CENTRE, FULL, Grid, Sums};
use crate::pegs::solver::bits::ones;
use crate::search::memory::{self, MEGABYTE};
use crate::search::{Budget, Spent};

/// A position's key under each of the board's symmetries.
pub(super) type Keys = wide::i32x8;

/// Within a class, these five holes follow from the other 28 and whether the pegs are odd or even.
const IMPLIED: Grid = CENTRE | CENTRE >> 1 | CENTRE >> 8 | CENTRE >> 9 | CENTRE << 1;
/// Every peg flips this bit of a key, so that each level of a search keeps to half of a set.
const PARITY: i32 = 1 << 28;

/// The key that a position shares with its mirror images.
#[inline]
pub(super) fn least(keys: Keys) -> u32 {
    // With this bit set the keys order as floats do, and floats have a quicker minimum on every x86-64.
    const FLOAT: i32 = 1 << 29;
    let [low, high]: [f32x4; 2] = wide::bytemuck::cast(keys | Keys::splat(FLOAT));
    let four = low.fast_min(high);
    let two = four.unpack_lo(four).fast_min(four.unpack_hi(four));
    two.fast_min(two.unpack_hi(two)).to_array()[0].to_bits() ^ FLOAT as u32
}

pub(super) struct KeyTable(Sums<Keys>);

impl KeyTable {
    pub fn new() -> Self {
        // With the outermost holes in the top bits, least keys crowd into a seventh of the range.
        let mut order: Vec<_> = ones(FULL & !IMPLIED).collect();
        order.sort_by_key(|&cell| grid::distance_squared(cell, CENTRE.ilog2()));
        let key = |cell| {
            order
                .iter()
                .position(|&other| other == cell)
                .map_or(0, |place| 1 << place)
                | PARITY
        };
        Self(Sums::new(
            |cell| Keys::new(grid::images(cell).map(key)),
            Keys::bitxor,
        ))
    }

    #[inline]
    pub fn keys(&self, pegs: Grid) -> Keys {
        self.0.of(pegs, Keys::bitxor)
    }
}

/// Of address space. Only the pages that are written take memory.
const MEGABYTES: usize = 64;

/// Threads may share it.
pub(super) struct Set(Vec<AtomicU64>);

impl Set {
    pub fn new(budget: &Budget) -> Result<Self, Spent> {
        budget.afford(MEGABYTES)?;
        memory::zeroed(MEGABYTES * MEGABYTE / 8)
            .map(Self)
            .ok_or(Spent)
    }

    #[inline]
    pub fn prefetch(&self, key: u32) {
        memory::prefetch(&self.0[key as usize >> 6]);
    }

    #[inline]
    pub fn contains(&self, key: u32) -> bool {
        self.0[key as usize >> 6].load(Relaxed) >> (key & 63) & 1 == 1
    }

    /// Says whether the key is new.
    #[inline]
    pub fn insert(&self, key: u32) -> bool {
        let bit = 1 << (key & 63);
        self.0[key as usize >> 6].fetch_or(bit, Relaxed) & bit == 0
    }
}

#[cfg(test)]
impl Set {
    pub fn len(&self) -> u32 {
        self.0
            .iter()
            .map(|word| word.load(Relaxed).count_ones())
            .sum()
    }
}
