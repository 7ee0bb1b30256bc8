//! How long searches keep a player waiting in Kalah's opening, which is the hardest case in play.

use std::time::{Duration, Instant};

use crate::measure::{FRAME_GAP, idle_wake_ups, peak_megabytes, wait_for_silence};
use crate::pty::Pty;

const OPENINGS: [&str; 7] = ["", "1", "3", "6", "1 1", "3 6", "5 4"];
const TURNS: usize = 4;
/// No search goes on for this long without writing something.
const END_OF_SEARCH: Duration = Duration::from_secs(11);

const HINT_KEY: &str = "t";
const COACH_KEY: &str = "c";
const ENTER: &str = "\r";

pub fn run() {
    let slowest = OPENINGS.into_iter().map(hint_time).max().unwrap();
    println!("Kalah: slowest of seven hints in the opening {slowest:.0?}");
    play_master_with_the_coach();
}

/// The time from the key to an exact hint, in a fresh process.
fn hint_time(moves: &str) -> Duration {
    let home = tempfile::tempdir().unwrap();
    let game = [
        "mancala",
        "--board",
        "kalah",
        "--opponent",
        "human",
        "--moves",
        moves,
    ];
    let mut pty = Pty::play(home.path(), &game);
    pty.wait_for("Player");
    wait_for_silence(&mut pty, FRAME_GAP);

    let began = Instant::now();
    pty.send(HINT_KEY).wait_for("Hint: hole");
    assert!(!pty.screen().contains("estimate"));
    began.elapsed()
}

fn play_master_with_the_coach() {
    let home = tempfile::tempdir().unwrap();
    let game = [
        "mancala",
        "--board",
        "kalah",
        "--opponent",
        "master",
        "--animation",
        "off",
    ];
    let mut pty = Pty::play(home.path(), &game);
    pty.wait_for("Your turn").send(COACH_KEY);

    let mut coach = Duration::ZERO;
    let mut master = Duration::ZERO;
    for _ in 0..TURNS {
        coach = coach.max(first_answer_time(&mut pty));
        wait_for_silence(&mut pty, END_OF_SEARCH);
        master = master.max(reply_time(&mut pty));
    }
    wait_for_silence(&mut pty, END_OF_SEARCH);
    let peak = peak_megabytes(&pty);
    let wake_ups = idle_wake_ups(&mut pty);
    println!(
        "Kalah, slowest of four turns: coach's first answer {coach:.2?}, Master's whole turn {master:.2?}"
    );
    println!("Kalah: peak {peak} MB; {wake_ups} idle wake-ups afterwards");
}

fn first_answer_time(pty: &mut Pty) -> Duration {
    let began = Instant::now();
    pty.wait_until("an answer", shows_an_answer);
    began.elapsed()
}

fn shows_an_answer(pty: &Pty) -> bool {
    let screen = pty.screen();
    ["estimate", "Estimate", "Coach:"]
        .iter()
        .any(|word| screen.contains(word))
}

/// Sows the hole under the cursor, and waits for the next turn.
fn reply_time(pty: &mut Pty) -> Duration {
    let began = Instant::now();
    pty.send(ENTER);
    wait_for_silence(pty, FRAME_GAP);
    pty.wait_for("Your turn");
    began.elapsed()
}
