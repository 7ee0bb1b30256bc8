//! Sifts out the positions that cannot end in one hole, learning pagodas from them as it goes.

use super::pagoda::{Finder, Pagoda};
use crate::pegs::Hole;
use crate::pegs::solver::bits::{Pegs, bit};
use crate::search::{Budget, Spent};

pub(super) struct Sieve<'a> {
    finder: &'a Finder,
    finish: Hole,
    /// The most useful first.
    pagodas: Vec<Pagoda>,
}

/// A find has paid for itself if it removes this many positions, and this share of its level.
const WORTH_FINDING: usize = 100;
const SHARE_WORTH_KEEPING: usize = 2000;
const TRIES: usize = 8;

impl<'a> Sieve<'a> {
    pub fn new(finder: &'a Finder, finish: Hole) -> Self {
        Self {
            finder,
            finish,
            pagodas: Vec::new(),
        }
    }

    pub fn sift(&mut self, level: &mut Vec<Pegs>, budget: &mut Budget) -> Result<(), Spent> {
        let mut scored = Vec::new();
        for pagoda in std::mem::take(&mut self.pagodas) {
            scored.push((cut(level, &pagoda, budget)?, pagoda));
        }
        // Each find that pays buys more tries.
        let mut tries = level.len().min(TRIES);
        let mut sample = 0;
        while tries > 0 && !level.is_empty() {
            budget.spend_many(self.finder.cost())?;
            // A stride of the golden ratio spreads the samples evenly.
            sample = (sample + level.len() * 618 / 1000 + 1) % level.len();
            tries -= 1;
            if let Some(pagoda) = self.finder.refute(level[sample], bit(self.finish)) {
                let removed = cut(level, &pagoda, budget)?;
                if removed > WORTH_FINDING + level.len() / SHARE_WORTH_KEEPING {
                    tries = (tries + TRIES / 2).min(4 * TRIES);
                }
                scored.push((removed, pagoda));
            }
        }
        scored.retain(|&(removed, _)| removed > level.len() / SHARE_WORTH_KEEPING);
        scored.sort_by_key(|&(removed, _)| std::cmp::Reverse(removed));
        self.pagodas = scored.into_iter().map(|(_, pagoda)| pagoda).collect();
        Ok(())
    }
}

/// Says how many positions it removed.
fn cut(level: &mut Vec<Pegs>, pagoda: &Pagoda, budget: &mut Budget) -> Result<usize, Spent> {
    let before = level.len();
    budget.spend_many(before as u64 / 16)?;
    level.retain(|&pegs| pagoda.allows(pegs));
    Ok(before - level.len())
}
