//! Finds the pegs that can never take part in a jump again.

use rustc_hash::FxHashSet;

use super::bits::JumpMasks;
use crate::pegs::{Hole, Position};

/// This many positions take a few milliseconds at most.
const MOST_POSITIONS: usize = 4_000;

/// Tries every way of playing on. If those are too many then nothing is proved, and no peg is named.
pub(crate) fn stranded(position: &Position) -> Vec<Hole> {
    let jumps = JumpMasks::new(position.board());
    let mut untouched = position.bits();
    let mut to_visit = vec![position.bits()];
    let mut seen = FxHashSet::default();
    while let Some(pegs) = to_visit.pop() {
        if untouched == 0 || seen.len() > MOST_POSITIONS {
            return Vec::new();
        }
        for after in jumps.successors(pegs) {
            untouched &= after;
            if seen.insert(after) {
                to_visit.push(after);
            }
        }
    }
    Hole::each_in(untouched).collect()
}
