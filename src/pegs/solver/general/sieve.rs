//! Sifts out the positions that cannot reach an end, learning pagodas from them as it goes.

use std::cmp::Reverse;

use super::beam::Level;
use super::pagoda::{Pagoda, PagodaFinder};
use crate::pegs::solver::bits::Pegs;
use crate::search::{Budget, Spent};

/// Each level has this many of its positions tried for a new pagoda, at first.
const FIRST_TRIES: usize = 8;
/// A pagoda that pays for its finding earns this many more tries, up to the limit.
const EARNED_TRIES: usize = 4;
const MOST_TRIES: usize = 32;
/// A pagoda is worth keeping if it removes more than one position in this many.
const KEEP_ABOVE_ONE_IN: usize = 2000;
/// It has paid for its finding if it removes this many positions besides.
const PAYS_FOR_FINDING: usize = 100;
/// Weighing this many positions takes as long as one of a budget's nodes.
const WEIGHINGS_PER_NODE: u64 = 16;

pub(super) struct Sieve<'a> {
    finder: &'a PagodaFinder,
    end: Pegs,
    /// The most useful comes first.
    pagodas: Vec<Pagoda>,
}

/// A pagoda that has been used on a level.
struct Used {
    pagoda: Pagoda,
    removed: usize,
}

impl<'a> Sieve<'a> {
    pub fn new(finder: &'a PagodaFinder, end: Pegs) -> Self {
        Self {
            finder,
            end,
            pagodas: Vec::new(),
        }
    }

    pub fn sift(&mut self, level: &mut Level, budget: &mut Budget) -> Result<(), Spent> {
        let mut all_used = Vec::new();
        for pagoda in std::mem::take(&mut self.pagodas) {
            all_used.push(apply(pagoda, level, budget)?);
        }
        all_used.extend(self.apply_new_pagodas(level, budget)?);

        all_used.retain(|used| used.removed > level.len() / KEEP_ABOVE_ONE_IN);
        all_used.sort_by_key(|used| Reverse(used.removed));
        self.pagodas = all_used.into_iter().map(|used| used.pagoda).collect();
        Ok(())
    }

    /// Seeks pagodas against a sample of the level. One that rules out a position often rules out many.
    fn apply_new_pagodas(
        &self,
        level: &mut Level,
        budget: &mut Budget,
    ) -> Result<Vec<Used>, Spent> {
        let mut all_used = Vec::new();
        let mut tries = level.len().min(FIRST_TRIES);
        let mut sample = 0;
        while tries > 0 && !level.is_empty() {
            budget.spend_many(self.finder.cost())?;
            tries -= 1;
            sample = next_sample(sample, level.len());
            if let Some(pagoda) = self.finder.refute(level[sample], self.end) {
                let used = apply(pagoda, level, budget)?;
                if used.removed > PAYS_FOR_FINDING + level.len() / KEEP_ABOVE_ONE_IN {
                    tries = (tries + EARNED_TRIES).min(MOST_TRIES);
                }
                all_used.push(used);
            }
        }
        Ok(all_used)
    }
}

/// A stride of the golden ratio, 0.618, spreads the samples evenly.
fn next_sample(last: usize, len: usize) -> usize {
    let stride = len * 618 / 1000 + 1;
    (last + stride) % len
}

/// Removes the positions that a pagoda rules out.
fn apply(pagoda: Pagoda, level: &mut Level, budget: &mut Budget) -> Result<Used, Spent> {
    let before = level.len();
    budget.spend_many(before as u64 / WEIGHINGS_PER_NODE)?;
    level.retain(|&pegs| pagoda.allows(pegs));
    Ok(Used {
        pagoda,
        removed: before - level.len(),
    })
}
