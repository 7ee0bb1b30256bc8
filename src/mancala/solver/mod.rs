//! Exact values against perfect play. An answer is proved, or there is none.

mod cross;
mod general;
mod kalah;
mod margin;
mod order;
mod oware;
mod table;
mod verdict;

use std::cmp::Reverse;

use kalah::Landing;
use order::Order;
pub use verdict::{Value, Verdict};

use super::{Board, Game, Hole, Outlook, Player, Position, Sowing, lookahead};
use crate::search::memory;
use crate::search::{Budget, Spent};

const HAUL_NODES: u64 = 20_000;
/// For whoever will take any best hole: the one that is quickest to prove.
pub(crate) const LEAST_PATIENCE: u64 = 1;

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
    may_use_book: bool,
    search: Option<(Board, Search)>,
}

enum Search {
    Cross(cross::Search),
    Margin(margin::Search),
}

enum Method {
    Cross,
    Rows(Landing),
    General,
}

impl Method {
    /// The one place where a solver is chosen.
    fn of(board: Board) -> Self {
        match board {
            Board::Cross => Self::Cross,
            Board::Kalah => Self::Rows(Landing::Captures),
            Board::EmptyCapture => Self::Rows(Landing::CapturesEvenEmpty),
            Board::Avalanche => Self::Rows(Landing::Chains),
            _ => Self::General,
        }
    }
}

impl Search {
    fn new(board: Board, megabytes: usize, may_use_book: bool) -> Self {
        let megabytes = memory::obtainable(megabytes);
        match Method::of(board) {
            Method::Cross => Self::Cross(cross::Search::new(megabytes.min(64))),
            Method::Rows(landing) => Self::Margin(margin::Search::Rows(kalah::Search::new(
                landing,
                megabytes,
                may_use_book,
            ))),
            Method::General => Self::Margin(margin::Search::General(general::Search::new(
                megabytes.min(64),
            ))),
        }
    }
}

/// Whether the board has a solver of its own. The general one proves only what is near its end.
pub(crate) fn is_tuned(board: Board) -> bool {
    !matches!(Method::of(board), Method::General)
}

/// The best hole, if the position is in Kalah's opening book.
pub(crate) fn from_book(position: &Position) -> Option<(Hole, Verdict)> {
    let (hole, margin) = kalah::from_book(position)?;
    Some((
        hole,
        Verdict {
            margin: Some(margin as i8),
            ..Verdict::new(Value::of_lead(margin))
        },
    ))
}

/// The best guess at each of these holes that the budget allows. Ties keep their order.
pub(crate) fn guess(game: &Game, holes: &[Hole], budget: &mut Budget) -> Outlook {
    match game.position().board() {
        Board::Oware => oware::look(game, holes, budget),
        _ => lookahead::look(game, holes, u8::MAX, budget),
    }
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

    /// A solver whose tables may grow to about this size, if the system has it. Only the openings of Kalah and Avalanche gain from more than 64.
    pub fn with_memory(megabytes: usize) -> Self {
        Self {
            megabytes,
            may_use_book: true,
            search: None,
        }
    }

    /// Works out Kalah's opening afresh, where it would look it up in the built-in book.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self {
            may_use_book: false,
            search: None,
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
        let best = self.best_in_order(game, &holes, LEAST_PATIENCE, budget)?;
        Some((
            self.first_as_good(game, best, budget).unwrap_or(best.0),
            best.1,
        ))
    }

    /// As [`judge`](Self::judge), allowing for the game's earlier positions.
    pub fn judge_in(&mut self, game: &Game, hole: Hole, budget: &mut Budget) -> Option<Verdict> {
        let value = self.judge_to(Detail::Value, game, hole, budget)?;
        self.judge_to(Detail::Margin, game, hole, budget)
            .or(Some(value))
    }

    /// As `best`, taking the first of `holes` that is shown to be best within `patience` nodes,
    /// unless the book names one.
    pub(crate) fn best_in_order(
        &mut self,
        game: &Game,
        holes: &[Hole],
        patience: u64,
        budget: &mut Budget,
    ) -> Option<(Hole, Verdict)> {
        let value = self.best_to(Detail::Value, game, holes, patience, budget)?;
        if value.1.is_complete(game.position().board()) {
            return Some(value);
        }
        self.best_to(Detail::Margin, game, holes, patience, budget)
            .or(Some(value))
    }

    pub(crate) fn best_of_all(
        &mut self,
        detail: Detail,
        game: &Game,
        budget: &mut Budget,
    ) -> Option<(Hole, Verdict)> {
        let holes: Vec<_> = game.position().legal_holes().collect();
        self.best_to(detail, game, &holes, LEAST_PATIENCE, budget)
    }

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
        // The table holds the proof for one hole, so trying each a little at a time soon finds it.
        let mut open = holes.to_vec();
        // Among equals, a turn that banks the most is the one that a player would want to see.
        if let Some(rows) = self.rows(game)
            && game.position().board().rules().chains
        {
            let mut haul = |hole| {
                budget.lend(HAUL_NODES, |budget| {
                    rows.haul(&game.sow(hole).ok()?, budget)
                })
            };
            open.sort_by_cached_key(|&hole| Reverse(haul(hole)));
            patience = patience.max(HAUL_NODES);
        }
        while !open.is_empty() {
            for hole in std::mem::take(&mut open) {
                let sowing = game.sow(hole).ok()?;
                match budget.lend(patience, |budget| {
                    self.keeps(game, &sowing, verdict, budget)
                }) {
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

    /// Of the holes that are exactly as good as this one, the first in a fixed order. Which one a search
    /// comes upon depends on what it remembers, and a line of best play should not. `None` if the budget ran out.
    pub(crate) fn first_as_good(
        &mut self,
        game: &Game,
        (found, verdict): (Hole, Verdict),
        budget: &mut Budget,
    ) -> Option<Hole> {
        let (position, mut sowings) = (game.position(), Vec::from_iter(game.sowings()));
        if !verdict.is_complete(position.board()) || self.book_best(game) == Some((found, verdict))
        {
            return Some(found);
        }
        match self.rows(game) {
            // In the search's own order, it has mostly refuted the earlier holes already.
            Some(rows) => sowings.sort_by_cached_key(|it| Reverse(rows.rank(position, it, budget))),
            None => sowings.sort_by_key(|it| Reverse((it.ends_in_end_zone(), it.captured))),
        }
        for sowing in sowings {
            if sowing.hole == found || self.keeps(game, &sowing, verdict, budget).ok()? {
                return Some(sowing.hole);
            }
        }
        None
    }

    /// Whether sowing so is worth at least this.
    pub(crate) fn keeps(
        &mut self,
        game: &Game,
        sowing: &Sowing,
        verdict: Verdict,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        self.reaches(
            &game.after(sowing),
            sowing.player,
            verdict.once_sown(),
            budget,
        )
    }

    /// On the Cross, whether a player can force a win within so many sowings.
    pub(crate) fn wins_within(
        &mut self,
        position: &Position,
        player: Player,
        sowings: u8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        // A short win is found far sooner by a shallow search.
        for sowings in (sowings % 2..=sowings).step_by(2) {
            if self.reaches(
                &Game::new(*position),
                player,
                Verdict::new(Value::Win).after(sowings),
                budget,
            )? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(crate) fn judge_to(
        &mut self,
        detail: Detail,
        game: &Game,
        hole: Hole,
        budget: &mut Budget,
    ) -> Option<Verdict> {
        budget.check().ok()?;
        let verdict = self
            .verdict(
                detail,
                &game.after(&game.sow(hole).ok()?),
                game.position().to_move()?,
                budget,
            )
            .ok()?;
        Some(Verdict {
            sowings: verdict.sowings.map(|sowings| sowings + 1),
            ..verdict
        })
    }

    fn verdict(
        &mut self,
        detail: Detail,
        game: &Game,
        player: Player,
        budget: &mut Budget,
    ) -> Result<Verdict, Spent> {
        if game.position().outcome().is_some() {
            return Ok(Verdict::at_end(game.position(), player));
        }
        budget.check()?;
        match self.search(game.position().board()) {
            Search::Cross(search) => search.verdict(game.position(), player, budget),
            Search::Margin(search) => search.verdict(detail, game, player, budget),
        }
    }

    fn reaches(
        &mut self,
        game: &Game,
        player: Player,
        wanted: Verdict,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        if game.position().outcome().is_some() {
            let reached = Verdict::at_end(game.position(), player);
            let by_value_alone = wanted.margin.is_none() && wanted.sowings.is_none();
            return Ok(if by_value_alone {
                reached.value >= wanted.value
            } else {
                reached.merit() >= wanted.merit()
            });
        }
        match self.search(game.position().board()) {
            Search::Cross(search) => search.reaches(game.position(), player, wanted, budget),
            Search::Margin(search) => search.reaches(game, player, wanted, budget),
        }
    }

    fn book_best(&self, game: &Game) -> Option<(Hole, Verdict)> {
        if self.may_use_book {
            from_book(game.position())
        } else {
            None
        }
    }

    /// On two rows, does the work that any later search may gain from.
    pub(crate) fn prepare(&mut self, game: &Game, budget: &mut Budget) {
        if let Some(rows) = self.rows(game) {
            rows.prepare(budget);
        }
    }

    /// Forgets all but that work.
    pub(crate) fn forget(&mut self, game: &Game) {
        if let Some(rows) = self.rows(game) {
            rows.forget();
        }
    }

    fn rows(&mut self, game: &Game) -> Option<&mut kalah::Search> {
        match self.search(game.position().board()) {
            Search::Margin(margin::Search::Rows(rows)) => Some(rows),
            _ => None,
        }
    }

    /// Tables are made on first use, and for one board at a time.
    fn search(&mut self, board: Board) -> &mut Search {
        self.search.take_if(|(searched, _)| *searched != board);
        let new = || (board, Search::new(board, self.megabytes, self.may_use_book));
        &mut self.search.get_or_insert_with(new).1
    }
}
