//! What comes from the terminal: keys, clicks, and its answers to questions. Pasted text is never
//! played.

mod answers;
mod console;
mod decoder;

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyEvent, KeyEventKind, MouseEvent, MouseEventKind};

pub(super) use decoder::Decoder;

use super::{Event, Exit};
use crate::ui::graphics::Answer;

/// Another program may have left the terminal set not to wait for input.
const RETRY_PAUSE: Duration = Duration::from_millis(10);

#[derive(Debug, PartialEq)]
pub(super) enum Heard {
    Key(KeyEvent),
    Mouse(MouseEvent),
    /// As much of its start as an invitation could be in.
    Paste(String),
    Resize,
    Focus,
    Answer(Answer),
}

impl Heard {
    /// `None` for an event that the app has no use for.
    fn of(event: event::Event) -> Option<Self> {
        match event {
            event::Event::Key(key) if key.kind == KeyEventKind::Press => Some(Self::Key(key)),
            event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => {
                Some(Self::Mouse(mouse))
            }
            event::Event::Resize(..) => Some(Self::Resize),
            event::Event::Paste(text) => Some(Self::Paste(text)),
            event::Event::FocusGained => Some(Self::Focus),
            _ => None,
        }
    }
}

/// The thread blocks on the terminal, so it is never joined.
pub(super) fn spawn(events: Sender<Event>) {
    thread::spawn(move || {
        // Each ends only when the terminal has gone, or the loop has.
        let _ = if cfg!(windows) {
            console::read(&events)
        } else {
            read_bytes(&events)
        };
        let _ = events.send(Event::Exit(Exit::HungUp));
    });
}

/// crossterm's own reader would swallow some of the terminal's answers, and take others for keys.
fn read_bytes(events: &Sender<Event>) -> io::Result<()> {
    let mut terminal: Box<dyn Read> = if io::stdin().is_terminal() {
        Box::new(io::stdin())
    } else {
        Box::new(File::open("/dev/tty")?)
    };
    let mut bytes = [0; 4096];
    loop {
        match terminal.read(&mut bytes) {
            Ok(0) => return Ok(()),
            Ok(count) => {
                let event = Event::Bytes(bytes[..count].to_vec(), Instant::now());
                if events.send(event).is_err() {
                    return Ok(());
                }
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(RETRY_PAUSE),
            Err(error) => return Err(error),
        }
    }
}
