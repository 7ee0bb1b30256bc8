//! Which solver works on which board.

use super::cross::CrossSolver;
use super::general::GeneralSolver;
use super::kalah::{BookUse, KalahSolver, Landing};
use super::margin::MarginSolver;
use super::oware;
use crate::mancala::{Board, Game, Hole, Outlook, lookahead};
use crate::search::{Budget, memory};

/// The Cross's solver and the general one gain nothing from more megabytes than this.
pub(super) const USUAL_MEGABYTES: usize = 64;

enum Method {
    Cross,
    Kalah(Landing),
    General,
}

impl Method {
    /// The one place where a solver is chosen.
    fn of(board: Board) -> Self {
        match board {
            Board::Cross => Self::Cross,
            Board::Kalah => Self::Kalah(Landing::Captures),
            Board::EmptyCapture => Self::Kalah(Landing::CapturesEvenEmpty),
            Board::Avalanche => Self::Kalah(Landing::Chains),
            _ => Self::General,
        }
    }
}

/// The solver for one board, with its tables.
pub(super) enum BoardSolver {
    Cross(CrossSolver),
    Margin(MarginSolver),
}

impl BoardSolver {
    pub fn new(board: Board, megabytes: usize, book_use: BookUse) -> Self {
        let megabytes = memory::obtainable(megabytes);
        let usual_megabytes = megabytes.min(USUAL_MEGABYTES);
        match Method::of(board) {
            Method::Cross => Self::Cross(CrossSolver::new(usual_megabytes)),
            Method::Kalah(landing) => {
                let solver = KalahSolver::new(landing, megabytes, book_use);
                Self::Margin(MarginSolver::Kalah(solver))
            }
            Method::General => {
                let solver = GeneralSolver::new(usual_megabytes);
                Self::Margin(MarginSolver::General(solver))
            }
        }
    }
}

/// Whether the board has a solver of its own. The general one proves only what is near its end.
pub(crate) fn is_tuned(board: Board) -> bool {
    !matches!(Method::of(board), Method::General)
}

/// The best guess at each of these holes that the budget allows. Ties keep their order.
pub(crate) fn guess(game: &Game, holes: &[Hole], budget: &mut Budget) -> Outlook {
    match game.position().board() {
        Board::Oware => oware::look(game, holes, budget),
        _ => lookahead::look(game, holes, u8::MAX, budget),
    }
}
