//! Finds the move that threw a finished game's result away.

use std::time::Duration;

use super::question::HURRIED_PATIENCE;
use super::{Coach, Coached, Judgement, Question};
use crate::game::{Game, Player, Ply, Value, Variant};
use crate::mancala::Detail;
use crate::search::{Budget, Spent};

/// Where did this finished game go wrong?
#[derive(Clone, Debug, PartialEq)]
pub struct FindSlips<R: Coached>(Game<R>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slips<R: Coached> {
    /// The slip against perfect play. It is an error if time ran out before any was found.
    pub slip: Result<Option<Slip<R>>, Spent>,
    /// The last moment at which Classic could still be beaten.
    pub last_chance: Option<Slip<R>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip<R: Coached> {
    /// How many moves came before it.
    pub index: usize,
    pub player: Player,
    pub played: R::Move,
    pub better: R::Move,
    /// What the better move would have kept.
    pub kept: Value,
}

impl<R: Coached> FindSlips<R> {
    pub fn of(game: &Game<R>) -> Self {
        // Saving may give the game another id, and that must not make this a new question.
        Self(Game::practice(game.history().clone(), game.terms))
    }
}

impl<R: Coached> Question for FindSlips<R> {
    type Game = R;
    type Answer = Slips<R>;

    fn board(&self) -> Variant {
        self.0.variant()
    }

    fn answer(
        &self,
        coach: &mut Coach<R>,
        budget: &mut Budget,
        _: &mut dyn FnMut(Slips<R>),
    ) -> Slips<R> {
        let mut last_chance = R::last_chance(&self.0, budget);
        let slip = latest_slip(&mut coach.solver, &self.0, budget);
        // Where one moment lost to both, one better move is enough to name.
        if let (Ok(Some(slip)), Some(chance)) = (slip, last_chance)
            && slip.kept == Value::Win
            && slip.index == chance.index
        {
            last_chance = Some(slip);
        }
        Slips { slip, last_chance }
    }

    fn patience(&self, is_hurried: bool) -> Duration {
        if is_hurried {
            HURRIED_PATIENCE
        } else {
            R::SLIP_PATIENCE
        }
    }
}

impl<R: Coached> Slips<R> {
    /// The moment to try again from.
    pub fn turning_point(&self) -> Option<Slip<R>> {
        self.slip.ok().flatten().or(self.last_chance)
    }
}

impl<R: Coached> Slip<R> {
    pub(super) fn at(ply: &Ply<R>, better: R::Move, kept: Value) -> Self {
        Self {
            index: ply.index,
            player: ply.player,
            played: ply.step,
            better,
            kept,
        }
    }
}

/// The moves of each person who did not go on to win, latest first, since those positions are the
/// quickest to prove.
pub(super) fn doubtful_moves<R: Coached>(game: &Game<R>) -> Vec<Ply<R>> {
    let did_not_win = |player| matches!(game.result(player), Some(Value::Draw | Value::Loss));
    let mut plies: Vec<Ply<R>> = game.history().plies().collect();
    plies.retain(|ply| game.is_person(ply.player) && did_not_win(ply.player));
    plies.reverse();
    plies
}

/// The latest move in place of which another would have done better than the game's result.
fn latest_slip<R: Coached>(
    solver: &mut R::Solver,
    game: &Game<R>,
    budget: &mut Budget,
) -> Result<Option<Slip<R>>, Spent> {
    for ply in doubtful_moves(game) {
        let before = game.history().at(ply.index);
        let mut judgement = Judgement::unknown(&ply);
        R::prove(
            solver,
            before.state(),
            &mut judgement,
            Detail::Value,
            budget,
        )?;
        let kept = judgement.before.ok_or(Spent)?.value;
        if let Some(better) = judgement.better()
            && Some(kept) > game.result(ply.player)
        {
            return Ok(Some(Slip::at(&ply, better, kept)));
        }
    }
    Ok(None)
}
