//! Solves any shape, a level of positions at a time.
//!
//! A beam keeps only the most compact positions of each level, which finds a win quickly. Classes
//! and pagodas drop only those that cannot win. So a beam that was never too narrow is a proof.

mod geometry;
mod pagoda;
mod sieve;

pub(super) use geometry::Geometry;
use pagoda::Finder;
use sieve::Sieve;

use super::bits::{Pegs, bit};
use crate::pegs::{Board, Hole};
use crate::search::memory::MEGABYTE;
use crate::search::{Budget, Spent};

const MOST_MEGABYTES: usize = 160;
/// In the levels that are kept, and in the one that is being made, with its slack and its scores.
const BYTES_PER_POSITION: usize = 32;

/// A narrower beam is over before pagodas could pay for themselves.
pub(super) const WIDE: usize = 1 << 10;

pub(super) struct General {
    geometry: Geometry,
    finder: Finder,
}

/// From a position to the fewest pegs that a beam reached.
pub(super) struct Line {
    pub positions: Vec<Pegs>,
    /// No position was left out for lack of width.
    pub is_exhaustive: bool,
}

/// What a search for a win came to.
pub(super) enum Found {
    Win(Vec<Pegs>),
    NoWin,
    /// It needs a wider beam.
    Open,
}

impl Line {
    pub fn left(&self) -> u32 {
        self.positions.last().map_or(0, |pegs| pegs.count_ones())
    }
}

impl General {
    pub fn new(board: Board) -> Self {
        Self {
            geometry: Geometry::new(board),
            finder: Finder::new(board),
        }
    }

    /// Of these holes, the ones that neither a class nor a pagoda rules out for the last peg.
    pub fn finishes(&self, pegs: Pegs, wanted: Pegs) -> impl Iterator<Item = Hole> {
        let is_open = move |&hole: &Hole| wanted & bit(hole) != 0 && self.may_end(pegs, hole);
        self.geometry.finishes(pegs).filter(is_open)
    }

    /// A pagoda may allow a game and yet not its first and last jumps, so where those are few it is asked about each.
    fn may_end(&self, pegs: Pegs, finish: Hole) -> bool {
        let allows = |pegs, end| self.finder.refute(pegs, end).is_none();
        let mut firsts = Vec::new();
        self.geometry.successors(pegs, &mut firsts);
        if pegs.count_ones() < 4 || firsts.len() > 6 {
            return allows(pegs, bit(finish));
        }
        let mut lasts = self
            .geometry
            .board
            .jumps()
            .filter(|jump| jump.to() == finish);
        lasts.any(|last| {
            firsts
                .iter()
                .any(|&first| allows(first, bit(last.from()) | bit(last.over())))
        })
    }

    /// A beam that gathers the pegs in the middle of the board.
    pub fn gather(&self, pegs: Pegs, width: usize, budget: &mut Budget) -> Result<Line, Spent> {
        let everywhere = self.geometry.board.holes().map(bit).sum();
        self.beam(pegs, everywhere, width, budget, |_, _| Ok(()))
    }

    /// A beam for a win in one hole.
    pub fn aim(
        &self,
        pegs: Pegs,
        finish: Hole,
        width: usize,
        budget: &mut Budget,
    ) -> Result<Found, Spent> {
        let mut sieve = Sieve::new(&self.finder, finish);
        let line = self.beam(pegs, bit(finish), width, budget, |level, budget| {
            level.retain(|&pegs| !pegs.is_power_of_two() || pegs == bit(finish));
            if width < WIDE {
                Ok(())
            } else {
                sieve.sift(level, budget)
            }
        })?;
        Ok(match line.left() {
            1 => Found::Win(line.positions),
            _ if line.is_exhaustive => Found::NoWin,
            _ => Found::Open,
        })
    }

    fn beam(
        &self,
        start: Pegs,
        towards: Pegs,
        width: usize,
        budget: &mut Budget,
        mut sift: impl FnMut(&mut Vec<Pegs>, &mut Budget) -> Result<(), Spent>,
    ) -> Result<Line, Spent> {
        let distances = self.geometry.distances(towards);
        let scatter = |pegs| 32 * self.geometry.outline(pegs) + distances.of(pegs);
        let (mut levels, mut level, mut is_exhaustive) = (Vec::new(), vec![start], true);
        let megabytes = if width < WIDE {
            1
        } else {
            budget.megabytes(MOST_MEGABYTES).max(1)
        };
        let most = megabytes * MEGABYTE / BYTES_PER_POSITION;
        let mut room = most;
        while !level.is_empty() {
            let mut next = Vec::new();
            for &pegs in &level {
                budget.spend_many(8)?;
                self.geometry.successors(pegs, &mut next);
                if next.len() + 256 > most {
                    is_exhaustive = false;
                    break;
                }
            }
            next.sort_unstable();
            next.dedup();
            sift(&mut next, budget)?;
            let width = width.min(room / 4 + 1);
            if next.len() > width {
                keep_least(&mut next, width, scatter);
                is_exhaustive = false;
            }
            next.shrink_to_fit();
            room = room.saturating_sub(next.len());
            levels.push(std::mem::replace(&mut level, next));
        }
        Ok(Line {
            positions: self.trace(&levels),
            is_exhaustive,
        })
    }

    /// One position from each level, each a jump on from the last.
    fn trace(&self, levels: &[Vec<Pegs>]) -> Vec<Pegs> {
        let leads_to = |pegs: Pegs, after: Pegs| {
            let mut next = Vec::new();
            if (pegs ^ after).count_ones() == 3 {
                self.geometry.successors(pegs, &mut next);
            }
            next.contains(&after)
        };
        let mut positions: Vec<Pegs> = Vec::new();
        for level in levels.iter().rev() {
            let after = positions.last().copied();
            positions.extend(
                level
                    .iter()
                    .find(|&&pegs| after.is_none_or(|after| leads_to(pegs, after))),
            );
        }
        positions.reverse();
        positions
    }
}

/// Keeps this many positions, those with the least scores.
fn keep_least(level: &mut Vec<Pegs>, width: usize, score: impl Fn(Pegs) -> u32) {
    let scores: Vec<_> = level.iter().map(|&pegs| score(pegs)).collect();
    let mut ordered = scores.clone();
    let (better, &mut worst, _) = ordered.select_nth_unstable(width - 1);
    let (mut ties, mut scores) = (
        width - better.iter().filter(|&&it| it < worst).count(),
        scores.into_iter(),
    );
    level.retain(|_| match scores.next() {
        Some(score) if score == worst && ties > 0 => {
            ties -= 1;
            true
        }
        score => score < Some(worst),
    });
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(20))]
        /// Playing backwards from one peg gives positions that can end there.
        #[test]
        fn the_sieve_never_drops_a_position_that_can_be_won(picks: [usize; 16]) {
            for board in [Board::French, Board::Diamond, Board::Hexagon] {
                let (general, full) = (General::new(board), board.holes().map(bit).sum::<Pegs>());
                let finish = board.holes().nth(picks[0] % 37).unwrap();
                let (mut pegs, mut sieve) = (bit(finish), Sieve::new(&general.finder, finish));
                for pick in picks {
                    let mut before = Vec::new();
                    general.geometry.successors(full ^ pegs, &mut before);
                    let Some(next) = before.get(pick % before.len().max(1)) else { break };
                    pegs = full ^ next;
                    // The others are mostly lost, and teach the sieve its pagodas.
                    let mut level: Vec<_> = (0..20).map(|turn| pegs.rotate_left(turn) & full).collect();
                    sieve.sift(&mut level, &mut Budget::unlimited()).unwrap();
                    prop_assert!(level.contains(&pegs) && general.may_end(pegs, finish));
                }
            }
        }
    }
}
