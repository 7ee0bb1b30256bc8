//! One game on screen: being started, edited, played, reviewed or drilled.
//!
//! Each of these is written once, over [`Playable`], which `mancala/` and `pegs/` implement.

mod animation;
mod drill;
mod editor;
pub mod mancala;
pub mod pegs;
mod play;
mod playable;
mod review;
mod table;

pub use drill::{Drill, Mistakes, lesson, puzzle};
pub use editor::{Editing, Editor};
pub use play::{Play, Role};
pub use playable::{Playable, StartQuestion};
pub use review::Review;
pub use table::{Marking, Sign, Table};

use super::{Activity, Context, Controls, Request};
use crate::coach::{Advise, Rating};
use crate::game::{Game, Picture, SeatMove, Variant};
use crate::learn::Lesson;
use crate::store::Speed;
use crate::text::{self, Note, Wording};

#[derive(Debug)]
pub enum Screen<R: Playable> {
    /// The question before a game, which only Pegs has: which hole starts empty?
    Start(R::Start),
    Edit(Editor<R>),
    Play(Box<Play<R>>),
    Review(Box<Review<R>>),
    /// A lesson, a puzzle, or a game's mistakes.
    Drill(Box<Drill<R>>),
}

impl<R: Playable> From<Play<R>> for Screen<R> {
    fn from(play: Play<R>) -> Self {
        Self::Play(Box::new(play))
    }
}

impl<R: Playable> From<Review<R>> for Screen<R> {
    fn from(review: Review<R>) -> Self {
        Self::Review(Box::new(review))
    }
}

impl<R: Playable> From<Drill<R>> for Screen<R> {
    fn from(drill: Drill<R>) -> Self {
        Self::Drill(Box::new(drill))
    }
}

impl<R: Playable> Screen<R> {
    pub(super) fn editing(work: R::Editing) -> Self {
        Self::Edit(Editor { work })
    }

    pub fn controls(&self) -> &dyn Controls {
        match self {
            Self::Start(start) => start,
            Self::Edit(editor) => editor,
            Self::Play(play) => play.as_ref(),
            Self::Review(review) => review.as_ref(),
            Self::Drill(drill) => drill.as_ref(),
        }
    }

    pub(super) fn controls_mut(&mut self) -> &mut dyn Controls {
        match self {
            Self::Start(start) => start,
            Self::Edit(editor) => editor,
            Self::Play(play) => play.as_mut(),
            Self::Review(review) => review.as_mut(),
            Self::Drill(drill) => drill.as_mut(),
        }
    }

    pub fn activity(&self) -> Activity {
        match self {
            Self::Start(_) => Activity::Starting,
            Self::Edit(_) => Activity::Editing,
            Self::Play(_) => Activity::Playing,
            Self::Review(_) => Activity::Reviewing,
            Self::Drill(_) => Activity::Drilling,
        }
    }

    pub fn is_puzzle(&self, context: Context) -> bool {
        matches!(self, Self::Drill(drill) if drill.can_be_shared(context))
    }

    pub fn picture(&self) -> Picture {
        match self {
            Self::Start(start) => start.picture(),
            Self::Edit(editor) => editor.picture(),
            Self::Play(play) => play.table.game.picture(),
            Self::Review(review) => review.table.game.picture(),
            Self::Drill(drill) => drill.table.game.picture(),
        }
    }

    pub fn table(&self) -> Option<&Table<R>> {
        match self {
            Self::Start(_) | Self::Edit(_) => None,
            Self::Play(play) => Some(&play.table),
            Self::Review(review) => Some(&review.table),
            Self::Drill(drill) => Some(&drill.table),
        }
    }

    /// The game as it stands on the board.
    pub fn game(&self) -> Option<&Game<R>> {
        self.table().map(|table| &table.game)
    }

    pub fn play(&self) -> Option<&Play<R>> {
        match self {
            Self::Play(play) => Some(play),
            _ => None,
        }
    }

    /// What the screen points out on its table.
    pub fn marking(&self, context: Context) -> Marking<R> {
        match self {
            Self::Start(_) | Self::Edit(_) => Marking::default(),
            Self::Play(play) => play.marking(context),
            Self::Review(review) => review.marking(),
            Self::Drill(drill) => drill.marking(),
        }
    }

    /// The choices that the coach has rated, each as it is typed and best first.
    pub fn ranking(&self, context: Context) -> Vec<(String, Rating)> {
        match (self, context.answer::<Advise<R>>()) {
            (Self::Start(start), _) => start.ranking(context),
            (Self::Play(_), Some(advice)) => advice.ranking(),
            _ => Vec::new(),
        }
    }

    /// On a first visit to a board, the offer of its lessons.
    pub fn invitation(&self, context: Context) -> Option<Note> {
        match self {
            Self::Start(start) => invitation(start.picture().variant(), context),
            Self::Play(play) => play.invitation(context),
            _ => None,
        }
    }

    /// Hands a move to the screen, unless the game has changed since the move was chosen.
    pub(super) fn receive_move(&mut self, seat_move: SeatMove<R>, speed: Speed) -> Vec<Request> {
        let is_next = self
            .game()
            .is_some_and(|game| seat_move.is_next_in(game.history()));
        if !is_next {
            return Vec::new();
        }
        match self {
            Self::Play(play) => play.receive_move(seat_move, speed),
            Self::Drill(drill) => drill.receive_move(seat_move.step, speed),
            Self::Start(_) | Self::Edit(_) | Self::Review(_) => Vec::new(),
        }
    }
}

/// `None` unless the board has lessons, and the player has never used it.
fn invitation(variant: Variant, context: Context) -> Option<Note> {
    let is_due = context.data.is_new_to(variant) && Lesson::ids_on(variant).next().is_some();
    if is_due {
        Some(text::drill::invitation(variant))
    } else {
        None
    }
}

pub(super) fn share<R: Wording>(game: &Game<R>) -> Vec<Request> {
    vec![Request::Share(text::share::command(game))]
}
