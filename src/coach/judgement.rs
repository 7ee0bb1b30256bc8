//! What one move was worth, beside the best that there was.

use std::time::Duration;

use super::question::USUAL_PATIENCE;
use super::{Coach, Coached, Extent, Proof, Punishment, Question, Reasons};
use crate::game::{History, Player, Ply, Value, Variant};
use crate::mancala::Detail;
use crate::search::Budget;

/// What a margin may take where one comes quickly or not at all, while the player waits for a ruling.
const BRIEF_NODES: u64 = 500_000;

/// How good was the last move of this game?
#[derive(Clone, Debug, PartialEq)]
pub struct Judge<R: Coached>(pub History<R>, pub Evidence);

/// What a move is to be judged by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    Proof,
    /// For a position that is known to be beyond a proof, which it would take long to find out again.
    Estimate,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement<R: Coached> {
    /// How many moves came before it.
    pub index: usize,
    pub player: Player,
    pub played: R::Move,
    /// What its player could have had.
    pub before: Option<Proof>,
    /// What the move left them.
    pub after: Option<Proof>,
    /// The marbles or pegs that it gave away. The Cross is not counted so.
    pub cost: Option<u32>,
    /// A best move: the one played, unless another is proved better.
    pub best: R::Move,
    pub guess: Option<Guess<R>>,
    pub reasons: Option<Reasons<R>>,
    /// How much has been proved.
    pub(super) detail: Option<Detail>,
}

/// What a move seems to be worth, where nothing is proved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess<R: Coached> {
    pub best: R::Move,
    pub cost: u32,
    /// Its player's lead at the end, after the move played.
    pub lead: i32,
    /// The estimate may be out by this much, so a cost or a lead that is no larger says little.
    pub doubt: u32,
}

impl<R: Coached> Guess<R> {
    /// The cost, in hundredths of the doubt. It compares moves from different stages of a game.
    pub fn gravity(self) -> u32 {
        100 * self.cost / self.doubt
    }

    /// Whether its player still had a fair chance before the move.
    pub fn was_in_the_game(self) -> bool {
        self.lead + self.cost as i32 >= -2 * self.doubt as i32
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quality {
    Unknown,
    Best,
    /// On the Cross: a slower win, or a quicker loss.
    Slower,
    Costs(u32),
    /// It changed the result, from the first value to the second.
    Throws(Value, Value),
    /// It kept the result, at a cost that is not known.
    Keeps(Value),
    /// It cost about this much, by an estimate.
    Guessed(u32),
}

impl<R: Coached> Question for Judge<R> {
    type Game = R;
    /// `None` if no move has been played.
    type Answer = Option<Judgement<R>>;

    fn board(&self) -> Variant {
        self.0.variant()
    }

    fn answer(
        &self,
        coach: &mut Coach<R>,
        budget: &mut Budget,
        _: &mut dyn FnMut(Self::Answer),
    ) -> Self::Answer {
        let mut judgement = Judgement::unknown(&self.0.plies().last()?);
        let before = self.0.at(judgement.index);
        if self.1 == Evidence::Estimate {
            judgement.guess = R::estimate(before.state(), judgement.played, budget);
        }
        let is_estimated = judgement.guess.is_some();
        for detail in [Detail::Value, Detail::Margin] {
            if judgement.lacks(detail) && !is_estimated {
                let is_brief = detail == Detail::Margin && !R::repays_long_search(before.now());
                let nodes = if is_brief { BRIEF_NODES } else { u64::MAX };
                // What is not proved in time stays unknown.
                let _ = budget.lend(nodes, |budget| {
                    R::prove(
                        &mut coach.solver,
                        before.state(),
                        &mut judgement,
                        detail,
                        budget,
                    )
                });
            }
        }
        judgement.reasons = R::reasons(&mut coach.solver, before.state(), &judgement, budget);
        Some(judgement)
    }

    fn patience(&self, _: bool) -> Duration {
        USUAL_PATIENCE
    }
}

impl Quality {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Costs(_) | Self::Throws(..))
    }

    /// Whether nothing better is known, by a proof or by an estimate. `None` if the move is not judged.
    pub fn seems_best(self) -> Option<bool> {
        match self {
            Self::Unknown | Self::Keeps(_) => None,
            _ => Some(matches!(self, Self::Best | Self::Guessed(0))),
        }
    }

    pub fn is_proved(self) -> bool {
        matches!(self, Self::Best | Self::Slower) || self.is_mistake()
    }
}

impl<R: Coached> Judgement<R> {
    pub fn unknown(ply: &Ply<R>) -> Self {
        Self {
            index: ply.index,
            player: ply.player,
            played: ply.step,
            before: None,
            after: None,
            cost: None,
            best: ply.step,
            guess: None,
            reasons: None,
            detail: None,
        }
    }

    pub fn quality(&self) -> Quality {
        let guessed = self.guess.map(|guess| Quality::Guessed(guess.cost));
        let (Some(before), Some(after)) = (self.before, self.after) else {
            return guessed.unwrap_or(Quality::Unknown);
        };
        if after.value < before.value {
            return Quality::Throws(before.value, after.value);
        }
        let is_race = matches!(before.extent, Some(Extent::Sowings(_)));
        match self.cost {
            Some(0) => Quality::Best,
            Some(cost) => Quality::Costs(cost),
            None if is_race && before != after => Quality::Slower,
            None if is_race || before.value == Value::Draw => Quality::Best,
            None => guessed.unwrap_or(Quality::Keeps(before.value)),
        }
    }

    /// The guess, unless a proof says more.
    pub fn estimate(&self) -> Option<Guess<R>> {
        self.guess
            .filter(|_| matches!(self.quality(), Quality::Guessed(_)))
    }

    /// Whether it is proved to be a mistake, or an estimate leaves little doubt of that.
    pub fn seems_a_mistake(&self) -> bool {
        self.quality().is_mistake()
            || self
                .estimate()
                .is_some_and(|guess| guess.cost > guess.doubt)
    }

    /// The result that the move leaves its player: the proved one, or else the likelier.
    pub(super) fn likely_result(&self) -> Option<Value> {
        let guessed = self.guess.map(|guess| Value::of_lead(guess.lead));
        self.after.map(|proof| proof.value).or(guessed)
    }

    /// A move that is proved or guessed to be better than the one played.
    pub fn better(&self) -> Option<R::Move> {
        let better = match (self.quality(), self.guess) {
            (Quality::Guessed(1..), Some(guess)) => guess.best,
            _ => self.best,
        };
        (better != self.played).then_some(better)
    }

    /// What follows the move, if it was a mistake.
    pub fn punishment(&self) -> Option<&Punishment<R>> {
        self.reasons.as_ref()?.punishment.as_ref()
    }

    /// Whether it has yet to be proved in this much detail.
    pub(super) fn lacks(&self, detail: Detail) -> bool {
        self.detail < Some(detail)
    }
}
