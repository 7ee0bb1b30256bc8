//! Turns single keys into whole numbers and `-1`, and forgives an Enter that is pressed by habit.

use std::time::{Duration, Instant};

use super::{Action, Input, Key};
use crate::game::Label;

/// An Enter this soon after a number has taken effect is only habit.
const HABIT: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct Typing {
    /// A number that is waiting, because a longer label starts with it.
    pub half_typed: Option<u32>,
    /// Whether the last key was `-`, so that 1 now quits.
    pub follows_dash: bool,
    /// If the next key is Enter, and comes before this, it does nothing.
    ignores_enter_until: Option<Instant>,
}

/// Whether a label up to `highest` could start with this number.
pub fn starts_longer_label(number: u32, highest: u32) -> bool {
    number > 0 && number <= highest / 10
}

impl Typing {
    pub fn ignore_enter_until(&mut self, until: Instant) {
        self.ignores_enter_until = self.ignores_enter_until.max(Some(until));
    }

    /// What this key completes, on a screen whose labels go up to `highest`.
    pub fn press(&mut self, key: Key, highest: u32, now: Instant) -> Vec<Input> {
        let before = std::mem::take(self);
        match (key, before.half_typed) {
            (Key::Digit(1) | Key::Action(Action::Type('1')), _) if before.follows_dash => {
                vec![Input::Action(Action::Quit)]
            }
            (Key::Digit(digit), None) => self.type_number(digit, highest, now),
            // In `1-4`, the dash has ended the 1.
            (Key::Digit(digit), Some(first)) if before.follows_dash => {
                let mut inputs = vec![Input::Number(Label(first))];
                inputs.extend(self.type_number(digit, highest, now));
                inputs
            }
            (Key::Digit(digit), Some(tens)) => {
                self.type_number((tens * 10).saturating_add(digit), highest, now)
            }
            (Key::Action(Action::Choose), Some(number)) => vec![Input::Number(Label(number))],
            (Key::Action(Action::Choose), None) if Some(now) < before.ignores_enter_until => {
                Vec::new()
            }
            (Key::Action(Action::Back | Action::Erase), Some(_)) => Vec::new(),
            (Key::Action(action), _) => vec![Input::Action(action)],
            (Key::Dash | Key::Stray(_) | Key::Paste | Key::Unbound, half_typed) => {
                self.half_typed = half_typed;
                self.follows_dash = key == Key::Dash;
                Vec::new()
            }
        }
    }

    /// The number takes effect at once, unless another digit could follow it.
    fn type_number(&mut self, number: u32, highest: u32, now: Instant) -> Vec<Input> {
        if starts_longer_label(number, highest) {
            self.half_typed = Some(number);
            return Vec::new();
        }
        self.ignore_enter_until(now + HABIT);
        vec![Input::Number(Label(number))]
    }
}
