//! Whether a position can be won, and how. An answer is proved, or there is none.

mod bits;
mod census;
mod english;

use census::Census;
use english::English;

use super::{Board, Hole, Jump, Position};
use crate::budget::Budget;

/// What has been proved about a position. Whatever has not is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether one peg can be left.
    pub winnable: Option<bool>,
    /// The fewest pegs that can be left, in any holes.
    pub fewest_pegs: Option<u8>,
    /// How many sequences of jumps win. These are not counted on the English board.
    pub wins: Option<u64>,
    /// Jumps that leave the fewest pegs. With a finishing hole, only ever jumps that win there.
    pub solution: Option<Vec<Jump>>,
    /// The best line that was found in a lost position, proved best or not.
    pub(crate) attempt: Vec<Jump>,
}

/// Proves peg positions on one thread. What it learns speeds up its later answers.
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
    search: Option<(Board, Search)>,
}

enum Search {
    Census(Box<Census>),
    English(Box<English>),
}

impl Solver {
    /// A solver for which one peg, anywhere, wins.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver for which only a last peg in this hole wins.
    pub fn finishing_on(hole: Hole) -> Self {
        Self { finish: Some(hole), search: None }
    }

    /// All that can be proved about a position within the budget.
    pub fn solve(&mut self, position: &Position, budget: &mut Budget) -> Verdict {
        let verdict = match self.search(position.board()) {
            Search::Census(census) => census.verdict(bits::pack(position), budget),
            Search::English(english) => english.verdict(position, budget),
        };
        let mut verdict = verdict.unwrap_or_default();
        verdict.solution.take_if(|_| self.finish.is_some() && verdict.winnable != Some(true));
        verdict
    }

    /// Only whether a position can be won. For a lost English one that is much quicker than `solve`.
    pub fn is_winnable(&mut self, position: &Position, budget: &mut Budget) -> Option<bool> {
        self.judge(position, budget).winnable
    }

    /// `winnable`, and whatever else comes free with it.
    pub(crate) fn judge(&mut self, position: &Position, budget: &mut Budget) -> Verdict {
        match self.search(position.board()) {
            Search::Census(_) => self.solve(position, budget),
            Search::English(english) => Verdict {
                winnable: english.is_winnable(position, budget).ok(),
                ..Verdict::default()
            },
        }
    }

    /// Tables are made on first use, and for one board at a time.
    fn search(&mut self, board: Board) -> &mut Search {
        self.search.take_if(|(searched, _)| *searched != board);
        let new = || match board {
            Board::Triangle | Board::Triangle21 => {
                Search::Census(Box::new(Census::new(board, self.finish)))
            }
            Board::English => Search::English(Box::new(English::new(self.finish))),
        };
        &mut self.search.get_or_insert_with(|| (board, new())).1
    }
}
