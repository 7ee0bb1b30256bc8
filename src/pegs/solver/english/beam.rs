//! Finds good lines quickly, by following only the most compact positions of each level.

use super::grid::{self, Grid, STEPS, Sums};
use crate::budget::{Budget, Spent};

pub(super) struct Line {
    /// From the start to the fewest pegs that were reached.
    pub positions: Vec<Grid>,
    /// No position was left out for lack of width, so no better line exists.
    pub is_exhaustive: bool,
}

/// Gathers the pegs towards the cell `goal`, through positions that are `worth_trying`.
pub(super) fn search(
    start: Grid,
    goal: u32,
    width: usize,
    worth_trying: impl Fn(Grid) -> bool,
    budget: &mut Budget,
) -> Result<Line, Spent> {
    let distances = Sums::new(|cell| grid::distance_squared(cell, goal), |a, b| a + b);
    let scatter = |pegs: Grid| {
        let outline: u32 = STEPS.iter().map(|step| (pegs ^ pegs << step).count_ones()).sum();
        distances.of(pegs, |a, b| a + b) + 2 * outline
    };
    let (mut levels, mut is_exhaustive) = (Vec::new(), true);
    let mut level = vec![start];
    while !level.is_empty() {
        let mut next = Vec::new();
        for &pegs in &level {
            budget.spend_many(8)?;
            next.extend(grid::successors(pegs));
        }
        next.sort_unstable();
        next.dedup();
        next.retain(|&pegs| worth_trying(pegs));
        if next.len() > width {
            next.sort_by_cached_key(|&pegs| scatter(pegs));
            next.truncate(width);
            next.shrink_to_fit();
            is_exhaustive = false;
        }
        levels.push(std::mem::replace(&mut level, next));
    }

    let mut positions: Vec<Grid> = Vec::new();
    for level in levels.iter().rev() {
        let leads_on = |&&pegs: &&Grid| {
            positions.last().is_none_or(|&after| grid::successors(pegs).any(|next| next == after))
        };
        positions.extend(level.iter().find(leads_on).copied());
    }
    positions.reverse();
    Ok(Line { positions, is_exhaustive })
}
