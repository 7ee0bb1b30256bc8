//! Estimates each move by looking some turns ahead. For Hard, and for whatever cannot be proved in time.

use std::cmp::Reverse;

use super::{Hole, Player, Position};
use crate::budget::{Budget, Spent};

/// Scores are in quarters of a marble.
const MARBLE: i32 = 4;
/// Added for a game that is seen to its end, so that any win beats any hope.
const DECIDED: i32 = 1 << 16;
/// Among wins by the same margin, the sooner counts for more.
const TURN: i32 = 1 << 9;

/// A guess at what a move is worth to the player who makes it. Higher is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Estimate(i32);

impl Estimate {
    /// The expected lead in marbles.
    pub fn lead(self) -> i32 {
        self.0 % TURN / MARBLE
    }

    /// Whether two guesses are too close to tell apart.
    pub fn is_near(self, other: Self) -> bool {
        self.0.abs_diff(other.0) <= MARBLE as u32
    }
}

/// Every legal hole, best first, from the deepest search that fitted the budget. Ties keep their order in `holes`.
pub(crate) fn estimates(
    position: &Position,
    holes: &[Hole],
    most_turns: u8,
    budget: &mut Budget,
) -> Vec<(Hole, Estimate)> {
    let Some(player) = position.to_move() else { return Vec::new() };
    let all = |turns, budget: &mut Budget| {
        let moves = holes.iter().filter_map(|&hole| Some((hole, position.play(hole).ok()?)));
        let estimate = |(hole, after)| {
            Ok((hole, Estimate(score(&after, player, turns, [-i32::MAX, i32::MAX], budget)?)))
        };
        moves.map(estimate).collect::<Result<Vec<_>, Spent>>()
    };
    // Looking no turns ahead spends nothing, so there is always an answer.
    let mut deepest =
        (0..most_turns).map_while(|turns| all(turns, budget).ok()).last().unwrap_or_default();
    deepest.sort_by_key(|&(_, estimate)| Reverse(estimate));
    deepest
}

/// Alpha-beta, from `player`'s side.
fn score(
    position: &Position,
    player: Player,
    turns: u8,
    [mut floor, ceiling]: [i32; 2],
    budget: &mut Budget,
) -> Result<i32, Spent> {
    let lead = position.lead(player);
    let Some(mover) = position.to_move() else {
        return Ok(lead.signum() * (DECIDED + TURN * i32::from(turns)) + MARBLE * lead);
    };
    if turns == 0 {
        let swept = i32::from(position.swept_score(player))
            - i32::from(position.swept_score(player.other()));
        // Marbles that lie on a player's side are theirs for certain only once the game ends.
        let certainty = if position.board().rules().sweep_decides { 3 } else { 1 };
        return Ok(MARBLE * lead + certainty * (swept - lead));
    }
    if mover != player {
        return Ok(-score(position, mover, turns, [-ceiling, -floor], budget)?);
    }

    let mut sowings: Vec<_> = position.sowings().rev().collect();
    sowings.sort_by_key(|sowing| Reverse((sowing.extra_turn(), sowing.captured)));
    for sowing in sowings {
        budget.spend()?;
        floor = floor.max(score(
            &sowing.after,
            player,
            turns - u8::from(!sowing.extra_turn()),
            [floor, ceiling],
            budget,
        )?);
        if floor >= ceiling {
            break;
        }
    }
    Ok(floor)
}
