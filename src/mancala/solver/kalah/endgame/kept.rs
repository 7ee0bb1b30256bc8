//! The large levels of the usual board, kept in the cache between runs.

use std::ops::Range;

use super::{Endgame, Grid, ways};
use crate::search::Budget;

/// A level with fewer positions is solved in a moment, and one with more would take too much disk.
const POSITIONS_TO_KEEP: Range<usize> = 3_000_000..100_000_000;
/// Keeping every length of row would take too much disk as well.
const ROW_LENGTH_TO_KEEP: usize = 6;
/// It is part of each file's name, and must change whenever what a level holds does.
const VERSION: u32 = 1;

impl<const N: usize> Endgame<N> {
    /// Whether the cache seems to have the level.
    pub(super) fn is_kept(&self, marbles: usize, budget: &Budget) -> bool {
        match (budget.cache(), self.name_in_cache(marbles)) {
            (Some(cache), Some(name)) => cache.has(&name),
            _ => false,
        }
    }

    /// `None` for a level that is not kept.
    fn name_in_cache(&self, marbles: usize) -> Option<String> {
        let is_kept = N == ROW_LENGTH_TO_KEEP && POSITIONS_TO_KEEP.contains(&ways(marbles, 2 * N));
        is_kept.then(|| format!("{}-v{VERSION}-{marbles}", self.sower.kind))
    }

    /// Whether the cache had the level.
    pub(super) fn load(&mut self, marbles: usize, budget: &Budget) -> bool {
        let lengths = (0..=marbles).map(|movers| ways(movers, N) * ways(marbles - movers, N));
        let (Some(cache), Some(name)) = (budget.cache(), self.name_in_cache(marbles)) else {
            return false;
        };
        let Some(parts) = cache.load(&name, lengths) else {
            return false;
        };
        for (movers, gains) in parts.into_iter().enumerate() {
            let width = ways(marbles - movers, N);
            self.grids[movers][marbles - movers] = Grid { gains, width };
        }
        true
    }

    pub(super) fn keep(&self, marbles: usize, budget: &Budget) {
        if let (Some(cache), Some(name)) = (budget.cache(), self.name_in_cache(marbles)) {
            let grid = |movers: usize| &self.grids[movers][marbles - movers].gains[..];
            cache.keep(&name, &Vec::from_iter((0..=marbles).map(grid)));
        }
    }
}
