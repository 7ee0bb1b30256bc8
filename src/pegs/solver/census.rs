//! Counts every way to win, on boards small enough to keep an entry for each position.

use std::cmp::Reverse;

use super::Verdict;
use super::bits::{Masks, Pegs, bit, goal};
use crate::pegs::{Board, Hole};
use crate::search::memory::{self, MEGABYTE};
use crate::search::{Budget, Spent};

pub(super) struct Census {
    masks: Masks,
    goals: Goals,
    /// By position: its wins above the low byte, and in that whether one ends at home and its fewest
    /// pegs plus one. It is 0 if not yet counted.
    counts: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Goals {
    /// The holes where a last peg counts as a win.
    finish: Pegs,
    /// The one where it is best to end, if any.
    home: Pegs,
}

#[derive(Clone, Copy)]
struct Count {
    wins: u64,
    can_end_at_home: bool,
    fewest: u8,
}

impl Census {
    /// `None` if the board is too large, for any machine or for the memory at hand.
    pub fn new(board: Board, finish: Option<Hole>, budget: &Budget) -> Option<Self> {
        if board.size() > 21 || board.jumps().count() > 64 {
            return None;
        }
        budget.afford((8 << board.size()) / MEGABYTE).ok()?;
        let goals = Goals {
            finish: goal(finish),
            home: 0,
        };
        Some(Self {
            masks: Masks::new(board),
            goals,
            counts: memory::zeroed(1 << board.size())?,
        })
    }

    /// Another hole to end in means counting again.
    pub fn prefer(&mut self, home: Option<Hole>) {
        let home = home.map_or(0, bit) & self.goals.finish;
        if std::mem::replace(&mut self.goals.home, home) != home {
            // Fresh pages cost less than wiping these.
            match memory::zeroed(self.counts.len()) {
                Some(fresh) => self.counts = fresh,
                None => self.counts.fill(0),
            }
        }
    }

    pub fn verdict(&mut self, mut pegs: Pegs, budget: &mut Budget) -> Result<Verdict, Spent> {
        let Count { wins, fewest, .. } =
            count(&self.masks, &mut self.counts, self.goals, pegs, budget)?;
        // The jump that leaves the most ways to win is the most forgiving.
        let merit = |&(_, after): &(_, Pegs)| {
            let count = unpack(self.counts[after as usize]);
            (!count.can_end_at_home, Reverse(count.wins), count.fewest)
        };
        let mut solution = Vec::new();
        while let Some((jump, after)) = self.masks.jumps(pegs).min_by_key(merit) {
            solution.push(jump);
            pegs = after;
        }
        Ok(Verdict {
            winnable: Some(wins > 0),
            fewest_pegs: Some(fewest),
            wins: Some(wins),
            solution: Some(solution),
            attempt: Vec::new(),
        })
    }
}

fn unpack(entry: u64) -> Count {
    Count {
        wins: entry >> 8,
        can_end_at_home: entry & 128 != 0,
        fewest: (entry as u8 & 127) - 1,
    }
}

fn count(
    masks: &Masks,
    counts: &mut [u64],
    goals: Goals,
    pegs: Pegs,
    budget: &mut Budget,
) -> Result<Count, Spent> {
    if counts[pegs as usize] == 0 {
        // A finished game needs no search, so it is known even with no budget.
        if masks.jumps(pegs).next().is_some() {
            budget.spend()?;
        }
        let left = pegs.count_ones() as u8;
        let mut total = Count {
            wins: u64::from(left == 1 && pegs & goals.finish != 0),
            can_end_at_home: pegs == goals.home,
            fewest: left,
        };
        for (_, after) in masks.jumps(pegs) {
            let next = count(masks, counts, goals, after, budget)?;
            total = Count {
                wins: total.wins + next.wins,
                can_end_at_home: total.can_end_at_home || next.can_end_at_home,
                fewest: total.fewest.min(next.fewest),
            };
        }
        counts[pegs as usize] =
            total.wins << 8 | u64::from(total.can_end_at_home) << 7 | u64::from(total.fewest + 1);
    }
    Ok(unpack(counts[pegs as usize]))
}
