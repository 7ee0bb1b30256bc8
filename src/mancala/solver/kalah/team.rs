//! What the threads of one search tell each other.
//!
//! Every thread starts from the same position and writes to the same table. Each puts off a move
//! that another is busy with, and by the time it comes back to it the table has the answer
//! (Weill's ABDADA, as Kerrigan simplified it).

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// This is a prime, so that keys spread evenly. Two keys that share a slot only cost some time.
const CLAIM_SLOTS: usize = 509;
const UNCLAIMED: u64 = 0;

pub(super) struct Team {
    /// The keys of the positions that are being searched.
    claims: [AtomicU64; CLAIM_SLOTS],
    has_answer: AtomicBool,
}

impl Team {
    pub fn new() -> Self {
        Self {
            claims: [const { AtomicU64::new(UNCLAIMED) }; CLAIM_SLOTS],
            has_answer: AtomicBool::new(false),
        }
    }

    #[inline]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.claims[key as usize % CLAIM_SLOTS]
    }

    #[inline]
    pub fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    #[inline]
    pub fn claim(&self, key: u64) {
        self.slot(key).store(key, Relaxed);
    }

    #[inline]
    pub fn release(&self, key: u64) {
        self.slot(key).store(UNCLAIMED, Relaxed);
    }

    /// Whether one thread has finished the search, so that the others may stop.
    #[inline]
    pub fn has_answer(&self) -> bool {
        self.has_answer.load(Relaxed)
    }

    pub fn announce_answer(&self) {
        self.has_answer.store(true, Relaxed);
    }
}
