//! After an engine has failed: the choice of a built-in computer to take its seat.

use super::Play;
use crate::app::controls::say;
use crate::app::screen::Playable;
use crate::app::{Action, Direction, Input, Offer, Request, Status, Step, keys};
use crate::engines::{Cause, Forfeit};
use crate::game::{Game, Label, Rules, Seat, Strength};
use crate::text::engine;

#[derive(Debug)]
pub(super) struct Stall {
    pub forfeit: Forfeit,
    /// The computer under the cursor.
    stand_in: Strength,
}

impl Stall {
    pub fn new(forfeit: Forfeit) -> Self {
        Self {
            forfeit,
            stand_in: Strength::default(),
        }
    }

    pub fn status(&self) -> Status {
        Status {
            happened: vec![engine::stalled(&self.forfeit.cause)],
            ..Status::prompting(vec![engine::choose_stand_in(self.stand_in)])
        }
    }

    pub fn offers<R: Rules>(&self, game: &Game<R>) -> Vec<Offer> {
        let mut offers = vec![(Action::Choose, "go on"), (keys::RIGHT, "another")];
        if self.forfeit.cause != Cause::Absent {
            offers.push((Action::Retry, "restart engine"));
        }
        if game.undo_point().is_some() {
            offers.push((Action::Undo, "undo"));
        }
        offers
    }
}

impl<R: Playable> Play<R> {
    /// `None` unless the game is stalled, and this input is an answer to that.
    pub(super) fn answer_stall(&mut self, input: &Input) -> Option<Vec<Request>> {
        let stall = self.stall.as_mut()?;
        let chosen = match input {
            Input::Action(Action::Move(direction)) => {
                let step = match direction {
                    Direction::Left | Direction::Up => Step::Back,
                    Direction::Right | Direction::Down => Step::On,
                };
                stall.stand_in = step.through(&Strength::NAMED, stall.stand_in);
                return Some(Vec::new());
            }
            Input::Action(Action::Retry) => {
                self.stall = None;
                return Some(Vec::new());
            }
            Input::Action(Action::Choose) => Some(stall.stand_in),
            Input::Action(_) => return None,
            Input::Number(Label(number)) => numbered(*number),
            Input::Line(line) => typed(line),
            Input::Click(_) => None,
        };
        let Some(strength) = chosen else {
            return Some(say(engine::no_stand_in()));
        };
        self.stall = None;
        self.table.game.hand_over(Seat::Computer(strength));
        Some(say(engine::stands_in(strength)))
    }
}

/// The computers are numbered from 1, the weakest first.
fn numbered(number: u32) -> Option<Strength> {
    Strength::NAMED
        .get(number.checked_sub(1)? as usize)
        .copied()
}

/// A bare number is one of the listed computers, so a level needs the word too.
fn typed(line: &str) -> Option<Strength> {
    match (line.parse(), Seat::called(line)) {
        (Ok(number), _) => numbered(number),
        (_, Some(Seat::Computer(strength))) => Some(strength),
        _ => None,
    }
}
