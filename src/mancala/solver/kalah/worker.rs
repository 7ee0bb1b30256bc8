//! One thread's search for whether the mover can still gain so many marbles on the opponent.
//!
//! What the end zones already hold makes no difference to the best play, so it is left out, and
//! positions that differ only there are one.

use super::KalahSolver;
use super::hunch::Hunches;
use super::moves::Move;
use super::priority::{chain_priority, priority, priority_by_hunch};
use super::row::Rows;
use super::team::Team;
use crate::mancala::solver::best_first::BestFirst;
use crate::search::{Budget, Spent, memory};

/// A node here takes as long as this many of a budget's.
const COST_OF_NODE: u64 = 3;
/// Nearer to the endgame table than this, a move is searched too soon to be worth claiming.
const MARBLES_TO_CLAIM: i32 = 5;
/// This priority outweighs any that a move has on its own merits.
const TRY_FIRST: i32 = 10_000;

pub(super) struct Worker<'a, const N: usize> {
    solver: &'a KalahSolver<N>,
    /// `None` for a thread that works alone.
    team: Option<&'a Team>,
    /// `None` where the network is not asked.
    hunches: Option<Hunches<'a, N>>,
    budget: &'a mut Budget,
}

/// A position to search, and what the mover is to gain from it.
#[derive(Clone, Copy)]
struct Node<const N: usize> {
    rows: Rows<N>,
    /// The marbles in both rows.
    marbles: i32,
    target: i32,
}

impl<const N: usize> Node<N> {
    #[inline(always)]
    fn after(self, sown: &Move<N>) -> Self {
        Self {
            rows: sown.next(),
            marbles: self.marbles - sown.gain,
            target: sown.next_target(self.target),
        }
    }
}

/// A move that needs a search.
#[derive(Clone, Copy, Default)]
struct OpenMove<const N: usize> {
    sown: Move<N>,
    /// The key of the position after it.
    key: u64,
    priority: i32,
}

/// A move into the endgame table, whose score is still on its way from memory.
#[derive(Clone, Copy)]
struct EndgameMove<'a> {
    gain: i32,
    extra_turn: bool,
    next_gain: &'a i8,
}

impl EndgameMove<'_> {
    const NONE: Self = Self {
        gain: 0,
        extra_turn: false,
        next_gain: &0,
    };

    #[inline(always)]
    fn total_gain(self) -> i32 {
        let next_gain = *self.next_gain;
        self.gain
            + i32::from(if self.extra_turn {
                next_gain
            } else {
                -next_gain
            })
    }
}

impl<'a, const N: usize> Worker<'a, N> {
    pub fn new(
        solver: &'a KalahSolver<N>,
        team: Option<&'a Team>,
        hunches: Option<Hunches<'a, N>>,
        budget: &'a mut Budget,
    ) -> Self {
        Self {
            solver,
            team,
            hunches,
            budget,
        }
    }

    /// A result of `target` or more is a lower bound on the mover's gain, and any other is an upper bound.
    pub fn bound(mut self, rows: Rows<N>, target: i32) -> Result<i32, Spent> {
        let root = Node {
            rows,
            marbles: rows.marbles(),
            target,
        };
        let bound = self.search(root, rows.key())?;
        if let Some(team) = self.team {
            team.announce_answer();
        }
        Ok(bound)
    }

    fn search(&mut self, node: Node<N>, key: u64) -> Result<i32, Spent> {
        let table = &self.solver.table;
        self.budget.spend_many(COST_OF_NODE)?;
        let began = self.budget.spent();
        let mut known = table.get(key);
        if let Some(bound) = known.settles(node.target) {
            return Ok(bound);
        }
        if let Some(bound) = self.reaches_in_one_turn(node)? {
            return Ok(bound);
        }

        let mut buffer = [OpenMove::default(); N];
        let (mut best, mut open_moves) = self.settle_without_table(node, &mut buffer);
        if best < node.target {
            (best, open_moves) = self.settle_by_table(node, best, open_moves);
        }
        if best < node.target && !open_moves.is_empty() {
            self.revise_priorities(node, open_moves, known.best)?;
            let (gain, hole) = self.search_each(node, open_moves)?;
            best = best.max(gain);
            known.best = hole.unwrap_or(known.best);
        }
        let nodes = self.budget.spent() - began;
        table.set_shared(key, known.with(best, node.target), nodes);
        Ok(best)
    }

    /// Where sowings chain, one turn may bank so much that the target is reached even if the opponent
    /// gets every other marble. If it does, this is the least that the mover gains.
    #[inline(always)]
    fn reaches_in_one_turn(&mut self, node: Node<N>) -> Result<Option<i32>, Spent> {
        let Some(best_turns) = &self.solver.best_turns else {
            return Ok(None);
        };
        let enough = (node.target + node.marbles + 1) / 2;
        let banked = best_turns.most_banked_up_to(node.rows, enough, self.budget)?;
        let least_gain = banked - (node.marbles - banked);
        Ok((least_gain >= node.target).then_some(least_gain))
    }

    /// The best gain of the moves that counting or the endgame table settles, and the other moves,
    /// which it puts in `buffer`. Waiting for memory takes most of the time, so everything is asked
    /// for before any of it is read.
    #[inline(always)]
    fn settle_without_table<'b>(
        &self,
        node: Node<N>,
        buffer: &'b mut [OpenMove<N>; N],
    ) -> (i32, &'b mut [OpenMove<N>]) {
        let solver = self.solver;
        let mut best = -node.marbles;
        let mut open_count = 0;
        let mut endgame_moves = [EndgameMove::NONE; N];
        let mut endgame_count = 0;
        for hole in node.rows.own.holes() {
            let sown = solver.sower.sow(node.rows, hole);
            let left = node.marbles - sown.gain;
            let next = sown.next();
            if sown.after.is_game_over() {
                let Rows { own, other } = sown.after;
                best = best.max(sown.gain + solver.sower.sweep(own.marbles(), other.marbles()));
            } else if sown.gain - left >= node.target {
                // The target is reached even if the opponent gets all that is left.
                best = best.max(sown.gain - left);
            } else if sown.gain + left < node.target {
                // The target is missed even if the sower gets all that is left.
                best = best.max(sown.gain + left);
            } else if solver.endgame.covers(left) {
                let next_gain = solver.endgame.gain(next);
                memory::prefetch(next_gain);
                endgame_moves[endgame_count] = EndgameMove {
                    gain: sown.gain,
                    extra_turn: sown.extra_turn,
                    next_gain,
                };
                endgame_count += 1;
            } else {
                let key = next.key();
                solver.table.prefetch(key);
                buffer[open_count] = OpenMove {
                    sown,
                    key,
                    priority: 0,
                };
                open_count += 1;
            }
        }

        let open_moves = &mut buffer[..open_count];
        for open in open_moves.iter_mut() {
            open.priority = priority(&open.sown, node.rows.own);
        }
        for endgame_move in &endgame_moves[..endgame_count] {
            best = best.max(endgame_move.total_gain());
        }
        (best, open_moves)
    }

    /// Raises `best` by the moves that the table settles, and returns it with the moves that are left.
    #[inline(always)]
    fn settle_by_table<'b>(
        &self,
        node: Node<N>,
        mut best: i32,
        open_moves: &'b mut [OpenMove<N>],
    ) -> (i32, &'b mut [OpenMove<N>]) {
        let mut open_count = open_moves.len();
        for index in (0..open_count).rev() {
            let OpenMove { sown, key, .. } = open_moves[index];
            let known = sown.for_sower(self.solver.table.get(key));
            if let Some(later_gain) = known.settles(node.target - sown.gain) {
                best = best.max(sown.gain + later_gain);
                // The last open move, which has already been looked up, takes the settled one's place.
                open_count -= 1;
                open_moves[index] = open_moves[open_count];
            }
        }
        (best, &mut open_moves[..open_count])
    }

    /// Puts first the hole that was best last time. Ranks the others by the network, or where sowings
    /// chain by their turns.
    #[inline(always)]
    fn revise_priorities(
        &mut self,
        node: Node<N>,
        open_moves: &mut [OpenMove<N>],
        best_last_time: u8,
    ) -> Result<(), Spent> {
        let is_only_move = open_moves.len() == 1;
        for open in open_moves {
            if is_only_move || open.sown.hole == best_last_time {
                open.priority = TRY_FIRST;
            } else if let Some(hunches) = self.hunches
                && node.marbles <= Hunches::<N>::MOST_MARBLES
            {
                let beyond_table = self.solver.endgame.marbles_beyond(node.marbles);
                let gain = hunches.gain(&open.sown, beyond_table, self.budget)?;
                open.priority += priority_by_hunch(&open.sown, gain, node.target);
            } else if let Some(best_turns) = &self.solver.best_turns {
                let banked_later = if open.sown.extra_turn {
                    best_turns.most_banked(open.sown.after, self.budget)?
                } else {
                    0
                };
                open.priority = chain_priority(&open.sown, banked_later);
            }
        }
        Ok(())
    }

    /// The best gain, and the hole that reached the target if one did.
    #[inline(always)]
    fn search_each(
        &mut self,
        node: Node<N>,
        open_moves: &[OpenMove<N>],
    ) -> Result<(i32, Option<u8>), Spent> {
        let is_near_endgame = self.solver.endgame.covers(node.marbles - MARBLES_TO_CLAIM);
        let team = if is_near_endgame { None } else { self.team };
        let mut agenda = Agenda::new(open_moves);
        let mut best = i32::MIN;
        while let Some(open) = agenda.take_next(team) {
            if let Some(team) = team {
                if team.has_answer() {
                    return Err(Spent);
                }
                team.claim(open.key);
            }
            let next_gain = self.search(node.after(&open.sown), open.key)?;
            if let Some(team) = team {
                team.release(open.key);
            }
            best = best.max(open.sown.total_gain(next_gain));
            if best >= node.target {
                return Ok((best, Some(open.sown.hole)));
            }
        }
        Ok((best, None))
    }
}

/// Hands out a node's moves best first, but leaves until last those that another thread is busy with.
struct Agenda<'a, const N: usize> {
    moves: &'a [OpenMove<N>],
    order: BestFirst<N>,
    has_begun: bool,
    /// A bit for the index of each move that was put off.
    put_off: u16,
}

impl<'a, const N: usize> Agenda<'a, N> {
    #[inline(always)]
    fn new(moves: &'a [OpenMove<N>]) -> Self {
        Self {
            moves,
            order: BestFirst::new(moves.iter().map(|open| open.priority)),
            has_begun: false,
            put_off: 0,
        }
    }

    #[inline(always)]
    fn take_next(&mut self, team: Option<&Team>) -> Option<&'a OpenMove<N>> {
        while let Some(index) = self.order.take_best() {
            let open = &self.moves[index];
            // The first move is never put off: it mostly settles the matter, so all threads help with it.
            if self.has_begun && team.is_some_and(|team| team.is_claimed(open.key)) {
                self.put_off |= 1 << index;
            } else {
                self.has_begun = true;
                return Some(open);
            }
        }
        if self.put_off == 0 {
            return None;
        }
        let index = self.put_off.trailing_zeros() as usize;
        self.put_off &= !(1 << index);
        Some(&self.moves[index])
    }
}
