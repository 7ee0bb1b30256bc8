//! The solvers, each from cold. Name some to run only those: `cargo bench --bench solvers -- cross english`.
//! `kalah-openings` and `kalah-5` take minutes, and run only when named.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/mod.rs"]
mod common;

use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use boardgames_tui::{Budget, mancala, pegs};
use common::cases;
use rand_core::Rng;
use rand_pcg::Pcg32;
use serde_json::Value;

fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let is_wanted = |name| {
        if wanted.is_empty() {
            !matches!(name, "kalah-openings" | "kalah-5")
        } else {
            wanted.iter().any(|it| it == name)
        }
    };
    let benchmarks: [(&str, fn()); 14] = [
        ("cross", cross),
        ("triangles", triangles),
        ("english", english),
        ("english-anywhere", english_anywhere),
        ("english-counts", english_counts),
        ("shapes", shapes),
        ("kalah", kalah),
        ("book", book),
        ("avalanche", avalanche),
        ("oware", oware),
        ("reviews", reviews),
        ("puzzles", puzzles),
        ("kalah-openings", kalah_openings),
        ("kalah-5", kalah_5),
    ];
    for (name, run) in benchmarks {
        if is_wanted(name) {
            run();
        }
    }
}

/// One run of `solve`, as a whole process, with no opening book.
struct Run {
    answer: Value,
    time: Duration,
    /// The peak resident size, where GNU `time` is there to measure it.
    kilobytes: Option<u32>,
}

fn solve(args: &[&str]) -> Run {
    let measure: &[&str] = if cfg!(target_os = "linux") && Path::new("/usr/bin/time").exists() {
        &["/usr/bin/time", "-f%M"]
    } else {
        &[]
    };
    let line = [
        measure,
        &[env!("CARGO_BIN_EXE_boardgames-tui"), "solve"],
        args,
        &["--json", "--no-book"],
    ]
    .concat();
    let (output, time) = timed(|| Command::new(line[0]).args(&line[1..]).output().unwrap());
    let kilobytes = String::from_utf8_lossy(&output.stderr).trim().parse().ok();
    Run {
        answer: serde_json::from_slice(&output.stdout).unwrap(),
        time,
        kilobytes,
    }
}

impl Run {
    fn report(&self, what: &str) {
        let memory = self
            .kilobytes
            .map(|kilobytes| format!("{:>6} MB", kilobytes / 1024));
        println!(
            "{what:<62}{:>10.2?}{}",
            self.time,
            memory.unwrap_or_default()
        );
    }
}

fn slowest(runs: impl Iterator<Item = Run>) -> Run {
    runs.max_by_key(|run| run.time).unwrap()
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

fn on_every_core() -> Budget {
    Budget::unlimited().on_threads(NonZeroUsize::MAX)
}

fn cross() {
    let start = median(&["mancala"]);
    assert_eq!(start.answer["value"], "win");
    start.report("Cross: the start");

    for (what, drawn) in [("decided", false), ("drawn", true)] {
        for each in [&[][..], &["--each"]] {
            let cases = cases("cross_cases")
                .into_iter()
                .filter(|case| (case["value"] == "draw") == drawn);
            let runs = cases.map(|case| {
                let run =
                    solve(&[&["mancala", "--moves", &case["moves"].to_string()], each].concat());
                assert_eq!(run.answer["value"], case["value"]);
                assert!(!run.answer.to_string().contains("unknown"));
                run
            });
            slowest(runs).report(&format!(
                "Cross: slowest {what} reference case {}",
                each.concat()
            ));
        }
    }

    let mut random = Pcg32::new(1, 0);
    let mut times = Vec::new();
    for _ in 0..200 {
        for position in random_game(sown(mancala::Board::Cross, &[]), &mut random) {
            let mut budget = Budget::time(Duration::from_secs(10));
            times.push(timed(|| mancala::Solver::new().best(&position, &mut budget).unwrap()).1);
        }
    }
    times.sort();
    let quick = times.partition_point(|time| time.as_secs() < 1);
    println!(
        "Cross: {quick} of the {} positions in 200 random games within 1 s",
        times.len()
    );
    report(
        "Cross: 97th percentile of those",
        times[times.len() * 97 / 100],
    );
    report("Cross: slowest of those", times[times.len() - 1]);
}

fn triangles() {
    for (name, board) in [
        ("triangle", pegs::Board::Triangle),
        ("triangle21", pegs::Board::Triangle21),
    ] {
        let start = |hole: pegs::Hole| {
            median(&[
                "pegs",
                "--board",
                name,
                "--empty",
                &hole.to_string(),
                "--each",
            ])
        };
        let starts = board
            .holes()
            .map(start)
            .inspect(|run| assert_eq!(run.answer["winnable"], true));
        slowest(starts).report(&format!("{name}: slowest start --each"));
    }
}

fn english() {
    let (board, english) = (pegs::Board::English, ["pegs", "--board", "english"]);
    let mut times = [(); 5].map(|()| {
        let (start, mut solver) = (peg_start(board, 17), pegs::Solver::new());
        let wins = |jump| solver.is_winnable(&start.play(jump).unwrap(), &mut on_every_core());
        let (verdicts, time) = timed(|| Vec::from_iter(start.legal_jumps().map(wins)));
        assert_eq!(verdicts, [Some(true); 4]);
        time
    });
    times.sort();
    report(
        "English: the verdict of every jump from the centre",
        times[2],
    );

    let (mut solver, mut random, mut slowest_position) =
        (pegs::Solver::new(), Pcg32::new(1, 0), Duration::ZERO);
    let start = peg_start(board, 17);
    solver.is_winnable(&start, &mut Budget::unlimited());
    for _ in 0..200 {
        let mut position = start;
        while position.outcome().is_none() {
            let next: Vec<_> = position
                .legal_jumps()
                .map(|jump| position.play(jump).unwrap())
                .collect();
            let (verdicts, time) = timed(|| {
                next.iter()
                    .map(|after| solver.is_winnable(after, &mut Budget::unlimited()))
                    .collect::<Vec<_>>()
            });
            assert!(!verdicts.contains(&None));
            slowest_position = slowest_position.max(time);
            position = next[random.next_u32() as usize % next.len()];
        }
    }
    report(
        "English: then every jump of a position, slowest in 200 games",
        slowest_position,
    );

    let case = |case: Value| {
        let (empty, moves) = (case["empty"].to_string(), case["moves"].to_string());
        let run = median(
            &[
                &english[..],
                &["--empty", &empty, "--moves", &moves, "--each"],
            ]
            .concat(),
        );
        assert_eq!(run.answer["winnable"], case["winnable"]);
        run
    };
    for (what, central) in [("the centre", true), ("elsewhere", false)] {
        let cases = cases("english_cases")
            .into_iter()
            .filter(|case| (case["empty"] == 17) == central);
        slowest(cases.map(case)).report(&format!(
            "English: slowest reference case from {what} --each"
        ));
    }
}

/// Every position of three random games from each start.
fn english_anywhere() {
    let (board, mut runs) = (pegs::Board::English, Vec::new());
    for (empty, seed) in (1..=33).flat_map(|empty| (0..3).map(move |seed| (empty, seed))) {
        let (mut position, mut random) = (peg_start(board, empty), Pcg32::new(seed, empty.into()));
        let mut moves = String::new();
        while position.outcome().is_none() {
            let run = solve(&[
                "pegs",
                "--board",
                "english",
                "--empty",
                &empty.to_string(),
                "--moves",
                &moves,
            ]);
            assert!(run.answer["winnable"].is_boolean());
            runs.push((run, format!("--empty {empty} --moves \"{}\"", moves.trim())));
            let jumps: Vec<_> = position.legal_jumps().collect();
            let jump = jumps[random.next_u32() as usize % jumps.len()];
            moves += &format!(" {}-{}", jump.from(), jump.to());
            position = position.play(jump).unwrap();
        }
    }
    runs.sort_by_key(|(run, _)| run.time);
    let (all, quick) = (
        runs.len(),
        runs.partition_point(|(run, _)| run.time.as_secs() < 1),
    );
    println!("English: {quick} of {all} positions from every start within 1 s");
    runs[all * 99 / 100]
        .0
        .report("English: 99th percentile of those");
    runs[all - 1].0.report("English: slowest of those");
    println!("English: that was {}", runs[all - 1].1);
}

fn english_counts() {
    let centre = ["pegs", "--board", "english", "--empty", "17"];
    for (finish, wins) in [(&["--finish", "17"][..], 1), (&[], 2)] {
        let run = median(&[&centre[..], finish].concat());
        assert_eq!(run.answer["wins"], wins * 40_861_647_040_079_968_u64);
        run.report(&format!(
            "English: the wins from the centre {}",
            finish.join(" ")
        ));
    }
    for problem in ["cross", "plus", "fireplace", "pyramid", "arrow", "diamond"] {
        let run = median(&["pegs", "--problem", problem]);
        run.report(&format!(
            "English: the {} wins of the {problem}",
            run.answer["wins"]
        ));
    }
}

fn shapes() {
    use pegs::Board::{Diamond, English, French, Hexagon, Triangle28, Wiegleb};
    for board in [English, French, Diamond, Wiegleb, Triangle28, Hexagon] {
        let name = format!("{board:?}").to_lowercase();
        let start =
            |hole: pegs::Hole| median(&["pegs", "--board", &name, "--empty", &hole.to_string()]);
        let (won, lost): (Vec<_>, Vec<_>) = board
            .holes()
            .map(start)
            .partition(|run| run.answer["winnable"] == true);
        for (runs, what) in [(won, "won"), (lost, "lost")]
            .into_iter()
            .filter(|(runs, _)| !runs.is_empty())
        {
            assert!(runs.iter().all(|run| run.answer["winnable"].is_boolean()));
            let count = runs.len();
            slowest(runs.into_iter())
                .report(&format!("{name}: slowest of the {count} {what} starts"));
        }
    }

    let mut runs = Vec::new();
    for seed in 0..40 {
        let (mut position, mut random) = (peg_start(French, 12), Pcg32::new(seed, 0));
        while position.outcome().is_none() {
            let pegs: Vec<_> = position.pegs().map(|hole| hole.to_string()).collect();
            runs.push((
                pegs.len(),
                solve(&[
                    "pegs",
                    "--board",
                    "french",
                    "--pegs",
                    &pegs.join(","),
                    "--time-limit",
                    "2",
                ]),
            ));
            let jumps: Vec<_> = position.legal_jumps().collect();
            position = position
                .play(jumps[random.next_u32() as usize % jumps.len()])
                .unwrap();
        }
    }
    let open: Vec<_> = runs
        .iter()
        .filter(|(_, run)| run.answer["winnable"].is_null())
        .map(|(pegs, _)| pegs)
        .collect();
    let megabytes = runs
        .iter()
        .filter_map(|(_, run)| run.kilobytes)
        .max()
        .unwrap_or(0)
        / 1024;
    println!(
        "french: {} of the {} positions in 40 random games open after 2 s; at most {megabytes} MB",
        open.len(),
        runs.len()
    );
    println!(
        "french: the fewest pegs of an open one: {:?}",
        open.iter().min()
    );
    slowest(
        runs.into_iter()
            .filter(|&(pegs, _)| pegs <= 18)
            .map(|(_, run)| run),
    )
    .report("french: slowest with 18 pegs or fewer");
}

fn kalah() {
    let three = median(&["mancala", "--board", "kalah", "--marbles", "3"]);
    assert_eq!(three.answer["margin"], 2);
    three.report("Kalah: margin of the start, 3 marbles");
    for options in [
        &[][..],
        &["--memory", "1000"],
        &["--memory", "64"],
        &["--threads", "1"],
    ] {
        let four = median(
            &[
                &["mancala", "--board", "kalah", "--time-limit", "600"],
                options,
            ]
            .concat(),
        );
        assert_eq!(four.answer["margin"], 8);
        four.report(&format!(
            "Kalah: margin of the start, 4 marbles {}",
            options.join(" ")
        ));
    }
    let house = solve(&["mancala", "--empty-capture", "--time-limit", "600"]);
    assert_eq!(house.answer["margin"], 10);
    house.report("Empty capture: margin of the start, 4 marbles");
}

fn kalah_5() {
    let run = solve(&[
        "mancala",
        "--board",
        "kalah",
        "--marbles",
        "5",
        "--memory",
        "7600",
        "--time-limit",
        "3600",
    ]);
    assert_eq!(run.answer["margin"], 10);
    run.report("Kalah: margin of the start, 5 marbles");
}

/// Proves a sample of the opening book again.
fn book() {
    let mut solver = mancala::Solver::with_memory(1000).without_book();
    let sample: Vec<_> = include_str!("../assets/kalah-book.txt")
        .lines()
        .step_by(50)
        .collect();
    let ((), time) = timed(|| {
        for line in &sample {
            let (holes, _) = line.split_once(':').unwrap();
            let labels: Vec<_> = holes.chars().map(|it| it.to_digit(10).unwrap()).collect();
            let position = sown(mancala::Board::Kalah, &labels);
            let (best, verdict) = solver.best(&position, &mut on_every_core()).unwrap();
            assert_eq!(
                *line,
                format!("{holes}: {:+} {best}", verdict.margin.unwrap())
            );
        }
    });
    report(
        &format!("Book: {} entries proved again", sample.len()),
        time,
    );
}

fn avalanche() {
    for limit in ["0.04", "10"] {
        let start = median(&[
            "mancala",
            "--board",
            "avalanche",
            "--marbles",
            "4",
            "--time-limit",
            limit,
        ]);
        let line = common::numbers(&start.answer["line"]);
        let mut positions =
            (1..=line.len()).map(|moves| sown(mancala::Board::Avalanche, &line[..moves]));
        let turn_over = positions.find(|it| it.to_move() != Some(mancala::Player::One));
        let (banked, margin) = (
            turn_over.unwrap().end_zone(mancala::Player::One),
            &start.answer["margin"],
        );
        start.report(&format!(
            "Avalanche: 4 marbles in {limit} s: banks {banked}, margin {margin}"
        ));
    }

    let (mut proved, mut all) = (0, 0);
    for seed in 0..50 {
        let deal = mancala::Position::deal(mancala::Board::Avalanche, seed, mancala::Player::One);
        for position in random_game(deal.unwrap(), &mut Pcg32::new(seed, 0)) {
            let verdict = boardgames_tui::internal::value(
                &mut mancala::Solver::new(),
                &position,
                &mut Budget::time(Duration::from_secs(1)),
            );
            (proved, all) = (proved + usize::from(verdict.is_some()), all + 1);
        }
    }
    println!(
        "Avalanche: {proved} of the {all} positions in 50 random games from deals proved within 1 s"
    );
}

fn oware() {
    let run = median(&["mancala", "--board", "oware", "--time-limit", "1"]);
    run.report(&format!(
        "Oware: the start, {} moves deep",
        run.answer["depth"]
    ));
}

/// Every position but the last.
fn random_game(mut position: mancala::Position, random: &mut Pcg32) -> Vec<mancala::Position> {
    let mut positions = Vec::new();
    while position.outcome().is_none() {
        positions.push(position);
        let holes: Vec<_> = position.legal_holes().collect();
        position = position
            .play(holes[random.next_u32() as usize % holes.len()])
            .unwrap();
    }
    positions
}

fn kalah_openings() {
    let run = solve(&[
        "mancala",
        "--board",
        "kalah",
        "--each",
        "--time-limit",
        "3600",
    ]);
    let margins: Vec<_> = run.answer["each"]
        .as_array()
        .unwrap()
        .iter()
        .map(|opening| opening["margin"].clone())
        .collect();
    assert_eq!(margins, [-14, -10, 8, -2, -8, 4]);
    run.report("Kalah: margin of all six openings, 4 marbles");
}

/// Whole games by `solve --review`, which does what the review on screen does.
fn reviews() {
    let review =
        |game: &[&str], moves: String| solve(&[game, &["--review", "--moves", &moves]].concat());
    let random = &mut Pcg32::new(2, 0);
    let runs = (0..100).map(|_| {
        let game = random_game(sown(mancala::Board::Cross, &[]), random);
        let hole = |pair: &[mancala::Position]| {
            pair[0]
                .legal_holes()
                .find(|&hole| pair[0].play(hole) == Ok(pair[1]))
                .unwrap()
                .to_string()
        };
        review(
            &["mancala"],
            game.windows(2).map(hole).collect::<Vec<_>>().join(" "),
        )
    });
    let mut times: Vec<_> = runs
        .inspect(|run| assert!(!run.answer.to_string().contains("unknown")))
        .map(|run| run.time)
        .collect();
    times.sort();
    report(
        "Review: 100 random games on the Cross, the median",
        times[50],
    );
    report("Review: the same, the slowest", times[99]);
    slowest((1..=15).map(|empty| {
        let empty = ["pegs", "--empty", &empty.to_string()];
        review(&empty, solve(&empty).answer["solution"].to_string())
    }))
    .report("Review: slowest of 15 won games on the Triangle");
    for case in cases("kalah_games").iter().take(4) {
        let run = review(
            &["mancala", "--board", "kalah", "--time-limit", "14"],
            case["moves"].to_string(),
        );
        let moves = run.answer["review"].as_array().unwrap();
        let proved = moves.iter().filter(|it| !it["cost"].is_null()).count();
        run.report(&format!(
            "Review: Kalah, the exact cost of {proved} of {} moves",
            moves.len()
        ));
    }
}

/// 100 seeds of each level on each board, each a whole process.
fn puzzles() {
    let boards = [
        "triangle",
        "triangle21",
        "english",
        "french",
        "diamond",
        "wiegleb",
        "triangle28",
        "hexagon",
    ];
    for (game, board) in [("mancala", "cross"), ("mancala", "kalah")]
        .into_iter()
        .chain(boards.map(|it| ("pegs", it)))
    {
        let mut levels = Vec::new();
        for level in 1..=5 {
            let make = |seed| {
                let args =
                    format!("puzzle {game} --board {board} --level {level} --seed {seed} --json");
                let (output, time) = timed(|| {
                    Command::new(env!("CARGO_BIN_EXE_boardgames-tui"))
                        .args(args.split(' '))
                        .output()
                });
                assert!(output.unwrap().status.success());
                time
            };
            let mut times: Vec<_> = (0..100).map(make).collect();
            times.sort();
            levels.push(format!("{:.0?}, {:.0?}", times[94], times[99]));
        }
        println!(
            "Puzzles on {board}, 95th and slowest by level: {}",
            levels.join("; ")
        );
    }
}

fn sown(board: mancala::Board, labels: &[u32]) -> mancala::Position {
    let mut game = mancala::Game::new(mancala::Position::start(board, mancala::Player::One));
    labels
        .iter()
        .for_each(|&label| game.play(board.hole(label).unwrap()).unwrap());
    *game.position()
}

fn peg_start(board: pegs::Board, empty: u32) -> pegs::Position {
    pegs::Position::start(board, board.hole(empty).unwrap()).unwrap()
}
