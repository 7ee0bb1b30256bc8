//! Mangala, seen from the side to move. Holes are counted from 0.

use std::sync::LazyLock;

use super::hash_of_sides;
use super::side::{Drops, Side};
use crate::mancala::Position;
use crate::mancala::solver::guesser::{Guessable, Half, Network, Sown};

const ROW_LENGTH: u8 = 6;
/// The path runs through the sower's row, their end zone and the other row.
const END_ZONE: u8 = ROW_LENGTH;
const OTHER_ROW: u8 = END_ZONE + 1;
const PATH_LENGTH: u8 = OTHER_ROW + ROW_LENGTH;

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::mancala::solver) struct Mangala {
    mover: Side,
    waiter: Side,
}

impl Mangala {
    /// The mover's last marble has fallen in this place of the path, which is a hole.
    #[inline]
    fn after_landing(self, last: u8) -> Self {
        let Self {
            mut mover,
            mut waiter,
        } = self;
        if let Some(hole) = last.checked_sub(OTHER_ROW) {
            if waiter.at(hole).is_multiple_of(2) {
                mover = mover.banking(waiter.at(hole));
                waiter = waiter.without(hole);
            }
        } else {
            let opposite = ROW_LENGTH - 1 - last;
            if mover.at(last) == 1 && waiter.at(opposite) > 0 {
                mover = mover.without(last).banking(1 + waiter.at(opposite));
                waiter = waiter.without(opposite);
            }
        }
        Self { mover, waiter }
    }
}

impl Guessable for Mangala {
    const ROW_LENGTH: u8 = ROW_LENGTH;
    const MARBLES: i32 = 48;
    const SHORTEST_CIRCLE: Option<usize> = None;

    fn network() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../assets/networks/mangala.bin"))
        });
        &NETWORK
    }

    fn of(position: &Position) -> Option<Self> {
        let mover = position.to_move()?;
        Some(Self {
            mover: Side::new(position, mover),
            waiter: Side::new(position, mover.other()),
        })
    }

    #[inline]
    fn sow(self, hole: u8) -> Option<Sown<Self>> {
        let marbles = self.mover.at(hole);
        if marbles == 0 {
            return None;
        }
        let drops = Drops::leaving_one(hole, marbles, PATH_LENGTH);
        let own_row = self.mover.without(hole).receiving(&drops, 0, ROW_LENGTH);
        let sown = Self {
            mover: own_row.banking(drops.in_place(END_ZONE)),
            waiter: self.waiter.receiving(&drops, OTHER_ROW, ROW_LENGTH),
        };
        if drops.last == END_ZONE {
            return Some(Sown {
                next: sown,
                extra_turn: true,
            });
        }
        let Self { mover, waiter } = sown.after_landing(drops.last);
        Some(Sown::passing_the_turn(Self {
            mover: waiter,
            waiter: mover,
        }))
    }

    #[inline]
    fn is_over(self) -> bool {
        self.mover.is_row_empty() || self.waiter.is_row_empty()
    }

    /// Each side takes what is left in the other's row, since its own is empty if it takes any.
    fn swept_lead(self) -> i32 {
        (self.mover.banked() + self.waiter.in_row()) - (self.waiter.banked() + self.mover.in_row())
    }

    #[inline]
    fn halves(self) -> [Half; 2] {
        [self.mover.half(None), self.waiter.half(None)]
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
