//! Positions as bits, one for each hole, and jumps as masks on them.

use crate::pegs::{Board, Hole, Jump, Position};

pub(super) type Pegs = u64;

pub(super) fn bit(hole: Hole) -> Pegs {
    1 << hole.index()
}

pub(super) fn pack(position: &Position) -> Pegs {
    position.pegs().map(bit).sum()
}

/// As a goal: the last peg may end in any hole.
pub(super) const ANYWHERE: Pegs = Pegs::MAX;

pub(super) fn goal(finish: Option<Hole>) -> Pegs {
    finish.map_or(ANYWHERE, bit)
}

/// A jump's three holes. Making it flips them all.
pub(super) fn flipped(jump: Jump) -> Pegs {
    jump.holes().into_iter().map(bit).sum()
}

/// The two pegs that a jump needs.
fn needed(jump: Jump) -> Pegs {
    bit(jump.from()) | bit(jump.over())
}

/// A board's jumps, each as the pegs that it needs and the holes that it flips.
pub(super) struct Jumps(Vec<(Pegs, Pegs)>);

impl Jumps {
    pub fn new(board: Board) -> Self {
        Self(
            board
                .jumps()
                .map(|jump| (needed(jump), flipped(jump)))
                .collect(),
        )
    }

    /// The pegs after each legal one.
    pub fn after(&self, pegs: Pegs) -> impl Iterator<Item = Pegs> {
        let legal = self
            .0
            .iter()
            .filter(move |&&(needed, flipped)| pegs & flipped == needed);
        legal.map(move |(_, flipped)| pegs ^ flipped)
    }
}

/// The number of each set bit.
#[inline]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let one = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(one)
    })
}

/// For a board of at most 24 holes and 64 jumps.
pub(super) struct Masks {
    /// Each jump with the holes that it flips.
    jumps: Vec<(Jump, Pegs)>,
    /// For each byte of a position and each value of it, the jumps that it does not rule out.
    allowed: [[u64; 256]; 3],
}

impl Masks {
    pub fn new(board: Board) -> Self {
        let jumps: Vec<_> = board.jumps().map(|jump| (jump, flipped(jump))).collect();
        let allowed = |byte: usize, value: u64| {
            let fits = |&(jump, holes): &(Jump, Pegs)| {
                (value ^ needed(jump) >> (8 * byte)) & holes >> (8 * byte) & 255 == 0
            };
            jumps
                .iter()
                .rev()
                .fold(0, |allowed, jump| allowed << 1 | u64::from(fits(jump)))
        };
        let allowed =
            std::array::from_fn(|byte| std::array::from_fn(|value| allowed(byte, value as u64)));
        Self { jumps, allowed }
    }

    /// Each legal jump, with the pegs after it.
    #[inline]
    pub fn jumps(&self, pegs: Pegs) -> impl Iterator<Item = (Jump, Pegs)> {
        let bytes = self.allowed.iter().zip(pegs.to_le_bytes());
        let legal = bytes.fold(u64::MAX, |legal, (allowed, byte)| {
            legal & allowed[usize::from(byte)]
        });
        ones(legal)
            .map(|index| self.jumps[index as usize])
            .map(move |(jump, holes)| (jump, pegs ^ holes))
    }
}
