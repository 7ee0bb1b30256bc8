//! Writes a large picture on a thread of its own, so that a slow link does not hold up the keys.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::Event;

/// A quit waits for no more than this many bytes.
const PIECE: usize = 4096;
/// This ends whatever sequence was cut short.
const STRING_END: &[u8] = b"\x1b\\";

// The panic hook, which may run on any thread, must be able to stop a delivery too.
static MUST_STOP: AtomicBool = AtomicBool::new(false);
static DELIVERING: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Delivery {
    Whole,
    CutShort,
}

/// Reports with `Event::Delivered`. Nothing else may be written until then.
pub(super) fn deliver(bytes: Vec<u8>, events: Sender<Event>) {
    MUST_STOP.store(false, Ordering::SeqCst);
    thread::spawn(move || {
        let delivering = DELIVERING.lock().unwrap_or_else(PoisonError::into_inner);
        // If the terminal has gone, the thread that watches for that says so.
        let delivery = write_in_pieces(&bytes).unwrap_or(Delivery::CutShort);
        drop(delivering);
        let _ = events.send(Event::Delivered(delivery));
    });
}

fn write_in_pieces(bytes: &[u8]) -> io::Result<Delivery> {
    let mut terminal = io::stdout();
    for (index, piece) in bytes.chunks(PIECE).enumerate() {
        if MUST_STOP.load(Ordering::SeqCst) {
            if index > 0 {
                terminal.write_all(STRING_END)?;
                terminal.flush()?;
            }
            return Ok(Delivery::CutShort);
        }
        terminal.write_all(piece)?;
        terminal.flush()?;
    }
    Ok(Delivery::Whole)
}

/// Cuts any delivery short, and returns once it has stopped.
pub(super) fn stop() {
    MUST_STOP.store(true, Ordering::SeqCst);
    drop(DELIVERING.lock());
}
