//! All the positions with one number of marbles in play, and what is known of each.

use bytemuck::{Pod, Zeroable};

use crate::mancala::solver::guesser::Guessable;
use crate::mancala::solver::packed::Oware;
use crate::mancala::solver::row::Rows;

const ROW_LENGTH: usize = Oware::ROW_LENGTH as usize;

/// Which of a position's two players a share belongs to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Mover,
    Waiter,
}

/// What one player can make sure of. From the top: four bits for `with_no_past`, four for `sure`,
/// and eight that grow as the plan for it goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Share(u16);

/// It grows with each move of a player's plan, whatever the opponent does, up to the next capture.
/// It stands still only in a circle where the player always has their share at home.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Progress(u16);

/// The mover's share and the waiter's in each position, in the order of `Numbering`.
pub(super) struct Level {
    pub numbering: Numbering,
    pub shares: Vec<[Share; 2]>,
}

/// Numbers the positions of a level from 0.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    pub marbles: usize,
    pub count: usize,
    first_key: u64,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Mover, Self::Waiter];

    /// The same player's role one move earlier or later.
    #[inline]
    pub fn swapped(self) -> Self {
        match self {
            Self::Mover => Self::Waiter,
            Self::Waiter => Self::Mover,
        }
    }
}

impl Share {
    const PROGRESS_MASK: u16 = 0x0fff;

    /// So many marbles, by a plan that is this many steps from its end.
    #[inline]
    pub fn new(sure: u8, steps: u8) -> Self {
        Self(u16::from_be_bytes([sure << 4 | sure, u8::MAX - steps]))
    }

    /// The marbles that the player gets, whichever position on the way returns.
    #[inline]
    pub fn sure(self) -> u8 {
        ((self.0 & Self::PROGRESS_MASK) >> 8) as u8
    }

    /// The same or more, where no earlier position can return, as after a capture.
    #[inline]
    pub fn with_no_past(self) -> u8 {
        (self.0 >> 12) as u8
    }

    pub fn raised_with_no_past(self, marbles: u8) -> Self {
        Self(self.0 & Self::PROGRESS_MASK | u16::from(marbles) << 12)
    }

    #[inline]
    pub fn progress(self) -> Progress {
        Progress(self.0 & Self::PROGRESS_MASK)
    }
}

impl Level {
    #[inline]
    pub fn shares(&self, position: Oware) -> [Share; 2] {
        self.shares[self.numbering.number(position)]
    }
}

impl Numbering {
    pub fn new(marbles: usize) -> Self {
        let keys = Rows::<ROW_LENGTH>::keys_with(marbles);
        Self {
            marbles,
            count: (keys.end - keys.start) as usize,
            first_key: keys.start,
        }
    }

    #[inline]
    pub fn number(self, position: Oware) -> usize {
        (position.rows().key() - self.first_key) as usize
    }

    #[inline]
    pub fn position(self, number: usize) -> Oware {
        Oware::of_rows(Rows::with_key(self.first_key + number as u64, self.marbles))
    }
}

/// What a player gets from a move on, if it is a capture. `role` is theirs before it, and `lower` has
/// every level below the one that it was made in.
#[inline]
pub(super) fn share_by_capture(lower: &[&Level], after: Oware, role: Role) -> Option<u8> {
    let left = after.marbles_in_play() as usize;
    let later = lower.get(left)?.shares(after)[role.swapped() as usize].with_no_past();
    let captured = match role {
        Role::Mover => (lower.len() - left) as u8,
        Role::Waiter => 0,
    };
    Some(captured + later)
}

/// What the player in this role gets if the game ends here.
#[inline]
pub(super) fn share_by_sweep(position: Oware, role: Role) -> u8 {
    position.halves()[role as usize].in_row as u8
}
