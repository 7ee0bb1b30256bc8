//! What each jump does to a position's keys and pagoda totals, so that a search need not add them
//! up again.

use super::grid::{self, Grid, STEPS};
use super::keys::{KeyTable, Keys};
use super::pagoda::{Pagodas, Totals};
use crate::pegs::solver::bits::ones;

/// No position has more jumps than this.
pub(super) const MOST_JUMPS: usize = 38;
/// Rotated by these, the jumps along rows and along columns never share a bit, so one loop takes both.
const ROTATIONS: [u32; 2] = [0, 28];
const CELLS: usize = Grid::BITS as usize;

pub(super) struct Jumps {
    pub keys: KeyTable,
    pub pagodas: Pagodas,
    /// They are indexed by the cell that is jumped, rotated by its direction's `ROTATIONS`.
    changes: Box<[Change; CELLS]>,
}

/// All that a jump along one line of three holes changes, ready to apply.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub keys: Keys,
    /// The three holes, which the jump flips.
    pub line: Grid,
    /// The line's lowest cell.
    first: Grid,
    /// What the totals lose when the peg lands on `first`, and when it starts there.
    losses: [Totals; 2],
}

impl Change {
    fn new(over: u32, step: u32, keys: &KeyTable, pagodas: &Pagodas) -> Self {
        let first = 1 << (over - step);
        let last = 1 << (over + step);
        let line = first | (1 << over) | last;
        let loss_landing_on = |landing: Grid| pagodas.surplus(line ^ landing, landing);
        Self {
            keys: keys.of(line),
            line,
            first,
            losses: [loss_landing_on(first), loss_landing_on(last)],
        }
    }

    /// What the pagodas' totals lose when the jump is made from this position.
    #[inline(always)]
    pub fn loss(&self, before: Grid) -> Totals {
        let starts_on_first = before & self.first != 0;
        self.losses[usize::from(starts_on_first)]
    }
}

impl Jumps {
    pub fn new() -> Self {
        let keys = KeyTable::new();
        let pagodas = Pagodas::new();
        let mut changes = Box::new([Change::default(); CELLS]);
        for (step, rotation) in STEPS.into_iter().zip(ROTATIONS) {
            for over in ones(grid::middles(step)) {
                let index = (over + rotation) as usize % CELLS;
                changes[index] = Change::new(over, step, &keys, &pagodas);
            }
        }
        Self {
            keys,
            pagodas,
            changes,
        }
    }

    #[inline(always)]
    pub fn legal(&self, pegs: Grid) -> impl Iterator<Item = &Change> {
        let along_rows = grid::jumpable(pegs, STEPS[0]).rotate_left(ROTATIONS[0]);
        let along_columns = grid::jumpable(pegs, STEPS[1]).rotate_left(ROTATIONS[1]);
        // The remainder changes nothing, but it spares a check of the bounds.
        ones(along_rows | along_columns).map(|index| &self.changes[index as usize % CELLS])
    }
}
