//! Counts every way to win, on boards small enough to keep an entry for each position.

use std::cmp::Reverse;

use super::Verdict;
use super::bits::{Masks, Pegs, bit};
use crate::budget::{Budget, Spent};
use crate::pegs::{Board, Hole};

pub(super) struct Census {
    masks: Masks,
    /// The holes where a last peg counts as a win.
    finish: Pegs,
    /// By position: its wins above the low byte, its fewest pegs plus one in it, or 0 if not yet counted.
    counts: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Count {
    wins: u64,
    fewest: u8,
}

impl Census {
    pub fn new(board: Board, finish: Option<Hole>) -> Self {
        let finish = finish.map_or(Pegs::MAX, bit);
        Self { masks: Masks::new(board), finish, counts: vec![0; 1 << board.size()] }
    }

    pub fn verdict(&mut self, mut pegs: Pegs, budget: &mut Budget) -> Result<Verdict, Spent> {
        let Count { wins, fewest } =
            count(&self.masks, &mut self.counts, self.finish, pegs, budget)?;
        // The jump that leaves the most ways to win is the most forgiving.
        let merit = |&(_, after): &(_, Pegs)| {
            let count = unpack(self.counts[after as usize]);
            (Reverse(count.wins), count.fewest)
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
    Count { wins: entry >> 8, fewest: entry as u8 - 1 }
}

fn count(
    masks: &Masks,
    counts: &mut [u64],
    finish: Pegs,
    pegs: Pegs,
    budget: &mut Budget,
) -> Result<Count, Spent> {
    if counts[pegs as usize] == 0 {
        // A finished game needs no search, so it is known even with no budget.
        masks.jumps(pegs).next().map_or(Ok(()), |_| budget.spend())?;
        let left = pegs.count_ones() as u8;
        let mut total = Count { wins: u64::from(left == 1 && pegs & finish != 0), fewest: left };
        for (_, after) in masks.jumps(pegs) {
            let next = count(masks, counts, finish, after, budget)?;
            total = Count { wins: total.wins + next.wins, fewest: total.fewest.min(next.fewest) };
        }
        counts[pegs as usize] = total.wins << 8 | u64::from(total.fewest + 1);
    }
    Ok(unpack(counts[pegs as usize]))
}
