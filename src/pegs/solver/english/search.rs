//! Depth-first searches from any position: for one win, and for how many there are.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::central::HALFWAY;
use super::grid::{FULL, Grid};
use super::jumps::{Jumps, MOST_JUMPS};
use super::pagoda::{Worth, is_enough};
use super::set::{Set, least};
use crate::pegs::solver::map::Map;
use crate::search::{Budget, Spent};

/// A position here takes as long as this many of a budget's nodes.
const COST: u64 = 2;
/// Enough for the game from the centre, in 36 MB.
const MOST_COUNTS: usize = 1_800_000;

/// The wins from each position that has some, by its key.
pub(super) type Counts = Map<u32, u64>;

/// Marks a key as that of a position's complement.
const COMPLEMENT: u32 = 1 << 31;

pub(super) struct Search<'a> {
    pub jumps: &'a Jumps,
    /// The holes where a last peg counts as a win.
    pub finish: Grid,
    /// What a last peg weighs, in each of those that is still possible.
    pub ends: Vec<Worth>,
    /// Whether a position's mirror images are of its class, and worth the same.
    pub is_symmetric: bool,
    pub known: Known<'a>,
}

/// What tells that a position is lost.
pub(super) enum Known<'a> {
    /// Those found so far.
    Losses(&'a Set),
    /// The first half of the game from the centre. The second is its complement.
    Wins(&'a Set),
}

/// The positions after some jumps, each with its key.
struct Next([(Grid, u32); MOST_JUMPS + 1], usize);

impl Search<'_> {
    /// The positions from this one to a win. Each thread tries the jumps in another order, and all
    /// note their losses. The line is the first thread's, so it is the same however many there are.
    pub fn winning_line(
        &self,
        pegs: Grid,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Grid>>, Spent> {
        let (threads, is_settled) = (AtomicUsize::new(0), AtomicBool::new(false));
        let found = budget.share(|budget| {
            let (thread, mut line) = (threads.fetch_add(1, Relaxed), Vec::new());
            let is_won = self
                .wins(pegs, thread, &is_settled, &mut line, budget)
                .ok()?;
            let settles = thread == 0 || !is_won;
            is_settled.fetch_or(settles, Relaxed);
            settles.then(|| is_won.then_some(line))
        });
        found.into_iter().flatten().next().ok_or(Spent)
    }

    fn wins(
        &self,
        pegs: Grid,
        thread: usize,
        is_settled: &AtomicBool,
        line: &mut Vec<Grid>,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        budget.spend_many(COST)?;
        line.push(pegs);
        if is_settled.load(Relaxed) {
            return Err(Spent);
        } else if pegs.is_power_of_two() && pegs & self.finish != 0 {
            return Ok(true);
        }
        let Next(mut next, count) = self.next(pegs);
        if thread > 0 && count > 0 {
            next[..count].reverse();
            next[..count].rotate_left((thread - 1) % count);
        }
        for &(after, key) in &next[..count] {
            if !self.is_lost(after, key) {
                if self.wins(after, thread, is_settled, line, budget)? {
                    return Ok(true);
                }
                self.note_loss(key);
            }
        }
        line.pop();
        Ok(false)
    }

    /// How many sequences of jumps win.
    pub fn count(
        &self,
        pegs: Grid,
        counts: &mut Counts,
        budget: &mut Budget,
    ) -> Result<u64, Spent> {
        if pegs.is_power_of_two() {
            return Ok((pegs & self.finish != 0).into());
        }
        budget.spend_many(COST)?;
        let (Next(next, count), mut total) = (self.next(pegs), 0);
        for &(after, key) in next[..count].iter().filter(|it| !self.is_lost(it.0, it.1)) {
            total += match counts.get(&key) {
                Some(&wins) => wins,
                None => {
                    let wins = self.count(after, counts, budget)?;
                    if wins == 0 {
                        self.note_loss(key);
                    } else if counts.len() == MOST_COUNTS {
                        counts.clear();
                        return Err(Spent);
                    } else {
                        counts.try_reserve(1)?;
                        counts.insert(key, wins);
                    }
                    wins
                }
            };
        }
        Ok(total)
    }

    /// Those that no pagoda rules out.
    #[inline(always)]
    fn next(&self, pegs: Grid) -> Next {
        let (Known::Losses(set) | Known::Wins(set)) = self.known;
        let is_late = matches!(self.known, Known::Wins(_)) && pegs.count_ones() <= HALFWAY;
        let (keyed, mark) = if is_late {
            (FULL ^ pegs, COMPLEMENT)
        } else {
            (pegs, 0)
        };
        let (keys, worth) = (self.jumps.keys.keys(keyed), self.jumps.pagodas.worth(pegs));
        let (mut next, mut count) = ([(0, 0); MOST_JUMPS + 1], 0);
        for change in self.jumps.of(pegs) {
            let (keys, worth) = (keys ^ change.keys, worth - change.cost(pegs));
            let key = if self.is_symmetric {
                least(keys)
            } else {
                keys.to_array()[0] as u32
            };
            set.prefetch(key);
            next[count] = (pegs ^ change.line, key | mark);
            count += usize::from(self.ends.iter().any(|&end| is_enough(worth - end)));
        }
        Next(next, count)
    }

    #[inline(always)]
    fn is_lost(&self, pegs: Grid, key: u32) -> bool {
        match self.known {
            Known::Losses(lost) => lost.contains(key),
            // The set has only the last peg in the centre.
            Known::Wins(won) => !pegs.is_power_of_two() && !won.contains(key & !COMPLEMENT),
        }
    }

    fn note_loss(&self, key: u32) {
        if let Known::Losses(lost) = self.known {
            lost.insert(key);
        }
    }
}
