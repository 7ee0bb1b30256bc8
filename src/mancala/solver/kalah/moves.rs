//! What sowing does to packed rows.
//!
//! A bowl is numbered from the sower's side: 0 to 5 in their row, 6 for their end zone, and 7 to 12 in
//! the other row.

use super::row::{COUNTS, HOLES, LAST_HOLE, ROW_LENGTH, Row, Rows};
use crate::mancala::solver::bounds::Bounds;
use crate::mancala::solver::bracket::opponents_target;

const END_ZONE: u8 = ROW_LENGTH as u8;
const OTHER_ROW: u8 = END_ZONE + 1;
/// A lap passes every hole and the sower's end zone.
const LAP: usize = HOLES + 1;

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

/// What lifting one hole and dropping its marbles does, before any capture.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    own_change: u64,
    other_change: u64,
    /// The marbles that fall in the sower's end zone.
    pub banked: u8,
    /// The bowl where the last marble falls.
    pub last: u8,
}

/// By the bowl that is lifted, and by the marbles in it.
static EFFECTS: [[Effect; COUNTS]; LAP] = {
    let mut table = [[Effect::NONE; COUNTS]; LAP];
    let mut bowl = 0;
    while bowl < LAP {
        let mut marbles = 0;
        while marbles < COUNTS {
            table[bowl][marbles] = Effect::work_out(bowl, marbles);
            marbles += 1;
        }
        bowl += 1;
    }
    table
};

impl Effect {
    const NONE: Self = Self {
        own_change: 0,
        other_change: 0,
        banked: 0,
        last: 0,
    };

    const fn work_out(bowl: usize, marbles: usize) -> Self {
        let mut effect = Self::NONE;
        effect.add(bowl as u8, (marbles as u64).wrapping_neg());
        let mut dropped = 0;
        while dropped < marbles {
            dropped += 1;
            effect.last = ((bowl + dropped) % LAP) as u8;
            if effect.last == END_ZONE {
                effect.banked += 1;
            }
            effect.add(effect.last, 1);
        }
        effect
    }

    const fn add(&mut self, bowl: u8, marbles: u64) {
        if bowl < END_ZONE {
            self.own_change = self.own_change.wrapping_add(marbles << (8 * bowl));
        } else if bowl > END_ZONE {
            let hole = bowl - OTHER_ROW;
            self.other_change = self.other_change.wrapping_add(marbles << (8 * hole));
        }
    }

    #[inline]
    fn of_lifting(bowl: u8, marbles: u8) -> &'static Self {
        &EFFECTS[usize::from(bowl)][usize::from(marbles) % COUNTS]
    }

    #[inline]
    pub fn of_sowing(row: Row, hole: u8) -> &'static Self {
        Self::of_lifting(hole, row.at(hole))
    }

    #[inline]
    pub fn on_own_row(&self, row: Row) -> Row {
        row.plus(self.own_change)
    }

    #[inline]
    fn on_rows(&self, rows: Rows) -> Rows {
        Rows {
            own: rows.own.plus(self.own_change),
            other: rows.other.plus(self.other_change),
        }
    }

    /// The hole opposite the last marble, if that fell in an empty hole of the sower's row.
    #[inline]
    pub fn threatened_hole(&self, own_after: Row) -> Option<u8> {
        if self.last < END_ZONE && own_after.at(self.last) == 1 {
            Some(LAST_HOLE - self.last)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    /// The rows after the move, still seen from the sower's side.
    pub after: Rows,
    /// The marbles banked and captured.
    pub gain: i32,
    pub hole: u8,
    pub extra_turn: bool,
}

impl Move {
    #[inline(always)]
    pub fn new(rows: Rows, hole: u8, landing: Landing) -> Self {
        if landing == Landing::Chains {
            return Self::chain(rows, hole);
        }
        let effect = Effect::of_sowing(rows.own, hole);
        let mut after = effect.on_rows(rows);
        let mut gain = i32::from(effect.banked);
        if let Some(opposite) = effect.threatened_hole(after.own)
            && landing.captures(after.other.at(opposite))
        {
            gain += 1 + i32::from(after.other.at(opposite));
            after.own = after.own.without(effect.last);
            after.other = after.other.without(opposite);
        }
        Self {
            after,
            gain,
            hole,
            extra_turn: effect.last == END_ZONE,
        }
    }

    /// Sows on for as long as the last marble joins others in a hole.
    fn chain(mut rows: Rows, hole: u8) -> Self {
        let mut effect = Effect::of_sowing(rows.own, hole);
        let mut gain = 0;
        loop {
            rows = effect.on_rows(rows);
            gain += i32::from(effect.banked);
            let in_last_hole = match effect.last {
                0..END_ZONE => rows.own.at(effect.last),
                END_ZONE => 0,
                _ => rows.other.at(effect.last - OTHER_ROW),
            };
            if in_last_hole <= 1 {
                return Self {
                    after: rows,
                    gain,
                    hole,
                    extra_turn: effect.last == END_ZONE,
                };
            }
            effect = Effect::of_lifting(effect.last, in_last_hole);
        }
    }

    /// The rows from the side that moves next.
    #[inline]
    pub fn next(&self) -> Rows {
        if self.extra_turn {
            self.after
        } else {
            self.after.flipped()
        }
    }

    /// All that the sower gains on the opponent, if whoever moves next goes on to gain `next_gain`.
    #[inline]
    pub fn total_gain(&self, next_gain: i32) -> i32 {
        if self.extra_turn {
            self.gain + next_gain
        } else {
            self.gain - next_gain
        }
    }

    /// The target for whoever moves next, which settles whether the sower gains `target` in all.
    #[inline]
    pub fn next_target(&self, target: i32) -> i32 {
        if self.extra_turn {
            target - self.gain
        } else {
            opponents_target(target - self.gain)
        }
    }

    /// Turns what is known of the next position to the sower's side.
    #[inline]
    pub fn for_sower(&self, next: Bounds) -> Bounds {
        if self.extra_turn {
            next
        } else {
            next.for_opponent()
        }
    }
}
