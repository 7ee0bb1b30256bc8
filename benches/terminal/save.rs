//! How long a move takes to reach the disk.

use std::thread;
use std::time::{Duration, Instant};

use crate::measure::ROUNDS;
use crate::pty::Pty;

const SAVE_FILE: &str = ".local/share/boardgames-tui/save.json";
const POLL_INTERVAL: Duration = Duration::from_micros(100);

pub fn run() {
    let slowest = (0..ROUNDS).map(|_| save_time()).max().unwrap();
    println!("From a key to its move on disk, slowest of {ROUNDS}: {slowest:.1?}");
}

fn save_time() -> Duration {
    let home = tempfile::tempdir().unwrap();
    let save_file = home.path().join(SAVE_FILE);
    let mut pty = Pty::play(home.path(), &["mancala"]);
    pty.wait_for("Your turn");

    let began = Instant::now();
    pty.send("3");
    while !save_file.exists() {
        thread::sleep(POLL_INTERVAL);
    }
    began.elapsed()
}
