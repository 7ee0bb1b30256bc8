//! Finds all the legal jumps on a small board, with one look-up for each byte of a position.

use crate::pegs::solver::bits::{Pegs, flipped, needed, ones};
use crate::pegs::{Board, Jump};

/// A set of jumps is one word, with a bit for each.
type JumpSet = u64;

pub(super) const MOST_JUMPS: usize = JumpSet::BITS as usize;
/// This many bytes of a position are looked at, which is enough for 24 holes.
const BYTES: usize = 3;

pub(super) struct JumpTable {
    jumps: Vec<Jump>,
    /// The holes that each of the jumps flips.
    flipped: Vec<Pegs>,
    /// For each byte of a position and each value of it, the jumps that it does not rule out.
    allowed: [[JumpSet; 256]; BYTES],
}

/// A jump, known by its place in the table.
#[derive(Clone, Copy)]
pub(super) struct JumpIndex(usize);

impl JumpTable {
    pub fn new(board: Board) -> Self {
        let jumps: Vec<_> = board.jumps().collect();
        Self {
            flipped: jumps.iter().copied().map(flipped).collect(),
            allowed: std::array::from_fn(|index| allowed_by_byte(&jumps, index)),
            jumps,
        }
    }

    /// The legal jumps, in the board's order.
    #[inline]
    pub fn legal(&self, pegs: Pegs) -> impl Iterator<Item = JumpIndex> + use<> {
        let mut legal = JumpSet::MAX;
        for (allowed, byte) in self.allowed.iter().zip(pegs.to_le_bytes()) {
            legal &= allowed[usize::from(byte)];
        }
        ones(legal).map(|index| JumpIndex(index as usize))
    }

    #[inline]
    pub fn play(&self, pegs: Pegs, JumpIndex(index): JumpIndex) -> Pegs {
        pegs ^ self.flipped[index]
    }

    pub fn jump(&self, JumpIndex(index): JumpIndex) -> Jump {
        self.jumps[index]
    }
}

/// For each value of one byte of a position, the jumps that it does not rule out.
fn allowed_by_byte(jumps: &[Jump], index: usize) -> [JumpSet; 256] {
    let mut allowed = [0; 256];
    for (number, &jump) in jumps.iter().enumerate() {
        for pegs in 0..=u8::MAX {
            if byte_allows(jump, index, pegs) {
                allowed[usize::from(pegs)] |= 1 << number;
            }
        }
    }
    allowed
}

/// Whether one byte of a position has the pegs and the gap that a jump needs there.
fn byte_allows(jump: Jump, index: usize, pegs: u8) -> bool {
    let touched = byte_of(flipped(jump), index);
    let wanted = byte_of(needed(jump), index);
    pegs & touched == wanted
}

fn byte_of(pegs: Pegs, index: usize) -> u8 {
    pegs.to_le_bytes()[index]
}
