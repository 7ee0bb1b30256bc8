//! Positions as bits, one for each hole, and jumps as masks on them.

use crate::pegs::{Board, Hole, Jump};

/// A bit for each hole that holds a peg.
pub(super) type Pegs = u64;

/// A peg in every hole.
pub(super) fn full(board: Board) -> Pegs {
    board.holes().map(Hole::bit).sum()
}

/// A jump's three holes. Making it flips them all.
pub(super) fn flipped(jump: Jump) -> Pegs {
    jump.holes().into_iter().map(Hole::bit).sum()
}

/// The two pegs that a jump needs.
pub(super) fn needed(jump: Jump) -> Pegs {
    jump.from().bit() | jump.over().bit()
}

/// The number of each set bit, lowest first.
#[inline]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        Some(lowest)
    })
}

/// All the jumps of a board, in the board's order.
pub(super) struct JumpMasks(Vec<JumpMask>);

struct JumpMask {
    needed: Pegs,
    flipped: Pegs,
}

impl JumpMasks {
    pub fn new(board: Board) -> Self {
        Self(board.jumps().map(JumpMask::new).collect())
    }

    /// The pegs after each legal jump.
    pub fn successors(&self, pegs: Pegs) -> impl Iterator<Item = Pegs> {
        let legal = self.0.iter().filter(move |jump| jump.is_legal(pegs));
        legal.map(move |jump| pegs ^ jump.flipped)
    }
}

impl JumpMask {
    fn new(jump: Jump) -> Self {
        Self {
            needed: needed(jump),
            flipped: flipped(jump),
        }
    }

    fn is_legal(&self, pegs: Pegs) -> bool {
        pegs & self.flipped == self.needed
    }
}
