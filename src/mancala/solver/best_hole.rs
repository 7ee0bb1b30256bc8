//! Finds a hole that keeps what a position has been proved to be worth.

use std::cmp::Reverse;

use super::kalah::BookUse;
use super::{Detail, Solver, Verdict, from_book};
use crate::mancala::{Game, Hole, Sowing};
use crate::search::{Budget, Spent};

/// The patience of a caller who will take any best hole, and so gets the one that is quickest to prove.
pub(crate) const LEAST_PATIENCE: u64 = 1;
/// Each round of tries gives a hole this many times the nodes of the round before.
const PATIENCE_GROWTH: u64 = 4;
/// Where sowings chain, the nodes for finding how much a hole's turn can bank.
const BEST_TURN_NODES: u64 = 20_000;

impl Solver {
    /// As `best_to`, first for the value and then, if the budget lasts, for the margin.
    pub(crate) fn best_in_order(
        &mut self,
        game: &Game,
        holes: &[Hole],
        patience: u64,
        budget: &mut Budget,
    ) -> Option<(Hole, Verdict)> {
        let (hole, verdict) = self.best_to(Detail::Value, game, holes, patience, budget)?;
        if verdict.is_complete(game.position().board()) {
            return Some((hole, verdict));
        }
        let by_margin = self.best_to(Detail::Margin, game, holes, patience, budget);
        Some(by_margin.unwrap_or((hole, verdict)))
    }

    /// As `best_to`, taking whichever legal hole is quickest to prove.
    pub(crate) fn best_of_all(
        &mut self,
        detail: Detail,
        game: &Game,
        budget: &mut Budget,
    ) -> Option<(Hole, Verdict)> {
        let holes: Vec<_> = game.position().legal_holes().collect();
        self.best_to(detail, game, &holes, LEAST_PATIENCE, budget)
    }

    /// Proves the position to this detail, and takes the first of `holes` that is shown to be best
    /// within `patience` nodes, unless the book names one.
    pub(crate) fn best_to(
        &mut self,
        detail: Detail,
        game: &Game,
        holes: &[Hole],
        mut patience: u64,
        budget: &mut Budget,
    ) -> Option<(Hole, Verdict)> {
        let player = game.position().to_move()?;
        let verdict = self.verdict(detail, game, player, budget).ok()?;
        if let Some(best) = self.book_best(game) {
            return Some(best);
        }
        let mut holes = holes.to_vec();
        if game.position().board().rules().chains {
            // Among equals, a turn that banks the most is the one that a player would want to see.
            // Each key takes a search, so it is worked out only once.
            holes.sort_by_cached_key(|&hole| Reverse(self.most_banked(game, hole, budget)));
            patience = patience.max(BEST_TURN_NODES);
        }
        let hole = self.first_to_keep(game, holes, verdict, patience, budget)?;
        Some((hole, verdict))
    }

    /// The fullest that the mover's end zone can be after a turn that starts with this hole.
    fn most_banked(&mut self, game: &Game, hole: Hole, budget: &mut Budget) -> Option<i32> {
        let sowing = game.sow(hole).ok()?;
        let solver = self.kalah_solver(game)?;
        budget.lend(BEST_TURN_NODES, |budget| {
            solver.most_banked(&sowing, budget)
        })
    }

    /// The table holds the proof for one hole, so trying each a little at a time soon finds it.
    fn first_to_keep(
        &mut self,
        game: &Game,
        mut holes: Vec<Hole>,
        verdict: Verdict,
        mut patience: u64,
        budget: &mut Budget,
    ) -> Option<Hole> {
        while !holes.is_empty() {
            let mut undecided = Vec::new();
            for hole in holes {
                let sowing = game.sow(hole).ok()?;
                let try_hole = |budget: &mut Budget| self.keeps(game, &sowing, verdict, budget);
                match budget.lend(patience, try_hole) {
                    Ok(true) => return Some(hole),
                    Ok(false) => {}
                    Err(Spent) => undecided.push(hole),
                }
            }
            budget.check().ok()?;
            holes = undecided;
            patience = patience.saturating_mul(PATIENCE_GROWTH);
        }
        None
    }

    /// Of the holes that are exactly as good as `best`, the first in a fixed order. Which one a search
    /// comes upon depends on what it remembers, and a line of best play should not.
    /// `None` if the budget ran out.
    pub(crate) fn first_as_good(
        &mut self,
        game: &Game,
        best: (Hole, Verdict),
        budget: &mut Budget,
    ) -> Option<Hole> {
        let (found, verdict) = best;
        if !verdict.is_complete(game.position().board()) || self.book_best(game) == Some(best) {
            return Some(found);
        }
        for sowing in self.sowings_in_fixed_order(game, budget) {
            if sowing.hole == found || self.keeps(game, &sowing, verdict, budget).ok()? {
                return Some(sowing.hole);
            }
        }
        None
    }

    fn sowings_in_fixed_order(&mut self, game: &Game, budget: &mut Budget) -> Vec<Sowing> {
        let mut sowings: Vec<_> = game.sowings().collect();
        match self.kalah_solver(game) {
            // In the solver's own order, it has mostly refuted the earlier holes already.
            // A key may take a search, so it is worked out only once.
            Some(solver) => {
                sowings.sort_by_cached_key(|sowing| Reverse(solver.priority(sowing, budget)));
            }
            None => {
                sowings.sort_by_key(|sowing| Reverse((sowing.ends_in_end_zone(), sowing.captured)));
            }
        }
        sowings
    }

    fn book_best(&self, game: &Game) -> Option<(Hole, Verdict)> {
        match self.book_use {
            BookUse::LookUp => from_book(game.position()),
            BookUse::Ignore => None,
        }
    }
}
