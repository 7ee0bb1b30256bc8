//! The thread that reads lines from standard input.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::{Event, Exit};
use crate::text_lines::Lines;

/// Reads a line only when asked, so that a flood of input takes no memory.
pub(super) struct LineReader {
    requests: Sender<()>,
}

impl LineReader {
    /// The thread blocks on its input, so it is never joined.
    pub fn spawn(events: Sender<Event>) -> Self {
        let (requests, queue) = mpsc::channel();
        thread::spawn(move || work(queue, &events));
        Self { requests }
    }

    /// The answer comes as `Event::Line`, or as a quit at the end of the input.
    pub fn ask_for_line(&self) {
        let _ = self.requests.send(());
    }
}

fn work(requests: Receiver<()>, events: &Sender<Event>) {
    let mut lines = Lines::new(io::stdin());
    for () in requests {
        let event = match lines.next_line() {
            Some(input) => Event::Line(input),
            None => Event::Exit(Exit::Quit),
        };
        if events.send(event).is_err() {
            return;
        }
    }
}
