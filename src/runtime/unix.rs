//! Signals, hang-ups and job control.

use std::ffi::c_int;
use std::sync::mpsc::Sender;
use std::thread;
use std::{io, mem, ptr};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::input::Heard;
use super::{Event, Exit};

/// Signals wait in here until `watch` is called, so none can strike while the screen is being taken.
pub struct Watcher {
    signals: Signals,
}

impl Watcher {
    pub fn new() -> io::Result<Self> {
        let signals = Signals::new([SIGINT, SIGTERM, SIGQUIT])?;
        // Whoever ran the app under `nohup` wants it to outlive the terminal.
        if !is_ignored(SIGHUP) {
            signals.add_signal(SIGHUP)?;
        }
        Ok(Self { signals })
    }

    pub fn for_full_screen() -> io::Result<Self> {
        let watcher = Self::new()?;
        // crossterm reports resizes too, but not while it waits for the rest of a sequence.
        for signal in [SIGWINCH, SIGTSTP, SIGCONT] {
            watcher.signals.add_signal(signal)?;
        }
        Ok(watcher)
    }

    pub fn watch(self, events: &Sender<Event>) {
        let for_signals = events.clone();
        thread::spawn(move || report_signals(self.signals, &for_signals));
        let for_hang_up = events.clone();
        thread::spawn(move || report_hang_up(&for_hang_up));
    }
}

#[expect(unsafe_code, reason = "no safe call asks how a signal is handled")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

fn report_signals(mut signals: Signals, events: &Sender<Event>) {
    for signal in signals.forever() {
        if events.send(meaning(signal)).is_err() {
            return;
        }
    }
}

fn meaning(signal: c_int) -> Event {
    match signal {
        SIGWINCH => Event::Heard(Heard::Resize),
        SIGTSTP => Event::Suspend,
        SIGCONT => Event::Continued,
        SIGHUP => Event::Exit(Exit::HungUp),
        _ => Event::Exit(Exit::Quit),
    }
}

/// After a hang-up crossterm's reader spins without an error, and SIGHUP may never come.
fn report_hang_up(events: &Sender<Event>) {
    let terminal = io::stdout();
    // macOS reports a hang-up only if it is asked for.
    let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
    while poll(&mut watched, None) == Err(Errno::INTR) {}
    let happened = watched[0].revents();
    if happened.intersects(PollFlags::HUP | PollFlags::ERR) {
        let _ = events.send(Event::Exit(Exit::HungUp));
    }
}

/// Returns after `fg`. The whole group stops, as for a real Ctrl-Z, or `cargo run` would keep the shell waiting.
#[expect(
    unsafe_code,
    reason = "no safe call sets a signal's handler aside for a moment"
)]
pub fn suspend() -> io::Result<()> {
    // SIGSTOP will not do: it would stop the app even where no shell is there to say `fg`.
    // SAFETY: zeroes are a valid `sigaction`, the default one, and what is put back is what was there.
    unsafe {
        let default = mem::zeroed();
        let mut handler = mem::zeroed();
        libc::sigaction(SIGTSTP, &default, &mut handler);
        let stopped = kill_current_process_group(Signal::TSTP);
        libc::sigaction(SIGTSTP, &handler, ptr::null_mut());
        Ok(stopped?)
    }
}
