//! What the menu and the two games each do for `update`.

use std::time::Duration;

use super::{Action, Model, Shared, Target};
use crate::coach::{Answer, Question};

pub const GAME_OVER: &str = "the game is over: press n for a new one";

/// An action that works right now, and the footer's word for it.
pub type Offer = (Action, &'static str);

/// Methods that return a model leave for that screen.
pub trait Screen {
    fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Model>;

    /// A whole number was typed.
    fn number(&mut self, number: u8, shared: &mut Shared) -> Option<Model>;

    fn click(&mut self, target: Target, shared: &mut Shared) -> Option<Model>;

    /// The largest label, which decides whether a digit waits for another.
    fn highest_label(&self) -> u8;

    /// Offering `Back` keeps Esc from quitting.
    fn offers(&self, shared: &Shared) -> Vec<Offer>;

    /// What the screen wants a search for. When this changes, the old search is cancelled.
    fn question(&self, _shared: &Shared) -> Option<Question> {
        None
    }

    /// The latest answer, if it is to the present question.
    fn answer<'a>(&self, shared: &'a Shared) -> Option<&'a Answer> {
        shared
            .answer
            .as_ref()
            .filter(|answer| Some(&answer.question) == self.question(shared).as_ref())
    }

    /// Stops a best line, and says whether one was playing.
    fn interrupt(&mut self) -> bool {
        false
    }

    /// How long until the screen wants a `tick`.
    fn pause(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self) {}

    /// Does whatever needs no key, such as the computer's move. Runs after every message.
    fn proceed(&mut self, _shared: &mut Shared) {}
}
