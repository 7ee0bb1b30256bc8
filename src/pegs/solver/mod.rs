//! Whether a position can be won, and how. An answer is proved, or there is none.

mod bits;
mod census;

use bits::Pegs;
use census::Census;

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
    search: Option<(Board, Census)>,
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
        let (board, pegs) = (position.board(), bits::pack(position));
        if board.size() > Census::MOST_HOLES {
            return Verdict::default();
        }
        let finish = self.finish.map_or(Pegs::MAX, bits::bit);
        self.search.take_if(|(searched, _)| *searched != board);
        let (_, census) = self.search.get_or_insert_with(|| (board, Census::new(board, finish)));
        let mut verdict = census.verdict(pegs, budget).unwrap_or_default();
        verdict.solution.take_if(|_| self.finish.is_some() && verdict.winnable != Some(true));
        verdict
    }
}
