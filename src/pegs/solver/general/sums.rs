//! Adds up a value for each peg of a position, with one look-up for each byte.

use std::ops::Add;

use crate::pegs::solver::bits::Pegs;

/// For each byte of a position and each value of it, the sum over those pegs.
pub(super) struct Sums<T>(Vec<[T; 256]>);

impl<T: Copy + Default + Add<Output = T>> Sums<T> {
    /// Takes a value for each hole, in order.
    pub fn new(values: &[T]) -> Self {
        Self(values.chunks(8).map(Self::sums_for_byte).collect())
    }

    fn sums_for_byte(values: &[T]) -> [T; 256] {
        let mut sums = [T::default(); 256];
        for pegs in 1..(1_usize << values.len()) {
            let first_peg = pegs.trailing_zeros() as usize;
            let other_pegs = pegs & (pegs - 1);
            sums[pegs] = sums[other_pegs] + values[first_peg];
        }
        sums
    }

    #[inline]
    pub fn of(&self, pegs: Pegs) -> T {
        let mut total = T::default();
        for (sums, byte) in self.0.iter().zip(pegs.to_le_bytes()) {
            total = total + sums[usize::from(byte)];
        }
        total
    }
}
