//! The coach: advice, the review and the reasons for a move. No threads and no I/O.
//!
//! Each thing that can be asked is a [`Question`], with an answer of its own type. The questions are
//! written once, over [`Coached`], which `mancala/` and `pegs/` implement with their solvers.

mod advice;
mod judgement;
pub mod mancala;
mod moments;
pub mod pegs;
mod question;
mod rating;
mod reason;
mod review;
mod slip;
mod study;

use std::time::Duration;

pub use advice::{Advice, Advise, Basis, Choice, Scope};
pub use judgement::{Evidence, Judge, Judgement, Quality};
pub use question::{AnyAnswer, AnyQuestion, Question};
pub use rating::{Extent, Proof, Rating};
pub use reason::{Punishment, Reason, Reasons};
pub use review::{Par, Review, ReviewGame};
pub use slip::{FindSlips, Slip, Slips};
pub use study::{Accuracy, Mistake, MistakeKind, Study, StudyGame};

use judgement::Guess;

use crate::formats::Notation;
use crate::game::{Game, History, Mancala, Pegs, Plain, Variant};
use crate::mancala::Detail;
use crate::search::{Budget, Spent};

/// What the coach needs from a game.
pub trait Coached: Notation {
    /// The game's solver, with whatever it has learned so far.
    type Solver: Default + Send;
    /// A fact that shows why a move is good or bad.
    type Idea: Plain;
    /// What advice on this game holds that advice on another does not.
    type Findings: Plain;

    /// How long to look for the move that lost a finished game.
    const SLIP_PATIENCE: Duration;

    fn coach(coaches: &mut Coaches) -> &mut Coach<Self>;

    /// Tells `progress` what is known so far, each time that there is more.
    fn advise(
        solver: &mut Self::Solver,
        question: &Advise<Self>,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Advice<Self>),
    ) -> Advice<Self>;

    /// Fills in what a move was worth. `before` is the game just before it.
    fn prove(
        solver: &mut Self::Solver,
        before: &Self::State,
        judgement: &mut Judgement<Self>,
        detail: Detail,
        budget: &mut Budget,
    ) -> Result<(), Spent>;

    /// Why the best move is good, and what follows the one that was played if it was a mistake.
    fn reasons(
        solver: &mut Self::Solver,
        before: &Self::State,
        judgement: &Judgement<Self>,
        budget: &mut Budget,
    ) -> Option<Reasons<Self>>;

    /// A quick guess at what a move was worth, for a review to show until it has a proof.
    fn estimate(_before: &Self::State, _played: Self::Move, _: &mut Budget) -> Option<Guess<Self>> {
        None
    }

    /// Whether a longer search from here is likely to prove what a short one could not.
    fn repays_long_search(_position: &Self::Position) -> bool {
        true
    }

    /// Whether its moves are likely to be proved at once, however early in the game it is.
    fn is_in_book(_position: &Self::Position) -> bool {
        false
    }

    /// `None` if either move is illegal.
    fn kind_of_mistake(
        before: &Self::State,
        played: Self::Move,
        better: Self::Move,
    ) -> Option<MistakeKind>;

    /// The move that the Classic computer would make, in a game that has one.
    fn classic_choice(_position: &Self::Position) -> Option<Self::Move> {
        None
    }

    /// In a game whose moves are counted, how it compares with the shortest win.
    fn par(_solver: &mut Self::Solver, _game: &Game<Self>, _: &mut Budget) -> Option<Par> {
        None
    }

    /// In a game lost to the Classic computer, the last moment at which it could still be beaten.
    fn last_chance(_game: &Game<Self>, _: &mut Budget) -> Option<Slip<Self>> {
        None
    }
}

/// One game's coach.
pub struct Coach<R: Coached> {
    pub solver: R::Solver,
    /// The latest review, which goes on from here if the same moves are reviewed again.
    reviewed: Option<(History<R>, Review<R>)>,
}

/// The coach of each game, for the thread that searches.
#[derive(Default)]
pub struct Coaches {
    board: Option<Variant>,
    mancala: Coach<Mancala>,
    pegs: Coach<Pegs>,
}

impl<R: Coached> Default for Coach<R> {
    fn default() -> Self {
        Self {
            solver: R::Solver::default(),
            reviewed: None,
        }
    }
}

impl Coaches {
    /// The coach for this board. Only one board's tables are kept in memory at a time.
    fn on<R: Coached>(&mut self, board: Variant) -> &mut Coach<R> {
        if self.board != Some(board) {
            *self = Self {
                board: Some(board),
                ..Self::default()
            };
        }
        R::coach(self)
    }
}

#[cfg(test)]
mod tests;
