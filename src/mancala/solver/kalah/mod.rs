//! The solver for Kalah and the games that sow as it does: empty capture, Avalanche and Mangala.
//! It is compiled once for each length of row, `N`.
//!
//! A search runs in ever longer rounds. Between them its tables grow, and during them threads share them.

mod best_turn;
mod book;
mod endgame;
mod hunch;
mod moves;
mod packed;
mod priority;

mod row_list;
mod team;
mod worker;

use best_turn::BestTurns;
use book::Book;
pub(super) use book::BookUse;
use endgame::Endgame;
use hunch::Hunches;
pub(super) use moves::Kind;
use moves::Sower;
pub(super) use packed::Kalah;

use team::Team;
use worker::Worker;

use super::bracket::opponents_target;
use super::row::{self, Row, Rows};
use super::table::{KEY_LIMIT, Table};
use crate::mancala::{Board, Hole, Player, Position, Sowing};
use crate::search::{Budget, Spent};

/// The nodes of the first round. A search that is over this soon is not worth starting threads for.
const FIRST_ROUND: u64 = 50_000;
/// Only a search that may spend more than this asks the network. Master's never does, since the book
/// was written for what it can prove without.
const LONG_SEARCH: u64 = 5_000_000;
/// A level of the endgame table that costs more than this outgrows the caches, and repays less.
const LARGE_LEVEL: u64 = 16_000_000;

/// The solver, whatever the length of its rows.
pub(super) trait AnyKalahSolver: Send + Sync {
    /// Builds all of the endgame table that the memory allows.
    fn prepare(&mut self, budget: &mut Budget);

    /// Forgets all but the endgame table.
    fn forget(&mut self);

    /// Ranks a sowing much as the search does, but by nothing that the tables remember.
    /// The highest comes first.
    fn priority(&self, sowing: &Sowing, budget: &mut Budget) -> (i32, u8);

    /// The fullest that the sower's end zone can be at the end of this sowing's turn.
    /// `None` unless sowings chain, or if the budget ran out.
    fn most_banked(&self, sowing: &Sowing, budget: &mut Budget) -> Option<i32>;

    /// A lower bound on `player`'s final margin if that reaches `target`, and else an upper bound.
    fn bound(
        &mut self,
        position: &Position,
        player: Player,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent>;
}

pub(super) fn solver(
    kind: Kind,
    row_length: u8,
    megabytes: usize,
    book_use: BookUse,
) -> Box<dyn AnyKalahSolver> {
    match row_length {
        3 => Box::new(KalahSolver::<3>::new(kind, megabytes, book_use)),
        4 => Box::new(KalahSolver::<4>::new(kind, megabytes, book_use)),
        5 => Box::new(KalahSolver::<5>::new(kind, megabytes, book_use)),
        6 => Box::new(KalahSolver::<6>::new(kind, megabytes, book_use)),
        7 => Box::new(KalahSolver::<7>::new(kind, megabytes, book_use)),
        8 => Box::new(KalahSolver::<8>::new(kind, megabytes, book_use)),
        _ => Box::new(KalahSolver::<9>::new(kind, megabytes, book_use)),
    }
}

struct KalahSolver<const N: usize> {
    sower: Sower<N>,
    table: Table,
    endgame: Endgame<N>,
    /// `None` unless sowings chain.
    best_turns: Option<BestTurns<N>>,
    /// The nodes spent on searching so far.
    searched: u64,
    book: Option<&'static Book>,
}

fn rows_of<const N: usize>(position: &Position, player: Player) -> Rows<N> {
    Rows {
        own: Row::new(position.row(player)),
        other: Row::new(position.row(player.other())),
    }
}

/// The book's best hole for the player to move, and their final margin.
pub(super) fn from_book(position: &Position) -> Option<(Hole, i32)> {
    if position.board() != Board::Kalah {
        return None;
    }
    let player = position.to_move()?;
    let key = rows_of::<{ book::ROW_LENGTH }>(position, player).key();
    let book = Book::open();
    let label = book.best(key)? + 1;
    let hole = Board::Kalah.hole(label.into()).ok()?;
    Some((hole, position.lead(player) + book.gain(key)?))
}

impl<const N: usize> AnyKalahSolver for KalahSolver<N> {
    fn prepare(&mut self, budget: &mut Budget) {
        while self.endgame.next_cost(budget).is_some() && budget.check().is_ok() {
            self.endgame.extend(budget);
        }
    }

    fn forget(&mut self) {
        self.table.clear();
    }

    fn priority(&self, sowing: &Sowing, budget: &mut Budget) -> (i32, u8) {
        let hole = sowing.hole.label() - 1;
        if let Some(banked) = self.most_banked(sowing, budget) {
            return (banked, hole);
        }
        let rows = rows_of(&sowing.before, sowing.player);
        let sown = self.sower.sow(rows, hole);
        (priority::priority(&sown, rows.own), hole)
    }

    fn most_banked(&self, sowing: &Sowing, budget: &mut Budget) -> Option<i32> {
        let best_turns = self.best_turns.as_ref()?;
        let mut banked = i32::from(sowing.after.end_zone(sowing.player));
        if sowing.extra_turn() {
            let rows = rows_of(&sowing.after, sowing.player);
            banked += best_turns.most_banked(rows, budget).ok()?;
        }
        Some(banked)
    }

    fn bound(
        &mut self,
        position: &Position,
        player: Player,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        // On the longest rows, a position with very many marbles has no key. It is far beyond proof anyway.
        if !Rows::<N>::can_hold(position.in_play(), KEY_LIMIT) {
            return Err(Spent);
        }
        let rows = rows_of(position, player);
        let lead = position.lead(player);
        let to_gain = target - lead;
        let gain = if position.to_move() == Some(player) {
            self.bound_gain(rows, to_gain, budget)?
        } else {
            -self.bound_gain(rows.flipped(), opponents_target(to_gain), budget)?
        };
        Ok(lead + gain)
    }
}

impl<const N: usize> KalahSolver<N> {
    fn new(kind: Kind, megabytes: usize, book_use: BookUse) -> Self {
        let for_table = Table::usable_megabytes(megabytes / 2);
        let the_rest = megabytes - for_table;
        let chains = kind == Kind::Avalanche;
        let for_best_turns = if chains {
            Table::usable_megabytes(the_rest / 5 * 4)
        } else {
            0
        };
        let has_book = book_use == BookUse::LookUp && kind == Kind::Kalah && N == book::ROW_LENGTH;
        Self {
            sower: Sower::new(kind),
            table: Table::new(for_table),
            endgame: Endgame::new(kind, the_rest - for_best_turns),
            best_turns: chains.then(|| BestTurns::new(for_best_turns)),
            searched: 0,
            book: has_book.then(Book::open),
        }
    }

    /// As `Worker::bound`. A round that is cut short loses little, since the table keeps its proofs.
    fn bound_gain(
        &mut self,
        rows: Rows<N>,
        target: i32,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        if let Some(gain) = self.book.and_then(|book| book.gain(rows.key())) {
            return Ok(gain);
        }
        let may_run_long = budget.nodes_left() > LONG_SEARCH;
        let mut round = FIRST_ROUND;
        loop {
            self.grow_tables(budget);
            if self.endgame.covers(rows.marbles()) {
                return Ok(i32::from(*self.endgame.gain(rows)));
            }
            let began = budget.spent();
            let is_long = round > FIRST_ROUND;
            let hunches = Hunches::of(&self.sower).filter(|_| is_long && may_run_long);
            let bound = if is_long && budget.is_shared() {
                budget.lend(round, |budget| {
                    self.search_as_team(rows, target, hunches, budget)
                })
            } else {
                budget.lend(round, |budget| {
                    Worker::new(self, None, hunches, budget).bound(rows, target)
                })
            };
            self.searched += budget.spent() - began;
            if bound.is_ok() {
                return bound;
            }
            budget.check()?;
            round += round / 4;
        }
    }

    fn search_as_team(
        &self,
        rows: Rows<N>,
        target: i32,
        hunches: Option<Hunches<N>>,
        budget: &mut Budget,
    ) -> Result<i32, Spent> {
        let team = Team::new();
        let search = |budget: &mut Budget| {
            Worker::new(self, Some(&team), hunches, budget).bound(rows, target)
        };
        let results = budget.share(search);
        results.into_iter().find_map(Result::ok).ok_or(Spent)
    }

    fn grow_tables(&mut self, budget: &mut Budget) {
        self.table.make_room();
        if let Some(best_turns) = &mut self.best_turns {
            best_turns.make_room();
        }
        while self.is_next_level_worth_building(budget) {
            self.endgame.extend(budget);
        }
    }

    /// The longer a search has run, the longer it is likely to, and the more a larger table will repay.
    fn is_next_level_worth_building(&self, budget: &Budget) -> bool {
        let Some(cost) = self.endgame.next_cost(budget) else {
            return false;
        };
        let search_that_repays_it = if cost < LARGE_LEVEL {
            cost * 3 / 4
        } else {
            (cost + LARGE_LEVEL) * 3
        };
        let leaves_as_much_again = budget.nodes_left() >= 2 * cost;
        self.searched >= search_that_repays_it && leaves_as_much_again && budget.check().is_ok()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Rows with a marble in each of these holes, which are counted round both rows from 0.
    fn rows_with<const N: usize>(holes: &[usize]) -> Rows<N> {
        let marbles_in = |hole| holes.iter().filter(|&&named| named == hole).count() as u8;
        Rows {
            own: Row::new((0..N).map(marbles_in)),
            other: Row::new((N..2 * N).map(marbles_in)),
        }
    }

    /// Each row has a marble. The others are scattered, or all in one hole to test laps.
    fn any_endgame(length: usize, marbles: usize) -> impl Strategy<Value = Vec<usize>> {
        let scattered = prop::collection::vec(0..2 * length, 0..=marbles - 2);
        let in_one_hole = (0..2 * length).prop_map(move |hole| vec![hole; marbles - 2]);
        (
            prop_oneof![scattered, in_one_hole],
            0..length,
            length..2 * length,
        )
            .prop_map(|(others, own, other)| [others, vec![own, other]].concat())
    }

    fn check_endgame_table<const N: usize>(kind: Kind, marbles: usize) {
        let mut endgame = Endgame::<N>::new(kind, 64);
        while !endgame.covers(marbles as i32) {
            endgame.extend(&mut Budget::unlimited());
        }
        proptest!(crate::testing::seeded(150), |(holes in any_endgame(N, marbles))| {
            let rows = rows_with(&holes);
            let gain = i32::from(*endgame.gain(rows));
            let mut without_table = KalahSolver::new(kind, 0, BookUse::Ignore);
            for target in [gain, gain + 1] {
                let bound = without_table.bound_gain(rows, target, &mut Budget::unlimited());
                prop_assert_eq!(bound, Ok(gain));
            }
        });
    }

    #[test]
    fn the_endgame_table_agrees_with_a_search_that_has_none() {
        for kind in [Kind::Kalah, Kind::EmptyCapture, Kind::Avalanche] {
            check_endgame_table::<3>(kind, 20);
            check_endgame_table::<6>(kind, 14);
            check_endgame_table::<9>(kind, 8);
        }
        check_endgame_table::<6>(Kind::Mangala, 14);
    }
}
