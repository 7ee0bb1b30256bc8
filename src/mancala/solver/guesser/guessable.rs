//! What the guesser needs of a position.

use super::Network;
use crate::mancala::Position;

/// A position from its mover's side. Holes are counted from 0.
pub(in crate::mancala::solver) trait Guessable:
    Copy + Default + PartialEq + Send + 'static
{
    const ROW_LENGTH: u8;
    /// The marbles of the usual start.
    const MARBLES: i32;
    /// The fewest moves in which a position can return. `None` if none ever does.
    const SHORTEST_CIRCLE: Option<usize>;

    /// What this game's self-play has taught.
    fn network() -> &'static Network;

    /// `None` if the game is over.
    fn of(position: &Position) -> Option<Self>;

    /// `None` if the hole cannot be sown.
    fn sow(self, hole: u8) -> Option<Sown<Self>>;

    /// Whether the last move ended the game. It also ends if the mover has no move.
    fn is_over(self) -> bool;

    /// The mover's lead if the game ends here.
    fn swept_lead(self) -> i32;

    /// The mover's half of the board, and then the waiter's.
    fn halves(self) -> [Half; 2];

    fn with_empty_end_zones(self) -> Self;

    fn hash(self) -> u64;

    /// How far the mover's end zone is ahead.
    #[inline]
    fn movers_lead(self) -> i32 {
        let [mover, waiter] = self.halves();
        mover.banked - waiter.banked
    }

    #[inline]
    fn marbles_in_play(self) -> i32 {
        let [mover, waiter] = self.halves();
        mover.in_row + waiter.in_row
    }
}

/// One player's row and end zone.
pub(in crate::mancala::solver) struct Half {
    /// Only as many count as the row is long.
    pub holes: [u8; 16],
    pub in_row: i32,
    pub banked: i32,
}

impl Half {
    /// Stands for the count of a hole that the other player owns.
    pub const TUZDYK: u8 = u8::MAX;
}

/// The position after a move, from the side that moves next.
#[derive(Clone, Copy, Default)]
pub(in crate::mancala::solver) struct Sown<P> {
    pub next: P,
    pub extra_turn: bool,
}

impl<P> Sown<P> {
    #[inline]
    pub fn passing_the_turn(next: P) -> Self {
        Self {
            next,
            extra_turn: false,
        }
    }

    /// Turns a score of the next position to the sower's side.
    #[inline]
    pub fn for_sower(&self, score: i32) -> i32 {
        if self.extra_turn { score } else { -score }
    }
}
