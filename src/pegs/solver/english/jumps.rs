//! What each jump does to a position's keys and pagoda totals, so that a search need not add them up again.

use super::grid::{self, FULL, Grid, STEPS};
use super::pagoda::{Pagodas, Worth};
use super::set::{KeyTable, Keys};
use crate::pegs::solver::bits::ones;

/// No position has more.
pub(super) const MOST_JUMPS: usize = 38;
/// Rotated by these, the jumps along rows and along columns never share a bit, so one loop takes both.
const ROTATIONS: [u32; 2] = [0, 28];

pub(super) struct Jumps {
    pub keys: KeyTable,
    pub pagodas: Pagodas,
    /// By the cell that is jumped, rotated by its direction's `ROTATIONS`.
    changes: Box<[Change; 64]>,
}

/// All that one jump changes, ready to apply.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub keys: Keys,
    pub line: Grid,
    /// The lowest cell of the line.
    first: Grid,
    /// When the peg lands there, and when it starts there.
    cost: [Worth; 2],
}

impl Change {
    #[inline(always)]
    pub fn cost(&self, before: Grid) -> Worth {
        self.cost[usize::from(before & self.first != 0)]
    }
}

impl Jumps {
    pub fn new() -> Self {
        let (keys, pagodas) = (KeyTable::new(), Pagodas::new());
        let mut changes = Box::new([Change::default(); 64]);
        for (step, rotation) in STEPS.into_iter().zip(ROTATIONS) {
            for over in ones(FULL & FULL << step & FULL >> step) {
                let line = grid::line(over, step);
                let cost =
                    [over - step, over + step].map(|to| pagodas.spare(line ^ 1 << to, 1 << to));
                changes[(over + rotation) as usize % 64] = Change {
                    keys: keys.keys(line),
                    line,
                    first: 1 << (over - step),
                    cost,
                };
            }
        }
        Self {
            keys,
            pagodas,
            changes,
        }
    }

    /// The legal ones.
    #[inline(always)]
    pub fn of(&self, pegs: Grid) -> impl Iterator<Item = &Change> {
        let jumps = |way: usize| grid::jumpable(pegs, STEPS[way]).rotate_left(ROTATIONS[way]);
        ones(jumps(0) | jumps(1)).map(|jump| &self.changes[jump as usize % 64])
    }
}
