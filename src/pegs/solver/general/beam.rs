//! A beam search. It plays every jump from a level of positions, and keeps only the best results.

use super::geometry::Geometry;
use super::scatter::Scatter;
use crate::pegs::solver::bits::Pegs;
use crate::search::memory::MEGABYTE;
use crate::search::{Budget, Spent};

/// A narrower beam needs little memory, and is over before pagodas could pay for themselves.
pub(in crate::pegs::solver) const WIDE: usize = 1 << 10;

const MOST_MEGABYTES: usize = 160;
/// This covers the levels that are kept, and the one being made with its slack and its scores.
const BYTES_PER_POSITION: usize = 32;
/// No position on any board has more jumps than this.
const MOST_JUMPS: usize = 256;
/// Playing every jump from one position takes as long as this many of a budget's nodes.
const NODES_PER_POSITION: u64 = 8;

/// Positions that all have the same number of pegs.
pub(super) type Level = Vec<Pegs>;

pub(super) struct Beam<'a> {
    pub geometry: &'a Geometry,
    pub scatter: Scatter<'a>,
    /// How many positions of each level are kept.
    pub width: usize,
}

/// A line from a position down to the fewest pegs that a beam reached.
pub(in crate::pegs::solver) struct Descent {
    pub positions: Vec<Pegs>,
    /// No position was left out for lack of width.
    pub is_exhaustive: bool,
}

impl Descent {
    pub fn pegs_left(&self) -> u32 {
        self.positions.last().map_or(0, |pegs| pegs.count_ones())
    }
}

impl Beam<'_> {
    /// Plays on until no position is left. `sift` may drop from each level those that cannot win.
    pub fn descend(
        &self,
        start: Pegs,
        budget: &mut Budget,
        mut sift: impl FnMut(&mut Level, &mut Budget) -> Result<(), Spent>,
    ) -> Result<Descent, Spent> {
        let capacity = self.capacity(budget);
        let mut room = capacity;
        let mut is_exhaustive = true;
        let mut levels = Vec::new();
        let mut level = vec![start];
        while !level.is_empty() {
            let mut next = Vec::new();
            for &pegs in &level {
                budget.spend_many(NODES_PER_POSITION)?;
                self.geometry.push_successors(pegs, &mut next);
                if next.len() + MOST_JUMPS > capacity {
                    is_exhaustive = false;
                    break;
                }
            }
            next.sort_unstable();
            next.dedup();
            sift(&mut next, budget)?;

            // A level takes at most a quarter of the room, so that there is some for those after it.
            let width = self.width.min(room / 4 + 1);
            if next.len() > width {
                self.narrow(&mut next, width);
                is_exhaustive = false;
            }
            next.shrink_to_fit();
            room = room.saturating_sub(next.len());
            levels.push(level);
            level = next;
        }
        Ok(Descent {
            positions: self.trace(&levels),
            is_exhaustive,
        })
    }

    /// How many positions there is memory for.
    fn capacity(&self, budget: &Budget) -> usize {
        let megabytes = if self.width < WIDE {
            1
        } else {
            budget.megabytes(MOST_MEGABYTES).max(1)
        };
        megabytes * MEGABYTE / BYTES_PER_POSITION
    }

    /// Keeps the least scattered positions, in the order that they had. The first of equals stay.
    fn narrow(&self, level: &mut Level, width: usize) {
        let scores: Vec<_> = level.iter().map(|&pegs| self.scatter.of(pegs)).collect();
        let mut ranked = scores.clone();
        let (ahead, &mut worst_kept, _) = ranked.select_nth_unstable(width - 1);
        let strictly_better = ahead.iter().filter(|&&score| score < worst_kept).count();
        let mut room_for_ties = width - strictly_better;

        let mut kept = Vec::with_capacity(width);
        for (&pegs, &score) in level.iter().zip(&scores) {
            if score < worst_kept {
                kept.push(pegs);
            } else if score == worst_kept && room_for_ties > 0 {
                kept.push(pegs);
                room_for_ties -= 1;
            }
        }
        *level = kept;
    }

    /// Picks one position from each level, working back from the last, so that they make a game.
    fn trace(&self, levels: &[Level]) -> Vec<Pegs> {
        let mut line = Vec::new();
        for level in levels.iter().rev() {
            let picked = match line.last() {
                None => level.first(),
                Some(&after) => level.iter().find(|&&pegs| self.leads_to(pegs, after)),
            };
            if let Some(&pegs) = picked {
                line.push(pegs);
            }
        }
        line.reverse();
        line
    }

    fn leads_to(&self, pegs: Pegs, after: Pegs) -> bool {
        let differ_in_three_holes = (pegs ^ after).count_ones() == 3;
        differ_in_three_holes && self.geometry.successors(pegs).contains(&after)
    }
}
