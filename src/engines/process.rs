//! A running program, and its lines of text. Nothing that it does can block us or fill our memory.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Child, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{CommandLine, Family};
use crate::text_lines::{Input, Lines};
use crate::visible::printable;

/// Once this many lines are unread, the program waits.
const WAITING_LINES: usize = 256;
/// How many lines of its output are kept to show, and how many of its errors.
const LAST_OUTPUT_LINES: usize = 4;
const LAST_ERROR_LINES: usize = 10;
const LONGEST_SHOWN_LINE: usize = 160;
/// How long a program that has been ended is given for its errors to arrive.
const LAST_WORDS_PATIENCE: Duration = Duration::from_millis(100);

/// It is ended when this is dropped, with whatever it has started.
pub(super) struct Process {
    child: Child,
    family: Option<Family>,
    input: Sender<String>,
    output: Receiver<Input>,
    last_output: LastLines,
    last_errors: Arc<Mutex<LastLines>>,
    error_reader: JoinHandle<()>,
}

impl Process {
    pub fn start(command_line: &CommandLine) -> io::Result<Self> {
        let (its_input, to_input) = io::pipe()?;
        let (from_output, its_output) = io::pipe()?;
        let (from_errors, its_errors) = io::pipe()?;
        let (input, to_write) = mpsc::channel();
        let (heard, output) = mpsc::sync_channel(WAITING_LINES);
        let last_errors = Arc::new(Mutex::new(LastLines::new(LAST_ERROR_LINES)));
        let errors = last_errors.clone();
        // Each thread ends when its pipe or its channel closes.
        thread::Builder::new().spawn(move || write_lines(to_write, to_input))?;
        thread::Builder::new().spawn(move || read_output(from_output, &heard))?;
        let error_reader =
            thread::Builder::new().spawn(move || read_errors(from_errors, &errors))?;

        let family = Family::new()?;
        let mut command = command_line.command();
        command
            .stdin(Stdio::from(its_input))
            .stdout(its_output)
            .stderr(its_errors);
        Ok(Self {
            child: family.spawn(&mut command)?,
            family: Some(family),
            input,
            output,
            last_output: LastLines::new(LAST_OUTPUT_LINES),
            last_errors,
            error_reader,
        })
    }

    /// A program that has stopped reading is found out by its silence.
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    pub fn receive(&mut self, patience: Duration) -> Result<Input, RecvTimeoutError> {
        let input = self.output.recv_timeout(patience)?;
        if let Input::Line(line) = &input {
            self.last_output.add(line);
        }
        Ok(input)
    }

    /// `None` if it is still running after this long.
    pub fn wait_for_exit(&mut self, patience: Duration) -> Option<ExitStatus> {
        wait_until(patience, || matches!(self.child.try_wait(), Ok(Some(_))));
        self.child.try_wait().ok()?
    }

    /// Ends the program, and gives the last lines of its output and then of its errors.
    pub fn last_words(&mut self) -> Vec<String> {
        self.end();
        wait_until(LAST_WORDS_PATIENCE, || self.error_reader.is_finished());
        let errors = locked(&self.last_errors);
        self.last_output
            .lines
            .iter()
            .chain(&errors.lines)
            .cloned()
            .collect()
    }

    fn end(&mut self) {
        self.family = None;
        // The program may have left its family.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// The latest few lines, safe to show.
struct LastLines {
    lines: VecDeque<String>,
    most: usize,
}

impl LastLines {
    fn new(most: usize) -> Self {
        Self {
            lines: VecDeque::new(),
            most,
        }
    }

    fn add(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        if self.lines.len() == self.most {
            self.lines.pop_front();
        }
        let line = line.trim_end().replace('\t', "    ");
        self.lines.push_back(printable(line, LONGEST_SHOWN_LINE));
    }
}

fn locked(lines: &Mutex<LastLines>) -> MutexGuard<'_, LastLines> {
    lines.lock().unwrap_or_else(PoisonError::into_inner)
}

fn write_lines(lines: Receiver<String>, mut pipe: impl Write) {
    for line in lines {
        if pipe.write_all(line.as_bytes()).is_err() {
            return;
        }
    }
}

fn read_output(pipe: impl Read, heard: &SyncSender<Input>) {
    let mut lines = Lines::new(pipe);
    while let Some(input) = lines.next_line() {
        if heard.send(input).is_err() {
            return;
        }
    }
}

fn read_errors(pipe: impl Read, last_errors: &Mutex<LastLines>) {
    let mut lines = Lines::new(pipe);
    while let Some(input) = lines.next_line() {
        if let Input::Line(line) = input {
            locked(last_errors).add(&line);
        }
    }
}

/// The standard library cannot wait a limited time for a child or a thread.
fn wait_until(patience: Duration, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() && began.elapsed() < patience {
        thread::sleep(Duration::from_millis(1));
    }
}
