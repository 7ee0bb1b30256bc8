//! Which solver works on which board.

use super::cross::CrossSolver;
use super::general::GeneralSolver;
use super::guesser::{AnyGuesser, Guessable, Guesser};
use super::kalah::{self, BookUse, Kalah, Kind};
use super::margin::MarginSolver;
use super::oware_endgame::OwareEndings;
use super::packed::{Bestemshe, Mangala, Oware, Toguz};
use crate::mancala::{Board, Game, Hole, Outlook, Position, lookahead};
use crate::search::{Budget, memory};

/// The Cross's solver and the general one gain little from more megabytes than this.
pub(super) const USUAL_MEGABYTES: usize = 64;
/// A guesser gains little from more than this.
pub(in crate::mancala) const GUESSER_MEGABYTES: usize = 8;

/// The solver for one board, with its tables.
pub(super) enum BoardSolver {
    Cross(CrossSolver),
    Margin(MarginSolver),
}

impl BoardSolver {
    /// The one place where a solver is chosen.
    pub fn new(board: Board, megabytes: usize, book_use: BookUse) -> Self {
        let megabytes = memory::obtainable(megabytes);
        let usual_megabytes = megabytes.min(USUAL_MEGABYTES);
        if let Some(kind) = kind_of_kalah(board) {
            return Self::Margin(MarginSolver::Kalah(kalah::solver(
                kind,
                board.size(),
                megabytes,
                book_use,
            )));
        }
        Self::Margin(MarginSolver::General(match board {
            Board::Cross => return Self::Cross(CrossSolver::new(usual_megabytes)),
            Board::Oware => Box::new(GeneralSolver::<Oware, OwareEndings>::new(usual_megabytes)),
            Board::Toguz => Box::new(GeneralSolver::<Toguz>::new(megabytes)),
            Board::Bestemshe => Box::new(GeneralSolver::<Bestemshe>::new(megabytes)),
            _ => Box::new(GeneralSolver::<Position>::new(usual_megabytes)),
        }))
    }
}

/// `None` for a board that Kalah's solver does not work on.
fn kind_of_kalah(board: Board) -> Option<Kind> {
    match board.in_usual_size() {
        Board::Kalah => Some(Kind::Kalah),
        Board::EmptyCapture => Some(Kind::EmptyCapture),
        Board::Avalanche => Some(Kind::Avalanche),
        Board::Mangala => Some(Kind::Mangala),
        _ => None,
    }
}

/// Whether the board has a solver of its own. The general one proves only what is near its end.
pub(crate) fn is_tuned(board: Board) -> bool {
    board == Board::Cross || kind_of_kalah(board).is_some()
}

/// Whether `Solver::prepare` gives the board a table that settles the results of its last few marbles,
/// but not their margins.
pub(crate) fn has_table_of_results(board: Board) -> bool {
    board == Board::Oware
}

/// The best guess at each of these holes that the budget allows. Ties keep their order.
pub(crate) fn guess(game: &Game, holes: &[Hole], budget: &mut Budget) -> Outlook {
    let position = game.position();
    let megabytes = budget.megabytes(GUESSER_MEGABYTES);
    // Kalah's network has learned only the usual game. The computers do without it, since the book
    // is written for what Master proves with the plain lookahead.
    if position.board() == Board::Kalah && i32::from(position.in_play()) <= Kalah::MARBLES {
        return Guesser::<Kalah>::new(megabytes).look_at_each(game, holes, budget);
    }
    match guesser_for(position.board(), megabytes) {
        Some(mut guesser) => guesser.look_at_each(game, holes, budget),
        None => lookahead::look(game, holes, u8::MAX, budget),
    }
}

/// These holes with the likeliest first, for a computer that needs no estimate of each.
pub(in crate::mancala) fn rank(
    game: &Game,
    holes: &[Hole],
    megabytes: usize,
    budget: &mut Budget,
) -> Vec<Hole> {
    match guesser_for(game.position().board(), megabytes) {
        Some(mut guesser) => guesser.rank(game, holes, budget),
        None => {
            let outlook = lookahead::look(game, holes, u8::MAX, budget);
            outlook.holes.iter().map(|&(hole, _)| hole).collect()
        }
    }
}

/// A guesser to keep for a whole game. `None` for a board that has only the plain lookahead.
pub(in crate::mancala) fn guesser_for(
    board: Board,
    megabytes: usize,
) -> Option<Box<dyn AnyGuesser>> {
    match board {
        Board::Oware => Some(Box::new(Guesser::<Oware>::new(megabytes))),
        Board::Toguz => Some(Box::new(Guesser::<Toguz>::new(megabytes))),
        Board::Bestemshe => Some(Box::new(Guesser::<Bestemshe>::new(megabytes))),
        Board::Mangala => Some(Box::new(Guesser::<Mangala>::new(megabytes))),
        _ => None,
    }
}
