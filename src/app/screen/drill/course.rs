//! What a drill asks, and how it rules on a move. Lessons, puzzles and a game's mistakes differ only in this.

use std::fmt::Debug;

use crate::app::screen::Playable;
use crate::app::{Context, Request, Search};
use crate::coach::{Evidence, Judgement, Punishment};
use crate::game::{Game, Label, Rules};
use crate::store::Progress;
use crate::text::drill::Title;
use crate::text::{Note, drill, review};

/// No more of a refutation is played out than this.
const LONGEST_REFUTATION: usize = 10;

pub trait Course<R: Playable>: Debug {
    fn title(&self) -> Title;

    /// Where the present exercise starts.
    fn starting_game(&self) -> Game<R>;

    /// The search that must end before the course can start.
    fn preparation(&self) -> Option<Search> {
        None
    }

    /// Takes the answer to that search, if it has come.
    fn prepare(&mut self, _context: Context) {}

    fn task(&self, game: &Game<R>) -> Note;

    /// The holes that the task is about.
    fn marked(&self, _game: &Game<R>) -> Vec<Label> {
        Vec::new()
    }

    /// What the coach is to judge a move by.
    fn evidence(&self) -> Evidence {
        Evidence::Proof
    }

    /// Rules on the move just made. It gives `None` if it needs the coach's judgement first.
    fn ruling(&self, game: &Game<R>, judgement: Option<&Judgement<R>>) -> Option<Ruling<R>>;

    /// Whether a miss goes back to the exercise's start, and not only by one move.
    fn restarts_after_miss(&self) -> bool {
        false
    }

    /// The next move, for either side. With `None` the coach finds one.
    fn right_move(&self, game: &Game<R>) -> Option<R::Move>;

    /// The player has missed, or asked for the answer, which makes `slips` in this exercise.
    /// Returns the progress to store, if any.
    fn record_slip(&mut self, _slips: u32) -> Option<Progress> {
        None
    }

    /// The player has solved the exercise, after so many slips. Returns the progress to store, if any.
    fn record_solved(&mut self, slips: u32) -> Option<Progress>;

    /// What there is to add once the solving has been stored.
    fn after_solving(&self, _context: Context) -> Option<Note> {
        None
    }

    /// Goes on to its next exercise, or else asks for whatever follows the course.
    fn next_exercise(&mut self) -> Vec<Request>;

    /// What there is to send to a friend.
    fn share(&self, _context: Context) -> Option<String> {
        None
    }
}

pub enum Ruling<R: Rules> {
    /// The move is right, but the exercise needs more.
    GoOn,
    Solved(Vec<Note>),
    Missed(Miss<R>),
}

pub struct Miss<R: Rules> {
    pub notes: Vec<Note>,
    /// The moves that show why it was wrong.
    pub refutation: Vec<R::Move>,
}

impl<R: Playable> Miss<R> {
    /// A miss that the coach has judged, with the reply that punishes it.
    pub(super) fn judged(game: &Game<R>, judgement: &Judgement<R>) -> Self {
        let mut notes = vec![drill::missed(judgement)];
        notes.extend(review::punishment(game, judgement));
        let mut refutation = judgement
            .punishment()
            .map(Punishment::moves)
            .unwrap_or_default();
        refutation.truncate(LONGEST_REFUTATION);
        Self { notes, refutation }
    }
}
