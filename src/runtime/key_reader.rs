//! The thread that reads keys and clicks. Pasted text is never played.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEventKind, MouseEventKind};

use super::{Event, Exit};

/// Windows passes a paste on as keys, but they follow each other faster than any typist's.
const PASTE_GAP: Duration = Duration::from_millis(5);
/// A long paste comes in pieces, with a longer gap between them.
const PIECE_GAP: Duration = Duration::from_millis(100);
/// A typist may well hit two keys together.
const SHORTEST_PASTE: usize = 3;

/// The thread blocks on the terminal, so it is never joined.
pub(super) fn spawn(events: Sender<Event>) {
    thread::spawn(move || read(&events));
}

fn read(events: &Sender<Event>) {
    while let Ok(burst) = next_burst() {
        for event in without_paste(burst) {
            if events.send(event).is_err() {
                return;
            }
        }
    }
    let _ = events.send(Event::Exit(Exit::HungUp));
}

/// The next event, and on Windows those that come with it.
fn next_burst() -> io::Result<Vec<Event>> {
    let Some(first) = next_event()? else {
        return Ok(Vec::new());
    };
    let may_be_paste = cfg!(windows) && is_text(&first);
    let mut burst = vec![first];
    while may_be_paste && event::poll(longest_gap_after(&burst))? {
        if let Some(event) = next_event()? {
            burst.push(event);
        }
    }
    Ok(burst)
}

fn longest_gap_after(burst: &[Event]) -> Duration {
    if burst.len() < SHORTEST_PASTE {
        PASTE_GAP
    } else {
        PIECE_GAP
    }
}

/// Returns `None` for an event that the app has no use for.
fn next_event() -> io::Result<Option<Event>> {
    let event = match event::read()? {
        event::Event::Key(key) if key.kind == KeyEventKind::Press => {
            Event::Key(key, Instant::now())
        }
        event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => Event::Mouse(mouse),
        event::Event::Resize(..) => Event::Resized,
        event::Event::Paste(_) => Event::Pasted,
        _ => return Ok(None),
    };
    Ok(Some(event))
}

fn is_text(event: &Event) -> bool {
    match event {
        Event::Key(key, _) => matches!(key.code, KeyCode::Char(_) | KeyCode::Enter),
        _ => false,
    }
}

/// Puts `Event::Pasted` in place of the keys, if they are too many to have been typed.
fn without_paste(mut burst: Vec<Event>) -> Vec<Event> {
    let letters = burst.iter().filter(|event| is_text(event)).count();
    if letters >= SHORTEST_PASTE {
        burst.retain(|event| !matches!(event, Event::Key(..)));
        burst.push(Event::Pasted);
    }
    burst
}

#[cfg(test)]
mod tests {
    use super::*;

    fn burst_of(keys: &[KeyCode]) -> Vec<Event> {
        let pressed = |&key: &KeyCode| Event::Key(key.into(), Instant::now());
        keys.iter().map(pressed).collect()
    }

    #[test]
    fn a_burst_of_text_is_a_paste() {
        let text = burst_of(&['1', ' ', '2'].map(KeyCode::Char));
        assert!(matches!(without_paste(text)[..], [Event::Pasted]));
    }

    #[test]
    fn two_keys_at_once_are_no_paste() {
        let two_keys = burst_of(&['-', '1'].map(KeyCode::Char));
        assert_eq!(without_paste(two_keys).len(), 2);
    }

    #[test]
    fn a_held_arrow_is_no_paste() {
        let held_arrow = burst_of(&[KeyCode::Left; 5]);
        assert_eq!(without_paste(held_arrow).len(), 5);
    }
}
