//! Signals, hang-ups and job control.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;

use super::{Event, Exit};

/// Signals wait in here until `watch` is called, so none can strike while the screen is being taken.
pub struct Watcher(Signals);

impl Watcher {
    pub fn new() -> io::Result<Self> {
        // crossterm reports resizes too, but not while it waits for the rest of a sequence.
        Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGWINCH, SIGCONT]).map(Self)
    }

    pub fn watch(mut self, events: &Sender<Event>) {
        let sender = events.clone();
        thread::spawn(move || {
            self.0.forever().try_for_each(|signal| {
                sender.send(match signal {
                    SIGWINCH | SIGCONT => Event::Resized,
                    SIGHUP => Event::Exit(Exit::HungUp),
                    _ => Event::Exit(Exit::Quit),
                })
            })
        });

        // After a hang-up crossterm's reader spins without an error, and SIGHUP may never come.
        // Asking `poll` for no events means that only a hang-up wakes it.
        let sender = events.clone();
        thread::spawn(move || {
            let terminal = io::stdout();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                let _ = sender.send(Event::Exit(Exit::HungUp));
            }
        });
    }
}

/// Returns after `fg`. The whole group stops, as for a real Ctrl-Z, or `cargo run` would keep the shell waiting.
pub fn suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}
