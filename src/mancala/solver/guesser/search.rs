//! The guesser's alpha-beta search. It goes deep into the moves that the network likes, and less
//! deep into the others.

use super::memory::Memory;
use super::{Guessable, MARBLE, Network, Sown};
use crate::mancala::ROW_LENGTHS;
use crate::mancala::solver::best_first::BestFirst;
use crate::mancala::window::Window;
use crate::search::{Budget, Spent};

/// Added for a game that is seen to its end.
pub(super) const DECIDED: i32 = 256 * MARBLE;
const MOST_HOLES: usize = *ROW_LENGTHS.end() as usize;

/// Nearer the leaves than this, searching again is quicker than a trip to memory.
const TURNS_TO_REMEMBER: i32 = 2;

/// A move that is not expected to be the best is searched less deep: by one turn in ten, and by as
/// much again for each marble that it seems to fall short.
const TURNS_FOR_EACH_SAVED: i32 = 10;
const MOST_TURNS_SAVED: i32 = 8;

pub(super) struct Search<'a, P> {
    network: &'a Network,
    pub memory: Memory,
    /// Every position so far, each from its own mover's side.
    pub path: Vec<P>,
    /// What winning is worth, beyond the marbles that it is by.
    pub worth_of_a_win: i32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Move<P> {
    pub hole: u8,
    pub sown: Sown<P>,
    /// The sower's score with no looking ahead.
    pub glance: i32,
    pub ends_game: bool,
}

impl<'a, P: Guessable> Search<'a, P> {
    pub fn new(network: &'a Network, megabytes: usize) -> Self {
        Self {
            network,
            memory: Memory::new(megabytes),
            path: Vec::new(),
            worth_of_a_win: DECIDED,
        }
    }

    /// `None` if the hole cannot be sown. `position` must be the last on the path.
    #[inline(always)]
    pub fn make_move(&self, position: P, hole: u8) -> Option<Move<P>> {
        let sown = position.sow(hole)?;
        let ends_game = sown.next.is_over() || self.is_repetition(sown.next);
        let score = if ends_game {
            self.final_score(sown.next)
        } else {
            self.network.score(sown.next)
        };
        Some(Move {
            hole,
            sown,
            glance: sown.for_sower(score),
            ends_game,
        })
    }

    /// The sower's score, by looking so many turns ahead, the sower's own included.
    #[inline(always)]
    pub fn score_move(
        &mut self,
        step: &Move<P>,
        turns: i32,
        window: Window,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let Sown { next, extra_turn } = step.sown;
        if step.ends_game || (turns <= 1 && !extra_turn) {
            Ok(step.glance)
        } else if extra_turn {
            self.score(next, turns, window, budget)
        } else {
            Ok(-self.score(next, turns - 1, window.for_opponent(), budget)?)
        }
    }

    /// The mover's score. One outside the window is only a bound on it.
    fn score(
        &mut self,
        position: P,
        turns: i32,
        window: Window,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        budget.spend()?;
        self.path.push(position);
        let score = if turns < TURNS_TO_REMEMBER {
            self.score_last_turn(position, window, budget)?
        } else {
            self.score_with_memory(position, turns, window, budget)?
        };
        self.path.pop();
        Ok(score.unwrap_or_else(|| self.final_score(position)))
    }

    /// As `score`, but `None` if there is no legal move.
    #[inline(always)]
    fn score_last_turn(
        &mut self,
        position: P,
        mut window: Window,
        budget: &mut Budget,
    ) -> Result<Option<i32>, Spent> {
        let mut best = None;
        for hole in (0..P::ROW_LENGTH).rev() {
            if let Some(step) = self.make_move(position, hole) {
                let score = self.score_move(&step, 1, window, budget)?;
                best = best.max(Some(score));
                window.floor = window.floor.max(score);
                if window.is_closed() {
                    break;
                }
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn score_with_memory(
        &mut self,
        position: P,
        turns: i32,
        window: Window,
        budget: &mut Budget,
    ) -> Result<Option<i32>, Spent> {
        let hash = position.hash();
        let known = self.memory.recall(hash);
        if let Some(score) = known.and_then(|known| known.settles(turns, window)) {
            return Ok(Some(score));
        }
        let first = known.map(|known| known.best);
        let Some((score, hole)) = self.best_move(position, first, turns, window, budget)? else {
            return Ok(None);
        };
        // Where no move reached the floor, none was shown to be the best.
        let best = first.filter(|_| score <= window.floor).unwrap_or(hole);
        self.memory.note(hash, turns, window, score, best);
        Ok(Some(score))
    }

    /// The best score and its hole. `None` if there is no legal move.
    #[inline(always)]
    fn best_move(
        &mut self,
        position: P,
        first: Option<u8>,
        turns: i32,
        mut window: Window,
        budget: &mut Budget,
    ) -> Result<Option<(i32, u8)>, Spent> {
        let mut best = None;
        // The hole that was best last time mostly settles the matter, before any other has had a glance.
        if let Some(step) = first.and_then(|hole| self.make_move(position, hole)) {
            let score = self.score_move(&step, turns, window, budget)?;
            best = Some((score, step.hole));
            window.floor = window.floor.max(score);
        }
        if window.is_closed() {
            return Ok(best);
        }

        let mut buffer = [Move::default(); MOST_HOLES];
        let moves = self.other_moves(position, first, &mut buffer);
        let mut order = BestFirst::<MOST_HOLES>::new(moves.iter().map(|step| step.glance));
        while !window.is_closed()
            && let Some(index) = order.take_best()
        {
            let step = &moves[index];
            let score = match best {
                None => self.score_move(step, turns, window, budget)?,
                Some(_) => self.score_later_move(step, turns, window, budget)?,
            };
            if best.is_none_or(|(best, _)| score > best) {
                best = Some((score, step.hole));
                window.floor = window.floor.max(score);
            }
        }
        Ok(best)
    }

    /// Puts the legal moves but one in `buffer`, and returns that part of it.
    #[inline(always)]
    fn other_moves<'b>(
        &self,
        position: P,
        except: Option<u8>,
        buffer: &'b mut [Move<P>; MOST_HOLES],
    ) -> &'b [Move<P>] {
        let mut count = 0;
        for hole in (0..P::ROW_LENGTH).filter(|&hole| Some(hole) != except) {
            if let Some(step) = self.make_move(position, hole) {
                self.memory.prefetch(step.sown.next.hash());
                buffer[count] = step;
                count += 1;
            }
        }
        &buffer[..count]
    }

    /// As `score_move`, for a move that is not expected to be the best. Cheaper searches try to confirm that.
    #[inline(always)]
    pub fn score_later_move(
        &mut self,
        step: &Move<P>,
        turns: i32,
        window: Window,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let saved = turns_saved(turns, window.floor - step.glance);
        let mut score = self.score_move(step, turns - saved, window.narrowest(), budget)?;
        if score > window.floor && saved > 0 {
            score = self.score_move(step, turns, window.narrowest(), budget)?;
        }
        if score > window.floor && score < window.ceiling {
            score = self.score_move(step, turns, window, budget)?;
        }
        Ok(score)
    }

    /// The mover's score if the game ends here.
    #[inline]
    fn final_score(&self, position: P) -> i32 {
        let lead = position.swept_lead();
        lead.signum() * self.worth_of_a_win + MARBLE * lead
    }

    /// Only a position with the same mover, and no capture since, can be the same as this one.
    #[inline(always)]
    fn is_repetition(&self, position: P) -> bool {
        let Some(shortest_circle) = P::SHORTEST_CIRCLE else {
            return false;
        };
        let mut moves_back = shortest_circle;
        while let Some(index) = self.path.len().checked_sub(moves_back)
            && self.path[index].marbles_in_play() == position.marbles_in_play()
        {
            if self.path[index] == position {
                return true;
            }
            moves_back += 2;
        }
        false
    }
}

/// The move's own turn and the reply are always searched.
#[inline]
fn turns_saved(turns: i32, shortfall: i32) -> i32 {
    let doubt = MARBLE + shortfall.clamp(0, DECIDED);
    let saved = doubt * (turns + 2) / (MARBLE * TURNS_FOR_EACH_SAVED);
    saved.min(MOST_TURNS_SAVED).min(turns - 2).max(0)
}
