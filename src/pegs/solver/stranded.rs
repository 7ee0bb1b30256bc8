//! Finds the pegs that can never take part in a jump again.

use std::collections::HashSet;

use super::bits::{Jumps, bit, pack};
use crate::pegs::{Hole, Position};

/// A few milliseconds' worth.
const MOST_POSITIONS: usize = 4_000;

/// Tries every way of playing on. It is empty if those are too many, since then nothing is proved.
pub(crate) fn stranded(position: &Position) -> Vec<Hole> {
    let jumps = Jumps::new(position.board());
    let mut untouched = pack(position);
    let (mut open, mut seen) = (vec![untouched], HashSet::new());
    while let Some(pegs) = open.pop() {
        if untouched == 0 || seen.len() > MOST_POSITIONS {
            return Vec::new();
        }
        for next in jumps.after(pegs) {
            untouched &= next;
            if seen.insert(next) {
                open.push(next);
            }
        }
    }
    position
        .pegs()
        .filter(|&peg| untouched & bit(peg) != 0)
        .collect()
}
