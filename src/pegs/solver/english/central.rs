//! Every position that can be reached from the empty centre and still be won, worked out afresh.
//!
//! A win from the centre can always end there, and played backwards with pegs and holes swapped it
//! is another such win. So the second half of the game mirrors the first, and only the positions
//! with 17 pegs or more need finding (Bell, arXiv:0903.3696).

use std::hint::select_unpredictable;

use super::grid::{self, CENTRE, FULL, Grid, STEPS};
use super::pagoda::{Pagodas, Worth, is_enough};
use super::set::{KeyTable, Keys, Set, least};
use crate::budget::{Budget, Spent};
use crate::pegs::solver::bits::ones;

const HALFWAY: u32 = 17;
/// The twelve holes at the ends of the arms.
const RIM: Grid = 0x001c_0041_4141_001c;
/// A key that no position of the first half has. It stands in for those that a pagoda rules out,
/// and counts as seen, so that they are dropped.
const HOPELESS: u32 = 0;

pub(super) struct Central {
    winning: Set,
}

/// All that one jump changes, ready to apply.
#[derive(Clone, Copy, Default)]
struct Change {
    keys: Keys,
    line: Grid,
    /// The lowest cell of the line.
    first: Grid,
    /// When the peg lands there, and when it starts there.
    cost: [Worth; 2],
}

struct Builder<'a> {
    keys: &'a KeyTable,
    pagodas: &'a Pagodas,
    /// By the cell that is jumped, rotated by its direction's `ROTATIONS`.
    changes: Box<[Change; 64]>,
    reached: Set,
    winning: Set,
}

/// Which positions to list for each one in a level.
#[derive(Clone, Copy, PartialEq)]
enum Expand {
    /// Those after a jump, unless a pagoda rules them out.
    Forwards,
    /// The same, with pegs and holes swapped.
    Mirrored,
    /// Those before a jump.
    Backwards,
}

/// Positions are expanded this many at a time. None has more than 38 jumps.
const BATCH: usize = 26;
const ROOM: usize = 1024;
/// Rotated by these, the jumps along rows and along columns never share a bit, so one loop takes both.
const ROTATIONS: [u32; 2] = [0, 28];

impl Central {
    pub fn new(keys: &KeyTable, pagodas: &Pagodas, budget: &mut Budget) -> Result<Self, Spent> {
        let mut builder = Builder::new(keys, pagodas);
        let mut level = vec![FULL ^ CENTRE];
        builder.reached.insert(least(keys.keys(level[0])));
        for _ in HALFWAY..32 {
            level = builder.next_level(&level, Expand::Forwards, budget)?;
        }
        // A position with 16 pegs can be won if its complement was reached, so the winners with 17
        // come in pairs. A pair has at most 13 pegs on the rim, so one of the two has six or fewer:
        // those lead to their partners, and the partners lead back.
        level.retain(|pegs| (pegs & RIM).count_ones() <= 6);
        level = builder.next_level(&level, Expand::Mirrored, budget)?;
        level.extend(builder.next_level(&level, Expand::Mirrored, budget)?);
        for _ in HALFWAY..32 {
            level = builder.next_level(&level, Expand::Backwards, budget)?;
        }
        Ok(Self { winning: builder.winning })
    }

    /// For a position that was reached from the empty centre.
    pub fn is_winnable(&self, keys: &KeyTable, pegs: Grid) -> bool {
        let first_half = if pegs.count_ones() >= HALFWAY { pegs } else { FULL ^ pegs };
        self.winning.contains(least(keys.keys(first_half)))
    }
}

impl<'a> Builder<'a> {
    fn new(keys: &'a KeyTable, pagodas: &'a Pagodas) -> Self {
        let mut changes = Box::new([Change::default(); 64]);
        for (step, rotation) in STEPS.into_iter().zip(ROTATIONS) {
            for over in grid::cells(FULL & FULL << step & FULL >> step) {
                let line = grid::line(over, step);
                let cost =
                    [over - step, over + step].map(|to| pagodas.spare(line ^ 1 << to, 1 << to));
                changes[(over + rotation) as usize % 64] =
                    Change { keys: keys.keys(line), line, first: 1 << (over - step), cost };
            }
        }
        let (mut reached, mut winning) = (Set::new(), Set::new());
        reached.insert(HOPELESS);
        winning.insert(HOPELESS);
        Self { keys, pagodas, changes, reached, winning }
    }

    /// The new positions that this level leads to. Listing a batch first and looking it up
    /// afterwards keeps both loops free of branches.
    #[inline(always)]
    fn next_level(
        &mut self,
        level: &[Grid],
        expand: Expand,
        budget: &mut Budget,
    ) -> Result<Vec<Grid>, Spent> {
        let (mut keys, mut listed, mut next) = ([0; ROOM], [0; ROOM], Vec::new());
        for batch in level.chunks(BATCH) {
            budget.spend_many(BATCH as u64)?;
            let mut count = 0;
            for &pegs in batch {
                self.list(pegs, expand, |key, pegs| {
                    (keys[count % ROOM], listed[count % ROOM]) = (key, pegs);
                    count += 1;
                });
            }
            for (keys, listed) in keys[..count].chunks(64).zip(listed.chunks(64)) {
                let mut keep = |key| match expand {
                    Expand::Forwards => self.reached.insert(key),
                    _ => self.reached.contains(key) && self.winning.insert(key),
                };
                let kept = keys.iter().rev().fold(0, |kept, &key| kept << 1 | u64::from(keep(key)));
                next.extend(ones(kept).map(|index| listed[index as usize]));
            }
        }
        Ok(next)
    }

    #[inline(always)]
    fn list(&self, pegs: Grid, expand: Expand, mut found: impl FnMut(u32, Grid)) {
        // Taking a jump back is making one with pegs and holes swapped.
        let jumping = if expand == Expand::Backwards { FULL ^ pegs } else { pegs };
        let changed = if expand == Expand::Mirrored { FULL ^ pegs } else { pegs };
        let (keys, spare) = (self.keys.keys(changed), self.pagodas.spare(pegs, CENTRE));
        let jumps = |direction: usize| {
            grid::jumpable(jumping, STEPS[direction]).rotate_left(ROTATIONS[direction])
        };
        for jump in ones(jumps(0) | jumps(1)) {
            let change = &self.changes[jump as usize % 64];
            let cost = change.cost[usize::from(pegs & change.first != 0)];
            let has_hope = expand == Expand::Backwards || is_enough(spare - cost);
            found(
                select_unpredictable(has_hope, least(keys ^ change.keys), HOPELESS),
                changed ^ change.line,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_winning_set_has_its_published_size() {
        let central =
            Central::new(&KeyTable::new(), &Pagodas::new(), &mut Budget::unlimited()).unwrap();
        assert_eq!(2 * (central.winning.len() - 1), 1_679_072);
    }
}
