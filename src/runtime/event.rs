//! What the other threads report to the loop.

use std::time::Instant;

use crossterm::event::{KeyEvent, MouseEvent};

use super::line_reader::Input;
use super::searcher::Finding;
use crate::store::Trouble;

pub(super) enum Event {
    /// A key, with the time at which it was read.
    Key(KeyEvent, Instant),
    Mouse(MouseEvent),
    Pasted,
    Resized,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    Line(Input),
    Trouble(Trouble),
    SavingWorks,
    Found(Finding),
    Exit(Exit),
}

/// Why the app is ending.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    Quit,
    /// There is nobody left to write to.
    HungUp,
}
