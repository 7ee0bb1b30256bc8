//! The line that shows how long a search has run.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(500);

/// Runs a search. If it takes long and standard error is a terminal, its progress is shown there.
pub fn shown_during<T>(time_limit: Duration, search: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return search();
    }
    let (searching, watched) = mpsc::channel();
    thread::scope(|scope| {
        // If the system refuses a thread, the search goes on with nothing shown.
        let _ = thread::Builder::new().spawn_scoped(scope, move || show(&watched, time_limit));
        let found = search();
        drop(searching);
        found
    })
}

/// Rewrites one line until the search drops its end of the channel, and then rubs the line out.
fn show(search: &Receiver<()>, time_limit: Duration) {
    let began = Instant::now();
    let limit = time_limit.as_secs_f32();
    let mut line = String::new();
    while search.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let spent = began.elapsed().as_secs_f32();
        line = format!("Searching: {spent:.1} s of at most {limit} s");
        let _ = write!(io::stderr(), "\r{line}");
    }
    if !line.is_empty() {
        let blanks = " ".repeat(line.len());
        let _ = write!(io::stderr(), "\r{blanks}\r");
    }
}
