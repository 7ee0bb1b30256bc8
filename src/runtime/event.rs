//! What the other threads report to the loop.

use std::time::Instant;

use super::courier::Delivery;
use super::input::Heard;

use super::searcher::Finding;
use crate::store::Trouble;
use crate::text_lines::Input;

pub(super) enum Event {
    /// What the terminal has sent, with the time at which it was read.
    Bytes(Vec<u8>, Instant),
    /// What needs no decoding.
    Heard(Heard),
    Delivered(Delivery),
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    /// `None` at the end of the input.
    Line(Option<Input>),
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
