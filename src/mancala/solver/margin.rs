//! Solves a game that always ends by asking, again and again, whether the final margin reaches some number.

use super::{Detail, Value, Verdict, general, kalah};
use crate::mancala::{Game, Player};
use crate::search::{Budget, Spent};

pub(super) enum Search {
    Rows(kalah::Search),
    General(general::Search),
}

impl Search {
    /// What an unfinished position is worth to `player`.
    pub(super) fn verdict(
        &mut self,
        detail: Detail,
        game: &Game,
        player: Player,
        budget: &mut Budget,
    ) -> Result<Verdict, Spent> {
        let (mut lower, mut upper, mut target) = (i32::MIN, i32::MAX, 1);
        while lower < upper && (detail == Detail::Margin || lower.signum() != upper.signum()) {
            let bound = self.bound(game, player, target, budget)?;
            if bound >= target {
                (lower, target) = (bound, bound + 1);
            } else {
                (upper, target) = (bound, bound);
            }
        }
        Ok(Verdict {
            margin: (lower == upper).then_some(lower as i8),
            ..Verdict::new(Value::of_lead(lower))
        })
    }

    /// Whether an unfinished position is worth at least this to `player`.
    pub(super) fn reaches(
        &mut self,
        game: &Game,
        player: Player,
        verdict: Verdict,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let target = match (verdict.margin, verdict.value) {
            (Some(margin), _) => margin.into(),
            (None, Value::Win) => 1,
            (None, Value::Draw) => 0,
            (None, Value::Loss) => return Ok(true),
        };
        Ok(self.bound(game, player, target, budget)? >= target)
    }

    /// A lower bound on `player`'s final margin if that reaches `target`, and else an upper bound.
    fn bound(
        &mut self,
        game: &Game,
        player: Player,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        match self {
            Self::Rows(search) => search.bound(game.position(), player, target, budget),
            Self::General(search) => search.bound(game, player, target, budget),
        }
    }
}
