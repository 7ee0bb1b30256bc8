//! Whether a position can be won, and how. An answer is proved, or there is none.

mod bits;
mod census;
mod chances;
mod class;
mod english;
mod general;
mod lines;
mod stranded;
mod verdict;

use census::Census;
pub(crate) use chances::Chances;
pub(crate) use class::wrong_class_starts;
use general::GeneralSolver;
use lines::LineFinder;
pub(crate) use stranded::stranded;
pub use verdict::Verdict;

use super::{Board, Goal, Hole, Position};
use crate::search::{Budget, Spent};

/// Proves peg positions. What it learns speeds up its later answers.
///
/// ```
/// use boardgames_tui::Budget;
/// use boardgames_tui::pegs::{Board, Position, Solver};
///
/// let top = Board::Triangle.hole(1)?;
/// let start = Position::start(Board::Triangle, top)?;
/// assert_eq!(Solver::new().solve(&start, &mut Budget::unlimited()).wins, Some(29_760));
/// assert_eq!(Solver::finishing_on(top).solve(&start, &mut Budget::unlimited()).wins, Some(6_816));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    /// If there is one, it replaces the goal of every position.
    finish: Option<Hole>,
    tables: Option<Tables>,
}

/// What has been learnt about one board and one goal.
struct Tables {
    board: Board,
    goal: Goal,
    method: Method,
}

enum Method {
    /// A small board has all of its games counted.
    Census(Box<Census>),
    /// A larger one is searched for a winning line.
    Lines(Box<LineFinder>),
}

impl Solver {
    /// A solver for each position's own [`Goal`]. Unless it was given another, one peg anywhere wins.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver for which only a last peg in this hole wins, whatever a position's own goal.
    pub fn finishing_on(hole: Hole) -> Self {
        Self {
            finish: Some(hole),
            tables: None,
        }
    }

    /// All that can be proved about a position within the budget. Where one peg anywhere wins, the
    /// solution prefers to end in the hole that started empty.
    pub fn solve(&mut self, position: &Position, budget: &mut Budget) -> Verdict {
        let position = &self.aimed(position);
        let found = match self.method_for(position, budget) {
            Method::Census(census) => {
                census.prefer(position.first_empty());
                census.verdict(position.bits(), budget)
            }
            Method::Lines(finder) => finder.verdict(position, budget),
        };
        conclude(position, found)
    }

    /// Only whether a position can be won. For a lost one on a large board that is quicker than `solve`.
    pub fn is_winnable(&mut self, position: &Position, budget: &mut Budget) -> Option<bool> {
        self.judge(position, budget).winnable
    }

    /// How many sequences of jumps win. For a goal of one peg this counts on the English board too,
    /// where it can take a second: in games from the empty centre, in the classic problems, and with
    /// 17 pegs or fewer.
    pub fn wins(&mut self, position: &Position, budget: &mut Budget) -> Option<u64> {
        let position = &self.aimed(position);
        match self.method_for(position, budget) {
            Method::Census(census) => census.verdict(position.bits(), budget).ok()?.wins,
            Method::Lines(finder) => finder.wins(position, budget),
        }
    }

    /// Whether a position can be won, and whatever else is learnt on the way at no cost.
    pub(crate) fn judge(&mut self, position: &Position, budget: &mut Budget) -> Verdict {
        let position = &self.aimed(position);
        let found = match self.method_for(position, budget) {
            Method::Census(census) => census.verdict(position.bits(), budget),
            Method::Lines(finder) => finder.judge(position, budget),
        };
        conclude(position, found)
    }

    /// The position with the goal that this solver plays it for.
    fn aimed(&self, position: &Position) -> Position {
        match self.finish {
            Some(hole) => position.aiming_at(Some(hole)),
            None => *position,
        }
    }

    /// Tables are made on first use, and kept for one board and one goal at a time.
    fn method_for(&mut self, position: &Position, budget: &Budget) -> &mut Method {
        // Tables that do not suit are freed first, to make room for the new ones.
        self.tables.take_if(|tables| !tables.suit(position));
        let new_tables = || Tables::new(position.board(), position.goal(), budget);
        &mut self.tables.get_or_insert_with(new_tables).method
    }
}

impl Tables {
    fn new(board: Board, goal: Goal, budget: &Budget) -> Self {
        let method = match Census::new(board, goal, budget) {
            Some(census) => Method::Census(Box::new(census)),
            None => Method::Lines(Box::new(LineFinder::new(board, goal))),
        };
        Self {
            board,
            goal,
            method,
        }
    }

    fn suit(&self, position: &Position) -> bool {
        self.board == position.board() && self.goal == position.goal()
    }
}

/// The verdict to give for a search that may have been cut short.
fn conclude(position: &Position, found: Result<Verdict, Spent>) -> Verdict {
    let mut verdict = found.unwrap_or_else(|Spent| Verdict::at_a_glance(position));
    // A line that misses a pattern is no solution, however few pegs it leaves.
    let misses_pattern = position.goal() != Goal::OnePeg && verdict.winnable != Some(true);
    if misses_pattern && let Some(line) = verdict.solution.take() {
        verdict.attempt = line;
    }
    verdict
}

/// Whether a class or a pagoda rules out a win. It takes some milliseconds, and no search.
pub(crate) fn is_hopeless(position: &Position) -> bool {
    let solver = GeneralSolver::new(position.board());
    let mut ends = solver.possible_ends(position.bits(), position.goal());
    ends.next().is_none()
}
