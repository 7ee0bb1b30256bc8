//! Depth-first searches from any position: for one win, and for how many there are.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use rustc_hash::FxHashMap;

use super::central::HALFWAY;
use super::grid::{FULL, Grid};
use super::jumps::{Jumps, MOST_JUMPS};
use super::keys::{Key, own_key, shared_key};
use super::pagoda::{Totals, is_enough};
use super::set::KeySet;
use crate::search::{Budget, Spent};

/// A position here takes as long as this many of a budget's nodes.
const NODES_PER_POSITION: u64 = 2;
/// This many counts are enough for the game from the centre, and take 36 MB.
const MOST_COUNTS: usize = 1_800_000;
/// This bit marks a key as that of a position's complement, which has pegs and holes swapped.
const COMPLEMENT: Key = 1 << 31;

/// The wins from each position that has some.
pub(super) type WinCounts = FxHashMap<Key, u64>;

pub(super) struct DepthFirst<'a> {
    pub jumps: &'a Jumps,
    /// The holes where a last peg counts as a win.
    pub finishes: Grid,
    /// What the last peg weighs, in each hole where it may still end.
    pub end_totals: Vec<Totals>,
    /// Whether a position's mirror images are of its class, and have the same result.
    pub is_symmetric: bool,
    pub known: Known<'a>,
}

/// How a search tells that a position is lost.
pub(super) enum Known<'a> {
    /// It is among the losses found so far.
    Losses(&'a KeySet),
    /// It is missing from the winning set of the game from the centre. That holds the first half of
    /// the game, and a later position is looked up by its complement.
    Wins(&'a KeySet),
}

/// A position after a jump.
#[derive(Clone, Copy, Default)]
struct Successor {
    pegs: Grid,
    key: Key,
}

/// A list that needs no allocation. It has a spare entry, so that one can always be written
/// before it is known whether to keep it.
struct Successors {
    entries: [Successor; MOST_JUMPS + 1],
    len: usize,
}

/// One thread's part in the search for a win.
struct Explorer<'a> {
    /// Threads are numbered from 0.
    thread: usize,
    /// Some thread has the answer, so the others can stop.
    is_settled: &'a AtomicBool,
    /// The positions from the start to the one being looked at.
    line: Vec<Grid>,
}

impl DepthFirst<'_> {
    /// The positions from this one to a win. Each thread tries the jumps in another order, and all
    /// note their losses. The line is the first thread's, so it is the same however many there are.
    pub fn winning_line(
        &self,
        pegs: Grid,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Grid>>, Spent> {
        let threads_started = AtomicUsize::new(0);
        let is_settled = AtomicBool::new(false);
        let answers = budget.share(|budget| {
            let thread = threads_started.fetch_add(1, Relaxed);
            self.explore(pegs, thread, &is_settled, budget)
        });
        answers
            .into_iter()
            .find(Result::is_ok)
            .unwrap_or(Err(Spent))
    }

    /// One thread's answer. It is `Spent` if the thread has none that counts.
    fn explore(
        &self,
        pegs: Grid,
        thread: usize,
        is_settled: &AtomicBool,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Grid>>, Spent> {
        let mut explorer = Explorer {
            thread,
            is_settled,
            line: Vec::new(),
        };
        let is_won = self.can_win(pegs, &mut explorer, budget)?;
        if is_won && thread > 0 {
            return Err(Spent);
        }
        is_settled.store(true, Relaxed);
        Ok(is_won.then_some(explorer.line))
    }

    /// If the position can be won, this leaves the way to the win in the explorer's line.
    fn can_win(
        &self,
        pegs: Grid,
        explorer: &mut Explorer,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        budget.spend_many(NODES_PER_POSITION)?;
        if explorer.is_settled.load(Relaxed) {
            return Err(Spent);
        }
        explorer.line.push(pegs);
        if is_one_peg(pegs) && pegs & self.finishes != 0 {
            return Ok(true);
        }
        let mut successors = self.successors(pegs);
        successors.reorder_for(explorer.thread);
        for &next in successors.as_slice() {
            if self.is_known_lost(next) {
                continue;
            }
            if self.can_win(next.pegs, explorer, budget)? {
                return Ok(true);
            }
            self.note_loss(next);
        }
        explorer.line.pop();
        Ok(false)
    }

    /// How many sequences of jumps win.
    pub fn count_wins(
        &self,
        pegs: Grid,
        counts: &mut WinCounts,
        budget: &mut Budget,
    ) -> Result<u64, Spent> {
        if is_one_peg(pegs) {
            return Ok(u64::from(pegs & self.finishes != 0));
        }
        budget.spend_many(NODES_PER_POSITION)?;
        let mut total = 0;
        for &next in self.successors(pegs).as_slice() {
            if self.is_known_lost(next) {
                continue;
            }
            if let Some(&wins) = counts.get(&next.key) {
                total += wins;
                continue;
            }
            let wins = self.count_wins(next.pegs, counts, budget)?;
            self.note_count(next, wins, counts)?;
            total += wins;
        }
        Ok(total)
    }

    #[inline]
    fn note_count(&self, next: Successor, wins: u64, counts: &mut WinCounts) -> Result<(), Spent> {
        if wins == 0 {
            self.note_loss(next);
            return Ok(());
        }
        if counts.len() == MOST_COUNTS {
            counts.clear();
            return Err(Spent);
        }
        counts.try_reserve(1)?;
        counts.insert(next.key, wins);
        Ok(())
    }

    /// The positions after each jump, but for those that a pagoda rules out.
    #[inline(always)]
    fn successors(&self, pegs: Grid) -> Successors {
        let (Known::Losses(set) | Known::Wins(set)) = self.known;
        let by_complement = matches!(self.known, Known::Wins(_)) && pegs.count_ones() <= HALFWAY;
        let keyed_pegs = if by_complement { FULL ^ pegs } else { pegs };
        let mark = if by_complement { COMPLEMENT } else { 0 };
        let keys = self.jumps.keys.of(keyed_pegs);
        let totals = self.jumps.pagodas.totals(pegs);

        let mut successors = Successors::new();
        for change in self.jumps.legal(pegs) {
            let key = if self.is_symmetric {
                shared_key(keys ^ change.keys)
            } else {
                own_key(keys ^ change.keys)
            };
            set.prefetch(key);
            // Writing every entry and counting only the hopeful ones needs no branch.
            successors.entries[successors.len] = Successor {
                pegs: pegs ^ change.line,
                key: key | mark,
            };
            successors.len += usize::from(self.has_hope(totals - change.loss(pegs)));
        }
        successors
    }

    /// Whether pegs with these totals weigh enough for some end.
    #[inline(always)]
    fn has_hope(&self, totals: Totals) -> bool {
        self.end_totals.iter().any(|&end| is_enough(totals - end))
    }

    #[inline(always)]
    fn is_known_lost(&self, next: Successor) -> bool {
        match self.known {
            Known::Losses(lost) => lost.contains(next.key),
            // The set knows only of a last peg in the centre, so it is not asked about last pegs.
            Known::Wins(won) => !is_one_peg(next.pegs) && !won.contains(next.key & !COMPLEMENT),
        }
    }

    fn note_loss(&self, next: Successor) {
        if let Known::Losses(lost) = self.known {
            lost.insert(next.key);
        }
    }
}

impl Successors {
    #[inline(always)]
    fn new() -> Self {
        Self {
            entries: [Successor::default(); MOST_JUMPS + 1],
            len: 0,
        }
    }

    #[inline(always)]
    fn as_slice(&self) -> &[Successor] {
        &self.entries[..self.len]
    }

    /// The first thread keeps the order. Each other goes backwards, from a place of its own.
    #[inline(always)]
    fn reorder_for(&mut self, thread: usize) {
        if thread > 0 && self.len > 0 {
            let entries = &mut self.entries[..self.len];
            entries.reverse();
            entries.rotate_left((thread - 1) % self.len);
        }
    }
}

#[inline(always)]
fn is_one_peg(pegs: Grid) -> bool {
    pegs.is_power_of_two()
}
