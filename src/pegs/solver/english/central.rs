//! Every position that can be reached from the empty centre and still be won, worked out afresh.
//!
//! A win from the centre can always end there, and played backwards with pegs and holes swapped it
//! is another such win. So the second half of the game mirrors the first, and only the positions
//! with 17 pegs or more need finding (Bell, arXiv:0903.3696).

use std::hint::select_unpredictable;

use super::grid::{CENTRE, FULL, Grid};
use super::jumps::{Jumps, MOST_JUMPS};
use super::pagoda::is_enough;
use super::set::{Set, least};
use crate::pegs::solver::bits::ones;
use crate::search::{Budget, Spent};

pub(super) const HALFWAY: u32 = 17;
/// The twelve holes at the ends of the arms.
const RIM: Grid = 0x001c_0041_4141_001c;
/// A key that no position of the first half has. It stands in for those that a pagoda rules out,
/// and counts as seen, so that they are dropped.
const HOPELESS: u32 = 0;

struct Builder<'a> {
    jumps: &'a Jumps,
    reached: Set,
    winning: Set,
}

/// The positions with some number of pegs, in parcels for the threads.
type Level = Vec<Vec<Grid>>;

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

/// Positions are expanded this many at a time.
const BATCH: usize = ROOM / MOST_JUMPS;
const ROOM: usize = 1024;
const PARCEL: usize = 4096;
/// The two largest levels.
const LEVEL_MEGABYTES: usize = 24;

/// The first half, by the key that mirror images share.
pub(super) fn winning_set(jumps: &Jumps, budget: &mut Budget) -> Result<Set, Spent> {
    let builder = Builder {
        jumps,
        reached: Set::new(budget)?,
        winning: Set::new(budget)?,
    };
    budget.afford(LEVEL_MEGABYTES)?;
    builder.reached.insert(HOPELESS);
    builder.winning.insert(HOPELESS);
    builder
        .reached
        .insert(least(jumps.keys.keys(FULL ^ CENTRE)));
    let mut level = vec![vec![FULL ^ CENTRE]];
    for _ in HALFWAY..32 {
        level = builder.next_level(&level, Expand::Forwards, budget)?;
    }
    // A position with 16 pegs can be won if its complement was reached, so the winners with 17
    // come in pairs. A pair has at most 13 pegs on the rim, so one of the two has six or fewer:
    // those lead to their partners, and the partners lead back.
    level
        .iter_mut()
        .for_each(|parcel| parcel.retain(|pegs| (pegs & RIM).count_ones() <= 6));
    level = builder.next_level(&level, Expand::Mirrored, budget)?;
    level.extend(builder.next_level(&level, Expand::Mirrored, budget)?);
    for _ in HALFWAY..32 {
        level = builder.next_level(&level, Expand::Backwards, budget)?;
    }
    Ok(builder.winning)
}

impl Builder<'_> {
    /// The new positions that this level leads to.
    fn next_level(
        &self,
        level: &Level,
        expand: Expand,
        budget: &mut Budget,
    ) -> Result<Level, Spent> {
        let parcels = level.iter().flat_map(|parcel| parcel.chunks(PARCEL));
        // Each kind gets a loop of its own.
        budget.share_out(parcels, |parcel, budget| match expand {
            Expand::Forwards => self.expand(parcel, Expand::Forwards, budget),
            Expand::Mirrored => self.expand(parcel, Expand::Mirrored, budget),
            Expand::Backwards => self.expand(parcel, Expand::Backwards, budget),
        })
    }

    /// Listing a batch first and looking it up afterwards keeps both loops free of branches.
    #[inline(always)]
    fn expand(
        &self,
        parcel: &[Grid],
        expand: Expand,
        budget: &mut Budget,
    ) -> Result<Vec<Grid>, Spent> {
        let (mut keys, mut listed, mut next) = ([0; ROOM], [0; ROOM], Vec::new());
        let set = if expand == Expand::Forwards {
            &self.reached
        } else {
            &self.winning
        };
        let is_wanted = |key| expand == Expand::Forwards || self.reached.contains(key);
        for batch in parcel.chunks(BATCH) {
            budget.spend_many(BATCH as u64)?;
            let mut count = 0;
            for &pegs in batch {
                self.list(pegs, expand, |key, pegs| {
                    (keys[count % ROOM], listed[count % ROOM]) = (key, pegs);
                    count += 1;
                });
            }
            for (keys, listed) in keys[..count].chunks(64).zip(listed.chunks(64)) {
                let is_new = |key| u64::from(is_wanted(key) && !set.contains(key));
                let new = keys
                    .iter()
                    .rev()
                    .fold(0, |new, &key| new << 1 | is_new(key));
                let first_seen = ones(new).filter(|&index| set.insert(keys[index as usize]));
                next.extend(first_seen.map(|index| listed[index as usize]));
            }
        }
        next.shrink_to_fit();
        Ok(next)
    }

    #[inline(always)]
    fn list(&self, pegs: Grid, expand: Expand, mut found: impl FnMut(u32, Grid)) {
        // Taking a jump back is making one with pegs and holes swapped.
        let jumping = if expand == Expand::Backwards {
            FULL ^ pegs
        } else {
            pegs
        };
        let changed = if expand == Expand::Mirrored {
            FULL ^ pegs
        } else {
            pegs
        };
        let (keys, spare) = (
            self.jumps.keys.keys(changed),
            self.jumps.pagodas.spare(pegs, CENTRE),
        );
        for change in self.jumps.of(jumping) {
            let has_hope = expand == Expand::Backwards || is_enough(spare - change.cost(pegs));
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
        let central = winning_set(&Jumps::new(), &mut Budget::unlimited()).unwrap();
        assert_eq!(2 * (central.len() - 1), 1_679_072);
    }
}
