//! Whether the Classic computer can still be beaten.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::Classic;
use crate::mancala::{Game, Player, Position};
use crate::search::{Budget, Spent};

/// Bounds the memory that the search takes.
const CLASSIC_NODES: u64 = 200_000;
const MOST_HOLES: usize = 10;

/// Classic never varies, so this is a puzzle for one: a search of everything the player to move can bring about.
pub fn beat_classic(game: &Game, budget: &mut Budget) -> Result<Classic, Spent> {
    let start = game.position();
    let Some(player) = start.to_move() else {
        return Ok(Classic::Unbeatable);
    };
    let rules = start.board().rules();
    // Where play can go round in circles this takes the shortest way, which always makes progress.
    // Elsewhere there are too many ways for that, and it takes the most promising.
    let promise = |position: &Position| {
        if rules.can_cycle {
            0
        } else {
            position.lead(player)
        }
    };
    let total = start.at_stake();
    let is_hopeless = |position: &Position| {
        !rules.sweep_decides && 2 * position.end_zone(player.other()) >= total
    };

    let mut found = vec![(game.clone(), None)];
    let mut seen = HashSet::from([*start]);
    let mut queue = BinaryHeap::from([(0, Reverse(0))]);
    budget.lend(CLASSIC_NODES, |budget| {
        while let Some((_, Reverse(index))) = queue.pop() {
            let (game, first) = found[index].clone();
            found
                .try_reserve(MOST_HOLES)
                .and(seen.try_reserve(MOST_HOLES))
                .and(queue.try_reserve(MOST_HOLES))?;
            for sowing in game.sowings() {
                budget.spend_many(1 + game.earlier().len() as u64 / 4)?;
                let (next, first) = (
                    replied(game.after(&sowing), player),
                    first.unwrap_or(sowing.hole),
                );
                let position = *next.position();
                if position.outcome().is_some() && position.lead(player) > 0 {
                    return Ok(Classic::BeatenBy(first));
                }
                // With another past, the same position may be worth something else.
                let mut is_new = || !next.earlier().is_empty() || seen.insert(position);
                if position.outcome().is_none() && !is_hopeless(&position) && is_new() {
                    queue.push((promise(&position), Reverse(found.len())));
                    found.push((next, Some(first)));
                }
            }
        }
        Ok(Classic::Unbeatable)
    })
}

/// After Classic has had its turn against `player`, if it has one.
fn replied(mut game: Game, player: Player) -> Game {
    while game.position().to_move() == Some(player.other())
        && let Some(hole) = game.position().classic_choice()
        && let Ok(sowing) = game.sow(hole)
    {
        game.follow(&sowing);
    }
    game
}
