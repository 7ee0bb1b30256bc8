//! Exact values against perfect play. An answer is proved, or there is none.

mod best_first;
mod best_hole;
mod bounds;
mod bracket;
mod cross;
mod general;
pub(crate) mod guesser;
mod kalah;
mod margin;
mod method;
pub(crate) mod oware_endgame;
mod packed;
mod row;
mod table;
mod verdict;

pub(crate) use best_hole::LEAST_PATIENCE;
pub(super) use guesser::AnyGuesser;
use kalah::{AnyKalahSolver, BookUse};
use margin::MarginSolver;
use method::{BoardSolver, USUAL_MEGABYTES};
pub(super) use method::{GUESSER_MEGABYTES, guesser_for, rank};
pub(crate) use method::{guess, has_table_of_results, is_tuned};
pub use verdict::{Value, Verdict};

use super::{Board, Game, Hole, Player, Position, Sowing};
use crate::search::{Budget, Spent};

/// How much to find out. They differ on two rows, where a margin costs more than a value.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Detail {
    Value,
    Margin,
}

/// Proves Mancala positions. What it learns speeds up its later answers.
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
    book_use: BookUse,
    /// The board that was last asked about, and its solver.
    current: Option<(Board, BoardSolver)>,
}

/// The best hole, if the position is in Kalah's opening book.
pub(crate) fn from_book(position: &Position) -> Option<(Hole, Verdict)> {
    let (hole, margin) = kalah::from_book(position)?;
    Some((hole, Verdict::by_margin(margin)))
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver whose tables grow as needed, up to 64 MB.
    pub fn new() -> Self {
        Self::with_memory(USUAL_MEGABYTES)
    }

    /// A solver whose tables may grow to about this size, if the system has it. Only long searches on two rows gain from more than 64.
    pub fn with_memory(megabytes: usize) -> Self {
        Self {
            megabytes,
            book_use: BookUse::LookUp,
            current: None,
        }
    }

    /// Works out Kalah's opening afresh, where it would look it up in the built-in book.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self {
            book_use: BookUse::Ignore,
            current: None,
            ..self
        }
    }

    /// A best hole for the player to move: the quickest win, the longest defence or the widest
    /// margin. `None` if the game is over, or the budget ran out before the value was proved.
    pub fn best(&mut self, position: &Position, budget: &mut Budget) -> Option<(Hole, Verdict)> {
        self.best_in(&Game::new(*position), budget)
    }

    /// What sowing this hole is worth. `None` if that is illegal, or the budget ran out.
    pub fn judge(
        &mut self,
        position: &Position,
        hole: Hole,
        budget: &mut Budget,
    ) -> Option<Verdict> {
        self.judge_in(&Game::new(*position), hole, budget)
    }

    /// As [`best`](Self::best), allowing for the game's earlier positions, as Oware needs.
    pub fn best_in(&mut self, game: &Game, budget: &mut Budget) -> Option<(Hole, Verdict)> {
        let holes: Vec<_> = game.position().legal_holes().collect();
        let (found, verdict) = self.best_in_order(game, &holes, LEAST_PATIENCE, budget)?;
        let first = self.first_as_good(game, (found, verdict), budget);
        Some((first.unwrap_or(found), verdict))
    }

    /// As [`judge`](Self::judge), allowing for the game's earlier positions.
    pub fn judge_in(&mut self, game: &Game, hole: Hole, budget: &mut Budget) -> Option<Verdict> {
        let by_value = self.judge_to(Detail::Value, game, hole, budget)?;
        let by_margin = self.judge_to(Detail::Margin, game, hole, budget);
        Some(by_margin.unwrap_or(by_value))
    }

    /// As `judge_in`, to this detail and no further.
    pub(crate) fn judge_to(
        &mut self,
        detail: Detail,
        game: &Game,
        hole: Hole,
        budget: &mut Budget,
    ) -> Option<Verdict> {
        budget.check().ok()?;
        let sowing = game.sow(hole).ok()?;
        let next = game.after(&sowing);
        let verdict = self.verdict(detail, &next, sowing.player, budget).ok()?;
        Some(verdict.before_sowing())
    }

    /// Whether a sowing is worth at least this verdict.
    pub(crate) fn keeps(
        &mut self,
        game: &Game,
        sowing: &Sowing,
        verdict: Verdict,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let next = game.after(sowing);
        self.reaches(&next, sowing.player, verdict.after_sowing(), budget)
    }

    /// On the Cross, whether a player can force a win within so many sowings.
    pub(crate) fn wins_within(
        &mut self,
        position: &Position,
        player: Player,
        most_sowings: u8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let game = Game::new(*position);
        // A short win is found far sooner by a shallow search.
        for sowings in (most_sowings % 2..=most_sowings).step_by(2) {
            let win = Verdict::new(Value::Win).after(sowings);
            if self.reaches(&game, player, win, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Builds the board's endgame table in advance, since any later search may gain from it.
    pub(crate) fn prepare(&mut self, game: &Game, budget: &mut Budget) {
        match self.solver_for(game.position().board()) {
            BoardSolver::Margin(MarginSolver::Kalah(solver)) => solver.prepare(budget),
            BoardSolver::Margin(MarginSolver::General(solver)) => solver.prepare(),
            BoardSolver::Cross(_) => {}
        }
    }

    /// Makes Kalah's solver forget all but its endgame table.
    pub(crate) fn forget(&mut self, game: &Game) {
        if let Some(solver) = self.kalah_solver(game) {
            solver.forget();
        }
    }

    /// What the game is worth to `player`, who need not be the one to move.
    fn verdict(
        &mut self,
        detail: Detail,
        game: &Game,
        player: Player,
        budget: &mut Budget,
    ) -> Result<Verdict, Spent> {
        let position = game.position();
        if position.outcome().is_some() {
            return Ok(Verdict::at_end(position, player));
        }
        budget.check()?;
        match self.solver_for(position.board()) {
            BoardSolver::Cross(solver) => solver.verdict(position, player, budget),
            BoardSolver::Margin(solver) => solver.verdict(detail, game, player, budget),
        }
    }

    /// Whether the game is worth at least `wanted` to `player`.
    fn reaches(
        &mut self,
        game: &Game,
        player: Player,
        wanted: Verdict,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let position = game.position();
        if position.outcome().is_some() {
            return Ok(Verdict::at_end(position, player).is_as_good_as(wanted));
        }
        match self.solver_for(position.board()) {
            BoardSolver::Cross(solver) => solver.reaches(position, player, wanted, budget),
            BoardSolver::Margin(solver) => solver.reaches(game, player, wanted, budget),
        }
    }

    /// `None` if another solver works on this game's board.
    fn kalah_solver(&mut self, game: &Game) -> Option<&mut Box<dyn AnyKalahSolver>> {
        match self.solver_for(game.position().board()) {
            BoardSolver::Margin(MarginSolver::Kalah(solver)) => Some(solver),
            _ => None,
        }
    }

    /// Tables are made on first use, and for one board at a time.
    fn solver_for(&mut self, board: Board) -> &mut BoardSolver {
        if matches!(self.current, Some((last_board, _)) if last_board != board) {
            self.current = None;
        }
        let new_solver = || {
            (
                board,
                BoardSolver::new(board, self.megabytes, self.book_use),
            )
        };
        let (_, solver) = self.current.get_or_insert_with(new_solver);
        solver
    }
}
