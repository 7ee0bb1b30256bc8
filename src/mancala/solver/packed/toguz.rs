//! Toguz and Bestemshe, seen from the side to move. Holes are counted from 0.

use std::sync::LazyLock;

use super::hash_of_sides;
use super::side::{Drops, Side};
use crate::mancala::solver::general::Provable;
use crate::mancala::solver::guesser::{Guessable, Half, Network, Sown};
use crate::mancala::{Player, Position};

pub(in crate::mancala::solver) type Toguz = EvenCaptures<9, true>;
pub(in crate::mancala::solver) type Bestemshe = EvenCaptures<5, false>;

const MARBLES_TO_CLAIM: u8 = 3;

/// Two rows of `N` holes, which each start with `N` marbles.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(in crate::mancala::solver) struct EvenCaptures<const N: u8, const HAS_TUZDYKS: bool> {
    mover: Side,
    waiter: Side,
}

impl<const N: u8, const HAS_TUZDYKS: bool> EvenCaptures<N, HAS_TUZDYKS> {
    /// More than half of the marbles.
    const GOAL: i32 = N as i32 * N as i32 + 1;

    fn seen_by(mover: Player, position: &Position) -> Self {
        Self {
            mover: Side::new(position, mover),
            waiter: Side::new(position, mover.other()),
        }
    }

    #[inline]
    fn flipped(self) -> Self {
        Self {
            mover: self.waiter,
            waiter: self.mover,
        }
    }

    /// The mover takes what is in this hole of the other row.
    #[inline]
    fn taking(self, hole: u8) -> Self {
        Self {
            mover: self.mover.banking(self.waiter.at(hole)),
            waiter: self.waiter.without(hole),
        }
    }

    #[inline]
    fn after_collecting(self) -> Self {
        match self.mover.tuzdyk() {
            Some(tuzdyk) if HAS_TUZDYKS => self.taking(tuzdyk),
            _ => self,
        }
    }

    /// The mover's last marble has fallen in this hole of the other row.
    #[inline]
    fn after_landing(mut self, hole: u8) -> Self {
        let marbles = self.waiter.at(hole);
        let may_claim = HAS_TUZDYKS
            && self.mover.tuzdyk().is_none()
            && hole + 1 < N
            && self.waiter.tuzdyk() != Some(hole);
        if may_claim && marbles == MARBLES_TO_CLAIM {
            self.mover = self.mover.owning(hole);
        } else if !marbles.is_multiple_of(2) {
            return self;
        }
        self.taking(hole)
    }
}

impl<const N: u8, const HAS_TUZDYKS: bool> Guessable for EvenCaptures<N, HAS_TUZDYKS> {
    const ROW_LENGTH: u8 = N;
    const MARBLES: i32 = 2 * N as i32 * N as i32;
    /// Two marbles can chase each other round the board in this many moves.
    const SHORTEST_CIRCLE: Option<usize> = Some(2 * N as usize);

    fn network() -> &'static Network {
        static TOGUZ: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../assets/networks/toguz.bin"))
        });
        static BESTEMSHE: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../assets/networks/bestemshe.bin"))
        });
        if HAS_TUZDYKS { &TOGUZ } else { &BESTEMSHE }
    }

    fn of(position: &Position) -> Option<Self> {
        Some(Self::seen_by(position.to_move()?, position))
    }

    #[inline]
    fn sow(self, hole: u8) -> Option<Sown<Self>> {
        let marbles = self.mover.at(hole);
        if marbles == 0 {
            return None;
        }
        let drops = Drops::leaving_one(hole, marbles, 2 * N);
        let sown = Self {
            mover: self.mover.without(hole).receiving(&drops, 0, N),
            waiter: self.waiter.receiving(&drops, N, N),
        };
        let mut after = sown
            .flipped()
            .after_collecting()
            .flipped()
            .after_collecting();
        if let Some(last) = drops.last.checked_sub(N) {
            after = after.after_landing(last);
        }
        Some(Sown::passing_the_turn(after.flipped()))
    }

    #[inline]
    fn is_over(self) -> bool {
        self.mover.banked().max(self.waiter.banked()) >= Self::GOAL || self.mover.is_row_empty()
    }

    fn swept_lead(self) -> i32 {
        self.mover.swept().banked() - self.waiter.swept().banked()
    }

    #[inline]
    fn halves(self) -> [Half; 2] {
        let tuzdyk_of = |side: Side| side.tuzdyk().filter(|_| HAS_TUZDYKS);
        [
            self.mover.half(tuzdyk_of(self.waiter)),
            self.waiter.half(tuzdyk_of(self.mover)),
        ]
    }

    fn with_empty_end_zones(self) -> Self {
        Self {
            mover: self.mover.with_empty_end_zone(),
            waiter: self.waiter.with_empty_end_zone(),
        }
    }

    #[inline]
    fn hash(self) -> u64 {
        hash_of_sides(self.mover.folded(), self.waiter.folded())
    }
}

impl<const N: u8, const HAS_TUZDYKS: bool> Provable for EvenCaptures<N, HAS_TUZDYKS> {
    const COST_OF_NODE: u64 = 3;

    fn of(position: &Position) -> Self {
        Self::seen_by(position.to_move().unwrap_or(Player::One), position)
    }

    fn mover(&self) -> Option<Player> {
        (self.in_play() > 0).then_some(self.mover.player())
    }

    #[inline]
    fn lead(&self, player: Player) -> i32 {
        let movers_lead = self.mover.banked() - self.waiter.banked();
        if player == self.mover.player() {
            movers_lead
        } else {
            -movers_lead
        }
    }

    #[inline]
    fn in_play(&self) -> i32 {
        self.mover.in_row() + self.waiter.in_row()
    }

    #[inline]
    fn after(&self, hole: u8) -> Option<Self> {
        if hole >= N {
            return None;
        }
        let next = self.sow(hole)?.next;
        Some(if next.is_over() { next.swept() } else { next })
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
