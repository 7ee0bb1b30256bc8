//! Exact values against perfect play. An answer is proved, or there is none.

mod cross;
mod kalah;
mod order;
mod table;
mod verdict;

use order::Order;
pub use verdict::{Value, Verdict};

use super::{Board, Hole, Player, Position};
use crate::budget::{Budget, Spent};

/// How much to find out. They differ on Kalah, whose margin costs more than its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Detail {
    Value,
    Margin,
}

/// Proves Mancala positions on one thread. What it learns speeds up its later answers.
///
/// ```
/// use boardgames_tui::Budget;
/// use boardgames_tui::mancala::{Board, Player, Position, Solver, Value};
///
/// let start = Position::start(Board::Cross, Player::One);
/// let (_hole, verdict) = Solver::new().best(&start, &mut Budget::unlimited()).unwrap();
/// assert_eq!((verdict.value, verdict.sowings), (Value::Win, Some(12)));
/// assert_eq!(Solver::new().best(&start, &mut Budget::nodes(10)), None);
/// ```
pub struct Solver {
    megabytes: usize,
    search: Option<(Board, Search)>,
}

enum Search {
    Cross(cross::Search),
    Kalah(kalah::Search),
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver whose tables grow as needed, up to 64 MB.
    pub fn new() -> Self {
        Self::with_memory(64)
    }

    /// A solver whose tables may grow to about this size. Only Kalah's openings gain from more than 64.
    pub fn with_memory(megabytes: usize) -> Self {
        Self { megabytes, search: None }
    }

    /// A best hole for the player to move: the quickest win, the longest defence or the widest
    /// margin. `None` if the game is over, or the budget ran out before the value was proved.
    pub fn best(&mut self, position: &Position, budget: &mut Budget) -> Option<(Hole, Verdict)> {
        let holes: Vec<_> = position.legal_holes().collect();
        self.best_in_order(position, &holes, 1, budget)
    }

    /// What sowing this hole is worth. `None` if that is illegal, or the budget ran out.
    pub fn judge(
        &mut self,
        position: &Position,
        hole: Hole,
        budget: &mut Budget,
    ) -> Option<Verdict> {
        let value = self.judge_to(Detail::Value, position, hole, budget)?;
        self.judge_to(Detail::Margin, position, hole, budget).or(Some(value))
    }

    /// As `best`, taking the first of `holes` that is shown to be best within `patience` nodes.
    pub(crate) fn best_in_order(
        &mut self,
        position: &Position,
        holes: &[Hole],
        patience: u64,
        budget: &mut Budget,
    ) -> Option<(Hole, Verdict)> {
        let value = self.best_to(Detail::Value, position, holes, patience, budget)?;
        if value.1.is_complete(position.board()) {
            return Some(value);
        }
        self.best_to(Detail::Margin, position, holes, patience, budget).or(Some(value))
    }

    pub(crate) fn best_to(
        &mut self,
        detail: Detail,
        position: &Position,
        holes: &[Hole],
        mut patience: u64,
        budget: &mut Budget,
    ) -> Option<(Hole, Verdict)> {
        let player = position.to_move()?;
        let verdict = self.verdict(detail, position, player, budget).ok()?;
        // The table holds the proof for one hole, so trying each a little at a time soon finds it.
        let wanted = Verdict { sowings: verdict.sowings.map(|sowings| sowings - 1), ..verdict };
        let mut open = holes.to_vec();
        while !open.is_empty() {
            for hole in std::mem::take(&mut open) {
                let after = position.play(hole).ok()?;
                match budget.lend(patience, |budget| self.reaches(&after, player, wanted, budget)) {
                    Ok(true) => return Some((hole, verdict)),
                    Ok(false) => {}
                    Err(Spent) => open.push(hole),
                }
            }
            budget.check().ok()?;
            patience = patience.saturating_mul(4);
        }
        None
    }

    pub(crate) fn judge_to(
        &mut self,
        detail: Detail,
        position: &Position,
        hole: Hole,
        budget: &mut Budget,
    ) -> Option<Verdict> {
        budget.check().ok()?;
        let verdict =
            self.verdict(detail, &position.play(hole).ok()?, position.to_move()?, budget).ok()?;
        Some(Verdict { sowings: verdict.sowings.map(|sowings| sowings + 1), ..verdict })
    }

    fn verdict(
        &mut self,
        detail: Detail,
        position: &Position,
        player: Player,
        budget: &mut Budget,
    ) -> Result<Verdict, Spent> {
        if position.outcome().is_some() {
            return Ok(Verdict::at_end(position, player));
        }
        budget.check()?;
        match self.search(position.board()) {
            Search::Cross(search) => search.verdict(position, player, budget),
            Search::Kalah(search) => search.verdict(detail, position, player, budget),
        }
    }

    fn reaches(
        &mut self,
        position: &Position,
        player: Player,
        wanted: Verdict,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        if position.outcome().is_some() {
            let reached = Verdict::at_end(position, player);
            let by_value_alone = wanted.margin.is_none() && wanted.sowings.is_none();
            return Ok(if by_value_alone {
                reached.value >= wanted.value
            } else {
                reached.merit() >= wanted.merit()
            });
        }
        match self.search(position.board()) {
            Search::Cross(search) => search.reaches(position, player, wanted, budget),
            Search::Kalah(search) => search.reaches(position, player, wanted, budget),
        }
    }

    /// Tables are made on first use, and for one board at a time.
    fn search(&mut self, board: Board) -> &mut Search {
        self.search.take_if(|(searched, _)| *searched != board);
        let new = || match board {
            Board::Cross => Search::Cross(cross::Search::new(self.megabytes.min(64))),
            Board::Kalah => Search::Kalah(kalah::Search::new(self.megabytes)),
        };
        &mut self.search.get_or_insert_with(|| (board, new())).1
    }
}
