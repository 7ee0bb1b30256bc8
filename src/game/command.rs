//! What can be asked of a game, and what may come of it.

use super::{Player, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command<R: Rules> {
    /// A move by the seat whose turn it is.
    Play(R::Move),
    /// A move of the best line, for either side.
    Show(R::Move),
    /// Go back to a person's previous turn.
    Undo,
    /// Go on to their next turn.
    Redo,
    /// Undo or redo until this many moves stand.
    GoTo(usize),
    /// Go back until this many moves stand, and forget the rest.
    TakeBack(usize),
    Resign(Player),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<R: Rules> {
    Moved {
        played: R::Played,
        by: Mover,
    },
    /// This many moves were taken back.
    Undone(usize),
    /// This many moves were played again.
    Redone(usize),
    Resigned(Player),
    /// The coach was asked about the game. No command causes this: `Game::take_advice` does.
    Advised,
    /// A seat has changed hands, by `Game::hand_over`.
    HandedOver,
    /// The game has ended, and this result belongs in the records.
    Counted,
    /// It has been rated as a loss, by `Game::concede`. It can still be played on.
    Conceded,
}

/// Who chose a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mover {
    Person,
    Computer,
    BestLine,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal<R: Rules> {
    #[error("{0}")]
    Illegal(R::Illegal),
    #[error("there is no move of yours to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
}
