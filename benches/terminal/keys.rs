//! How soon each screen appears and answers a key, and what it costs while idle.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::measure::{
    ANSWER_GAP, FRAME_GAP, ROUNDS, TRUE_COLOUR, WINDOW, idle_wake_ups, median, resident_megabytes,
    wait_for_silence,
};
use crate::pty::{BINARY, Pty, WITHOUT_PICTURES};

const NUDOKU: &str = "/usr/games/nudoku";
const KEYS_PER_ROUND: usize = 10;
const PATIENCE: Duration = Duration::from_secs(5);

const UP: &str = "k";
const DOWN: &str = "j";
const DOWN_AND_UP: [&str; 2] = [DOWN, UP];
const RIGHT_AND_LEFT: [&str; 2] = ["l", "h"];

/// Each screen's name, and the arguments that open it.
const SCREENS: [(&str, &str); 5] = [
    ("menu", ""),
    ("cross", "mancala"),
    ("kalah", "mancala --board kalah"),
    ("triangle", "pegs --empty 1"),
    ("english", "pegs --board english --empty 17"),
];

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    let mut programs = programs();
    // Taking turns shares any drift of the machine evenly.
    for _ in 0..ROUNDS {
        for program in &mut programs {
            program.time_one_round(home.path());
        }
    }
    println!(
        "{:<15} first frame  key to redraw  most bytes a key  idle wake-ups  resident",
        ""
    );
    for program in &programs {
        program.report(home.path());
    }
}

fn programs() -> Vec<Program> {
    let mut programs = Vec::new();
    for theme in ["wood", "lines"] {
        for (screen, arguments) in SCREENS {
            let mut command = vec![TRUE_COLOUR, BINARY, "--theme", theme];
            command.extend(arguments.split_whitespace());
            programs.push(Program {
                name: format!("{theme} {screen}"),
                command,
                last_word: "quit",
                there_and_back: if screen == "menu" {
                    DOWN_AND_UP
                } else {
                    RIGHT_AND_LEFT
                },
                ..Program::default()
            });
        }
    }
    if fs::exists(NUDOKU).unwrap() {
        programs.push(Program {
            name: "nudoku".to_owned(),
            command: vec![NUDOKU],
            last_word: "Quit",
            there_and_back: RIGHT_AND_LEFT,
            ..Program::default()
        });
    }
    programs
}

#[derive(Default)]
struct Program {
    name: String,
    command: Vec<&'static str>,
    /// What the first frame ends with.
    last_word: &'static str,
    /// A key that moves the cursor, and one that moves it back.
    there_and_back: [&'static str; 2],
    start_times: Vec<Duration>,
    redraw_times: Vec<Duration>,
}

impl Program {
    fn time_one_round(&mut self, home: &Path) {
        let mut pty = Pty::spawn(home, &self.command, WINDOW).answering(WITHOUT_PICTURES);
        let mut drawn_at = pty.started;
        while !pty.screen().contains(self.last_word) {
            drawn_at = pty.read(PATIENCE).unwrap();
        }
        self.start_times.push(drawn_at - pty.started);

        wait_for_silence(&mut pty, FRAME_GAP);
        for key in self.there_and_back.iter().cycle().take(KEYS_PER_ROUND) {
            self.redraw_times.push(redraw_time(&mut pty, key));
        }
    }

    fn report(&self, home: &Path) {
        let mut pty = Pty::spawn(home, &self.command, WINDOW).answering(WITHOUT_PICTURES);
        pty.wait_for(self.last_word);
        let [there, back] = self.there_and_back;
        let mut bytes = 0;
        for key in [there, there, UP, DOWN, DOWN, DOWN, back, back, UP, UP] {
            bytes = bytes.max(bytes_in_answer(&mut pty, key));
        }
        let wake_ups = idle_wake_ups(&mut pty);
        let megabytes = resident_megabytes(&pty);
        let start = median(&self.start_times);
        let redraw = median(&self.redraw_times).as_micros();
        let name = &self.name;
        println!(
            "{name:<15}{start:>12.2?}{redraw:>12} µs{bytes:>18}{wake_ups:>15}{megabytes:>7.1} MB"
        );
    }
}

/// The time from a key to the last byte of its answer.
fn redraw_time(pty: &mut Pty, key: &str) -> Duration {
    let pressed_at = Instant::now();
    let mut answered_at = pty.send(key).read(PATIENCE).unwrap();
    while let Some(later) = pty.read(FRAME_GAP) {
        answered_at = later;
    }
    answered_at - pressed_at
}

fn bytes_in_answer(pty: &mut Pty, key: &str) -> usize {
    wait_for_silence(pty, ANSWER_GAP);
    let before = pty.written.len();
    pty.send(key);
    wait_for_silence(pty, ANSWER_GAP);
    pty.written.len() - before
}
