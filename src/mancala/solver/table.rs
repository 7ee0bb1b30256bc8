//! Remembers what has been proved about positions, in bounded memory.
//!
//! An entry holds enough of its key to tell it from every other, so a hit is never a guess.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::search::memory::{self, MEGABYTE};

/// What is known of a position's score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub lower: i8,
    pub upper: i8,
    /// The move to try first, from 0 to 14.
    pub best: u8,
}

impl Bounds {
    pub const NONE: Self = Self {
        lower: -i8::MAX,
        upper: i8::MAX,
        best: 15,
    };

    /// The bound that decides whether the score reaches `target`, if one does.
    #[inline]
    pub fn settles(self, target: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if lower >= target {
            Some(lower)
        } else {
            (upper < target).then_some(upper)
        }
    }

    /// With the result of a search for `target`: a lower bound if it got there, else an upper one.
    #[inline]
    pub fn with(self, score: i32, target: i32) -> Self {
        if score >= target {
            Self {
                lower: score as i8,
                ..self
            }
        } else {
            Self {
                upper: score as i8,
                ..self
            }
        }
    }

    /// For the player whose move led here, and who may or may not move `again`.
    #[inline]
    pub fn seen_by_sower(self, again: bool) -> Self {
        if again {
            self
        } else {
            Self {
                lower: -self.upper,
                upper: -self.lower,
                ..self
            }
        }
    }
}

const KEY_BITS: u32 = 52;
/// The bits of a key that its bucket gives away, however small the table.
const INDEX_BITS: u32 = 14;
const CHECK_SHIFT: u32 = 64 - (KEY_BITS - INDEX_BITS);

/// From the top of each entry: the rest of its key, the work it took (6 bits), and its `Bounds`.
/// An entry is one word, so threads that race can lose one but never mix two.
type Bucket = [AtomicU64; WAYS];
const WAYS: usize = 4;

pub(super) struct Table {
    /// Room for the largest table, of which only the part in use takes memory.
    entries: Vec<AtomicU64>,
    /// Where the buckets begin, so that none straddles two cache lines.
    first: usize,
    buckets: usize,
    writes: u8,
}

/// Scatters keys, and never gives two the same result.
fn scatter(key: u64) -> u64 {
    let product = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << KEY_BITS) - 1);
    product ^ (product >> 26)
}

impl Table {
    /// Starts small and doubles as it fills, so that a short search touches little memory.
    pub fn new(megabytes: usize) -> Self {
        let (buckets, most) = (1 << INDEX_BITS, Self::megabytes(megabytes) * MEGABYTE / 8);
        let least = || Vec::from_iter((0..(buckets + 1) * WAYS).map(|_| AtomicU64::new(0)));
        let entries = memory::zeroed(most.max(buckets * WAYS) + WAYS).unwrap_or_else(least);
        let first = entries.as_ptr().align_offset(size_of::<Bucket>()) % WAYS;
        let mut table = Self {
            entries,
            first,
            buckets,
            writes: 0,
        };
        memory::prefer_huge_pages(&mut table.entries[buckets * WAYS..]);
        table
    }

    /// How many of these megabytes a table can use.
    pub fn megabytes(allowed: usize) -> usize {
        allowed.checked_ilog2().map_or(0, |bits| 1 << bits)
    }

    #[inline]
    fn bucket(&self, index: usize) -> &[AtomicU64] {
        &self.entries[self.first + index * WAYS..][..WAYS]
    }

    #[inline]
    fn read(&self, index: usize) -> [u64; WAYS] {
        let bucket = self.bucket(index);
        std::array::from_fn(|slot| bucket[slot].load(Relaxed))
    }

    #[inline]
    fn locate(&self, key: u64) -> (usize, u64) {
        let hash = scatter(key);
        (hash as usize & (self.buckets - 1), hash >> INDEX_BITS)
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        memory::prefetch(&self.bucket(self.locate(key).0)[0]);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Bounds {
        let (index, check) = self.locate(key);
        match self
            .read(index)
            .into_iter()
            .find(|&it| it >> CHECK_SHIFT == check && it != 0)
        {
            Some(entry) => Bounds {
                lower: entry as i8,
                upper: (entry >> 8) as i8,
                best: (entry >> 16) as u8 & 15,
            },
            None => Bounds::NONE,
        }
    }

    /// As `set_shared`, growing the table when it needs to.
    #[inline]
    pub fn set(&mut self, key: u64, bounds: Bounds, nodes: u64) {
        self.set_shared(key, bounds, nodes);
        self.writes = self.writes.wrapping_add(1);
        if self.writes == 0 {
            self.make_room();
        }
    }

    /// In a full bucket, this replaces the entry that took the fewest nodes to prove.
    #[inline]
    pub fn set_shared(&self, key: u64, bounds: Bounds, nodes: u64) {
        let (index, check) = self.locate(key);
        let bucket = self.read(index);
        let work = |entry: u64| entry >> 20 & 63;
        let own = bucket
            .iter()
            .position(|&entry| entry >> CHECK_SHIFT == check);
        let slot = own.unwrap_or_else(|| {
            (0..WAYS)
                .min_by_key(|&slot| work(bucket[slot]))
                .unwrap_or(0)
        });
        let earlier_work = own.map_or(0, |slot| work(bucket[slot]));
        let entry = check << CHECK_SHIFT
            | earlier_work.max(u64::from((nodes | 1).ilog2() + 1).min(63)) << 20
            | u64::from(bounds.best) << 16
            | u64::from(bounds.upper as u8) << 8
            | u64::from(bounds.lower as u8);
        self.bucket(index)[slot].store(entry, Relaxed);
    }

    pub fn clear(&mut self) {
        self.entries[self.first..][..self.buckets * WAYS].fill_with(AtomicU64::default);
        self.buckets = 1 << INDEX_BITS;
    }

    /// Doubles the table if a sample of it is half full.
    #[cold]
    pub fn make_room(&mut self) {
        const SAMPLE: usize = 32;
        let half = self.buckets;
        let filled = (0..SAMPLE)
            .flat_map(|index| self.read(index))
            .filter(|&entry| entry != 0);
        if 2 * half * WAYS >= self.entries.len() || 2 * filled.count() < SAMPLE * WAYS {
            return;
        }
        let bit = CHECK_SHIFT + half.ilog2() - INDEX_BITS;
        let (low, high) = self.entries[self.first..].split_at_mut(half * WAYS);
        for (low, high) in low.iter_mut().zip(high) {
            // The bit is random, so a branch on it would be mispredicted half the time.
            let (entry, moves) = (*low.get_mut(), *low.get_mut() >> bit & 1);
            (*low.get_mut(), *high.get_mut()) = (entry * (1 - moves), entry * moves);
        }
        self.buckets *= 2;
    }
}
