//! An Oware position in two words, always seen from the side to move. Holes are counted from 0.

use std::sync::LazyLock;

use super::hash_of_sides;
use crate::mancala::rules::oware::GOAL;
use crate::mancala::solver::general::Provable;
use crate::mancala::solver::guesser::{Guessable, Half, Network, Sown};
use crate::mancala::solver::row::{Row, Rows};
use crate::mancala::{Player, Position};

const ROW_LENGTH: usize = 6;
const HOLES: usize = 2 * ROW_LENGTH;
/// A lap passes over the hole that it came from.
const LAP: usize = HOLES - 1;
/// A power of two that is more than the 48 marbles, so that an index needs no bounds check.
const COUNTS: usize = 64;

const ONE_IN_EACH_HOLE: u64 = 0x0101_0101_0101;
const HOLE_MASK: u64 = 0xff;
const ROW_MASK: u64 = HOLE_MASK * ONE_IN_EACH_HOLE;
const LAST_HOLE_SHIFT: u32 = 40;
const END_ZONE_SHIFT: u32 = 48;

/// One player's marbles. From the lowest byte: six holes, the end zone, and 1 for Player 2.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Side(u64);

impl Side {
    fn new(position: &Position, player: Player) -> Self {
        let mut bytes = [0; 8];
        for (hole, marbles) in position.row(player).enumerate() {
            bytes[hole] = marbles;
        }
        bytes[ROW_LENGTH] = position.end_zone(player);
        bytes[ROW_LENGTH + 1] = player as u8;
        Self(u64::from_le_bytes(bytes))
    }

    fn at(self, hole: u8) -> u64 {
        (self.0 >> (8 * hole)) & HOLE_MASK
    }

    fn without(self, hole: u8) -> Self {
        Self(self.0 & !(HOLE_MASK << (8 * hole)))
    }

    fn is_row_empty(self) -> bool {
        self.0 & ROW_MASK == 0
    }

    /// The product adds all of the holes into the byte of the last.
    fn in_row(self) -> i32 {
        let totals = self.0.wrapping_mul(ONE_IN_EACH_HOLE);
        ((totals >> LAST_HOLE_SHIFT) & HOLE_MASK) as i32
    }

    fn banked(self) -> i32 {
        self.at(ROW_LENGTH as u8) as i32
    }

    fn player(self) -> Player {
        Player::BOTH[usize::from(self.at(ROW_LENGTH as u8 + 1) != 0)]
    }

    /// With the row's marbles moved to the end zone.
    fn swept(self) -> Self {
        Self((self.0 & !ROW_MASK) + ((self.in_row() as u64) << END_ZONE_SHIFT))
    }

    fn with_empty_end_zone(self) -> Self {
        self.without(ROW_LENGTH as u8)
    }

    #[inline]
    fn half(self) -> Half {
        Half {
            holes: u128::from(self.0).to_le_bytes(),
            in_row: self.in_row(),
            banked: self.banked(),
        }
    }
}

/// What sowing some marbles from a hole does, before any capture.
#[derive(Clone, Copy)]
struct Effect {
    /// What to add to the sower's side, and to the opponent's.
    changes: [u64; 2],
    /// Where the last marble falls: 0 to 5 in the sower's row, and 6 to 11 in the other.
    last: u8,
}

/// By hole, and by the marbles in it.
static EFFECTS: [[Effect; COUNTS]; ROW_LENGTH] = {
    let mut table = [[Effect::of_sowing(0, 0); COUNTS]; ROW_LENGTH];
    let mut hole = 0;
    while hole < ROW_LENGTH {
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
        let lifted = (marbles as u64) << (8 * hole);
        let mut changes = [lifted.wrapping_neg(), 0];
        let mut last = 0;
        let mut dropped = 0;
        while dropped < marbles {
            last = (hole + 1 + dropped % LAP) % HOLES;
            let side = last / ROW_LENGTH;
            changes[side] = changes[side].wrapping_add(1 << (8 * (last % ROW_LENGTH)));
            dropped += 1;
        }
        Self {
            changes,
            last: last as u8,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(in crate::mancala::solver) struct Oware {
    mover: Side,
    waiter: Side,
}

impl Guessable for Oware {
    const ROW_LENGTH: u8 = ROW_LENGTH as u8;
    const MARBLES: i32 = 48;
    /// Two marbles can chase each other round the board in this many moves.
    const SHORTEST_CIRCLE: Option<usize> = Some(HOLES);

    fn network() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../assets/networks/oware.bin"))
        });
        &NETWORK
    }

    fn of(position: &Position) -> Option<Self> {
        Some(Self::seen_by(position.to_move()?, position))
    }

    #[inline]
    fn sow(self, hole: u8) -> Option<Sown<Self>> {
        let marbles = self.mover.at(hole);
        let effect = EFFECTS[usize::from(hole)][marbles as usize % COUNTS];
        let [own_change, other_change] = effect.changes;
        let sown = Self {
            mover: Side(self.waiter.0 + other_change),
            waiter: Side(self.mover.0.wrapping_add(own_change)),
        };
        if marbles == 0 || sown.mover.is_row_empty() {
            return None;
        }
        let captured = sown.after_capture(effect.last);
        let is_grand_slam = captured.mover.is_row_empty();
        Some(Sown::passing_the_turn(if is_grand_slam {
            sown
        } else {
            captured
        }))
    }

    fn is_over(self) -> bool {
        self.waiter.banked() >= GOAL.into()
    }

    fn swept_lead(self) -> i32 {
        self.mover.banked() + self.mover.in_row() - self.waiter.banked() - self.waiter.in_row()
    }

    #[inline]
    fn halves(self) -> [Half; 2] {
        [self.mover.half(), self.waiter.half()]
    }

    fn with_empty_end_zones(self) -> Self {
        Self {
            mover: self.mover.with_empty_end_zone(),
            waiter: self.waiter.with_empty_end_zone(),
        }
    }

    fn hash(self) -> u64 {
        hash_of_sides(self.mover.0, self.waiter.0)
    }
}

impl Provable for Oware {
    const COST_OF_NODE: u64 = 3;

    fn of(position: &Position) -> Self {
        Self::seen_by(position.to_move().unwrap_or(Player::One), position)
    }

    fn mover(&self) -> Option<Player> {
        (self.in_play() > 0).then_some(self.mover.player())
    }

    #[inline]
    fn lead(&self, player: Player) -> i32 {
        if player == self.mover.player() {
            self.movers_lead()
        } else {
            -self.movers_lead()
        }
    }

    #[inline]
    fn in_play(&self) -> i32 {
        self.marbles_in_play()
    }

    #[inline]
    fn after(&self, hole: u8) -> Option<Self> {
        if hole >= Self::ROW_LENGTH {
            return None;
        }
        let next = self.sow(hole)?.next;
        let cannot_feed = next.waiter.is_row_empty() && next.moves().next().is_none();
        Some(if next.is_over() || cannot_feed {
            next.swept()
        } else {
            next
        })
    }

    fn swept(self) -> Self {
        Self {
            mover: self.mover.swept(),
            waiter: self.waiter.swept(),
        }
    }

    #[inline]
    fn promise(&self, _: Player) -> i32 {
        -Self::network().score(*self)
    }
}

impl Oware {
    fn seen_by(mover: Player, position: &Position) -> Self {
        Self {
            mover: Side::new(position, mover),
            waiter: Side::new(position, mover.other()),
        }
    }

    #[inline]
    pub fn player_to_move(self) -> Player {
        self.mover.player()
    }

    /// With empty end zones.
    #[inline]
    pub fn of_rows(rows: Rows<ROW_LENGTH>) -> Self {
        Self {
            mover: Side(rows.own.word()),
            waiter: Side(rows.other.word()),
        }
    }

    #[inline]
    pub fn rows(self) -> Rows<ROW_LENGTH> {
        Rows {
            own: Row::of_word(self.mover.0 & ROW_MASK),
            other: Row::of_word(self.waiter.0 & ROW_MASK),
        }
    }

    /// The position after each legal move.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Self> {
        (0..Self::ROW_LENGTH).filter_map(move |hole| Some(self.sow(hole)?.next))
    }

    /// Visits each position from which a move that captures nothing leads to this one.
    #[inline]
    pub fn each_quiet_predecessor(self, mut visit: impl FnMut(Self)) {
        if self.mover.is_row_empty() {
            return;
        }
        // A hole that has just been sown is empty.
        for hole in (0..Self::ROW_LENGTH).filter(|&hole| self.waiter.at(hole) == 0) {
            for effect in &EFFECTS[usize::from(hole)][1..] {
                let [own_change, other_change] = effect.changes;
                let before = Self {
                    mover: Side(self.waiter.0.wrapping_sub(own_change)),
                    waiter: Side(self.mover.0.wrapping_sub(other_change)),
                };
                // Taking a marble back from an empty hole wraps round, and sets its top bit.
                if (before.mover.0 | before.waiter.0) & (ONE_IN_EACH_HOLE << 7) != 0 {
                    break;
                }
                let captured = self.after_capture(effect.last);
                if captured == self || captured.mover.is_row_empty() {
                    visit(before);
                }
            }
        }
    }
    /// The waiter, who has just sown, takes the run of twos and threes that ends at their last marble.
    #[inline]
    fn after_capture(mut self, last: u8) -> Self {
        let holes_reached = last.saturating_sub(ROW_LENGTH as u8 - 1);
        for hole in (0..holes_reached).rev() {
            let marbles = self.mover.at(hole);
            if !matches!(marbles, 2 | 3) {
                break;
            }
            self.mover = self.mover.without(hole);
            self.waiter.0 += marbles << END_ZONE_SHIFT;
        }
        self
    }
}
