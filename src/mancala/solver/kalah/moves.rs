//! What sowing does to packed rows.
//!
//! A bowl is numbered from the sower's side: their `N` holes from 0, then their end zone, and then
//! the other row.

use super::row::{COUNTS, Row, Rows};
use crate::mancala::solver::bounds::Bounds;
use crate::mancala::solver::bracket::opponents_target;

/// The games that bank as Kalah does. They differ in what a last marble does in a hole.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(in crate::mancala::solver) enum Kind {
    Kalah,
    EmptyCapture,
    Avalanche,
    /// It also leaves a marble behind, and sweeps the other way.
    Mangala,
}

/// Makes the moves of one kind of game.
pub(super) struct Sower<const N: usize> {
    pub kind: Kind,
    /// By the bowl that is lifted, and by the marbles in it.
    effects: Box<[[Effect<N>; COUNTS]]>,
}

/// What lifting one hole and dropping its marbles does, before any capture.
#[derive(Clone, Copy, Default)]
pub(super) struct Effect<const N: usize> {
    own_change: u64,
    other_change: u64,
    /// The marbles that fall in the sower's end zone.
    pub banked: u8,
    /// The bowl where the last marble falls.
    pub last: u8,
}

impl<const N: usize> Effect<N> {
    const END_ZONE: u8 = N as u8;
    const OTHER_ROW: u8 = Self::END_ZONE + 1;
    /// A lap passes every hole and the sower's end zone.
    const LAP: usize = 2 * N + 1;

    fn work_out(bowl: usize, marbles: usize, kind: Kind) -> Self {
        let leaves_one = kind == Kind::Mangala && marbles > 1;
        let first = if leaves_one { bowl } else { bowl + 1 };
        let mut effect = Self::default();
        effect.add(bowl as u8, (marbles as u64).wrapping_neg());
        for drop in first..first + marbles {
            effect.last = (drop % Self::LAP) as u8;
            effect.banked += u8::from(effect.last == Self::END_ZONE);
            effect.add(effect.last, 1);
        }
        effect
    }

    fn add(&mut self, bowl: u8, marbles: u64) {
        if bowl < Self::END_ZONE {
            self.own_change = self.own_change.wrapping_add(Row::<N>::lane(bowl, marbles));
        } else if let Some(hole) = bowl.checked_sub(Self::OTHER_ROW) {
            self.other_change = self
                .other_change
                .wrapping_add(Row::<N>::lane(hole, marbles));
        }
    }

    #[inline]
    pub fn on_own_row(&self, row: Row<N>) -> Row<N> {
        row.plus(self.own_change)
    }

    #[inline]
    fn on_rows(&self, rows: Rows<N>) -> Rows<N> {
        Rows {
            own: rows.own.plus(self.own_change),
            other: rows.other.plus(self.other_change),
        }
    }

    /// The hole opposite the last marble, if that fell in an empty hole of the sower's row.
    #[inline]
    pub fn threatened_hole(&self, own_after: Row<N>) -> Option<u8> {
        if self.last < Self::END_ZONE && own_after.at(self.last) == 1 {
            Some(Row::<N>::LAST_HOLE - self.last)
        } else {
            None
        }
    }

    /// The hole of the other row in which the last marble falls, if it does.
    #[inline]
    fn last_in_other_row(&self) -> Option<u8> {
        self.last.checked_sub(Self::OTHER_ROW)
    }

    #[inline]
    fn earns_extra_turn(&self) -> bool {
        self.last == Self::END_ZONE
    }
}

impl<const N: usize> Sower<N> {
    pub fn new(kind: Kind) -> Self {
        let of_lifting =
            |bowl| std::array::from_fn(|marbles| Effect::work_out(bowl, marbles, kind));
        Self {
            kind,
            effects: (0..Effect::<N>::LAP).map(of_lifting).collect(),
        }
    }

    #[inline]
    fn effect_of_lifting(&self, bowl: u8, marbles: u8) -> &Effect<N> {
        &self.effects[usize::from(bowl)][usize::from(marbles) % COUNTS]
    }

    #[inline]
    pub fn effect(&self, row: Row<N>, hole: u8) -> &Effect<N> {
        self.effect_of_lifting(hole, row.at(hole))
    }

    /// Whether a last marble in an empty hole takes the one that it faces, which holds this many.
    #[inline]
    pub fn captures(&self, opposite: u8) -> bool {
        opposite > 0 || self.kind == Kind::EmptyCapture
    }

    /// What a player gains on the opponent in the last sweep, by the marbles in each one's row.
    #[inline]
    pub fn sweep(&self, own: i32, other: i32) -> i32 {
        if self.kind == Kind::Mangala {
            other - own
        } else {
            own - other
        }
    }

    #[inline(always)]
    pub fn sow(&self, rows: Rows<N>, hole: u8) -> Move<N> {
        if self.kind == Kind::Avalanche {
            return self.chain(rows, hole);
        }
        let effect = self.effect(rows.own, hole);
        let mut after = effect.on_rows(rows);
        let mut gain = i32::from(effect.banked);
        if let Some(opposite) = effect.threatened_hole(after.own)
            && self.captures(after.other.at(opposite))
        {
            gain += 1 + i32::from(after.other.at(opposite));
            after.own = after.own.without(effect.last);
            after.other = after.other.without(opposite);
        } else if self.kind == Kind::Mangala
            && let Some(last) = effect.last_in_other_row()
            && after.other.at(last).is_multiple_of(2)
        {
            gain += i32::from(after.other.at(last));
            after.other = after.other.without(last);
        }
        Move {
            after,
            gain,
            hole,
            extra_turn: effect.earns_extra_turn(),
        }
    }

    /// Sows on for as long as the last marble joins others in a hole.
    fn chain(&self, mut rows: Rows<N>, hole: u8) -> Move<N> {
        let mut effect = self.effect(rows.own, hole);
        let mut gain = 0;
        loop {
            rows = effect.on_rows(rows);
            gain += i32::from(effect.banked);
            let in_last_hole = match effect.last_in_other_row() {
                Some(last) => rows.other.at(last),
                None if effect.earns_extra_turn() => 0,
                None => rows.own.at(effect.last),
            };
            if in_last_hole <= 1 {
                return Move {
                    after: rows,
                    gain,
                    hole,
                    extra_turn: effect.earns_extra_turn(),
                };
            }
            effect = self.effect_of_lifting(effect.last, in_last_hole);
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Move<const N: usize> {
    /// The rows after the move, still seen from the sower's side.
    pub after: Rows<N>,
    /// The marbles banked and captured.
    pub gain: i32,
    pub hole: u8,
    pub extra_turn: bool,
}

impl<const N: usize> Move<N> {
    /// The rows from the side that moves next.
    #[inline]
    pub fn next(&self) -> Rows<N> {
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
