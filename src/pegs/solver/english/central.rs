//! Every position that can be reached from the empty centre and still be won, worked out afresh.
//!
//! A win from the centre can always end there, and played backwards with pegs and holes swapped it
//! is another such win. So the second half of the game mirrors the first, and only the positions
//! with 17 pegs or more need finding (Bell, arXiv:0903.3696).

use std::hint::select_unpredictable;

use super::grid::{CENTRE, FULL, Grid};
use super::jumps::{Jumps, MOST_JUMPS};
use super::keys::{Key, shared_key};
use super::pagoda::is_enough;
use super::set::KeySet;
use crate::pegs::solver::bits::ones;
use crate::search::{Budget, Spent};

const START: Grid = FULL ^ CENTRE;
/// The first half of the game ends with this many pegs.
pub(super) const HALFWAY: u32 = 17;
const JUMPS_TO_HALFWAY: u32 = START.count_ones() - HALFWAY;
/// These are the twelve holes at the ends of the arms.
const RIM: Grid = 0x001c_0041_4141_001c;
/// No position of the first half has this key. It stands in for those that a pagoda rules out,
/// and counts as seen, so that they are dropped.
const HOPELESS: Key = 0;

/// A thread takes this many positions at a time.
const PARCEL: usize = 4096;
/// A batch has room for this many neighbours, and so for those of this many positions.
const BATCH_ROOM: usize = 1024;
const BATCH_POSITIONS: usize = BATCH_ROOM / MOST_JUMPS;
/// The two largest levels take this much memory.
const LEVEL_MEGABYTES: usize = 24;

/// The positions with some number of pegs, in parcels for the threads.
type Level = Vec<Vec<Grid>>;

/// Which neighbours of a position make up the next level.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// The positions after a jump, unless a pagoda rules them out.
    Forwards,
    /// The positions after a jump, with their pegs and holes then swapped.
    Mirrored,
    /// The positions before a jump.
    Backwards,
}

struct Builder<'a> {
    jumps: &'a Jumps,
    /// The positions that can be reached from the start.
    reached: KeySet,
    /// Those of them that can also be won.
    winning: KeySet,
}

/// The neighbours of a few positions. Listing them first and looking them up afterwards keeps both
/// loops free of branches.
struct Batch {
    keys: [Key; BATCH_ROOM],
    positions: [Grid; BATCH_ROOM],
    len: usize,
}

/// The winning positions of the first half, by the key that mirror images share.
pub(super) fn winning_set(jumps: &Jumps, budget: &mut Budget) -> Result<KeySet, Spent> {
    let builder = Builder::new(jumps, budget)?;
    let mut level = vec![vec![START]];
    for _ in 0..JUMPS_TO_HALFWAY {
        level = builder.next_level(&level, Step::Forwards, budget)?;
    }
    level = builder.winners_at_halfway(level, budget)?;
    for _ in 0..JUMPS_TO_HALFWAY {
        level = builder.next_level(&level, Step::Backwards, budget)?;
    }
    Ok(builder.winning)
}

impl<'a> Builder<'a> {
    fn new(jumps: &'a Jumps, budget: &Budget) -> Result<Self, Spent> {
        let reached = KeySet::new(budget)?;
        let winning = KeySet::new(budget)?;
        budget.afford(LEVEL_MEGABYTES)?;
        reached.insert(HOPELESS);
        winning.insert(HOPELESS);
        reached.insert(shared_key(jumps.keys.of(START)));
        Ok(Self {
            jumps,
            reached,
            winning,
        })
    }

    /// A position with 16 pegs can be won if its complement was reached, so the winners with 17
    /// come in pairs. A pair has at most 13 pegs on the rim, so one of the two has six or fewer:
    /// those lead to their partners, and the partners lead back.
    fn winners_at_halfway(&self, mut level: Level, budget: &mut Budget) -> Result<Level, Spent> {
        for parcel in &mut level {
            parcel.retain(|pegs| (pegs & RIM).count_ones() <= 6);
        }
        level = self.next_level(&level, Step::Mirrored, budget)?;
        let partners = self.next_level(&level, Step::Mirrored, budget)?;
        level.extend(partners);
        Ok(level)
    }

    /// The new positions that this level leads to.
    fn next_level(&self, level: &Level, step: Step, budget: &mut Budget) -> Result<Level, Spent> {
        let parcels = level.iter().flat_map(|parcel| parcel.chunks(PARCEL));
        // Naming each step has the compiler make a loop for it, with no test of the step inside.
        budget.share_out(parcels, |parcel, budget| match step {
            Step::Forwards => self.expand(parcel, Step::Forwards, budget),
            Step::Mirrored => self.expand(parcel, Step::Mirrored, budget),
            Step::Backwards => self.expand(parcel, Step::Backwards, budget),
        })
    }

    /// The new positions that one parcel leads to.
    #[inline(always)]
    fn expand(&self, parcel: &[Grid], step: Step, budget: &mut Budget) -> Result<Vec<Grid>, Spent> {
        let mut batch = Batch::new();
        let mut found = Vec::new();
        for positions in parcel.chunks(BATCH_POSITIONS) {
            budget.spend_many(BATCH_POSITIONS as u64)?;
            batch.len = 0;
            for &pegs in positions {
                self.list_neighbours(pegs, step, &mut batch);
            }
            self.keep_new(&batch, step, &mut found);
        }
        found.shrink_to_fit();
        Ok(found)
    }

    #[inline(always)]
    fn list_neighbours(&self, pegs: Grid, step: Step, batch: &mut Batch) {
        let swapped = FULL ^ pegs;
        // Taking a jump back is making one with pegs and holes swapped.
        let jumping = if step == Step::Backwards {
            swapped
        } else {
            pegs
        };
        let listed = if step == Step::Mirrored {
            swapped
        } else {
            pegs
        };
        let keys = self.jumps.keys.of(listed);
        let surplus = self.jumps.pagodas.surplus(pegs, CENTRE);
        for change in self.jumps.legal(jumping) {
            let has_hope = step == Step::Backwards || is_enough(surplus - change.loss(pegs));
            let key = select_unpredictable(has_hope, shared_key(keys ^ change.keys), HOPELESS);
            batch.push(key, listed ^ change.line);
        }
    }

    /// Notes the positions of a batch that are new to this step's set, and adds them to `found`.
    #[inline(always)]
    fn keep_new(&self, batch: &Batch, step: Step, found: &mut Vec<Grid>) {
        const WORD: usize = u64::BITS as usize;
        let set = match step {
            Step::Forwards => &self.reached,
            Step::Mirrored | Step::Backwards => &self.winning,
        };
        let key_chunks = batch.keys[..batch.len].chunks(WORD);
        for (keys, positions) in key_chunks.zip(batch.positions.chunks(WORD)) {
            // This has a bit for each key that looks new. Reading is much cheaper than inserting.
            let mut unseen = 0;
            for &key in keys.iter().rev() {
                let is_reachable = step == Step::Forwards || self.reached.contains(key);
                unseen = (unseen << 1) | u64::from(is_reachable && !set.contains(key));
            }
            for index in ones(unseen) {
                if set.insert(keys[index as usize]) {
                    found.push(positions[index as usize]);
                }
            }
        }
    }
}

impl Batch {
    fn new() -> Self {
        Self {
            keys: [0; BATCH_ROOM],
            positions: [0; BATCH_ROOM],
            len: 0,
        }
    }

    #[inline(always)]
    fn push(&mut self, key: Key, pegs: Grid) {
        // A batch never fills, but the remainder spares a check of the bounds.
        let index = self.len % BATCH_ROOM;
        self.keys[index] = key;
        self.positions[index] = pegs;
        self.len += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_winning_set_has_its_published_size() {
        let set = winning_set(&Jumps::new(), &mut Budget::unlimited()).unwrap();
        // One of the keys is `HOPELESS`.
        let first_half = set.len() - 1;
        assert_eq!(2 * first_half, 1_679_072);
    }
}
