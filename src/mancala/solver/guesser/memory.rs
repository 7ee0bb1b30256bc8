//! What the guesser remembers of the positions that it has searched. Now and then it takes one for
//! another, which a guess can afford.

use bytemuck::Zeroable;

use crate::mancala::window::Window;
use crate::search::memory::{self, MEGABYTE};

#[derive(Clone, Copy, Zeroable)]
pub(super) struct Entry {
    /// Part of the position's hash. It is 0 only in an empty entry.
    check: u16,
    lower: i16,
    upper: i16,
    /// The turns that the search which found those bounds looked ahead.
    turns: u8,
    /// The hole to try first.
    pub best: u8,
}

impl Entry {
    /// The score, if this says enough of it for a search of so many turns.
    #[inline]
    pub fn settles(&self, turns: i32, window: Window) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        if i32::from(self.turns) < turns {
            None
        } else if lower >= window.ceiling || lower == upper {
            Some(lower)
        } else {
            (upper <= window.floor).then_some(upper)
        }
    }
}

pub(super) struct Memory {
    entries: Vec<Entry>,
}

impl Memory {
    pub fn new(megabytes: usize) -> Self {
        let mut entries = memory::zeroed(megabytes.max(1) * MEGABYTE / size_of::<Entry>())
            .unwrap_or(vec![Entry::zeroed()]);
        memory::prefer_huge_pages(&mut entries);
        Self { entries }
    }

    /// Scales the top half of a hash to the length of the table, which is quicker than a division.
    #[inline]
    fn slot(&self, hash: u64) -> usize {
        (((hash >> 32) * self.entries.len() as u64) >> 32) as usize
    }

    #[inline]
    pub fn prefetch(&self, hash: u64) {
        memory::prefetch(&self.entries[self.slot(hash)]);
    }

    #[inline]
    pub fn recall(&self, hash: u64) -> Option<Entry> {
        let entry = self.entries[self.slot(hash)];
        (entry.check == check_of(hash)).then_some(entry)
    }

    /// A score outside the window that was searched is only a bound.
    #[inline]
    pub fn note(&mut self, hash: u64, turns: i32, window: Window, score: i32, best: u8) {
        let slot = self.slot(hash);
        self.entries[slot] = Entry {
            check: check_of(hash),
            lower: if score > window.floor {
                score as i16
            } else {
                i16::MIN
            },
            upper: if score < window.ceiling {
                score as i16
            } else {
                i16::MAX
            },
            turns: turns as u8,
            best,
        };
    }
}

fn check_of(hash: u64) -> u16 {
    hash as u16 | 1
}
