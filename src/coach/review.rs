//! Finds the move that threw a finished game's result away.

use super::classic::beat_classic;
use super::{Classic, Coach};
use crate::budget::{Budget, Spent};
use crate::game::{Game, Move, Ply, Position};
use crate::mancala::{Detail, Opponent, Player, Value};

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
pub struct Review {
    /// Against perfect play. An error if time ran out before any was found.
    pub slip: Result<Option<Slip>, Spent>,
    /// The last moment at which Classic could still be beaten.
    pub last_chance: Option<Slip>,
}

impl Review {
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
        Slip { index: self.ply.index, player: self.player, played: self.ply.played, better, kept }
    }
}

impl Coach {
    /// Works back from the end, where positions are quickest to prove.
    pub(super) fn review(&mut self, game: &Game, budget: &mut Budget) -> Review {
        let decision = |ply: Ply| {
            let player = ply.before.to_move().filter(|_| game.awaits_person(&ply.before))?;
            let result = game.now().result(player).filter(|&result| result != Value::Win)?;
            Some(Decision { ply, player, result })
        };
        let mut decisions: Vec<_> = game.history.plies().filter_map(decision).collect();
        decisions.reverse();

        let last_chance = last_chance(game, &decisions, budget);
        let slip =
            decisions.iter().find_map(|decision| self.slip(game, decision, budget).transpose());
        let slip = slip.transpose();
        // Where one moment lost both, one better move is enough to name.
        let both = slip.ok().flatten().filter(|slip| {
            slip.kept == Value::Win && last_chance.is_some_and(|chance| chance.index == slip.index)
        });
        Review { slip, last_chance: both.or(last_chance) }
    }

    /// A move that would have done better than the game's result, if there is one.
    fn slip(
        &mut self,
        game: &Game,
        decision: &Decision,
        budget: &mut Budget,
    ) -> Result<Option<Slip>, Spent> {
        let (better, kept) = match &decision.ply.before {
            Position::Mancala(position) => {
                let holes: Vec<_> = position.legal_holes().collect();
                let then = game.history.at(decision.ply.index);
                let best = then
                    .mancala()
                    .and_then(|then| self.sowings.best_to(Detail::Value, then, &holes, 1, budget));
                best.map(|(hole, verdict)| (Move::Sow(hole), verdict.value)).ok_or(Spent)?
            }
            Position::Pegs(position)
                if self.jumps.is_winnable(position, budget).ok_or(Spent)? =>
            {
                let solution = self.jumps.solve(position, budget).solution.unwrap_or_default();
                (Move::Jump(*solution.first().ok_or(Spent)?), Value::Win)
            }
            Position::Pegs(_) => return Ok(None),
        };
        Ok((kept > decision.result).then(|| decision.slip(better, kept)))
    }
}

fn last_chance(game: &Game, latest_first: &[Decision], budget: &mut Budget) -> Option<Slip> {
    game.opponent.filter(|&opponent| opponent == Opponent::Classic)?;
    // `--moves` and the best line can make the computer play unlike Classic, and nothing before that is comparable.
    let is_unlike_classic = |ply: &Ply| {
        !game.awaits_person(&ply.before) && ply.before.classic_choice() != Some(ply.played)
    };
    let since = game.history.plies().filter(is_unlike_classic).last().map(|ply| ply.index);
    for decision in latest_first.iter().take_while(|decision| Some(decision.ply.index) > since) {
        if let Classic::BeatenBy(hole) =
            beat_classic(game.history.at(decision.ply.index).mancala()?, budget).ok()?
        {
            return Some(decision.slip(Move::Sow(hole), Value::Win));
        }
    }
    None
}
