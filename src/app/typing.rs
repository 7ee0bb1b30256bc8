//! Turns single keys into whole numbers and `-1`, and forgives Enter pressed by habit.

use std::time::{Duration, Instant};

use super::{Action, Input, Key};
use crate::game::Label;

/// An Enter this soon after a number has taken effect is only habit.
const HABIT: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct Typing {
    /// A number that a longer label starts with.
    pub digit: Option<u32>,
    /// A `-` was typed, so 1 quits.
    pub dash: bool,
    /// If the next key is Enter, and comes before this, it does nothing.
    deaf_until: Option<Instant>,
}

impl Typing {
    pub fn ignore_enter_until(&mut self, until: Instant) {
        self.deaf_until = self.deaf_until.max(Some(until));
    }

    /// What this key completes, on a screen whose labels go up to `highest`.
    pub fn press(&mut self, key: Key, highest: u32, now: Instant) -> Vec<Input> {
        let Self {
            digit: half,
            dash,
            deaf_until,
        } = std::mem::take(self);
        let number = |number| Input::Number(Label(number));
        match (key, half) {
            (Key::Digit(1), _) if dash => vec![Input::Action(Action::Quit)],
            (Key::Dash, _) => {
                (self.digit, self.dash) = (half, true);
                vec![]
            }
            (Key::Digit(digit), Some(tens)) if !dash => {
                let typed = (tens * 10).saturating_add(digit);
                self.digit = (typed <= highest / 10).then_some(typed);
                self.ignore_enter_until(now + HABIT);
                Vec::from_iter(self.digit.is_none().then(|| number(typed)))
            }
            // In `1-4` the dash ended the 1.
            (Key::Digit(digit), _) if digit > 0 && digit * 10 <= highest => {
                self.digit = Some(digit);
                half.into_iter().map(number).collect()
            }
            (Key::Digit(digit), _) => {
                self.ignore_enter_until(now + HABIT);
                half.into_iter().chain([digit]).map(number).collect()
            }
            (Key::Action(Action::Choose), Some(digit)) => vec![number(digit)],
            (Key::Action(Action::Choose), None) if Some(now) < deaf_until => vec![],
            (Key::Action(Action::Back | Action::Erase), Some(_)) => vec![],
            (Key::Action(action), _) => vec![Input::Action(action)],
            (Key::Stray(_) | Key::Paste | Key::Unbound, _) => {
                self.digit = half;
                vec![]
            }
        }
    }
}
