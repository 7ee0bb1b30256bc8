//! Each protocol for pictures beside wood in cells, on a terminal with cells of 10×20 pixels.

use std::time::{Duration, Instant};

use crate::measure::{
    ANSWER_GAP, TRUE_COLOUR, WINDOW, idle_wake_ups, median, peak_megabytes, wait_for_silence,
};
use crate::pty::{Answers, BINARY, Pty, WITH_ITERM2, WITH_KITTY, WITH_SIXEL, WITHOUT_PICTURES};

const TERMINALS: [(&str, Answers); 4] = [
    ("cells", WITHOUT_PICTURES),
    ("kitty", WITH_KITTY),
    ("sixel", WITH_SIXEL),
    ("iterm2", WITH_ITERM2),
];

/// Each board's name, the arguments that open it, and the keys of a move.
const BOARDS: [(&str, &str, &str); 4] = [
    ("cross", "mancala --opponent human", "3"),
    ("kalah", "mancala --board kalah --opponent human", "6"),
    ("triangle", "pegs --empty 1", "4 1\r"),
    ("english", "pegs --board english --empty 17", "5 17"),
];

const ROUNDS: usize = 15;
const CURSOR_KEYS: [&str; 6] = ["l", "l", "h", "h", "l", "h"];
/// Frames that are further apart than this have a rest between them, and not a motion.
const REST: Duration = Duration::from_millis(200);
/// A move that has drawn nothing for this long is over.
const END_OF_MOVE: Duration = Duration::from_millis(700);

#[derive(Default)]
struct Timings {
    first_frames: Vec<Duration>,
    first_bytes: usize,
    cursor_moves: Vec<Duration>,
    most_cursor_bytes: usize,
}

pub fn run() {
    println!(
        "{:<16} first frame    bytes  cursor move  most bytes  frames a second  idle wake-ups   peak",
        ""
    );
    for (board, arguments, move_keys) in BOARDS {
        let mut timings = TERMINALS.map(|_| Timings::default());
        // Taking turns shares any drift of the machine evenly.
        for _ in 0..ROUNDS {
            for ((_, answers), timings) in TERMINALS.iter().zip(&mut timings) {
                time_one_round(arguments, answers, timings);
            }
        }
        for ((terminal, answers), timings) in TERMINALS.iter().zip(&timings) {
            let home = tempfile::tempdir().unwrap();
            let mut pty = start(home.path(), arguments, answers);
            let rate = frames_a_second(&mut pty, move_keys);
            println!(
                "{:<16}{:>12.1?}{:>9}{:>13.2?}{:>12}{rate:>17.0}{:>15}{:>4} MB",
                format!("{board} {terminal}"),
                median(&timings.first_frames),
                timings.first_bytes,
                median(&timings.cursor_moves),
                timings.most_cursor_bytes,
                idle_wake_ups(&mut pty),
                peak_megabytes(&pty),
            );
        }
    }
}

/// Returns once the first frame has come.
fn start(home: &std::path::Path, arguments: &str, answers: Answers) -> Pty {
    let mut command = vec![TRUE_COLOUR, BINARY];
    command.extend(arguments.split_whitespace());
    let mut pty = Pty::spawn(home, &command, WINDOW).answering(answers);
    pty.frame_after("");
    pty
}

fn time_one_round(arguments: &str, answers: Answers, timings: &mut Timings) {
    let home = tempfile::tempdir().unwrap();
    let mut pty = start(home.path(), arguments, answers);
    timings.first_frames.push(pty.frames[0] - pty.started);
    timings.first_bytes = pty.written.len();
    for key in CURSOR_KEYS {
        wait_for_silence(&mut pty, ANSWER_GAP);
        let before = pty.written.len();
        let pressed_at = Instant::now();
        timings.cursor_moves.push(pty.frame_after(key) - pressed_at);
        timings.most_cursor_bytes = timings.most_cursor_bytes.max(pty.written.len() - before);
    }
}

/// While the pieces of one move are in motion.
fn frames_a_second(pty: &mut Pty, move_keys: &str) -> f64 {
    wait_for_silence(pty, ANSWER_GAP);
    let first = pty.frames.len();
    pty.send(move_keys);
    wait_for_silence(pty, END_OF_MOVE);
    let gaps = pty.frames[first..].windows(2).map(|pair| pair[1] - pair[0]);
    let in_motion: Vec<Duration> = gaps.filter(|&gap| gap < REST).collect();
    in_motion.len() as f64 / in_motion.iter().sum::<Duration>().as_secs_f64()
}
