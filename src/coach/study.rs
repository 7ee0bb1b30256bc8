//! A quick look at the player's own moves in one game, for the page that shows their progress.

use std::time::Duration;

use super::moments::Moments;
use super::question::HURRIED_PATIENCE;
use super::review::MOST_MISSES;
use super::{Coach, Coached, Judgement, Question};
use crate::game::{Game, Variant};
use crate::mancala::Detail;
use crate::search::Budget;

/// What each move may spend, so that twenty games take a few seconds.
const PROOF_NODES: u64 = 400_000;
const ESTIMATE_NODES: u64 = 30_000;

/// How well did the people in this game play?
#[derive(Clone, Debug, PartialEq)]
pub struct StudyGame<R: Coached>(pub Game<R>);

#[derive(Clone, Debug)]
pub struct Study<R: Coached> {
    pub accuracy: Accuracy,
    pub mistakes: Vec<(MistakeKind, Mistake<R>)>,
}

/// How many of some moves were best.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Accuracy {
    pub best: usize,
    /// The moves that could be judged. The others count for nothing.
    pub judged: usize,
    /// How many of those were judged only by an estimate.
    pub estimated: usize,
}

/// A move that is proved or seems to be a mistake, with the game that it was made in.
#[derive(Clone, Debug)]
pub struct Mistake<R: Coached> {
    pub game: Game<R>,
    pub judgement: Judgement<R>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeKind {
    MissedCapture,
    MissedExtraTurn,
    AllowedCapture,
    AllowedExtraTurn,
    /// With few marbles left, or where the sweep decides the game.
    Ending,
    /// In Mancala, none of those.
    QuietMove,
    StrandedPeg,
    /// In Pegs, any other jump that leads to more pegs at the end.
    DeadEnd,
}

impl Accuracy {
    pub fn of<'a, R: Coached>(moves: impl IntoIterator<Item = &'a Judgement<R>>) -> Self {
        let mut accuracy = Self::default();
        for quality in moves.into_iter().map(Judgement::quality) {
            if let Some(is_best) = quality.seems_best() {
                accuracy.best += usize::from(is_best);
                accuracy.judged += 1;
                accuracy.estimated += usize::from(!quality.is_proved());
            }
        }
        accuracy
    }

    pub fn total(parts: &[Self]) -> Self {
        Self {
            best: parts.iter().map(|part| part.best).sum(),
            judged: parts.iter().map(|part| part.judged).sum(),
            estimated: parts.iter().map(|part| part.estimated).sum(),
        }
    }

    /// `None` if no move was judged.
    pub fn percent(self) -> Option<usize> {
        (100 * self.best + self.judged / 2).checked_div(self.judged)
    }
}

impl<R: Coached> Mistake<R> {
    /// The game as it stood just before the mistake, to try other moves in.
    pub fn setting(&self) -> Game<R> {
        self.game.tried_from(self.judgement.index).so_far()
    }
}

impl<R: Coached> Question for StudyGame<R> {
    type Game = R;
    type Answer = Study<R>;

    fn board(&self) -> Variant {
        self.0.variant()
    }

    fn answer(
        &self,
        coach: &mut Coach<R>,
        budget: &mut Budget,
        _: &mut dyn FnMut(Study<R>),
    ) -> Study<R> {
        let game = &self.0;
        let moments = Moments::of(game.history());
        let judged = judge_choices(game, &moments, &mut coach.solver, budget);
        let mut mistakes = Vec::new();
        for judgement in judged
            .iter()
            .filter(|judgement| judgement.seems_a_mistake())
        {
            let before = moments.before(judgement.index);
            if let Some(better) = judgement.better()
                && let Some(kind) = R::kind_of_mistake(&before, judgement.played, better)
            {
                let game = game.clone();
                let judgement = judgement.clone();
                mistakes.push((kind, Mistake { game, judgement }));
            }
        }
        Study {
            accuracy: Accuracy::of(&judged),
            mistakes,
        }
    }

    fn patience(&self, _: bool) -> Duration {
        HURRIED_PATIENCE
    }

    /// The page would otherwise show other figures each time that it is opened.
    fn must_repeat(&self) -> bool {
        true
    }

    fn may_use_cache(&self) -> bool {
        false
    }
}

/// The moves in which a person had a choice, latest first. It proves them until they get too hard.
fn judge_choices<R: Coached>(
    game: &Game<R>,
    moments: &Moments<R>,
    solver: &mut R::Solver,
    budget: &mut Budget,
) -> Vec<Judgement<R>> {
    let mut judged: Vec<Judgement<R>> = game
        .history()
        .plies()
        .filter(|ply| game.is_person(ply.player) && R::legal_moves(&ply.before).len() > 1)
        .map(|ply| Judgement::unknown(&ply))
        .collect();
    judged.reverse();
    let mut misses = 0;
    for judgement in &mut judged {
        let before = moments.before(judgement.index);
        if misses < MOST_MISSES || R::is_in_book(R::position(&before)) {
            let proved = budget.lend(PROOF_NODES, |budget| {
                R::prove(solver, &before, judgement, Detail::Margin, budget)
            });
            misses += usize::from(proved.is_err());
        }
        if judgement.lacks(Detail::Margin) && judgement.guess.is_none() {
            let played = judgement.played;
            judgement.guess = budget.lend(ESTIMATE_NODES, |budget| {
                R::estimate(&before, played, budget)
            });
        }
    }
    judged
}
