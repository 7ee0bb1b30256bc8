//! Whether the Classic computer can still be beaten.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::Classic;
use crate::budget::{Budget, Spent};
use crate::mancala::{Player, Position};

/// Bounds the memory that the search takes.
const CLASSIC_NODES: u64 = 200_000;

/// Classic never varies, so this is a puzzle for one: a search of everything the player to move can bring about.
pub fn beat_classic(start: &Position, budget: &mut Budget) -> Result<Classic, Spent> {
    let Some(player) = start.to_move() else { return Ok(Classic::Unbeatable) };
    let rules = start.board().rules();
    // Where play can go round in circles this takes the shortest way, which always makes progress.
    // Elsewhere there are too many ways for that, and it takes the most promising.
    let promise = |position: &Position| if rules.can_cycle { 0 } else { position.lead(player) };
    let half = Player::BOTH.iter().map(|&side| start.swept_score(side)).sum::<u8>() / 2;
    let is_hopeless =
        |position: &Position| !rules.sweep_decides && position.end_zone(player.other()) >= half;

    let mut found = vec![(*start, None)];
    let mut seen = HashSet::from([*start]);
    let mut queue = BinaryHeap::from([(0, Reverse(0))]);
    budget.lend(CLASSIC_NODES, |budget| {
        while let Some((_, Reverse(index))) = queue.pop() {
            let (position, first) = found[index];
            for sowing in position.sowings() {
                budget.spend()?;
                let (mut after, first) = (sowing.after, first.unwrap_or(sowing.hole));
                while after.to_move() == Some(player.other())
                    && let Some(reply) =
                        after.classic_choice().and_then(|hole| after.play(hole).ok())
                {
                    after = reply;
                }
                if after.outcome().is_some() && after.lead(player) > 0 {
                    return Ok(Classic::BeatenBy(first));
                }
                if after.outcome().is_none() && !is_hopeless(&after) && seen.insert(after) {
                    queue.push((promise(&after), Reverse(found.len())));
                    found.push((after, Some(first)));
                }
            }
        }
        Ok(Classic::Unbeatable)
    })
}
