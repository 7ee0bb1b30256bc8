//! A set of positions of one class, at a bit for each key.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::keys::Key;
use crate::search::memory::{self, MEGABYTE};
use crate::search::{Budget, Spent};

/// A set takes this much address space, but only the pages that are written take memory.
const MEGABYTES: usize = 64;

/// Threads may share it.
pub(super) struct KeySet(Vec<AtomicU64>);

impl KeySet {
    pub fn new(budget: &Budget) -> Result<Self, Spent> {
        budget.afford(MEGABYTES)?;
        let words = MEGABYTES * MEGABYTE / size_of::<AtomicU64>();
        memory::zeroed(words).map(Self).ok_or(Spent)
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        memory::prefetch(self.word(key));
    }

    #[inline]
    pub fn contains(&self, key: Key) -> bool {
        self.word(key).load(Relaxed) & bit(key) != 0
    }

    /// Says whether the key is new.
    #[inline]
    pub fn insert(&self, key: Key) -> bool {
        let before = self.word(key).fetch_or(bit(key), Relaxed);
        before & bit(key) == 0
    }

    #[cfg(test)]
    pub fn len(&self) -> u32 {
        let words = self.0.iter().map(|word| word.load(Relaxed));
        words.map(u64::count_ones).sum()
    }

    #[inline]
    fn word(&self, key: Key) -> &AtomicU64 {
        &self.0[(key / u64::BITS) as usize]
    }
}

/// A key's bit within its word.
#[inline]
fn bit(key: Key) -> u64 {
    1 << (key % u64::BITS)
}
