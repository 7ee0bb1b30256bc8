//! One player's six holes in one word, a byte each, and what sowing does to it.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Row(u64);

/// A 1 in each hole.
const ONES: u64 = 0x0101_0101_0101;
/// Tables are this long so that any seven bits index them. No game has more than 72 marbles.
const COUNTS: usize = 128;

/// What sowing a hole does, before any capture.
#[derive(Clone, Copy)]
pub(super) struct Sowing {
    own: u64,
    other: u64,
    pub scored: u8,
    /// Where the last marble falls: 0 to 5 in the sower's row, 6 in the end zone, then the other row.
    pub last: u8,
}

/// By the place that is lifted, numbered as `Sowing::last` is, and by its marbles.
static SOWINGS: [[Sowing; COUNTS]; 13] = {
    let mut table = [[Sowing {
        own: 0,
        other: 0,
        scored: 0,
        last: 0,
    }; COUNTS]; 13];
    let mut index = 0;
    while index < 13 * COUNTS {
        let (place, marbles) = (index / COUNTS, index % COUNTS);
        let sowing = &mut table[place][marbles];
        sowing.add(place, (marbles as u64).wrapping_neg());
        let mut dropped = 1;
        while dropped <= marbles {
            sowing.last = ((place + dropped) % 13) as u8;
            sowing.scored += (sowing.last == 6) as u8;
            sowing.add(sowing.last as usize, 1);
            dropped += 1;
        }
        index += 1;
    }
    table
};

/// `WAYS[k][n]`: the ways to put fewer than `n` marbles in `k + 1` holes.
static WAYS: [[u64; COUNTS]; 12] = {
    let mut table = [[0; COUNTS]; 12];
    let mut index = 0;
    while index < 12 * COUNTS {
        let (k, n) = (index / COUNTS, index % COUNTS);
        if n > 0 {
            table[k][n] = table[k][n - 1] + if k == 0 { 1 } else { table[k - 1][n] };
        }
        index += 1;
    }
    table
};

/// The ways to put exactly this many marbles in so many holes.
pub(super) fn ways(marbles: usize, holes: usize) -> usize {
    WAYS[holes - 2][marbles + 1] as usize
}

/// Numbers the ways to fill some holes, given each running total in a byte.
#[inline]
fn rank(totals: u64, holes: std::ops::Range<usize>) -> u64 {
    holes
        .zip(totals.to_le_bytes())
        .map(|(hole, total)| WAYS[hole][usize::from(total) % COUNTS])
        .sum()
}

/// A number for a pair of rows that no other pair shares, below 2⁴⁷.
#[inline(always)]
pub(super) fn key(own: Row, other: Row) -> u64 {
    rank(own.totals(), 0..6) + rank(Row(other.0 + own.marbles() as u64).totals(), 6..12)
}

impl Row {
    pub fn new(holes: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self(
            holes
                .rev()
                .fold(0, |word, marbles| word << 8 | u64::from(marbles)),
        )
    }

    fn totals(self) -> u64 {
        self.0.wrapping_mul(ONES)
    }

    pub fn marbles(self) -> i32 {
        (self.totals() >> 40 & 255) as i32
    }

    /// Its place among the rows with as many marbles. Moving marbles forward always lowers it.
    #[inline]
    pub fn index(self) -> usize {
        rank(self.totals(), 0..5) as usize
    }

    pub fn at(self, hole: u8) -> u8 {
        (self.0 >> (8 * hole)) as u8
    }

    pub fn without(self, hole: u8) -> Self {
        Self(self.0 & !(255 << (8 * hole)))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// A 1 in each hole that holds marbles.
    fn occupied(self) -> Self {
        Self((self.0 + 127 * ONES) >> 7 & ONES)
    }

    pub fn choices(self) -> i32 {
        self.occupied().marbles()
    }

    /// How many holes would earn another turn without a lap.
    pub fn extra_turns(self) -> i32 {
        // Each byte is a hole's distance to the end zone, so those that match it become empty.
        6 - Self(self.0 ^ 0x0102_0304_0506).choices()
    }

    /// The holes that hold marbles.
    #[inline]
    pub fn holes(self) -> impl Iterator<Item = u8> {
        let mut left = self.occupied().0;
        std::iter::from_fn(move || {
            let hole = (left != 0).then(|| left.trailing_zeros() as u8 / 8)?;
            left &= left - 1;
            Some(hole)
        })
    }

    #[inline]
    pub fn sowing(self, hole: u8) -> &'static Sowing {
        &SOWINGS[usize::from(hole)][usize::from(self.at(hole)) % COUNTS]
    }
}

impl Sowing {
    const fn add(&mut self, place: usize, marbles: u64) {
        match place {
            0..6 => self.own = self.own.wrapping_add(marbles << (8 * place)),
            6 => {}
            _ => self.other = self.other.wrapping_add(marbles << (8 * (place - 7))),
        }
    }

    pub fn own(&self, row: Row) -> Row {
        Row(row.0.wrapping_add(self.own))
    }

    /// The hole opposite the last marble, if that fell in an empty hole of the sower's row.
    pub fn faces(&self, own_after: Row) -> Option<u8> {
        (self.last < 6 && own_after.at(self.last) == 1).then(|| 5 - self.last)
    }
}

/// A move, with the rows after it still seen from the sower's side.
#[derive(Clone, Copy, Default)]
pub(super) struct Sown {
    pub own: Row,
    pub other: Row,
    /// The marbles scored and captured.
    pub gain: i32,
    pub hole: u8,
    pub again: bool,
}

/// What a last marble does in a hole.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::mancala::solver) enum Landing {
    Captures,
    CapturesEvenEmpty,
    Chains,
}

impl Landing {
    /// Whether a last marble in an empty hole takes the one that it faces, which holds this many.
    #[inline]
    pub(super) fn captures(self, opposite: u8) -> bool {
        opposite > 0 || self == Self::CapturesEvenEmpty
    }
}

impl Sown {
    #[inline(always)]
    pub fn new(own: Row, other: Row, hole: u8, landing: Landing) -> Self {
        if landing == Landing::Chains {
            return Self::chain(own, other, hole);
        }
        let sowing = own.sowing(hole);
        let (mut own, mut other, mut gain) = (
            sowing.own(own),
            Row(other.0 + sowing.other),
            sowing.scored.into(),
        );
        if let Some(opposite) = sowing
            .faces(own)
            .filter(|&it| landing.captures(other.at(it)))
        {
            gain += 1 + i32::from(other.at(opposite));
            (own, other) = (own.without(sowing.last), other.without(opposite));
        }
        Self {
            own,
            other,
            gain,
            hole,
            again: sowing.last == 6,
        }
    }

    fn chain(mut own: Row, mut other: Row, hole: u8) -> Self {
        let (mut sowing, mut gain) = (own.sowing(hole), 0);
        loop {
            (own, other) = (sowing.own(own), Row(other.0.wrapping_add(sowing.other)));
            gain += i32::from(sowing.scored);
            let marbles = match sowing.last {
                0..6 => own.at(sowing.last),
                6 => 0,
                _ => other.at(sowing.last - 7),
            };
            if marbles <= 1 {
                return Self {
                    own,
                    other,
                    gain,
                    hole,
                    again: sowing.last == 6,
                };
            }
            sowing = &SOWINGS[usize::from(sowing.last)][usize::from(marbles) % COUNTS];
        }
    }

    /// The rows from the side that moves next.
    pub fn next(&self) -> (Row, Row) {
        if self.again {
            (self.own, self.other)
        } else {
            (self.other, self.own)
        }
    }
}
