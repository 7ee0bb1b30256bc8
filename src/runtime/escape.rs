//! Puts together escape sequences that a slow link has split.
//!
//! An arrow key is Esc, `[`, `A`. If the Esc arrives alone it looks like the key that quits, so it
//! is held for a moment to see whether the rest follows.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};

/// How long a lone Esc is held.
const ESC_PATIENCE: Duration = Duration::from_millis(50);
/// Once a sequence has certainly begun, there is no hurry.
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(500);
/// A paste has ended when no key has come for this long.
const PASTE_PATIENCE: Duration = Duration::from_millis(100);

/// The digits and marks that may stand between a sequence's `[` and its last letter.
const PARAMETER_LETTERS: RangeInclusive<char> = '0'..='?';
/// Any more than this are dropped, so that an endless sequence takes no memory.
const LONGEST_PARAMETERS: usize = 20;
/// A paste opens with Esc, `[`, these parameters and `~`.
const PASTE_PARAMETERS: &str = "200";

#[derive(Default)]
pub struct Escapes {
    held: Option<Held>,
}

struct Held {
    begun: Begun,
    deadline: Instant,
}

/// What the latest keys are the beginning of.
enum Begun {
    Esc,
    Sequence {
        parameters: String,
    },
    /// Pasted text, whose opening mark was split. It ends when the keys stop coming.
    Paste,
}

impl Escapes {
    /// When to call `expire`.
    pub fn deadline(&self) -> Option<Instant> {
        self.held.as_ref().map(|held| held.deadline)
    }

    /// Nothing followed in time, so a held Esc was the key itself.
    pub fn expire(&mut self) -> Option<KeyEvent> {
        match self.held.take()?.begun {
            Begun::Esc => Some(KeyCode::Esc.into()),
            Begun::Sequence { .. } | Begun::Paste => None,
        }
    }

    /// Returns the keys that this one completes.
    pub fn press(&mut self, key: KeyEvent, now: Instant) -> Vec<KeyEvent> {
        let mut keys = Vec::new();
        let begun = self.held.take().map(|held| held.begun);
        match (begun, key.code) {
            (Some(Begun::Paste), _) => self.hold(Begun::Paste, now + PASTE_PATIENCE),
            (Some(Begun::Esc), KeyCode::Char('[' | 'O')) => self.hold_sequence(String::new(), now),
            (Some(Begun::Sequence { parameters }), KeyCode::Char(letter)) => {
                if let Some(arrow) = self.continue_sequence(parameters, letter, now) {
                    keys.push(arrow.into());
                }
            }
            (begun, code) => {
                // This key continues nothing, so an Esc before it was a key of its own.
                if let Some(Begun::Esc) = begun {
                    keys.push(KeyCode::Esc.into());
                }
                match code {
                    KeyCode::Esc => self.hold(Begun::Esc, now + ESC_PATIENCE),
                    _ => keys.push(key),
                }
            }
        }
        keys
    }

    /// Returns the arrow that this letter completes. Any other sequence is swallowed.
    fn continue_sequence(
        &mut self,
        mut parameters: String,
        letter: char,
        now: Instant,
    ) -> Option<KeyCode> {
        if PARAMETER_LETTERS.contains(&letter) {
            if parameters.len() < LONGEST_PARAMETERS {
                parameters.push(letter);
            }
            self.hold_sequence(parameters, now);
        } else if letter == '~' && parameters == PASTE_PARAMETERS {
            self.hold(Begun::Paste, now + SEQUENCE_PATIENCE);
        }
        arrow_ending_in(letter)
    }

    fn hold_sequence(&mut self, parameters: String, now: Instant) {
        self.hold(Begun::Sequence { parameters }, now + SEQUENCE_PATIENCE);
    }

    fn hold(&mut self, begun: Begun, deadline: Instant) {
        self.held = Some(Held { begun, deadline });
    }
}

fn arrow_ending_in(letter: char) -> Option<KeyCode> {
    match letter {
        'A' => Some(KeyCode::Up),
        'B' => Some(KeyCode::Down),
        'C' => Some(KeyCode::Right),
        'D' => Some(KeyCode::Left),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyCode::{Char, Esc, Left, Up};

    /// The keys that the app hears, when these letters arrive one at a time and then stop.
    fn heard(letters: &str) -> Vec<KeyCode> {
        let mut escapes = Escapes::default();
        let mut keys = Vec::new();
        for letter in letters.chars() {
            let code = if letter == '\x1b' { Esc } else { Char(letter) };
            keys.extend(escapes.press(code.into(), Instant::now()));
        }
        if let Some(held) = escapes.expire() {
            keys.push(held);
        }
        keys.iter().map(|key| key.code).collect()
    }

    #[test]
    fn split_arrows_are_rejoined() {
        assert_eq!(heard("\x1b[A\x1bOD3"), [Up, Left, Char('3')]);
    }

    #[test]
    fn a_split_click_is_swallowed() {
        assert_eq!(heard("\x1b[<0;12;7M4"), [Char('4')]);
    }

    #[test]
    fn a_paste_whose_opening_mark_is_split_is_swallowed() {
        assert_eq!(heard("\x1b[200~3 5 q"), []);
    }

    #[test]
    fn an_esc_that_begins_no_sequence_is_a_key() {
        assert_eq!(heard("\x1b5\x1b"), [Esc, Char('5'), Esc]);
    }
}
