//! Times the binary and the library, and prints rows of results.

use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use boardgames_tui::Budget;
use rand_core::Rng;
use rand_pcg::Pcg32;
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_boardgames-tui");
const GNU_TIME: &str = "/usr/bin/time";
pub const RUNS_FOR_MEDIAN: usize = 5;

/// One run of `solve`, as a whole process, with no opening book.
pub struct Run {
    pub answer: Value,
    pub time: Duration,
    /// The peak resident size, where GNU `time` is there to measure it.
    pub megabytes: Option<u32>,
}

impl Run {
    pub fn report(&self, what: &str) {
        let memory = match self.megabytes {
            Some(megabytes) => format!("{megabytes:>6} MB"),
            None => String::new(),
        };
        println!("{}{memory}", row(what, self.time));
    }

    pub fn assert_all_is_proved(&self) {
        assert!(!self.answer.to_string().contains("unknown"));
    }
}

pub fn report(what: &str, time: Duration) {
    println!("{}", row(what, time));
}

fn row(what: &str, time: Duration) -> String {
    format!("{what:<62}{time:>10.2?}")
}

/// Runs `solve` once. `arguments` are parted by spaces, and `moves` are passed as they are.
fn run_solve(arguments: &str, moves: Option<&str>, cache: &Path) -> Run {
    let mut command = Command::new(BINARY);
    if cfg!(target_os = "linux") && Path::new(GNU_TIME).exists() {
        command = Command::new(GNU_TIME);
        command.args(["-f%M", BINARY]);
    }
    command.arg("solve").args(arguments.split_whitespace());
    if let Some(moves) = moves {
        command.args(["--moves", moves]);
    }
    if arguments.starts_with("mancala") {
        command.arg("--no-book");
    }
    command.arg("--json").env("XDG_CACHE_HOME", cache);

    let (output, time) = timed(|| command.output().unwrap());
    let kilobytes = String::from_utf8_lossy(&output.stderr)
        .trim()
        .parse::<u32>();
    Run {
        answer: serde_json::from_slice(&output.stdout).unwrap(),
        time,
        megabytes: kilobytes.ok().map(|kilobytes| kilobytes / 1024),
    }
}

pub fn solve(arguments: &str) -> Run {
    solve_with_cache(arguments, tempfile::tempdir().unwrap().path())
}

/// Every other run begins with an empty cache.
pub fn solve_with_cache(arguments: &str, cache: &Path) -> Run {
    run_solve(arguments, None, cache)
}

pub fn solve_after(arguments: &str, moves: &str) -> Run {
    run_solve(arguments, Some(moves), tempfile::tempdir().unwrap().path())
}

/// The middle one, by time, of several runs.
pub fn median(run: impl Fn() -> Run) -> Run {
    let mut runs: Vec<_> = (0..RUNS_FOR_MEDIAN).map(|_| run()).collect();
    runs.sort_by_key(|run| run.time);
    runs.swap_remove(RUNS_FOR_MEDIAN / 2)
}

pub fn slowest<'a>(runs: impl IntoIterator<Item = &'a Run>) -> &'a Run {
    runs.into_iter().max_by_key(|run| run.time).unwrap()
}

/// The item that so many in a hundred come before. At 100 it is the last.
pub fn percentile<T>(sorted: &[T], percent: usize) -> &T {
    let index = sorted.len() * percent / 100;
    &sorted[index.min(sorted.len() - 1)]
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

pub fn on_every_core() -> Budget {
    Budget::unlimited().on_threads(NonZeroUsize::MAX)
}

pub fn pick<T>(choices: impl Iterator<Item = T>, random: &mut Pcg32) -> T {
    let mut choices: Vec<T> = choices.collect();
    choices.swap_remove(random.next_u32() as usize % choices.len())
}
