//! A Cross position in one word, always seen from the side to move.
//!
//! Holes are counted from 0 in the mover's sowing order, so the centre is both 2 and 7.

use crate::mancala::Position;
use crate::mancala::rules::cross::GOAL;
use crate::mancala::solver::bounds::Bounds;

/// From the lowest bit: the four outer holes of the mover's row and their end zone, the same for the
/// opponent, and then the centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Packed(u64);

pub(super) const HOLES: usize = 10;
const ROW_LENGTH: usize = HOLES / 2;
/// A lap passes every hole and the sower's end zone.
const LAP: usize = HOLES + 1;

const HOLE_BITS: u32 = 5;
const HOLE_MASK: u64 = (1 << HOLE_BITS) - 1;
const END_ZONE_BITS: u32 = 3;
const END_ZONE_MASK: u64 = (1 << END_ZONE_BITS) - 1;
const END_ZONE_SHIFT: u32 = 4 * HOLE_BITS;
const SIDE_BITS: u32 = END_ZONE_SHIFT + END_ZONE_BITS;
const SIDE_MASK: u64 = (1 << SIDE_BITS) - 1;
const CENTRE_SHIFT: u32 = 2 * SIDE_BITS;
const BOTH_END_ZONES: u64 =
    END_ZONE_MASK << END_ZONE_SHIFT | END_ZONE_MASK << (SIDE_BITS + END_ZONE_SHIFT);

/// Where in the word each hole keeps its marbles.
const HOLE_SHIFTS: [u32; HOLES] = [
    0,
    HOLE_BITS,
    CENTRE_SHIFT,
    2 * HOLE_BITS,
    3 * HOLE_BITS,
    SIDE_BITS,
    SIDE_BITS + HOLE_BITS,
    CENTRE_SHIFT,
    SIDE_BITS + 2 * HOLE_BITS,
    SIDE_BITS + 3 * HOLE_BITS,
];

const CENTRE: [usize; 1] = [2];
const BEFORE_OWN_END_ZONE: [usize; 2] = [3, 4];
const BEFORE_OTHER_END_ZONE: [usize; 2] = [8, 9];
const SWEPT_TO_OWN_END_ZONE: [usize; 4] = [3, 4, 5, 6];

/// What sowing some marbles from a hole does.
#[derive(Clone, Copy)]
struct Effect {
    /// Adding this to the word lifts the marbles and drops them.
    change: u64,
    extra_turn: bool,
}

/// A hole holds fewer marbles than this.
const COUNTS: usize = 1 << HOLE_BITS;

/// By hole, and by the marbles in it.
static EFFECTS: [[Effect; COUNTS]; HOLES] = {
    let mut table = [[Effect::of_sowing(0, 0); COUNTS]; HOLES];
    let mut hole = 0;
    while hole < HOLES {
        let mut marbles = 0;
        while marbles < COUNTS {
            table[hole][marbles] = Effect::of_sowing(hole, marbles);
            marbles += 1;
        }
        hole += 1;
    }
    table
};

impl Effect {
    const fn of_sowing(hole: usize, marbles: usize) -> Self {
        // On a lap, the end zone comes between the two rows.
        let mut step = if hole < ROW_LENGTH { hole } else { hole + 1 };
        let mut change = ((marbles as u64) << HOLE_SHIFTS[hole]).wrapping_neg();
        let mut in_hand = marbles;
        while in_hand > 0 {
            step = (step + 1) % LAP;
            let shift = match step {
                0..ROW_LENGTH => HOLE_SHIFTS[step],
                ROW_LENGTH => END_ZONE_SHIFT,
                _ => HOLE_SHIFTS[step - 1],
            };
            change = change.wrapping_add(1 << shift);
            in_hand -= 1;
        }
        Self {
            change,
            extra_turn: step == ROW_LENGTH,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    pub hole: u8,
    /// The board after the move, still seen from the sower's side.
    after: Packed,
    pub extra_turn: bool,
}

impl Packed {
    /// For a game that is not over.
    pub fn new(position: &Position) -> Self {
        let Some(mover) = position.to_move() else {
            return Self::default();
        };
        let mut word = 0;
        let holes = position.row(mover).chain(position.row(mover.other()));
        for (marbles, shift) in holes.zip(HOLE_SHIFTS) {
            word |= u64::from(marbles) << shift;
        }
        word |= u64::from(position.end_zone(mover)) << END_ZONE_SHIFT;
        word |= u64::from(position.end_zone(mover.other())) << (SIDE_BITS + END_ZONE_SHIFT);
        Self(word)
    }

    pub fn key(self) -> u64 {
        self.0
    }

    fn marbles(self, hole: usize) -> usize {
        ((self.0 >> HOLE_SHIFTS[hole]) & HOLE_MASK) as usize
    }

    fn marbles_in<const N: usize>(self, holes: [usize; N]) -> i32 {
        holes.iter().map(|&hole| self.marbles(hole) as i32).sum()
    }

    fn end_zone(self) -> i32 {
        ((self.0 >> END_ZONE_SHIFT) & END_ZONE_MASK) as i32
    }

    fn swept_score(self) -> i32 {
        self.end_zone() + self.marbles_in(SWEPT_TO_OWN_END_ZONE)
    }

    /// The same board from the other side.
    fn flipped(self) -> Self {
        let own = self.0 & SIDE_MASK;
        let other = (self.0 >> SIDE_BITS) & SIDE_MASK;
        let centre = self.0 & (HOLE_MASK << CENTRE_SHIFT);
        Self(own << SIDE_BITS | other | centre)
    }

    /// Every legal move, in sowing order.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Move> {
        (0..HOLES).filter_map(move |hole| self.sow(hole))
    }

    #[inline]
    fn sow(self, hole: usize) -> Option<Move> {
        let marbles = self.marbles(hole);
        let effect = EFFECTS[hole][marbles];
        (marbles > 0).then_some(Move {
            hole: hole as u8,
            after: Self(self.0.wrapping_add(effect.change)),
            extra_turn: effect.extra_turn,
        })
    }

    /// How many holes would earn another turn.
    fn extra_turns(self) -> i32 {
        (0..HOLES)
            .filter(|&hole| EFFECTS[hole][self.marbles(hole)].extra_turn)
            .count() as i32
    }
}

impl Move {
    pub fn ends_game(self) -> bool {
        self.after.end_zone() >= GOAL.into() || self.after.0 & !BOTH_END_ZONES == 0
    }

    /// The sower's lead if the board were swept.
    pub fn lead(self) -> i32 {
        self.after.swept_score() - self.after.flipped().swept_score()
    }

    /// The position that follows, from the side that moves next.
    pub fn next(self) -> Packed {
        if self.extra_turn {
            self.after
        } else {
            self.after.flipped()
        }
    }

    /// Turns what is known of the next position to the sower's side.
    #[inline]
    pub fn for_sower(self, next: Bounds) -> Bounds {
        if self.extra_turn {
            next
        } else {
            next.for_opponent()
        }
    }

    /// A quick guess at how good the move is. Guesses only order the search; they never decide it.
    /// The weights, here and below, are those that left the fewest nodes to search.
    pub fn priority(self) -> i32 {
        const EXTRA_TURN: i32 = 116;
        const BANKED: i32 = 100;
        const LEAD: i32 = 4;
        EXTRA_TURN * i32::from(self.extra_turn)
            + BANKED * self.after.end_zone()
            + LEAD * self.lead()
    }

    /// A better guess, which is worth its time away from the leaves.
    pub fn careful_priority(self) -> i32 {
        const OWN_EXTRA_TURN_NEXT: i32 = 48;
        const OTHER_EXTRA_TURN_NEXT: i32 = -72;
        const BEFORE_END_ZONE: i32 = 6;
        const IN_CENTRE: i32 = 8;
        let after = self.after;
        let next_move = if self.extra_turn {
            OWN_EXTRA_TURN_NEXT * after.extra_turns()
        } else {
            OTHER_EXTRA_TURN_NEXT * after.flipped().extra_turns()
        };
        let before_end_zones =
            after.marbles_in(BEFORE_OTHER_END_ZONE) - after.marbles_in(BEFORE_OWN_END_ZONE);
        self.priority()
            + next_move
            + BEFORE_END_ZONE * before_end_zones
            + IN_CENTRE * after.marbles_in(CENTRE)
    }
}
