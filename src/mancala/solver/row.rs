//! One player's `N` holes in one word, with a lane of bits for each. Holes are counted from 0.

use std::ops::Range;

/// The holes of both of the longest rows.
const MOST_HOLES: usize = 18;
/// Tables by a count of marbles are this long, so that any seven bits index them.
pub(super) const COUNTS: usize = 128;

/// `WAYS[k][n]` counts the ways to put fewer than `n` marbles in `k + 1` holes, as far as a word can.
static WAYS: [[u64; COUNTS]; MOST_HOLES] = {
    let mut table = [[0_u64; COUNTS]; MOST_HOLES];
    let mut k = 0;
    while k < MOST_HOLES {
        let mut n = 1;
        while n < COUNTS {
            let with_exactly_one_fewer = if k == 0 { 1 } else { table[k - 1][n] };
            table[k][n] = table[k][n - 1].saturating_add(with_exactly_one_fewer);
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Row<const N: usize>(u64);

impl<const N: usize> Row<N> {
    pub const LAST_HOLE: u8 = N as u8 - 1;

    /// A hole has a byte, unless there are too many for that.
    const LANE_BITS: u32 = if N <= 8 { 8 } else { 7 };
    const LANE_MASK: u64 = (1 << Self::LANE_BITS) - 1;
    /// No hole may hold more, since `occupied` needs a bit to spare.
    const MOST_IN_A_HOLE: u64 = Self::LANE_MASK / 2;
    const ONE_IN_EACH_HOLE: u64 = Self::first_holes(N);
    /// Each hole holds just the marbles that reach the end zone.
    const DISTANCES_TO_END_ZONE: u64 = {
        let mut distances = 0;
        let mut holes = 1;
        while holes <= N {
            distances += Self::first_holes(holes);
            holes += 1;
        }
        distances
    };

    /// A word with one marble in each of so many holes.
    const fn first_holes(holes: usize) -> u64 {
        let mut word = 0;
        let mut hole = 0;
        while hole < holes {
            word += Self::lane(hole as u8, 1);
            hole += 1;
        }
        word
    }

    /// A word that adds this many marbles to one hole.
    #[inline]
    pub const fn lane(hole: u8, marbles: u64) -> u64 {
        marbles << (Self::LANE_BITS * hole as u32)
    }

    pub fn new(holes: impl IntoIterator<Item = u8>) -> Self {
        let lanes = (0..)
            .zip(holes)
            .map(|(hole, marbles)| Self::lane(hole, marbles.into()));
        Self(lanes.sum())
    }

    /// From a word that has a lane for each hole, and nothing else.
    #[inline]
    pub fn of_word(word: u64) -> Self {
        Self(word)
    }

    #[inline]
    pub fn word(self) -> u64 {
        self.0
    }

    /// Each lane of the product is the sum of its own hole and those before it.
    #[inline]
    fn running_totals(self) -> Self {
        Self(self.0.wrapping_mul(Self::ONE_IN_EACH_HOLE))
    }

    #[inline]
    pub fn marbles(self) -> i32 {
        self.running_totals().at(Self::LAST_HOLE).into()
    }

    /// Its place among the rows with as many marbles. Moving marbles forward always lowers it.
    #[inline]
    pub fn index(self) -> usize {
        self.number_as(0..N - 1) as usize
    }

    /// Gives each way to fill some holes a number of its own. This row's first holes stand for those.
    #[inline(always)]
    fn number_as(self, holes: Range<usize>) -> u64 {
        let totals = self.running_totals();
        let mut number = 0;
        for (lane, hole) in holes.enumerate() {
            number += WAYS[hole][usize::from(totals.at(lane as u8)) % COUNTS];
        }
        number
    }

    #[inline]
    pub fn at(self, hole: u8) -> u8 {
        ((self.0 >> (Self::LANE_BITS * u32::from(hole))) & Self::LANE_MASK) as u8
    }

    /// Adds a word that has a lane for each hole. Marbles are taken away by a word that wraps round.
    #[inline]
    pub fn plus(self, change: u64) -> Self {
        Self(self.0.wrapping_add(change))
    }

    pub fn with_one_more_in(self, hole: u8) -> Self {
        self.plus(Self::lane(hole, 1))
    }

    #[inline]
    pub fn without(self, hole: u8) -> Self {
        Self(self.0 & !Self::lane(hole, Self::LANE_MASK))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// A row with one marble in each hole where this one has any.
    #[inline]
    fn occupied(self) -> Self {
        // The sum sets the top bit of each lane that is not zero.
        let topped_up = self.0 + Self::MOST_IN_A_HOLE * Self::ONE_IN_EACH_HOLE;
        Self((topped_up >> (Self::LANE_BITS - 1)) & Self::ONE_IN_EACH_HOLE)
    }

    /// How many holes hold marbles.
    #[inline]
    pub fn choices(self) -> i32 {
        self.occupied().marbles()
    }

    /// How many holes would earn another turn in Kalah, without a lap.
    #[inline]
    pub fn extra_turns(self) -> i32 {
        let differences = Self(self.0 ^ Self::DISTANCES_TO_END_ZONE);
        N as i32 - differences.choices()
    }

    /// The holes that hold marbles.
    #[inline]
    pub fn holes(self) -> OccupiedHoles<N> {
        OccupiedHoles(self.occupied().0)
    }
}

/// The holes that are still to come, as the lowest bit of each one's lane.
pub(super) struct OccupiedHoles<const N: usize>(u64);

impl<const N: usize> Iterator for OccupiedHoles<N> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let hole = self.0.trailing_zeros() / Row::<N>::LANE_BITS;
        // This clears the lowest bit that is set.
        self.0 &= self.0 - 1;
        Some(hole as u8)
    }
}

/// Both rows, from one player's side.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Rows<const N: usize> {
    pub own: Row<N>,
    pub other: Row<N>,
}

impl<const N: usize> Rows<N> {
    /// Whether rows with this many marbles in all fit their lanes, and have keys below this limit.
    pub fn can_hold(marbles: u8, key_limit: u64) -> bool {
        u64::from(marbles) < Row::<N>::MOST_IN_A_HOLE
            && WAYS[2 * N - 1][usize::from(marbles) + 1] <= key_limit
    }

    /// The same rows from the other player's side.
    #[inline]
    pub fn flipped(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    #[inline]
    pub fn marbles(self) -> i32 {
        self.own.marbles() + self.other.marbles()
    }

    #[inline]
    pub fn is_game_over(self) -> bool {
        self.own.is_empty() || self.other.is_empty()
    }

    /// A number that no other pair of rows shares.
    #[inline(always)]
    pub fn key(self) -> u64 {
        // The running totals of the second row go on from those of the first.
        let second = self.other.plus(self.own.marbles() as u64);
        self.own.number_as(0..N) + second.number_as(N..2 * N)
    }

    /// The keys of all the rows with exactly this many marbles.
    #[inline]
    pub fn keys_with(marbles: usize) -> Range<u64> {
        WAYS[2 * N - 1][marbles]..WAYS[2 * N - 1][marbles + 1]
    }

    /// The rows that have this key, which is one of those with so many marbles.
    #[inline]
    pub fn with_key(mut key: u64, marbles: usize) -> Self {
        let mut rows = Self::default();
        // The marbles in the holes up to the one in hand.
        let mut total = marbles;
        for hole in (0..2 * N).rev() {
            key -= WAYS[hole][total];
            let with_this_hole = total;
            while total > 0 && (hole == 0 || WAYS[hole - 1][total] > key) {
                total -= 1;
            }
            let row = if hole < N {
                &mut rows.own
            } else {
                &mut rows.other
            };
            *row = row.plus(Row::<N>::lane(
                (hole % N) as u8,
                (with_this_hole - total) as u64,
            ));
        }
        rows
    }
}
