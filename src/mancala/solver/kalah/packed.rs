//! The usual Kalah as its network sees it.

use std::sync::LazyLock;

use super::moves::{Kind, Sower};
use super::row::{Row, Rows};
use super::rows_of;
use crate::mancala::Position;
use crate::mancala::solver::guesser::{Guessable, Half, Network, Sown};
use crate::mancala::solver::packed::hash_of_sides;

const ROW_LENGTH: usize = 6;

/// A position from its mover's side.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::mancala::solver) struct Kalah {
    rows: Rows<ROW_LENGTH>,
    /// The mover's end zone, and the waiter's.
    banked: [i32; 2],
}

impl Kalah {
    /// With empty end zones. `N` must be the usual length.
    #[inline]
    pub(super) fn of_rows<const N: usize>(rows: Rows<N>) -> Self {
        let rows = Rows {
            own: Row::of_word(rows.own.word()),
            other: Row::of_word(rows.other.word()),
        };
        Self {
            rows,
            banked: [0, 0],
        }
    }
}

impl Guessable for Kalah {
    const ROW_LENGTH: u8 = ROW_LENGTH as u8;
    const MARBLES: i32 = 48;
    const SHORTEST_CIRCLE: Option<usize> = None;

    fn network() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../assets/networks/kalah.bin"))
        });
        &NETWORK
    }

    fn of(position: &Position) -> Option<Self> {
        let mover = position.to_move()?;
        Some(Self {
            rows: rows_of(position, mover),
            banked: [mover, mover.other()].map(|player| position.end_zone(player).into()),
        })
    }

    #[inline]
    fn sow(self, hole: u8) -> Option<Sown<Self>> {
        static SOWER: LazyLock<Sower<ROW_LENGTH>> = LazyLock::new(|| Sower::new(Kind::Kalah));
        if self.rows.own.at(hole) == 0 {
            return None;
        }
        let sown = SOWER.sow(self.rows, hole);
        let mut banked = [self.banked[0] + sown.gain, self.banked[1]];
        if !sown.extra_turn {
            banked.reverse();
        }
        Some(Sown {
            next: Self {
                rows: sown.next(),
                banked,
            },
            extra_turn: sown.extra_turn,
        })
    }

    #[inline]
    fn is_over(self) -> bool {
        self.rows.is_game_over()
    }

    fn swept_lead(self) -> i32 {
        self.movers_lead() + self.rows.own.marbles() - self.rows.other.marbles()
    }

    #[inline]
    fn halves(self) -> [Half; 2] {
        let half = |row: Row<ROW_LENGTH>, banked| Half {
            holes: u128::from(row.word()).to_le_bytes(),
            in_row: row.marbles(),
            banked,
        };
        [
            half(self.rows.own, self.banked[0]),
            half(self.rows.other, self.banked[1]),
        ]
    }

    fn with_empty_end_zones(self) -> Self {
        Self {
            banked: [0, 0],
            ..self
        }
    }

    #[inline]
    fn hash(self) -> u64 {
        hash_of_sides(self.rows.own.word(), self.rows.other.word())
    }
}
