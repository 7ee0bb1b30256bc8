//! The size of each frame while the best line plays a whole game.

use std::time::Duration;

use crate::measure::{ANSWER_GAP, FRAME_GAP, TRUE_COLOUR, WINDOW, median, wait_for_silence};
use crate::pty::{BINARY, Pty, WITHOUT_PICTURES};

const GAMES: [&str; 3] = [
    "mancala",
    "mancala --board kalah --marbles 3",
    "pegs --empty 1",
];
const BEST_LINE_KEY: &str = "b";
/// A game that has drawn nothing for this long is over.
const END_OF_GAME: Duration = Duration::from_secs(2);

pub fn run() {
    for game in GAMES {
        let sizes = frame_sizes(game);
        let count = sizes.len();
        let median = median(&sizes);
        let largest = sizes.iter().max().unwrap();
        println!("{game}: {count} frames, median {median} bytes, largest {largest}");
    }
}

fn frame_sizes(arguments: &str) -> Vec<usize> {
    let home = tempfile::tempdir().unwrap();
    let mut command = vec![TRUE_COLOUR, BINARY];
    command.extend(arguments.split_whitespace());
    let mut pty = Pty::spawn(home.path(), &command, WINDOW).answering(WITHOUT_PICTURES);
    pty.wait_for("quit");
    wait_for_silence(&mut pty, ANSWER_GAP);

    pty.send(BEST_LINE_KEY);
    let mut sizes = Vec::new();
    let mut counted = pty.written.len();
    while pty.read(END_OF_GAME).is_some() {
        wait_for_silence(&mut pty, FRAME_GAP);
        sizes.push(pty.written.len() - counted);
        counted = pty.written.len();
    }
    sizes
}
