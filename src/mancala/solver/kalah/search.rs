//! A null-window search for the marbles that the mover can still gain on the opponent.
//!
//! What the end zones already hold makes no difference to the best play, so it is left out, and
//! positions that differ only there are one.

use super::endgame::Endgame;
use super::row::{self, Row, Sown};
use crate::budget::{Budget, Spent};
use crate::mancala::solver::order::Order;
use crate::mancala::solver::table::Table;

/// After this many nodes of search, the endgame table gets a turn.
const NODES_PER_TURN: u64 = 2048;
/// A node here takes as long as this many of a budget's, and one of those as long as this many
/// endgame positions. So a budget buys about the same time on either board.
const COST_OF_NODE: u64 = 3;
const POSITIONS_PER_COST: u64 = 6;

pub(in crate::mancala::solver) struct Search {
    table: Table,
    endgame: Endgame,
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

impl Search {
    pub fn new(megabytes: usize) -> Self {
        Self { table: Table::new(megabytes / 2), endgame: Endgame::new(megabytes / 2), nodes: 0 }
    }

    /// A result of `target` or more is a lower bound on the mover's gain, and any other is an upper bound.
    pub(super) fn test(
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

        // First the moves that need no search.
        let mut best = -marbles;
        let (mut open, mut count) = ([(Sown::default(), 0); 6], 0);
        for sown in own.holes().map(|hole| Sown::new(own, other, hole)) {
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
            let rank = |(sown, _): &(Sown, u64)| {
                if count == 1 || sown.hole == known.best { 10_000 } else { promise(sown, own) }
            };
            let mut order = Order::<6>::new(open[..count].iter().map(rank));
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
        let mut endgame = Endgame::new(64);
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
            let (score, mut search) = (endgame.score(own, other), Search::new(0));
            let bounds = [score, score + 1].map(|target| search.test(own, other, target, &mut Budget::unlimited()));
            prop_assert_eq!(bounds, [Ok(score); 2]);
        });
    }
}
