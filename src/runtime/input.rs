//! The thread that reads keys and clicks. Pasted text is never played.

use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEventKind, MouseEventKind};

use super::{Event, Exit};

/// Windows passes a paste on as keys, but they follow each other faster than any typist's.
const PASTE_GAP: Duration = Duration::from_millis(5);
/// A long one comes in pieces.
const PIECE_GAP: Duration = Duration::from_millis(100);
/// Two keys may well be hit together.
const SHORTEST_PASTE: usize = 3;

/// Blocks for ever, and is never joined.
pub(super) fn read(events: &Sender<Event>) {
    while let Ok(burst) = burst() {
        if burst.into_iter().any(|event| events.send(event).is_err()) {
            return;
        }
    }
    let _ = events.send(Event::Exit(Exit::HungUp));
}

/// The next event, and on Windows those that come with it.
fn burst() -> io::Result<Vec<Event>> {
    let mut burst = Vec::from_iter(next()?);
    let gap = |length| {
        if length < SHORTEST_PASTE {
            PASTE_GAP
        } else {
            PIECE_GAP
        }
    };
    while cfg!(windows) && burst.first().is_some_and(is_text) && event::poll(gap(burst.len()))? {
        burst.extend(next()?);
    }
    Ok(without_paste(burst))
}

fn next() -> io::Result<Option<Event>> {
    Ok(match event::read()? {
        event::Event::Key(key) if key.kind == KeyEventKind::Press => {
            Some(Event::Key(key, Instant::now()))
        }
        event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => {
            Some(Event::Mouse(mouse))
        }
        event::Event::Resize(..) => Some(Event::Resized),
        event::Event::Paste(_) => Some(Event::Pasted),
        _ => None,
    })
}

fn is_text(event: &Event) -> bool {
    matches!(event, Event::Key(key, _) if matches!(key.code, KeyCode::Char(_) | KeyCode::Enter))
}

fn without_paste(mut burst: Vec<Event>) -> Vec<Event> {
    if burst.iter().filter(|it| is_text(it)).count() >= SHORTEST_PASTE {
        burst.retain(|event| !matches!(event, Event::Key(..)));
        burst.push(Event::Pasted);
    }
    burst
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_text_is_a_paste_but_two_keys_or_a_held_arrow_are_not() {
        let heard = |keys: &[KeyCode]| {
            without_paste(
                keys.iter()
                    .map(|&key| Event::Key(key.into(), Instant::now()))
                    .collect(),
            )
        };
        assert!(matches!(
            heard(&['1', ' ', '2'].map(KeyCode::Char))[..],
            [Event::Pasted]
        ));
        assert_eq!(heard(&['-', '1'].map(KeyCode::Char)).len(), 2);
        assert_eq!(heard(&[KeyCode::Left; 5]).len(), 5);
    }
}
