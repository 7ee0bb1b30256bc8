//! Finds the move that threw a finished game's result away.

use super::classic::beat_classic;
use super::{Classic, Coach, Judgement};
use crate::game::{Game, Move, Ply};
use crate::mancala::{Detail, Opponent, Player, Value};
use crate::search::{Budget, Spent};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// How many moves came before it.
    pub index: usize,
    pub player: Player,
    pub played: Move,
    pub better: Move,
    /// What the better move would have kept.
    pub kept: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slips {
    /// Against perfect play. An error if time ran out before any was found.
    pub slip: Result<Option<Slip>, Spent>,
    /// The last moment at which Classic could still be beaten.
    pub last_chance: Option<Slip>,
}

impl Slips {
    /// The moment to try again from.
    pub fn turning_point(&self) -> Option<Slip> {
        self.slip.ok().flatten().or(self.last_chance)
    }
}

/// A move by a person who did not go on to win.
struct Decision {
    ply: Ply,
    player: Player,
    result: Value,
}

impl Decision {
    fn slip(&self, better: Move, kept: Value) -> Slip {
        Slip {
            index: self.ply.index,
            player: self.player,
            played: self.ply.played,
            better,
            kept,
        }
    }
}

/// Latest first, since those positions are the quickest to prove.
fn decisions(game: &Game) -> Vec<Decision> {
    let decision = |ply: Ply| {
        let player = ply
            .before
            .to_move()
            .filter(|_| game.awaits_person(&ply.before))?;
        let result = game
            .now()
            .result(player)
            .filter(|&result| result != Value::Win)?;
        Some(Decision {
            ply,
            player,
            result,
        })
    };
    let mut decisions: Vec<_> = game.history.plies().filter_map(decision).collect();
    decisions.reverse();
    decisions
}

impl Coach {
    pub(super) fn slips(&mut self, game: &Game, budget: &mut Budget) -> Slips {
        let last_chance = last_chance(game, budget);
        let slip = decisions(game)
            .iter()
            .find_map(|it| self.slip(game, it, budget).transpose())
            .transpose();
        // Where one moment lost both, one better move is enough to name.
        let both = slip.ok().flatten().filter(|slip| {
            slip.kept == Value::Win && last_chance.is_some_and(|chance| chance.index == slip.index)
        });
        Slips {
            slip,
            last_chance: both.or(last_chance),
        }
    }

    /// A move that would have done better than the game's result, if there is one.
    fn slip(
        &mut self,
        game: &Game,
        decision: &Decision,
        budget: &mut Budget,
    ) -> Result<Option<Slip>, Spent> {
        let mut judgement = Judgement::unknown(&decision.ply);
        self.prove(
            &game.history.at(decision.ply.index),
            &mut judgement,
            Detail::Value,
            budget,
        )?;
        let kept = judgement.before.ok_or(Spent)?.value;
        Ok(judgement
            .better()
            .filter(|_| kept > decision.result)
            .map(|better| decision.slip(better, kept)))
    }
}

pub(super) fn last_chance(game: &Game, budget: &mut Budget) -> Option<Slip> {
    if game.opponent != Some(Opponent::Classic) {
        return None;
    }
    // `--moves` and the best line can make the computer play unlike Classic, and nothing before that is comparable.
    let is_unlike_classic = |ply: &Ply| {
        !game.awaits_person(&ply.before) && ply.before.classic_choice() != Some(ply.played)
    };
    let since = game
        .history
        .plies()
        .filter(is_unlike_classic)
        .last()
        .map(|ply| ply.index);
    for decision in decisions(game)
        .iter()
        .take_while(|decision| Some(decision.ply.index) > since)
    {
        if let Classic::BeatenBy(hole) =
            beat_classic(game.history.at(decision.ply.index).mancala()?, budget).ok()?
        {
            return Some(decision.slip(Move::Sow(hole), Value::Win));
        }
    }
    None
}
