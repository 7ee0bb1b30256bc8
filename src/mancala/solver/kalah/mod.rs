//! The solver for Kalah and the games that sow as it does: empty capture and Avalanche.
//!
//! A search runs in ever longer turns. Between them its tables grow, and during them they are shared.

mod book;
mod endgame;
mod haul;
mod promise;
mod row;
mod searcher;

use book::Book;
use endgame::Endgame;
use haul::Hauls;
pub(super) use row::Landing;
use row::{Row, Sown};
use searcher::{Searcher, Team};

use super::table::Table;
use crate::mancala::{Board, Hole, Player, Position, Sowing};
use crate::search::{Budget, Spent};

/// A search that is over this soon is not worth starting threads for.
const FIRST_TURN: u64 = 50_000;
/// A level of the endgame table that costs more than this outgrows the caches, and repays less.
const LARGE_LEVEL: u64 = 16_000_000;

pub(super) struct Search {
    landing: Landing,
    table: Table,
    endgame: Endgame,
    /// Where sowings chain.
    hauls: Option<Hauls>,
    /// The nodes spent on searching so far.
    searched: u64,
    book: Option<&'static Book>,
}

fn rows(position: &Position, player: Player) -> [Row; 2] {
    [player, player.other()].map(|player| Row::new(position.row(player)))
}

/// The book's best hole for the player to move, and their final margin.
pub(super) fn from_book(position: &Position) -> Option<(Hole, i32)> {
    let player = position
        .to_move()
        .filter(|_| position.board() == Board::Kalah)?;
    let ([own, other], book) = (rows(position, player), Book::open());
    let hole = Board::Kalah
        .hole(u32::from(book.best(own, other)?) + 1)
        .ok()?;
    Some((hole, position.lead(player) + book.gain(own, other)?))
}

impl Search {
    pub fn new(landing: Landing, megabytes: usize, may_use_book: bool) -> Self {
        let book = (may_use_book && landing == Landing::Captures).then(Book::open);
        let chains = landing == Landing::Chains;
        let for_table = Table::megabytes(megabytes / 2);
        // Chains cannot be solved in batches, so they get no endgame table.
        let endgame = Endgame::new(landing, if chains { 0 } else { megabytes - for_table });
        let hauls = chains.then(|| Hauls::new(megabytes - for_table));
        Self {
            landing,
            table: Table::new(for_table),
            endgame,
            hauls,
            searched: 0,
            book,
        }
    }

    /// Builds all of the endgame table that the memory allows.
    pub fn prepare(&mut self, budget: &mut Budget) {
        while self.endgame.next_cost().is_some() && budget.check().is_ok() {
            self.endgame.extend(budget);
        }
    }

    /// Forgets all but the endgame table.
    pub fn forget(&mut self) {
        self.table.clear();
    }

    /// A rank that depends on nothing that the tables remember. The search, too, tries the highest first.
    pub fn rank(&self, position: &Position, sowing: &Sowing, budget: &mut Budget) -> (i32, u8) {
        let ([own, other], hole) = (rows(position, sowing.player), sowing.hole.label() - 1);
        let promise = || promise::promise(&Sown::new(own, other, hole, self.landing), own);
        (self.haul(sowing, budget).unwrap_or_else(promise), hole)
    }

    /// The most that a sowing and the rest of its turn can bank, where sowings chain.
    pub fn haul(&self, sowing: &Sowing, budget: &mut Budget) -> Option<i32> {
        let (hauls, [own, other]) = (self.hauls.as_ref()?, rows(&sowing.after, sowing.player));
        let rest = if sowing.extra_turn() {
            hauls.of(own, other, i32::MAX, budget).ok()?
        } else {
            0
        };
        Some(i32::from(sowing.after.end_zone(sowing.player)) + rest)
    }

    /// A lower bound on `player`'s final margin if that reaches `target`, and else an upper bound.
    pub fn bound(
        &mut self,
        position: &Position,
        player: Player,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let ([own, other], lead) = (rows(position, player), position.lead(player));
        Ok(if position.to_move() == Some(player) {
            lead + self.test(own, other, target - lead, budget)?
        } else {
            lead - self.test(other, own, 1 - (target - lead), budget)?
        })
    }

    /// As `Searcher::test`. A turn that is cut short loses little, since the table keeps its proofs.
    fn test(
        &mut self,
        own: Row,
        other: Row,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        if let Some(gain) = self.book.and_then(|book| book.gain(own, other)) {
            return Ok(gain);
        }
        let mut turn = FIRST_TURN;
        loop {
            self.grow(budget);
            if self.endgame.covers(own.marbles() + other.marbles()) {
                return Ok((*self.endgame.score(own, other)).into());
            }
            let began = budget.spent();
            let bound = budget.lend(turn, |budget| {
                if turn == FIRST_TURN || !budget.is_shared() {
                    return Searcher::new(self, None, budget)
                        .test(own, other, target)
                        .ok();
                }
                let team = Team::new();
                let test = |budget: &mut _| {
                    Searcher::new(self, Some(&team), budget).test(own, other, target)
                };
                budget.share(test).into_iter().flatten().next()
            });
            self.searched += budget.spent() - began;
            if let Some(bound) = bound {
                return Ok(bound);
            }
            budget.check()?;
            turn += turn / 4;
        }
    }

    /// The longer a search has run, the longer it is likely to, and the more a larger table will repay.
    fn grow(&mut self, budget: &mut Budget) {
        self.table.make_room();
        if let Some(hauls) = &mut self.hauls {
            hauls.make_room();
        }
        while let Some(cost) = self.endgame.next_cost()
            && self.searched
                >= if cost < LARGE_LEVEL {
                    cost * 3 / 4
                } else {
                    (cost + LARGE_LEVEL) * 3
                }
            && budget.nodes_left() >= 2 * cost
            && budget.check().is_ok()
        {
            self.endgame.extend(budget);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_endgame_table_agrees_with_a_search_that_has_none() {
        [Landing::Captures, Landing::CapturesEvenEmpty]
            .into_iter()
            .for_each(compare);
    }

    fn compare(landing: Landing) {
        let mut endgame = Endgame::new(landing, 64);
        while !endgame.covers(14) {
            endgame.extend(&mut Budget::unlimited());
        }
        // Marbles fall in the holes named, or all in one, to test laps.
        let holes = prop_oneof![
            prop::collection::vec(0..12_u8, 0..=12),
            (0..12_u8).prop_map(|hole| vec![hole; 12])
        ];
        proptest!(crate::testing::seeded(300), |(holes in holes, own in 0..6_u8, other in 6..12_u8)| {
            let marbles = |hole| holes.iter().chain([&own, &other]).filter(|&&at| at == hole).count() as u8;
            let (own, other) = (Row::new((0..6).map(marbles)), Row::new((6..12).map(marbles)));
            let (score, mut search) = (i32::from(*endgame.score(own, other)), Search::new(landing, 0, false));
            let bounds = [score, score + 1].map(|target| search.test(own, other, target, &mut Budget::unlimited()));
            prop_assert_eq!(bounds, [Ok(score); 2]);
        });
    }
}
