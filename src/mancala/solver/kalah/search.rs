//! A null-window search for the marbles that the mover can still gain on the opponent.
//!
//! What the end zones already hold makes no difference to the best play, so it is left out, and
//! positions that differ only there are one.

use super::endgame::Endgame;
use super::haul::Hauls;
use super::row::{self, Landing, Row, Sown};
use crate::budget::{Budget, Spent};
use crate::mancala::solver::order::Order;
use crate::mancala::solver::table::Table;
use crate::mancala::{Player, Position, Sowing};

/// After this many nodes of search, the endgame table gets a turn.
const NODES_PER_TURN: u64 = 2048;
/// A node here takes as long as this many of a budget's, and one of those as long as this many
/// endgame positions. So a budget buys about the same time on either board.
const COST_OF_NODE: u64 = 3;
const POSITIONS_PER_COST: u64 = 6;

pub(in crate::mancala::solver) struct Search {
    landing: Landing,
    table: Table,
    endgame: Endgame,
    /// Where sowings chain.
    hauls: Option<Hauls>,
    nodes: u64,
}

/// A guess at how soon a move settles the search: forcing moves, and those that leave the opponent
/// few choices. Guesses only order the search; they never decide it. The weights minimise nodes searched.
fn promise(sown: &Sown, before: Row) -> i32 {
    let (own, other, hole) = (sown.own, sown.other, i32::from(sown.hole));
    let marbles = i32::from(before.at(sown.hole));
    let turn = match sown.again {
        true => 92 + 20 * hole + 8 * own.extra_turns(),
        false => {
            14 * hole + 12 * own.extra_turns() - 16 * other.extra_turns()
                + 8 * i32::from(marbles + hole > 6)
        }
    };
    let last_holes = 20 * i32::from(own.at(5) == 0) - 6 * i32::from(other.at(5) == 0);
    turn + last_holes + 16 * sown.gain + 12 * marbles.min(7 - hole) + 2 * own.choices()
        - 30 * other.choices()
}

/// As `promise`, where sowings chain. `haul` is what the rest of the sower's turn can bank.
fn chain_promise(sown: &Sown, haul: i32) -> i32 {
    16 * (sown.gain + haul) + 2 * sown.own.marbles() + 3 * i32::from(sown.hole)
        - 12 * sown.other.choices()
}

impl Search {
    pub fn new(landing: Landing, megabytes: usize) -> Self {
        let (table, endgame) = (Table::new(megabytes / 2), Endgame::new(landing, megabytes / 2));
        let hauls = (landing == Landing::Chains).then(|| Hauls::new(megabytes / 4));
        Self { landing, table, endgame, hauls, nodes: 0 }
    }

    /// The most that a sowing and the rest of its turn can bank, where sowings chain.
    pub fn haul(&mut self, sowing: &Sowing, budget: &mut Budget) -> Option<i32> {
        let (hauls, player) = (self.hauls.as_mut()?, sowing.player);
        let [own, other] =
            [player, player.other()].map(|player| Row::new(sowing.after.row(player)));
        let rest =
            if sowing.extra_turn() { hauls.of(own, other, i32::MAX, budget).ok()? } else { 0 };
        Some(i32::from(sowing.after.end_zone(player)) + rest)
    }

    /// A lower bound on `player`'s final margin if that reaches `target`, and else an upper bound.
    pub fn bound(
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

    /// A result of `target` or more is a lower bound on the mover's gain, and any other is an upper bound.
    fn test(
        &mut self,
        own: Row,
        other: Row,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        self.search(
            (own, other),
            row::key(own, other),
            own.marbles() + other.marbles(),
            target,
            budget,
        )
    }

    #[inline]
    fn rank(&mut self, sown: &Sown, before: Row, budget: &mut Budget) -> Result<i32, Spent> {
        Ok(match &mut self.hauls {
            None => promise(sown, before),
            Some(hauls) if sown.again => {
                chain_promise(sown, hauls.of(sown.own, sown.other, i32::MAX, budget)?)
            }
            Some(_) => chain_promise(sown, 0),
        })
    }

    fn search(
        &mut self,
        (own, other): (Row, Row),
        key: u64,
        marbles: i32,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        budget.spend_many(COST_OF_NODE)?;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_TURN) {
            // The longer a search has run, the longer it is likely to, and the more a table will repay.
            let positions = NODES_PER_TURN * (self.nodes >> 15).clamp(8, 96);
            budget
                .spend_many(self.endgame.extend(positions as usize) as u64 / POSITIONS_PER_COST)?;
        }
        let began = self.nodes;
        let mut known = self.table.get(key);
        if let Some(bound) = known.settles(target) {
            return Ok(bound);
        }

        if let Some(hauls) = &mut self.hauls {
            // This much makes sure of the target, whatever becomes of the other marbles.
            let enough = (target + marbles + 1) / 2;
            let at_least = 2 * hauls.of(own, other, enough, budget)? - marbles;
            if at_least >= target {
                return Ok(at_least);
            }
        }

        // First the moves that need no search.
        let mut best = -marbles;
        let (mut open, mut count) = ([(Sown::default(), 0); 6], 0);
        for sown in own.holes().map(|hole| Sown::new(own, other, hole, self.landing)) {
            let (left, (next, waiting)) = (marbles - sown.gain, sown.next());
            let rest = if sown.own.is_empty() || sown.other.is_empty() {
                sown.own.marbles() - sown.other.marbles()
            } else if sown.gain - left >= target {
                -left
            } else if sown.gain + left < target {
                left
            } else if self.endgame.covers(left) {
                self.endgame.score(next, waiting) * if sown.again { 1 } else { -1 }
            } else {
                open[count] = (sown, row::key(next, waiting));
                count += 1;
                continue;
            };
            best = best.max(sown.gain + rest);
        }

        // Then those that the table has settled.
        if best < target {
            open[..count].iter().for_each(|&(_, key)| self.table.touch(key));
            for index in (0..count).rev() {
                let (sown, key) = open[index];
                if let Some(rest) =
                    self.table.get(key).seen_by_sower(sown.again).settles(target - sown.gain)
                {
                    best = best.max(sown.gain + rest);
                    count -= 1;
                    open[index] = open[count];
                }
            }
        }

        if best < target && count > 0 {
            let mut ranks = [10_000; 6];
            for (rank, (sown, _)) in ranks.iter_mut().zip(&open[..count]) {
                if count > 1 && sown.hole != known.best {
                    *rank = self.rank(sown, own, budget)?;
                }
            }
            let mut order = Order::<6>::new(ranks.into_iter().take(count));
            while let Some((sown, key)) = order.take_best().map(|index| open[index]) {
                let (left, wanted) = (marbles - sown.gain, target - sown.gain);
                let rest = match sown.again {
                    true => self.search(sown.next(), key, left, wanted, budget)?,
                    false => -self.search(sown.next(), key, left, 1 - wanted, budget)?,
                };
                best = best.max(sown.gain + rest);
                if best >= target {
                    known.best = sown.hole;
                    break;
                }
            }
        }
        self.table.set(key, known.with(best, target), self.nodes - began);
        Ok(best)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing;

    #[test]
    fn the_endgame_table_agrees_with_a_search_that_has_none() {
        [Landing::Captures, Landing::CapturesEvenEmpty].into_iter().for_each(compare);
    }

    fn compare(landing: Landing) {
        let mut endgame = Endgame::new(landing, 64);
        while !endgame.covers(14) {
            endgame.extend(1 << 20);
        }
        // Marbles fall in the holes named, or all in one, to test laps.
        let holes = prop_oneof![
            prop::collection::vec(0..12_u8, 0..=12),
            (0..12_u8).prop_map(|hole| vec![hole; 12])
        ];
        proptest!(testing::seeded(300), |(holes in holes, own in 0..6_u8, other in 6..12_u8)| {
            let marbles = |hole| holes.iter().chain([&own, &other]).filter(|&&at| at == hole).count() as u8;
            let (own, other) = (Row::new((0..6).map(marbles)), Row::new((6..12).map(marbles)));
            let (score, mut search) = (endgame.score(own, other), Search::new(landing, 0));
            let bounds = [score, score + 1].map(|target| search.test(own, other, target, &mut Budget::unlimited()));
            prop_assert_eq!(bounds, [Ok(score); 2]);
        });
    }
}
