//! Signals, hang-ups and job control.

use std::sync::mpsc::Sender;
use std::thread;
use std::{io, mem, ptr};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::{Event, Exit};

/// Signals wait in here until `watch` is called, so none can strike while the screen is being taken.
pub struct Watcher(Signals);

impl Watcher {
    pub fn new() -> io::Result<Self> {
        Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGHUP]).map(Self)
    }

    pub fn for_full_screen() -> io::Result<Self> {
        let watcher = Self::new()?;
        // crossterm reports resizes too, but not while it waits for the rest of a sequence.
        for signal in [SIGWINCH, SIGTSTP, SIGCONT] {
            watcher.0.add_signal(signal)?;
        }
        Ok(watcher)
    }

    pub fn watch(mut self, events: &Sender<Event>) {
        let sender = events.clone();
        thread::spawn(move || {
            self.0.forever().try_for_each(|signal| {
                sender.send(match signal {
                    SIGWINCH => Event::Resized,
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Continued,
                    SIGHUP => Event::Exit(Exit::HungUp),
                    _ => Event::Exit(Exit::Quit),
                })
            })
        });

        // After a hang-up crossterm's reader spins without an error, and SIGHUP may never come.
        // macOS reports a hang-up only if it is asked for.
        let sender = events.clone();
        thread::spawn(move || {
            let terminal = io::stdout();
            let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0]
                .revents()
                .intersects(PollFlags::HUP | PollFlags::ERR)
            {
                let _ = sender.send(Event::Exit(Exit::HungUp));
            }
        });
    }
}

/// Returns after `fg`. The whole group stops, as for a real Ctrl-Z, or `cargo run` would keep the shell waiting.
#[expect(
    unsafe_code,
    reason = "no safe call sets a signal's handler aside for a moment"
)]
pub fn suspend() -> io::Result<()> {
    // Not SIGSTOP, which would stop even where no shell is there to say `fg`.
    // SAFETY: zeroes are a valid `sigaction`, the default one, and what is put back is what was there.
    unsafe {
        let (default, mut handler) = (mem::zeroed(), mem::zeroed());
        libc::sigaction(SIGTSTP, &default, &mut handler);
        let stopped = kill_current_process_group(Signal::TSTP);
        libc::sigaction(SIGTSTP, &handler, ptr::null_mut());
        Ok(stopped?)
    }
}
