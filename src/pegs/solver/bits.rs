//! Positions as bits, one for each hole, and jumps as masks on them.

use crate::pegs::{Board, Hole, Jump, Position};

pub(super) type Pegs = u64;

pub(super) fn bit(hole: Hole) -> Pegs {
    1 << hole.index()
}

pub(super) fn pack(position: &Position) -> Pegs {
    position.pegs().map(bit).sum()
}

#[derive(Clone, Copy)]
pub(super) struct Mask {
    pub jump: Jump,
    /// The jump's three holes. Making it flips them all.
    pub holes: Pegs,
    /// The two of them that must hold a peg.
    pegs: Pegs,
}

pub(super) struct Masks(pub Vec<Mask>);

impl Masks {
    pub fn new(board: Board) -> Self {
        let mask = |jump: Jump| {
            let pegs = bit(jump.from()) | bit(jump.over());
            Mask { jump, holes: pegs | bit(jump.to()), pegs }
        };
        Self(board.jumps().map(mask).collect())
    }

    /// Each legal jump, with the pegs after it.
    pub fn jumps(&self, pegs: Pegs) -> impl Iterator<Item = (Jump, Pegs)> {
        self.0
            .iter()
            .filter(move |mask| pegs & mask.holes == mask.pegs)
            .map(move |mask| (mask.jump, pegs ^ mask.holes))
    }
}
