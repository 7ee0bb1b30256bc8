//! Judges every move of a game, from the end backwards, since late positions are the quickest to prove.

use std::time::Duration;

use super::moments::Moments;
use super::{Coach, Coached, Guess, Judgement, Quality, Question, Slip};
use crate::game::{Game, History, Player, Value, Variant};
use crate::mancala::Detail;
use crate::search::Budget;

const PATIENCE: Duration = Duration::from_secs(14);
/// What each move may spend in each round, so that a hard one never starves the easy ones.
const ROUND_NODES: [u64; 5] = [1 << 18, 1 << 21, 1 << 23, 1 << 25, u64::MAX];
/// The rounds that are worth playing where a long search proves little more than a short one.
const SHORT_ROUNDS: usize = 2;
/// The estimates of all the moves share this much, so that the longest game is judged to its start.
const ESTIMATE_NODES: u64 = 8_000_000;
/// After this many moves in a row that a round cannot prove, it leaves the earlier ones to the next.
pub(super) const MOST_MISSES: usize = 2;
/// Looking a move up takes next to nothing.
const BOOK_NODES: u64 = 100;

/// How good was each move of this game?
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewGame<R: Coached>(pub Game<R>);

#[derive(Clone, Debug, PartialEq)]
pub struct Review<R: Coached> {
    pub moves: Vec<Judgement<R>>,
    /// The last moment at which Classic could still be beaten.
    pub last_chance: Option<Slip<R>>,
    pub par: Option<Par>,
}

/// A game's moves, beside the fewest that win from its start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par {
    pub moves_made: usize,
    pub fewest: usize,
    /// Unless this is so, `fewest` is only the best known.
    pub is_proved: bool,
    /// The index of the jump that made par impossible, where that is known.
    pub missed_at: Option<usize>,
}

impl<R: Coached> Question for ReviewGame<R> {
    type Game = R;
    type Answer = Review<R>;

    fn board(&self) -> Variant {
        self.0.variant()
    }

    fn answer(
        &self,
        coach: &mut Coach<R>,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Review<R>),
    ) -> Review<R> {
        coach.review(&self.0, budget, &mut |review| progress(review.clone()))
    }

    fn patience(&self, _: bool) -> Duration {
        PATIENCE
    }
}

impl<R: Coached> Review<R> {
    pub fn unknown(history: &History<R>) -> Self {
        Self {
            moves: history
                .plies()
                .map(|ply| Judgement::unknown(&ply))
                .collect(),
            last_chance: None,
            par: None,
        }
    }

    pub fn moves_by(&self, player: Player) -> impl Iterator<Item = &Judgement<R>> + Clone {
        self.moves
            .iter()
            .filter(move |judged| judged.player == player)
    }

    /// The moves that are proved to be mistakes, and those that an estimate leaves little doubt of.
    pub fn seeming_mistakes(&self) -> impl Iterator<Item = &Judgement<R>> + Clone {
        self.moves.iter().filter(|judged| judged.seems_a_mistake())
    }

    /// Where a game seems to have been lost, if that was too early for a proof: the costliest move
    /// that the loser made with a fair chance, after they last stood level or better.
    pub fn seems_lost_at(&self) -> Option<&Judgement<R>> {
        if R::IS_SOLITAIRE || self.turning_points().next().is_some() {
            return None;
        }
        let loser = self.likely_loser()?;
        let latest_first = self
            .moves
            .iter()
            .rev()
            .filter(|judged| judged.player == loser);
        let while_losing = latest_first.take_while(|judged| {
            judged
                .likely_result()
                .is_none_or(|result| result == Value::Loss)
        });
        let with_costs = while_losing.filter_map(|judged| {
            let guess = judged.estimate()?;
            (guess.cost > 0 && guess.was_in_the_game()).then_some((judged, guess.gravity()))
        });
        let (costliest, _) = with_costs.max_by_key(|&(_, gravity)| gravity)?;
        Some(costliest)
    }

    /// Who is losing after the last move, by a proof or by an estimate that leaves little doubt.
    fn likely_loser(&self) -> Option<Player> {
        let last = self.moves.last()?;
        let is_close = last
            .guess
            .is_some_and(|guess| guess.lead.unsigned_abs() <= guess.doubt);
        if last.after.is_none() && is_close {
            return None;
        }
        match last.likely_result()? {
            Value::Win => Some(last.player.other()),
            Value::Loss => Some(last.player),
            Value::Draw => None,
        }
    }

    /// The costliest of a player's moves that are only estimated, if that seems a mistake.
    pub fn worst_estimate(&self, player: Player) -> Option<&Judgement<R>> {
        let estimated = self
            .moves_by(player)
            .filter(|judged| judged.estimate().is_some());
        let worst = estimated.max_by_key(|judged| judged.guess.map(Guess::gravity))?;
        worst.seems_a_mistake().then_some(worst)
    }

    /// The moves that changed the result.
    pub fn turning_points(&self) -> impl Iterator<Item = &Judgement<R>> + Clone {
        self.moves
            .iter()
            .filter(|judged| matches!(judged.quality(), Quality::Throws(..)))
    }

    /// How many moves have a mark that no further search could change.
    pub fn proved(&self) -> usize {
        self.moves
            .iter()
            .filter(|judged| judged.quality().is_proved())
            .count()
    }
}

impl<R: Coached> Coach<R> {
    /// If the last review was of the same moves, this goes on with it.
    pub fn review(
        &mut self,
        game: &Game<R>,
        budget: &mut Budget,
        progress: &mut dyn FnMut(&Review<R>),
    ) -> Review<R> {
        let history = game.history();
        let review = match self.reviewed.take() {
            Some((reviewed, review)) if reviewed == *history => review,
            _ => Review::unknown(history),
        };
        let mut reviewer = Reviewer {
            solver: &mut self.solver,
            moments: Moments::of(history),
            review,
            progress,
        };
        reviewer.run(game, budget);
        let review = reviewer.review;
        self.reviewed = Some((history.clone(), review.clone()));
        review
    }
}

/// A review while it is being made.
struct Reviewer<'a, R: Coached> {
    solver: &'a mut R::Solver,
    moments: Moments<R>,
    review: Review<R>,
    progress: &'a mut dyn FnMut(&Review<R>),
}

impl<R: Coached> Reviewer<'_, R> {
    fn run(&mut self, game: &Game<R>, budget: &mut Budget) {
        let rounds = if R::repays_long_search(game.now()) {
            &ROUND_NODES[..]
        } else {
            &ROUND_NODES[..SHORT_ROUNDS]
        };
        self.look_up_opening(budget);
        for (round, &nodes) in rounds.iter().enumerate() {
            self.prove_each(Detail::Value, nodes, budget);
            self.prove_each(Detail::Margin, nodes, budget);
            if round == 0 {
                self.estimate_each(budget);
                if self.review.last_chance.is_none() {
                    self.review.last_chance = R::last_chance(game, budget);
                }
            }
            self.explain_each(budget);
            (self.progress)(&self.review);
            if budget.check().is_err() {
                break;
            }
        }
        if self.review.par.is_none() {
            self.review.par = R::par(self.solver, game, budget);
        }
    }

    /// The rounds work back from the end, and under a short limit never reach what the book knows.
    fn look_up_opening(&mut self, budget: &mut Budget) {
        for judgement in &mut self.review.moves {
            let before = self.moments.before(judgement.index);
            if !R::is_in_book(R::position(&before)) {
                break;
            }
            // A move that leaves the book waits for the rounds.
            let _ = budget.lend(BOOK_NODES, |budget| {
                R::prove(self.solver, &before, judgement, Detail::Margin, budget)
            });
        }
    }

    /// Gives each move that lacks this detail up to `nodes` to prove it in.
    fn prove_each(&mut self, detail: Detail, nodes: u64, budget: &mut Budget) {
        let mut misses = 0;
        for index in (0..self.review.moves.len()).rev() {
            let judgement = &mut self.review.moves[index];
            if !judgement.lacks(detail) {
                continue;
            }
            let before = self.moments.before(index);
            let proved = budget.lend(nodes, |budget| {
                R::prove(self.solver, &before, judgement, detail, budget)
            });
            if proved.is_ok() {
                misses = 0;
                // Any reasons were for what was known before.
                judgement.reasons = None;
                (self.progress)(&self.review);
            } else {
                misses += 1;
            }
            if misses == MOST_MISSES {
                break;
            }
        }
    }

    fn estimate_each(&mut self, budget: &mut Budget) {
        let nodes = ESTIMATE_NODES / self.review.moves.len().max(1) as u64;
        for index in (0..self.review.moves.len()).rev() {
            if budget.check().is_err() {
                return;
            }
            let judgement = &mut self.review.moves[index];
            if judgement.lacks(Detail::Margin) && judgement.guess.is_none() {
                let before = self.moments.before(index);
                judgement.guess = budget.lend(nodes, |budget| {
                    R::estimate(&before, judgement.played, budget)
                });
                (self.progress)(&self.review);
            }
        }
    }

    fn explain_each(&mut self, budget: &mut Budget) {
        for judgement in self.review.moves.iter_mut().rev() {
            if judgement.reasons.is_none() {
                let before = self.moments.before(judgement.index);
                judgement.reasons = R::reasons(self.solver, &before, judgement, budget);
            }
        }
    }
}
