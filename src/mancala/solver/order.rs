//! Hands out moves best first. Most searches stop at the first, so the rest are never sorted.

pub(super) struct Order<const N: usize> {
    /// Each move's rank, with its index in the low four bits.
    ranks: [i32; N],
    left: usize,
}

impl<const N: usize> Order<N> {
    #[inline]
    pub fn new(ranks: impl Iterator<Item = i32>) -> Self {
        let mut order = Self {
            ranks: [i32::MIN; N],
            left: 0,
        };
        for (index, rank) in ranks.enumerate() {
            order.ranks[index] = rank * 16 + index as i32;
            order.left += 1;
        }
        order
    }

    #[inline]
    pub fn take_best(&mut self) -> Option<usize> {
        self.left = self.left.checked_sub(1)?;
        let index = (self.ranks.iter().copied().max()? & 15) as usize;
        self.ranks[index] = i32::MIN;
        Some(index)
    }
}
