//! A set of positions of one class, at a bit each.

use super::grid::{self, CENTRE, FULL, Grid, Sums};

/// A position's key under each of the board's symmetries.
pub(super) type Keys = [u32; 8];

/// Within a class, the other 29 holes decide these four.
const IMPLIED: Grid = CENTRE | CENTRE >> 1 | CENTRE >> 8 | CENTRE >> 9;

#[inline]
pub(super) fn xor(a: Keys, b: Keys) -> Keys {
    std::array::from_fn(|index| a[index] ^ b[index])
}

/// The key that a position shares with its mirror images.
#[inline]
pub(super) fn least(keys: Keys) -> u32 {
    keys.into_iter().fold(u32::MAX, u32::min)
}

pub(super) struct KeyTable(Sums<Keys>);

impl KeyTable {
    pub fn new() -> Self {
        // With the outermost holes in the top bits, least keys crowd into a seventh of the range.
        let mut order: Vec<_> = grid::cells(FULL & !IMPLIED).collect();
        order.sort_by_key(|&cell| grid::distance_squared(cell, CENTRE.ilog2()));
        let key =
            |cell| order.iter().position(|&other| other == cell).map_or(0, |place| 1 << place);
        let keys: Vec<Keys> = (0..55)
            .map(|cell| if FULL >> cell & 1 == 1 { grid::images(cell).map(key) } else { [0; 8] })
            .collect();
        Self(Sums::new(|cell| keys[cell as usize], xor))
    }

    #[inline]
    pub fn keys(&self, pegs: Grid) -> Keys {
        self.0.of(pegs, xor)
    }
}

/// 64 MB of address space, of which only the pages that are written take memory.
pub(super) struct Set(Vec<u64>);

impl Set {
    pub fn new() -> Self {
        Self(vec![0; 1 << (29 - 6)])
    }

    #[inline]
    pub fn contains(&self, key: u32) -> bool {
        self.0[key as usize >> 6] >> (key & 63) & 1 == 1
    }

    /// Says whether the key is new.
    #[inline]
    pub fn insert(&mut self, key: u32) -> bool {
        let is_new = !self.contains(key);
        self.0[key as usize >> 6] |= 1 << (key & 63);
        is_new
    }
}

#[cfg(test)]
impl Set {
    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}
