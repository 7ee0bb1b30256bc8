//! Every position that can be reached from the empty centre and still be won, worked out afresh.
//!
//! A win from the centre can always end there, and played backwards with pegs and holes swapped it
//! is another such win. So the second half of the game mirrors the first, and only the positions
//! with 17 pegs or more need finding (Bell, arXiv:0903.3696).

use super::grid::{self, CENTRE, FULL, Grid, STEPS};
use super::pagoda::{Pagodas, Worth};
use super::set::{KeyTable, Keys, Set, least, xor};
use crate::budget::{Budget, Spent};

const HALFWAY: u32 = 17;

pub(super) struct Central {
    winning: Set,
}

/// All that one jump changes, ready to apply.
#[derive(Clone, Copy, Default)]
struct Change {
    keys: Keys,
    line: Grid,
    /// When the peg comes from the higher cell, and from the lower.
    cost: [Worth; 2],
}

struct Builder<'a> {
    keys: &'a KeyTable,
    pagodas: &'a Pagodas,
    /// By direction, and by the cell that is jumped.
    changes: Box<[[Change; 64]; 2]>,
    /// Room for the jumps of a batch of positions. Listing them first, and only then looking them
    /// up, keeps the loops free of branches and lets the look-ups overlap.
    found: Vec<(u32, Grid)>,
}

const BATCH: usize = 64;

impl Central {
    pub fn new(keys: &KeyTable, pagodas: &Pagodas, budget: &mut Budget) -> Result<Self, Spent> {
        let mut builder = Builder::new(keys, pagodas);
        let (mut reached, mut winning) = (Set::new(), Set::new());
        let mut level = vec![FULL ^ CENTRE];
        reached.insert(least(keys.keys(level[0])));
        for _ in HALFWAY..32 {
            level =
                builder.next_level(&level, Builder::jumps, |key| reached.insert(key), budget)?;
        }

        // A position with 16 pegs can be won if its complement was reached.
        level = builder.next_level(
            &level,
            Builder::mirrored_jumps,
            |key| reached.contains(key) && winning.insert(key),
            budget,
        )?;
        for _ in HALFWAY..32 {
            level = builder.next_level(
                &level,
                Builder::jumps_back,
                |key| reached.contains(key) && winning.insert(key),
                budget,
            )?;
        }
        Ok(Self { winning })
    }

    /// For a position that was reached from the empty centre.
    pub fn is_winnable(&self, keys: &KeyTable, pegs: Grid) -> bool {
        let first_half = if pegs.count_ones() >= HALFWAY { pegs } else { FULL ^ pegs };
        pegs.count_ones() == 1 || self.winning.contains(least(keys.keys(first_half)))
    }
}

impl<'a> Builder<'a> {
    fn new(keys: &'a KeyTable, pagodas: &'a Pagodas) -> Self {
        let mut changes = Box::new([[Change::default(); 64]; 2]);
        for (changes, step) in changes.iter_mut().zip(STEPS) {
            for over in grid::cells(FULL & FULL << step & FULL >> step) {
                let line = grid::line(over, step);
                let cost = [over - step, over + step]
                    .map(|to| pagodas.worth(line ^ 1 << to).minus(pagodas.worth(1 << to)));
                changes[over as usize] = Change { keys: keys.keys(line), line, cost };
            }
        }
        Self { keys, pagodas, changes, found: vec![(0, 0); BATCH * 38 + 1] }
    }

    /// The positions that `expand` leads to from this level, and that `keep` wants.
    #[inline]
    fn next_level(
        &mut self,
        level: &[Grid],
        expand: impl Fn(&mut Self, Grid, usize) -> usize,
        mut keep: impl FnMut(u32) -> bool,
        budget: &mut Budget,
    ) -> Result<Vec<Grid>, Spent> {
        let mut next = Vec::new();
        for batch in level.chunks(BATCH) {
            budget.spend_many(BATCH as u64)?;
            let count = batch.iter().fold(0, |count, &pegs| expand(self, pegs, count));
            let mut kept = 0;
            for index in 0..count {
                self.found[kept] = self.found[index];
                kept += usize::from(keep(self.found[kept].0));
            }
            next.extend(self.found[..kept].iter().map(|&(_, pegs)| pegs));
        }
        Ok(next)
    }

    /// The jumps that no pagoda rules out.
    #[inline]
    fn jumps(&mut self, pegs: Grid, count: usize) -> usize {
        self.list(pegs, pegs, self.pagodas.spare(pegs, CENTRE).into(), count)
    }

    /// The same, with pegs and holes swapped afterwards.
    #[inline]
    fn mirrored_jumps(&mut self, pegs: Grid, count: usize) -> usize {
        self.list(pegs, FULL ^ pegs, self.pagodas.spare(pegs, CENTRE).into(), count)
    }

    /// Taking a jump back is making one with pegs and holes swapped.
    #[inline]
    fn jumps_back(&mut self, pegs: Grid, count: usize) -> usize {
        self.list(FULL ^ pegs, pegs, None, count)
    }

    /// Makes each jump that `pegs` has on `target`, and adds the results after the first `count`.
    #[inline(always)]
    fn list(&mut self, pegs: Grid, target: Grid, spare: Option<Worth>, mut count: usize) -> usize {
        let keys = self.keys.keys(target);
        for (changes, step) in self.changes.iter().zip(STEPS) {
            for over in grid::cells(grid::jumpable(pegs, step)) {
                let change = &changes[over as usize & 63];
                self.found[count] = (least(xor(keys, change.keys)), target ^ change.line);
                let cost = change.cost[(pegs >> (over - step) & 1) as usize];
                count += usize::from(spare.is_none_or(|spare| spare.minus(cost).is_enough()));
            }
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_winning_set_has_its_published_size() {
        let central =
            Central::new(&KeyTable::new(), &Pagodas::new(), &mut Budget::unlimited()).unwrap();
        assert_eq!(2 * central.winning.len(), 1_679_072);
    }
}
