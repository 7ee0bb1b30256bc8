//! Reads the Windows console, which gives whole keys but does not mark a paste.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{self, KeyCode};

use super::Heard;
use crate::runtime::Event;

/// The keys of a paste follow each other faster than any typist's.
const PASTE_GAP: Duration = Duration::from_millis(5);
/// A long paste comes in pieces, with a longer gap between them.
const PIECE_GAP: Duration = Duration::from_millis(100);
/// A typist may well hit two keys together.
const SHORTEST_PASTE: usize = 3;

pub(super) fn read(events: &Sender<Event>) -> io::Result<()> {
    loop {
        for heard in without_paste(next_burst()?) {
            if events.send(Event::Heard(heard)).is_err() {
                return Ok(());
            }
        }
    }
}

/// The next event, and if that is a letter, those that come with it.
fn next_burst() -> io::Result<Vec<Heard>> {
    let Some(first) = Heard::of(event::read()?) else {
        return Ok(Vec::new());
    };
    let may_be_paste = is_text(&first);
    let mut burst = vec![first];
    while may_be_paste && event::poll(longest_gap_after(&burst))? {
        if let Some(heard) = Heard::of(event::read()?) {
            burst.push(heard);
        }
    }
    Ok(burst)
}

fn longest_gap_after(burst: &[Heard]) -> Duration {
    if burst.len() < SHORTEST_PASTE {
        PASTE_GAP
    } else {
        PIECE_GAP
    }
}

fn is_text(heard: &Heard) -> bool {
    letter(heard).is_some()
}

fn letter(heard: &Heard) -> Option<char> {
    match heard {
        Heard::Key(key) if key.code == KeyCode::Enter => Some('\n'),
        Heard::Key(key) => key.code.as_char(),
        _ => None,
    }
}

/// Puts a paste in place of the keys, if they are too many to have been typed.
fn without_paste(mut burst: Vec<Heard>) -> Vec<Heard> {
    let letters = burst.iter().filter(|heard| is_text(heard)).count();
    if letters >= SHORTEST_PASTE {
        let text = burst.iter().filter_map(letter).collect();
        burst.retain(|heard| !matches!(heard, Heard::Key(..)));
        burst.push(Heard::Paste(text));
    }
    burst
}

#[cfg(test)]
mod tests {
    use super::*;

    fn burst_of(keys: &[KeyCode]) -> Vec<Heard> {
        keys.iter().map(|&key| Heard::Key(key.into())).collect()
    }

    #[test]
    fn a_burst_of_text_is_a_paste() {
        let text = burst_of(&['1', ' ', '2'].map(KeyCode::Char));
        assert_eq!(without_paste(text), [Heard::Paste("1 2".to_owned())]);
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
