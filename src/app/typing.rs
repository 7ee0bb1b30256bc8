//! Turns single keys into whole numbers and `-1`, and forgives Enter pressed by habit.

use super::{Action, Key};

#[derive(Debug, PartialEq)]
pub enum Input {
    Action(Action),
    Number(u8),
}

#[derive(Debug, Default)]
pub struct Typing {
    /// A digit that a longer label starts with.
    pub digit: Option<u8>,
    /// A `-` was typed, so 1 quits.
    pub dash: bool,
    /// A number has just taken effect, so the next Enter is only habit.
    pub finished: bool,
}

impl Typing {
    /// What this key completes, on a screen whose labels go up to `highest`.
    pub fn press(&mut self, key: Key, highest: u8) -> Vec<Input> {
        let Self { digit: half, dash, finished } = std::mem::take(self);
        match (key, half) {
            (Key::Digit(1), _) if dash => vec![Input::Action(Action::Quit)],
            (Key::Dash, _) => {
                *self = Self { digit: half, dash: true, finished: false };
                vec![]
            }
            (Key::Digit(digit), Some(tens)) if !dash => {
                self.finished = true;
                vec![Input::Number(tens * 10 + digit)]
            }
            // In `1-4` the dash ended the 1.
            (Key::Digit(digit), _) => {
                let waits = digit > 0 && digit * 10 <= highest;
                (self.digit, self.finished) = (waits.then_some(digit), !waits);
                half.into_iter().chain((!waits).then_some(digit)).map(Input::Number).collect()
            }
            (Key::Action(Action::Choose), Some(number)) => vec![Input::Number(number)],
            (Key::Action(Action::Choose), None) if finished => vec![],
            (Key::Action(Action::Back | Action::Erase), Some(_)) => vec![],
            (Key::Action(action), _) => vec![Input::Action(action)],
            (Key::Unbound, _) => {
                self.digit = half;
                vec![]
            }
        }
    }
}
