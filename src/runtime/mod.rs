//! Carries out the app's effects, under either face: the full screen or the line mode.

mod clipboard;
mod courier;
mod display;
mod event;
mod export;
mod input;
mod inquiry;
pub mod line;
mod line_reader;
mod link;
mod runner;
mod saver;
pub mod screen;
mod searcher;
mod terminal;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::{io, thread};

use event::{Event, Exit};
use runner::Runner;
#[cfg(unix)]
use unix::Watcher;
#[cfg(windows)]
use windows::Watcher;

pub use inquiry::Inquiry;
pub use link::can_listen_on;
pub use terminal::Mouse;
#[cfg(windows)]
pub use windows::is_pseudo_console;

/// The two ways in which the app is shown.
#[derive(Clone, Copy, PartialEq)]
enum Face {
    FullScreen,
    LineMode,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("boardgames-tui needs an interactive terminal to play in; --plain plays without one.")]
    NoTerminal,
    #[error("error: cannot set the terminal up: {0}. --plain plays without the full screen.")]
    SetUp(io::Error),
    #[error("the terminal failed: {0}")]
    Terminal(#[from] io::Error),
    #[error("error: a line of input is longer than 64 KiB, and seems never to end")]
    EndlessLine,
}

/// For a command with no screen. From now on Ctrl-C or a hang-up sets this flag, and ends nothing.
pub fn flag_set_by_quit() -> io::Result<Arc<AtomicBool>> {
    let (sender, events) = mpsc::channel();
    Watcher::new()?.watch(&sender);
    let flag = Arc::new(AtomicBool::new(false));
    let to_set = flag.clone();
    thread::Builder::new().spawn(move || {
        if events.recv().is_ok() {
            to_set.store(true, Ordering::Relaxed);
        }
    })?;
    Ok(flag)
}
