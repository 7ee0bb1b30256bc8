//! Hands out moves best first. Most searches stop at the first, so the rest are never sorted.

/// A move's index is kept in the low bits of its priority, so that one `max` finds both.
const INDEX_BITS: u32 = 4;
const INDEX_MASK: i32 = (1 << INDEX_BITS) - 1;
const TAKEN: i32 = i32::MIN;

/// The order in which to try up to `N` moves. Of two with the same priority, the later comes first.
pub(super) struct BestFirst<const N: usize> {
    priorities: [i32; N],
    left: usize,
}

impl<const N: usize> BestFirst<N> {
    #[inline]
    pub fn new(priorities: impl Iterator<Item = i32>) -> Self {
        let mut order = Self {
            priorities: [TAKEN; N],
            left: 0,
        };
        for (index, priority) in priorities.enumerate() {
            order.priorities[index] = (priority << INDEX_BITS) + index as i32;
            order.left += 1;
        }
        order
    }

    /// The index of the best move that has not been taken yet.
    #[inline]
    pub fn take_best(&mut self) -> Option<usize> {
        self.left = self.left.checked_sub(1)?;
        let best = self.priorities.iter().copied().max()?;
        let index = (best & INDEX_MASK) as usize;
        self.priorities[index] = TAKEN;
        Some(index)
    }
}
