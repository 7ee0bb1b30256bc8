//! Whether a position can be won, and how. An answer is proved, or there is none.

mod bits;
mod census;
mod chances;
mod english;
mod general;
mod lines;
mod map;
mod stranded;

use census::Census;
pub(crate) use chances::Chances;
use general::{General, Geometry};
use lines::Lines;
pub(crate) use stranded::stranded;

use super::{Board, Hole, Jump, Position};
use crate::search::Budget;

/// What has been proved about a position. Whatever has not is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether one peg can be left.
    pub winnable: Option<bool>,
    /// The fewest pegs that can be left, in any holes.
    pub fewest_pegs: Option<u8>,
    /// How many sequences of jumps win. They are counted on boards of up to 21 holes; see also [`Solver::wins`].
    pub wins: Option<u64>,
    /// Jumps that leave the fewest pegs. With a finishing hole, only ever jumps that win there.
    pub solution: Option<Vec<Jump>>,
    /// The best line that was found where no win was, proved best or not.
    pub(crate) attempt: Vec<Jump>,
}

impl Verdict {
    /// The best line that is known.
    pub(crate) fn line(&self) -> &[Jump] {
        self.solution.as_ref().unwrap_or(&self.attempt)
    }
}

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
    finish: Option<Hole>,
    /// With the board and the finishing hole that it is for.
    search: Option<((Board, Option<Hole>), Search)>,
}

enum Search {
    Census(Box<Census>),
    Lines(Box<Lines>),
}

impl Solver {
    /// A solver for which one peg, anywhere, wins.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver for which only a last peg in this hole wins.
    pub fn finishing_on(hole: Hole) -> Self {
        Self {
            finish: Some(hole),
            search: None,
        }
    }

    /// All that can be proved about a position within the budget. With no finishing hole, the
    /// solution prefers to end in the hole that started empty.
    pub fn solve(&mut self, position: &Position, budget: &mut Budget) -> Verdict {
        let verdict = match self.search(position, budget) {
            Search::Census(census) => {
                census.prefer(position.first_empty());
                census.verdict(bits::pack(position), budget)
            }
            Search::Lines(lines) => lines.verdict(position, budget),
        };
        self.checked(position, verdict.unwrap_or_default())
    }

    /// Only whether a position can be won. For a lost one on a large board that is quicker than `solve`.
    pub fn is_winnable(&mut self, position: &Position, budget: &mut Budget) -> Option<bool> {
        self.judge(position, budget).winnable
    }

    /// How many sequences of jumps win. This counts on the English board too, where it can take a
    /// second: in games from the empty centre, in the classic problems, and with 17 pegs or fewer.
    pub fn wins(&mut self, position: &Position, budget: &mut Budget) -> Option<u64> {
        match self.search(position, budget) {
            Search::Census(census) => census.verdict(bits::pack(position), budget).ok()?.wins,
            Search::Lines(lines) => lines.wins(position, budget),
        }
    }

    /// `winnable`, and whatever else comes free with it.
    pub(crate) fn judge(&mut self, position: &Position, budget: &mut Budget) -> Verdict {
        let verdict = match self.search(position, budget) {
            Search::Census(census) => census.verdict(bits::pack(position), budget),
            Search::Lines(lines) if position.outcome().is_some() => lines.verdict(position, budget),
            Search::Lines(lines) => budget.check().and_then(|()| {
                let winnable = Some(lines.is_winnable(position, budget)?);
                Ok(Verdict {
                    winnable,
                    ..Verdict::default()
                })
            }),
        };
        self.checked(position, verdict.unwrap_or_default())
    }

    /// With a finishing hole, only a win there is a solution.
    fn checked(&self, position: &Position, mut verdict: Verdict) -> Verdict {
        if self.finish.or(position.finish()).is_some() && verdict.winnable != Some(true) {
            verdict.attempt = verdict.solution.take().unwrap_or(verdict.attempt);
        }
        verdict
    }

    /// Tables are made on first use, and for one board at a time.
    fn search(&mut self, position: &Position, budget: &Budget) -> &mut Search {
        let (board, finish) = (position.board(), self.finish.or(position.finish()));
        self.search.take_if(|(task, _)| *task != (board, finish));
        let new = || match Census::new(board, finish, budget) {
            Some(census) => Search::Census(Box::new(census)),
            None => Search::Lines(Box::new(Lines::new(board, finish))),
        };
        &mut self
            .search
            .get_or_insert_with(|| ((board, finish), new()))
            .1
    }
}

/// The empty holes whose class rules out a win. It takes no time.
pub(crate) fn wrong_class_starts(board: Board, finish: Option<Hole>) -> Vec<Hole> {
    let (geometry, full) = (Geometry::new(board), bits::pack(&Position::full(board)));
    let is_lost = |&hole: &Hole| {
        geometry
            .finishes(full ^ bits::bit(hole))
            .all(|end| finish.is_some_and(|it| it != end))
    };
    board.holes().filter(is_lost).collect()
}

/// Whether a class or a pagoda rules out a win. It takes some milliseconds, and no search.
pub(crate) fn is_hopeless(position: &Position) -> bool {
    let wanted = bits::goal(position.finish());
    General::new(position.board())
        .finishes(bits::pack(position), wanted)
        .next()
        .is_none()
}
