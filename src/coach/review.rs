//! Judges every move of a game, from the end backwards, since late positions are the quickest to prove.

use super::judge::estimate;
use super::judgement::{Judgement, Quality};
use super::moments::Moments;
use super::{Coach, Slip, slip};
use crate::game::{Game, History, Variant};
use crate::mancala::{Detail, Player, is_tuned};
use crate::search::Budget;

/// What each move may spend in each round, so that a hard one never starves the easy ones.
const ROUNDS: [u64; 5] = [1 << 18, 1 << 21, 1 << 23, 1 << 25, u64::MAX];
/// The general solver proves little in the later rounds that it cannot in these.
const GENERAL_ROUNDS: usize = 2;
/// After this many moves in a row that a round cannot prove, it leaves the earlier ones to the next.
const MOST_MISSES: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub moves: Vec<Judgement>,
    /// The last moment at which Classic could still be beaten.
    pub last_chance: Option<Slip>,
}

impl Review {
    pub fn unknown(history: &History) -> Self {
        Self {
            moves: history
                .plies()
                .map(|ply| Judgement::unknown(&ply))
                .collect(),
            last_chance: None,
        }
    }

    pub fn by(&self, player: Player) -> impl Iterator<Item = &Judgement> + Clone {
        self.moves.iter().filter(move |it| it.player == player)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Judgement> + Clone {
        self.moves.iter().filter(|it| it.quality().is_mistake())
    }

    /// The moves that changed the result.
    pub fn turning_points(&self) -> impl Iterator<Item = &Judgement> + Clone {
        self.moves
            .iter()
            .filter(|it| matches!(it.quality(), Quality::Throws(..)))
    }

    /// How many moves have a mark that no longer search could change.
    pub fn proved(&self) -> usize {
        self.moves
            .iter()
            .filter(|it| it.quality().is_proved())
            .count()
    }
}

impl Coach {
    /// If the last review was of the same moves, this goes on with it.
    pub fn review(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        mut progress: impl FnMut(&Review),
    ) -> Review {
        let history = &game.history;
        let earlier = self
            .reviewed
            .take()
            .filter(|(reviewed, _)| reviewed == history);
        let mut review = earlier.map_or_else(|| Review::unknown(history), |(_, review)| review);
        let rounds = match game.variant() {
            Variant::Mancala(board) if !is_tuned(board) => GENERAL_ROUNDS,
            _ => ROUNDS.len(),
        };
        let moments = Moments::of(history);
        for (round, &nodes) in ROUNDS[..rounds].iter().enumerate() {
            for detail in [Detail::Value, Detail::Margin] {
                self.prove_each(
                    &moments,
                    &mut review,
                    (detail, nodes),
                    budget,
                    &mut progress,
                );
            }
            if round == 0 {
                estimate_each(&moments, &mut review, budget, &mut progress);
                review.last_chance = review
                    .last_chance
                    .or_else(|| slip::last_chance(game, budget));
            }
            for judgement in review
                .moves
                .iter_mut()
                .rev()
                .filter(|it| it.reasons.is_none())
            {
                judgement.reasons =
                    super::reason::of(self, &moments.before(judgement.index), judgement, budget);
            }
            progress(&review);
            if budget.check().is_err() {
                break;
            }
        }
        self.reviewed = Some((history.clone(), review.clone()));
        review
    }

    fn prove_each(
        &mut self,
        moments: &Moments,
        review: &mut Review,
        (detail, nodes): (Detail, u64),
        budget: &mut Budget,
        progress: &mut impl FnMut(&Review),
    ) {
        let mut misses = 0;
        for index in (0..review.moves.len()).rev() {
            let judgement = &mut review.moves[index];
            if misses < MOST_MISSES && judgement.is_open(detail) {
                let then = moments.before(index);
                if budget
                    .lend(nodes, |budget| self.prove(&then, judgement, detail, budget))
                    .is_ok()
                {
                    (misses, judgement.reasons) = (0, None);
                    progress(review);
                } else {
                    misses += 1;
                }
            }
        }
    }
}

fn estimate_each(
    moments: &Moments,
    review: &mut Review,
    budget: &mut Budget,
    progress: &mut impl FnMut(&Review),
) {
    for index in (0..review.moves.len()).rev() {
        if budget.check().is_err() {
            return;
        }
        let judgement = &mut review.moves[index];
        if judgement.is_open(Detail::Margin) && judgement.guess.is_none() {
            judgement.guess = estimate(&moments.before(index), judgement.played, budget);
            progress(review);
        }
    }
}
