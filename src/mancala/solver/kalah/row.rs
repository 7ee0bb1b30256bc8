//! One player's six holes in one word, a byte each. Holes are counted from 0.

use std::ops::Range;

pub(super) const ROW_LENGTH: usize = 6;
pub(super) const LAST_HOLE: u8 = ROW_LENGTH as u8 - 1;
/// The holes of both rows.
pub(super) const HOLES: usize = 2 * ROW_LENGTH;
/// Tables by a count of marbles are this long, so that any seven bits index them. None of this
/// solver's games has more than 72.
pub(super) const COUNTS: usize = 128;

const HOLE_MASK: u64 = 0xff;
const ONE_IN_EACH_HOLE: u64 = 0x0101_0101_0101;
/// Each hole holds just the marbles that reach the end zone.
const DISTANCES_TO_END_ZONE: u64 = 0x0102_0304_0506;

/// `WAYS[k][n]` counts the ways to put fewer than `n` marbles in `k + 1` holes.
static WAYS: [[u64; COUNTS]; HOLES] = {
    let mut table = [[0; COUNTS]; HOLES];
    let mut k = 0;
    while k < HOLES {
        let mut n = 1;
        while n < COUNTS {
            let with_exactly_one_fewer = if k == 0 { 1 } else { table[k - 1][n] };
            table[k][n] = table[k][n - 1] + with_exactly_one_fewer;
            n += 1;
        }
        k += 1;
    }
    table
};

/// The ways to put exactly this many marbles in so many holes.
pub(super) fn ways(marbles: usize, holes: usize) -> usize {
    WAYS[holes - 2][marbles + 1] as usize
}

/// Gives each way to fill some holes a number of its own. Each byte of `totals` is the running total
/// up to one of those holes.
#[inline]
fn number_by_totals(totals: u64, holes: Range<usize>) -> u64 {
    holes
        .zip(totals.to_le_bytes())
        .map(|(hole, total)| WAYS[hole][usize::from(total) % COUNTS])
        .sum()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Row(u64);

impl Row {
    pub fn new(holes: impl IntoIterator<Item = u8>) -> Self {
        let mut bytes = [0; 8];
        for (hole, marbles) in holes.into_iter().enumerate() {
            bytes[hole] = marbles;
        }
        Self(u64::from_le_bytes(bytes))
    }

    /// Each byte of the product is the sum of its own hole and those before it.
    fn running_totals(self) -> u64 {
        self.0.wrapping_mul(ONE_IN_EACH_HOLE)
    }

    pub fn marbles(self) -> i32 {
        Self(self.running_totals()).at(LAST_HOLE).into()
    }

    /// Its place among the rows with as many marbles. Moving marbles forward always lowers it.
    #[inline]
    pub fn index(self) -> usize {
        number_by_totals(self.running_totals(), 0..ROW_LENGTH - 1) as usize
    }

    pub fn at(self, hole: u8) -> u8 {
        (self.0 >> (8 * hole)) as u8
    }

    /// Adds a word that has a byte for each hole. Marbles are taken away by a word that wraps round.
    pub fn plus(self, change: u64) -> Self {
        Self(self.0.wrapping_add(change))
    }

    pub fn with_one_more_in(self, hole: u8) -> Self {
        self.plus(1 << (8 * hole))
    }

    pub fn without(self, hole: u8) -> Self {
        Self(self.0 & !(HOLE_MASK << (8 * hole)))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// A row with one marble in each hole where this one has any.
    fn occupied(self) -> Self {
        // The sum sets the top bit of each byte that is not zero.
        let topped_up = self.0 + 127 * ONE_IN_EACH_HOLE;
        Self((topped_up >> 7) & ONE_IN_EACH_HOLE)
    }

    /// How many holes hold marbles.
    pub fn choices(self) -> i32 {
        self.occupied().marbles()
    }

    /// How many holes would earn another turn without a lap.
    pub fn extra_turns(self) -> i32 {
        let differences = Self(self.0 ^ DISTANCES_TO_END_ZONE);
        ROW_LENGTH as i32 - differences.choices()
    }

    /// The holes that hold marbles.
    #[inline]
    pub fn holes(self) -> OccupiedHoles {
        OccupiedHoles(self.occupied().0)
    }
}

/// The holes that are still to come, as the lowest bit of each one's byte.
pub(super) struct OccupiedHoles(u64);

impl Iterator for OccupiedHoles {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let hole = self.0.trailing_zeros() as u8 / 8;
        // This clears the lowest bit that is set.
        self.0 &= self.0 - 1;
        Some(hole)
    }
}

/// Both rows, from one player's side.
#[derive(Clone, Copy, Default)]
pub(super) struct Rows {
    pub own: Row,
    pub other: Row,
}

impl Rows {
    /// The same rows from the other player's side.
    #[inline]
    pub fn flipped(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    pub fn marbles(self) -> i32 {
        self.own.marbles() + self.other.marbles()
    }

    #[inline]
    pub fn is_game_over(self) -> bool {
        self.own.is_empty() || self.other.is_empty()
    }

    /// A number that no other pair of rows shares, below 2⁴⁷.
    #[inline(always)]
    pub fn key(self) -> u64 {
        // The running totals of the second row go on from those of the first.
        let second = self.other.plus(self.own.marbles() as u64);
        number_by_totals(self.own.running_totals(), 0..ROW_LENGTH)
            + number_by_totals(second.running_totals(), ROW_LENGTH..HOLES)
    }
}
