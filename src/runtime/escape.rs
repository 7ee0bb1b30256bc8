//! Puts together escape sequences that a slow link has split.
//!
//! An arrow key is Esc, `[`, `A`. If the Esc arrives alone it looks like the key that quits, so it
//! is held for a moment to see whether the rest follows.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};

const HOLD: Duration = Duration::from_millis(50);
/// Once a sequence has certainly begun, there is no hurry.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Escapes {
    open: Option<(Open, Instant)>,
}

enum Open {
    Esc,
    /// The parameters so far.
    Sequence(String),
    /// Pasted text, whose opening mark was split. It ends when the keys stop coming.
    Paste,
}

impl Escapes {
    /// When to call `expire`.
    pub fn deadline(&self) -> Option<Instant> {
        self.open.as_ref().map(|&(_, deadline)| deadline)
    }

    /// Nothing followed in time, so a held Esc was the key itself.
    pub fn expire(&mut self) -> Option<KeyEvent> {
        matches!(self.open.take(), Some((Open::Esc, _))).then(|| KeyCode::Esc.into())
    }

    /// The keys that this one completes.
    pub fn press(&mut self, key: KeyEvent, now: Instant) -> Vec<KeyEvent> {
        let mut keys = Vec::new();
        self.open = match (self.open.take().map(|(open, _)| open), key.code) {
            (Some(Open::Paste), _) => Some((Open::Paste, now + 2 * HOLD)),
            (Some(Open::Esc), KeyCode::Char('[' | 'O')) => {
                Some((Open::Sequence(String::new()), now + PATIENCE))
            }
            (Some(Open::Sequence(so_far)), KeyCode::Char(next @ '0'..='?')) => Some((
                Open::Sequence(format!("{so_far:.20}{next}")),
                now + PATIENCE,
            )),
            (Some(Open::Sequence(so_far)), KeyCode::Char('~')) if so_far == "200" => {
                Some((Open::Paste, now + PATIENCE))
            }
            (Some(Open::Sequence(_)), KeyCode::Char(last)) => {
                let arrows = [
                    ('A', KeyCode::Up),
                    ('B', KeyCode::Down),
                    ('C', KeyCode::Right),
                    ('D', KeyCode::Left),
                ];
                keys.extend(
                    arrows
                        .into_iter()
                        .find(|arrow| arrow.0 == last)
                        .map(|arrow| KeyEvent::from(arrow.1)),
                );
                None
            }
            (open, code) => {
                keys.extend(matches!(open, Some(Open::Esc)).then(|| KeyEvent::from(KeyCode::Esc)));
                keys.extend((code != KeyCode::Esc).then_some(key));
                (code == KeyCode::Esc).then_some((Open::Esc, now + HOLD))
            }
        };
        keys
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(bytes: &str) -> Vec<KeyCode> {
        let mut escapes = Escapes::default();
        let key = |c| {
            KeyEvent::from(if c == '\x1b' {
                KeyCode::Esc
            } else {
                KeyCode::Char(c)
            })
        };
        let mut keys: Vec<_> = bytes
            .chars()
            .flat_map(|c| escapes.press(key(c), Instant::now()))
            .collect();
        keys.extend(escapes.expire());
        keys.into_iter().map(|key| key.code).collect()
    }

    #[test]
    fn split_sequences_are_rejoined_or_swallowed() {
        assert_eq!(
            heard("\x1b[A\x1bOD3"),
            [KeyCode::Up, KeyCode::Left, KeyCode::Char('3')]
        );
        assert_eq!(heard("\x1b[<0;12;7M4"), [KeyCode::Char('4')]);
        assert_eq!(heard("\x1b[200~3 5 q"), []);
        assert_eq!(
            heard("\x1b5\x1b"),
            [KeyCode::Esc, KeyCode::Char('5'), KeyCode::Esc]
        );
    }
}
