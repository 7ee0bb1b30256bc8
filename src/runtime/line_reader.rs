//! The thread that reads lines from standard input.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::Event;
use crate::text_lines::{Input, Lines};

/// Reads a line only when asked, so that a flood of input takes no memory.
pub(super) struct LineReader {
    requests: Sender<()>,
    /// Whether a line has been asked for, and has not come.
    is_reading: bool,
    /// What has come and has not been used, the earliest first. `None` is the end of the input.
    pub unused: VecDeque<Option<Input>>,
}

impl LineReader {
    /// The thread blocks on its input, so it is never joined.
    pub fn spawn(events: Sender<Event>) -> Self {
        let (requests, queue) = mpsc::channel();
        thread::spawn(move || work(queue, &events));
        Self {
            requests,
            is_reading: false,
            unused: VecDeque::new(),
        }
    }

    /// The answer comes as `Event::Line`.
    pub fn ask_for_line(&mut self) {
        if !self.is_reading {
            self.is_reading = true;
            let _ = self.requests.send(());
        }
    }

    pub fn receive(&mut self, line: Option<Input>) {
        self.is_reading = false;
        self.unused.push_back(line);
    }
}

fn work(requests: Receiver<()>, events: &Sender<Event>) {
    let mut lines = Lines::new(io::stdin());
    for () in requests {
        if events.send(Event::Line(lines.next_line())).is_err() {
            return;
        }
    }
}
