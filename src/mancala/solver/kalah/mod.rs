//! Solves Kalah by asking, again and again, whether the final margin reaches some number.

mod endgame;
mod row;
mod search;

use row::Row;
pub(super) use search::Search;

use super::{Detail, Value, Verdict};
use crate::budget::{Budget, Spent};
use crate::mancala::{Player, Position};

impl Search {
    /// What an unfinished position is worth to `player`.
    pub(super) fn verdict(
        &mut self,
        detail: Detail,
        position: &Position,
        player: Player,
        budget: &mut Budget,
    ) -> Result<Verdict, Spent> {
        let (mut lower, mut upper, mut target) = (i32::MIN, i32::MAX, 1);
        while lower < upper && (detail == Detail::Margin || lower.signum() != upper.signum()) {
            let bound = self.bound(position, player, target, budget)?;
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
        position: &Position,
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
        Ok(self.bound(position, player, target, budget)? >= target)
    }

    /// A lower bound on `player`'s final margin if that reaches `target`, and else an upper bound.
    fn bound(
        &mut self,
        position: &Position,
        player: Player,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let [own, other] = [player, player.other()].map(|player| Row::new(position.row(player)));
        let lead = position.lead(player);
        Ok(if position.to_move() == Some(player) {
            lead + self.test(own, other, target - lead, budget)?
        } else {
            lead - self.test(other, own, 1 - (target - lead), budget)?
        })
    }
}
