//! Setting out a position, to copy a real board or to try an idea.

use std::fmt::Debug;

use super::Playable;
use crate::app::controls::{open, refuse, say};
use crate::app::{Action, Context, Controls, Destination, Input, Offer, Request, Setup, Status};
use crate::game::{Game, Picture, Rules};
use crate::text::{Note, notice};

/// How one game's positions are set out. Each `Err` is a reason to show to the player.
pub trait Editing<R: Rules>: Clone + Debug {
    /// What a number stands for.
    const NOUN: &'static str;
    /// The answer to a key that only edits another game.
    const NOT_FOR_THIS_GAME: &'static str;

    /// The position so far, which may not be playable yet.
    fn picture(&self) -> Picture;

    /// `48 marbles` or `3 pegs`.
    fn pieces(&self) -> String;

    fn change(&mut self, input: &Input, setup: &Setup) -> Result<Edit, String>;

    /// The game that starts from the position, or why there is none.
    fn game(&self) -> Result<Game<R>, Note>;

    fn highest_label(&self) -> u32;

    fn offers(&self) -> Vec<Offer>;

    fn status(&self) -> Status;
}

/// What came of an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Made,
    /// It was the last thing that the position needed.
    Finished,
    Cancelled,
    /// This game's editor has no use for it, so the keys that all editors share get their turn.
    Unknown,
}

#[derive(Debug)]
pub struct Editor<R: Playable> {
    pub work: R::Editing,
}

impl<R: Playable> Editor<R> {
    pub fn picture(&self) -> Picture {
        self.work.picture()
    }

    fn play(&self) -> Vec<Request> {
        match self.work.game() {
            Ok(game) => open(Destination::Edited(game.into())),
            Err(why) => say(why),
        }
    }

    /// The keys that every game's editor has, or refuses.
    fn act(&self, action: Action) -> Vec<Request> {
        match action {
            Action::Edit => self.play(),
            Action::Back => open(Destination::Back),
            Action::Finish => refuse(notice::NO_FINISH),
            _ if action.needs_editor() => refuse(R::Editing::NOT_FOR_THIS_GAME),
            _ if action.needs_game() => refuse(notice::NO_GAME),
            _ => Vec::new(),
        }
    }
}

impl<R: Playable> Controls for Editor<R> {
    fn handle(&mut self, input: Input, context: Context) -> Vec<Request> {
        let before = self.work.clone();
        match (self.work.change(&input, context.setup), input) {
            (Ok(Edit::Finished), _) => self.play(),
            (Ok(Edit::Cancelled), _) => open(Destination::Back),
            (Ok(Edit::Unknown), Input::Action(action)) => self.act(action),
            (Ok(Edit::Made | Edit::Unknown), _) => Vec::new(),
            // If any of a line is refused, none of it counts.
            (Err(why), Input::Line(_)) => {
                self.work = before;
                refuse(why)
            }
            (Err(why), _) => refuse(why),
        }
    }

    fn highest_label(&self) -> u32 {
        self.work.highest_label()
    }

    fn noun(&self) -> &'static str {
        R::Editing::NOUN
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        self.work.offers()
    }

    fn status(&self, _: Context) -> Status {
        self.work.status()
    }
}
