//! The solvers, each from cold. Name some to run only those: `cargo bench --bench solvers -- cross pegs`.

#[path = "../tests/reference/mod.rs"]
mod reference;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use boardgames_tui::{Budget, mancala, pegs};
use rand_core::Rng;
use rand_pcg::Pcg32;
use reference::{cases, jumped, numbers, sown};
use serde_json::Value;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let benchmarks: [(&str, fn()); 2] = [("cross", cross), ("triangles", triangles)];
    for (name, run) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}

/// One run of `solve`, as a whole process.
struct Run {
    answer: Value,
    time: Duration,
}

fn solve(args: &[&str]) -> Run {
    let began = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardgames-tui"));
    let output =
        command.arg("solve").args(args).arg("--json").stderr(Stdio::inherit()).output().unwrap();
    Run { time: began.elapsed(), answer: serde_json::from_slice(&output.stdout).unwrap() }
}

fn median(args: &[&str]) -> Run {
    let mut runs: Vec<_> = (0..5).map(|_| solve(args)).collect();
    runs.sort_by_key(|run| run.time);
    runs.swap_remove(2)
}

fn report(what: &str, time: Duration) {
    println!("{what:<62}{time:>10.2?}");
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

fn cross() {
    let start = median(&["mancala"]);
    assert_eq!(start.answer["value"], "win");
    report("Cross: the start", start.time);

    for (what, drawn) in [("decided", false), ("drawn", true)] {
        for each in [&[][..], &["--each"]] {
            let cases =
                cases("cross_cases").into_iter().filter(|case| (case["value"] == "draw") == drawn);
            let times = cases.map(|case| {
                let run =
                    solve(&[&["mancala", "--moves", &case["moves"].to_string()], each].concat());
                assert_eq!(run.answer["value"], case["value"]);
                assert!(!run.answer.to_string().contains("unknown"));
                run.time
            });
            report(
                &format!("Cross: slowest {what} reference case {}", each.concat()),
                times.max().unwrap(),
            );
        }
    }

    let mut random = Pcg32::new(1, 0);
    let mut times = Vec::new();
    for _ in 0..200 {
        let mut position = sown(mancala::Board::Cross, &[]);
        while position.outcome().is_none() {
            let mut budget = Budget::time(Duration::from_secs(10));
            times.push(timed(|| mancala::Solver::new().best(&position, &mut budget).unwrap()).1);
            let holes: Vec<_> = position.legal_holes().collect();
            position = position.play(holes[random.next_u32() as usize % holes.len()]).unwrap();
        }
    }
    times.sort();
    let quick = times.partition_point(|time| time.as_secs() < 1);
    println!("Cross: {quick} of the {} positions in 200 random games within 1 s", times.len());
    report("Cross: 97th percentile of those", times[times.len() * 97 / 100]);
    report("Cross: slowest of those", times[times.len() - 1]);
}

fn triangles() {
    for (name, board) in
        [("triangle", pegs::Board::Triangle), ("triangle21", pegs::Board::Triangle21)]
    {
        let time = |hole: pegs::Hole| {
            let run = median(&["pegs", "--board", name, "--empty", &hole.to_string(), "--each"]);
            assert_eq!(run.answer["winnable"], true);
            run.time
        };
        report(&format!("{name}: slowest start, --each"), board.holes().map(time).max().unwrap());
    }
}
