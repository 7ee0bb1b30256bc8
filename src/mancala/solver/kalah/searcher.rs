//! One thread's null-window search for the marbles that the mover can still gain on the opponent.
//!
//! What the end zones already hold makes no difference to the best play, so it is left out, and
//! positions that differ only there are one.
//!
//! Every thread starts from the same position and writes to the same table. Each puts off a move
//! that another is busy with, and by the time it comes back to it the table has the answer
//! (Weill's ABDADA, as Kerrigan simplified it).

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::Search;
use super::promise::{chain_promise, promise};
use super::row::{self, Row, Sown};
use crate::mancala::solver::order::Order;
use crate::search::memory;
use crate::search::{Budget, Spent};

/// A node here takes as long as this many of a budget's.
const COST_OF_NODE: u64 = 3;
/// Nearer to the endgame table than this, a move is searched too soon to be worth claiming.
const MARBLES_TO_CLAIM: i32 = 5;
const CLAIMS: usize = 509;

/// What the threads of one search tell each other.
pub(super) struct Team {
    /// The keys of the positions that are being searched.
    claims: [AtomicU64; CLAIMS],
    has_answer: AtomicBool,
}

impl Team {
    pub fn new() -> Self {
        Self {
            claims: [const { AtomicU64::new(0) }; CLAIMS],
            has_answer: AtomicBool::new(false),
        }
    }
}

pub(super) struct Searcher<'a> {
    search: &'a Search,
    team: Option<&'a Team>,
    budget: &'a mut Budget,
}

/// A move that needs a search.
#[derive(Clone, Copy, Default)]
struct Open {
    sown: Sown,
    /// Of the position after it.
    key: u64,
    rank: i32,
}

/// A position to search: the marbles in play, and what the mover is to gain.
#[derive(Clone, Copy)]
struct Node {
    own: Row,
    other: Row,
    marbles: i32,
    target: i32,
}

impl<'a> Searcher<'a> {
    pub fn new(search: &'a Search, team: Option<&'a Team>, budget: &'a mut Budget) -> Self {
        Self {
            search,
            team,
            budget,
        }
    }

    /// A result of `target` or more is a lower bound on the mover's gain, and any other is an upper bound.
    pub fn test(mut self, own: Row, other: Row, target: i32) -> Result<i32, Spent> {
        let marbles = own.marbles() + other.marbles();
        let bound = self.search(
            Node {
                own,
                other,
                marbles,
                target,
            },
            row::key(own, other),
        )?;
        if let Some(team) = self.team {
            team.has_answer.store(true, Relaxed);
        }
        Ok(bound)
    }

    fn search(&mut self, node: Node, key: u64) -> Result<i32, Spent> {
        let (
            Search { table, hauls, .. },
            Node {
                marbles, target, ..
            },
        ) = (self.search, node);
        self.budget.spend_many(COST_OF_NODE)?;
        let began = self.budget.spent();
        let mut known = table.get(key);
        if let Some(bound) = known.settles(target) {
            return Ok(bound);
        }
        if let Some(hauls) = hauls {
            // This much makes sure of the target, whatever becomes of the other marbles.
            let enough = (target + marbles + 1) / 2;
            let at_least = 2 * hauls.of(node.own, node.other, enough, self.budget)? - marbles;
            if at_least >= target {
                return Ok(at_least);
            }
        }

        let mut open = [Open::default(); 6];
        let (mut best, count) = self.sort_out(node, &mut open);
        if best < target && count > 0 {
            for open in &mut open[..count] {
                if count == 1 || open.sown.hole == known.best {
                    open.rank = 10_000;
                } else if let Some(hauls) = hauls {
                    let Sown {
                        own, other, again, ..
                    } = open.sown;
                    let haul = if again {
                        hauls.of(own, other, i32::MAX, self.budget)?
                    } else {
                        0
                    };
                    open.rank = chain_promise(&open.sown, haul);
                }
            }
            let (gain, hole) = self.search_each(node, &open[..count])?;
            best = best.max(gain);
            known.best = hole.unwrap_or(known.best);
        }
        table.set_shared(key, known.with(best, target), self.budget.spent() - began);
        Ok(best)
    }

    /// The best gain of the moves that need no search, and how many others it has put in `open`.
    /// Waiting for memory takes most of the time, so everything is asked for before any of it is read.
    #[inline(always)]
    fn sort_out(&self, node: Node, open: &mut [Open; 6]) -> (i32, usize) {
        let Search {
            landing,
            table,
            endgame,
            ..
        } = self.search;
        let (mut best, mut count) = (-node.marbles, 0);
        let (mut endings, mut ending_count) = ([(0, false, &0); 6], 0);
        for hole in node.own.holes() {
            let sown = Sown::new(node.own, node.other, hole, *landing);
            let (left, (next, waiting)) = (node.marbles - sown.gain, sown.next());
            if sown.own.is_empty() || sown.other.is_empty() {
                best = best.max(sown.gain + sown.own.marbles() - sown.other.marbles());
            } else if sown.gain - left >= node.target {
                best = best.max(sown.gain - left);
            } else if sown.gain + left < node.target {
                best = best.max(sown.gain + left);
            } else if endgame.covers(left) {
                let score = endgame.score(next, waiting);
                memory::prefetch(score);
                endings[ending_count] = (sown.gain, sown.again, score);
                ending_count += 1;
            } else {
                let key = row::key(next, waiting);
                table.prefetch(key);
                open[count] = Open { sown, key, rank: 0 };
                count += 1;
            }
        }
        open[..count]
            .iter_mut()
            .for_each(|it| it.rank = promise(&it.sown, node.own));
        for &(gain, again, &score) in &endings[..ending_count] {
            best = best.max(gain + i32::from(if again { score } else { -score }));
        }
        if best < node.target {
            for index in (0..count).rev() {
                let Open { sown, key, .. } = open[index];
                let known = table.get(key).seen_by_sower(sown.again);
                if let Some(rest) = known.settles(node.target - sown.gain) {
                    best = best.max(sown.gain + rest);
                    count -= 1;
                    open[index] = open[count];
                }
            }
        }
        (best, count)
    }

    /// The best gain, and the hole that reached the target if one did.
    #[inline(always)]
    fn search_each(&mut self, node: Node, open: &[Open]) -> Result<(i32, Option<u8>), Spent> {
        let mut order = Order::<6>::new(open.iter().map(|it| it.rank));
        let is_late = self.search.endgame.covers(node.marbles - MARBLES_TO_CLAIM);
        let team = self.team.filter(|_| !is_late);
        // The first move is never put off: it mostly settles the matter, so all threads help with it.
        let (mut best, mut is_first, mut put_off) = (i32::MIN, true, 0_u8);
        loop {
            let (index, may_wait) = match order.take_best() {
                Some(index) => (index, !std::mem::take(&mut is_first)),
                None if put_off == 0 => return Ok((best, None)),
                None => (put_off.trailing_zeros() as usize, false),
            };
            let Open { sown, key, .. } = open[index];
            let claim = team.map(|team| &team.claims[key as usize % CLAIMS]);
            if may_wait && claim.is_some_and(|claim| claim.load(Relaxed) == key) {
                put_off |= 1 << index;
                continue;
            } else if team.is_some_and(|team| team.has_answer.load(Relaxed)) {
                return Err(Spent);
            }
            put_off &= !(1 << index);

            let ((own, other), wanted) = (sown.next(), node.target - sown.gain);
            let target = if sown.again { wanted } else { 1 - wanted };
            if let Some(claim) = claim {
                claim.store(key, Relaxed);
            }
            let rest = self.search(
                Node {
                    own,
                    other,
                    marbles: node.marbles - sown.gain,
                    target,
                },
                key,
            )?;
            if let Some(claim) = claim {
                claim.store(0, Relaxed);
            }
            best = best.max(sown.gain + if sown.again { rest } else { -rest });
            if best >= node.target {
                return Ok((best, Some(sown.hole)));
            }
        }
    }
}
