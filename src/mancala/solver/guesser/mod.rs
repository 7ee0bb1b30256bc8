//! Looks deep into the games whose openings are far beyond proof. Everything here is a guess.

mod guessable;
mod memory;
pub mod network;
mod search;
pub mod self_play;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::iter;

pub(super) use guessable::{Guessable, Half, Sown};
pub(super) use network::Network;
use search::{DECIDED, Move, Search};

use crate::mancala::lookahead::{Estimate, MOST_TURNS, Prospect};
use crate::mancala::window::Window;
use crate::mancala::{Game, Hole, Outlook};
use crate::search::{Budget, Spent};

/// The score of a captured marble.
pub(super) const MARBLE: i32 = 64;
/// To vary its play, each hole is given this much more than the one after it.
const LEANING: i32 = MARBLE / 32;

/// A guesser for some board, which keeps what it has learned from one search to the next.
pub(in crate::mancala) trait AnyGuesser: Send {
    /// Looks ever further ahead at each hole, until the budget runs out. Ties keep their order.
    fn look_at_each(&mut self, game: &Game, holes: &[Hole], budget: &mut Budget) -> Outlook;

    /// Looks ever further ahead for the best hole alone, which goes deeper, and puts that first. Of
    /// holes that are all but equal, it prefers the earlier.
    fn rank(&mut self, game: &Game, holes: &[Hole], budget: &mut Budget) -> Vec<Hole>;

    /// Looks this many turns ahead, the mover's own included. `None` if the game is over.
    fn prospect(
        &mut self,
        game: &Game,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<Option<Prospect>, Spent>;
}

pub(super) struct Guesser<'a, P> {
    search: Search<'a, P>,
}

/// A move from the position that was asked about.
#[derive(Clone, Copy)]
struct Candidate<P> {
    step: Move<P>,
    leaning: i32,
    /// For the sower, by the deepest search so far.
    score: i32,
}

impl<P: Guessable> AnyGuesser for Guesser<'_, P> {
    fn look_at_each(&mut self, game: &Game, holes: &[Hole], budget: &mut Budget) -> Outlook {
        let mut candidates = self.candidates(game, holes);
        let mut turns = 1;
        while turns < MOST_TURNS
            && let Ok(deeper) = self.score_each(&candidates, turns + 1, budget)
        {
            candidates = deeper;
            turns += 1;
        }
        // Scores are finer than estimates, so they tell apart holes whose estimates tie.
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        let estimated = |candidate: &Candidate<P>| {
            Some((
                hole_of(game, candidate.step.hole)?,
                estimate(candidate.score),
            ))
        };
        Outlook::new(candidates.iter().filter_map(estimated).collect(), turns)
    }

    fn rank(&mut self, game: &Game, holes: &[Hole], budget: &mut Budget) -> Vec<Hole> {
        let mut candidates = self.candidates(game, holes);
        for (later_holes, candidate) in (0..).zip(candidates.iter_mut().rev()) {
            candidate.leaning = LEANING * later_holes;
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        for turns in 2..=MOST_TURNS {
            if candidates.len() <= 1 || self.put_best_first(&mut candidates, turns, budget).is_err()
            {
                break;
            }
        }
        candidates
            .iter()
            .filter_map(|candidate| hole_of(game, candidate.step.hole))
            .collect()
    }

    fn prospect(
        &mut self,
        game: &Game,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<Option<Prospect>, Spent> {
        let holes: Vec<Hole> = game.position().legal_holes().collect();
        let mut candidates = self.candidates(game, &holes);
        let Some(hash) = self.search.path.last().map(|root| root.hash()) else {
            return Ok(None);
        };
        let best_last_time = self.search.memory.recall(hash).map(|known| known.best);
        candidates.sort_by_key(|candidate| {
            Reverse((Some(candidate.step.hole) == best_last_time, candidate.score))
        });
        let expected = candidates.first().map(|candidate| candidate.step.hole);
        // One turn is the glance that each candidate has had, and spends nothing.
        if turns > 1 && expected.is_some() {
            let searched = self.put_best_first(&mut candidates, turns, budget);
            // A search that was cut short may still have found a better hole.
            if candidates.first().map(|candidate| candidate.step.hole) == expected {
                searched?;
            }
        }
        let Some(best) = candidates.first() else {
            return Ok(None);
        };
        self.search
            .memory
            .note(hash, 0, Window::ALL, best.score, best.step.hole);
        let line = iter::once(best.step.hole).chain(self.remembered_line(best.step.sown.next));
        Ok(Some(Prospect {
            estimate: estimate(best.score),
            line: line
                .take(turns.into())
                .map_while(|hole| hole_of(game, hole))
                .collect(),
        }))
    }
}

impl<P: Guessable> Guesser<'_, P> {
    pub fn new(megabytes: usize) -> Self {
        Self {
            search: Search::new(P::network(), megabytes),
        }
    }

    /// Also makes this game the search's past.
    fn candidates(&mut self, game: &Game, holes: &[Hole]) -> Vec<Candidate<P>> {
        let positions = game.earlier().iter().chain([game.position()]);
        self.search.path = positions.filter_map(P::of).collect();
        let Some(root) = P::of(game.position()) else {
            return Vec::new();
        };
        self.candidates_from(root, holes.iter().map(|hole| hole.label() - 1))
    }

    fn candidates_from(&self, root: P, holes: impl Iterator<Item = u8>) -> Vec<Candidate<P>> {
        let moves = holes.filter_map(|hole| self.search.make_move(root, hole));
        let candidate = |step: Move<P>| Candidate {
            step,
            leaning: 0,
            score: step.glance,
        };
        moves.map(candidate).collect()
    }

    /// The same candidates, each with its own score.
    fn score_each(
        &mut self,
        candidates: &[Candidate<P>],
        turns: u8,
        budget: &mut Budget,
    ) -> Result<Vec<Candidate<P>>, Spent> {
        // Near the end of a game a search may spend nothing, and must still notice that time is up.
        budget.check()?;
        let mut scored = candidates.to_vec();
        for candidate in &mut scored {
            candidate.score =
                self.search
                    .score_move(&candidate.step, turns.into(), Window::ALL, budget)?;
        }
        Ok(scored)
    }

    /// Moves each candidate that beats the first to the front. There must be one. Only the first's score is then up to date.
    fn put_best_first(
        &mut self,
        candidates: &mut [Candidate<P>],
        turns: u8,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        candidates[0].score =
            self.search
                .score_move(&candidates[0].step, turns.into(), Window::ALL, budget)?;
        for index in 1..candidates.len() {
            let Candidate { step, leaning, .. } = candidates[index];
            let to_beat = candidates[0].score + candidates[0].leaning - leaning;
            let score = self.search.score_later_move(
                &step,
                turns.into(),
                Window::above(to_beat),
                budget,
            )?;
            if score > to_beat {
                candidates[index].score = score;
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The best holes from this position on, for as long as they are remembered.
    fn remembered_line(&self, mut position: P) -> impl Iterator<Item = u8> {
        iter::from_fn(move || {
            let best = self.search.memory.recall(position.hash())?.best;
            position = position.sow(best)?.next;
            Some(best)
        })
    }
}

fn hole_of(game: &Game, index: u8) -> Option<Hole> {
    game.position().board().hole(u32::from(index) + 1).ok()
}

fn estimate(score: i32) -> Estimate {
    if score.abs() < DECIDED {
        Estimate::open(score, MARBLE)
    } else {
        Estimate::decided(score % DECIDED / MARBLE, 0)
    }
}
