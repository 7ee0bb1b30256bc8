//! Mancala's solvers.

use std::time::Duration;

use boardgames_tui::mancala::{Board, Game, Hole, Player, Position, Solver};
use boardgames_tui::{Budget, internal};
use rand_pcg::Pcg32;

use crate::common::{cases, numbers};
use crate::measure::{
    median, on_every_core, percentile, pick, report, slowest, solve, solve_after, solve_with_cache,
    timed,
};

const BOOK: &str = include_str!("../../assets/kalah-book.txt");

/// A position, and the hole that was sown from it.
pub struct Turn {
    pub position: Position,
    pub hole: Hole,
}

pub fn random_game(mut position: Position, random: &mut Pcg32) -> Vec<Turn> {
    let mut turns = Vec::new();
    while position.outcome().is_none() {
        let hole = pick(position.legal_holes(), random);
        turns.push(Turn { position, hole });
        position = position.play(hole).unwrap();
    }
    turns
}

fn sown(board: Board, labels: &[u32]) -> Position {
    let mut game = Game::new(Position::start(board, Player::One));
    for &label in labels {
        game.play(board.hole(label).unwrap()).unwrap();
    }
    *game.position()
}

pub fn cross() {
    let start = median(|| solve("mancala"));
    assert_eq!(start.answer["value"], "win");
    start.report("Cross: the start");

    let (drawn, decided): (Vec<_>, Vec<_>) = cases("cross_cases")
        .into_iter()
        .partition(|case| case["value"] == "draw");
    for (kind, cases) in [("decided", decided), ("drawn", drawn)] {
        cross_reference_cases(kind, &cases, "");
        cross_reference_cases(kind, &cases, "--each");
    }
    cross_random_games();
}

fn cross_reference_cases(kind: &str, cases: &[serde_json::Value], options: &str) {
    let mut runs = Vec::new();
    for case in cases {
        let run = solve_after(&format!("mancala {options}"), &case["moves"].to_string());
        assert_eq!(run.answer["value"], case["value"]);
        run.assert_all_is_proved();
        runs.push(run);
    }
    slowest(&runs).report(&format!("Cross: slowest {kind} reference case {options}"));
}

fn cross_random_games() {
    const GAMES: usize = 200;
    let start = Position::start(Board::Cross, Player::One);
    let mut random = Pcg32::new(1, 0);
    let mut times = Vec::new();
    for _ in 0..GAMES {
        for turn in random_game(start, &mut random) {
            let mut budget = Budget::time(Duration::from_secs(10));
            let (_, time) = timed(|| Solver::new().best(&turn.position, &mut budget).unwrap());
            times.push(time);
        }
    }
    times.sort();
    let all = times.len();
    let quick = times.partition_point(|time| time.as_secs() < 1);
    println!("Cross: {quick} of the {all} positions in {GAMES} random games within 1 s");
    report("Cross: 97th percentile of those", *percentile(&times, 97));
    report("Cross: slowest of those", *percentile(&times, 100));
}

pub fn kalah() {
    let three = median(|| solve("mancala --board kalah --marbles 3"));
    assert_eq!(three.answer["margin"], 2);
    three.report("Kalah: margin of the start, 3 marbles");

    for options in ["", "--memory 1000", "--memory 64", "--threads 1"] {
        let four = median(|| solve(&format!("mancala --board kalah --time-limit 600 {options}")));
        assert_eq!(four.answer["margin"], 8);
        four.report(&format!("Kalah: margin of the start, 4 marbles {options}"));
    }

    let cache = tempfile::tempdir().unwrap();
    let again = || solve_with_cache("mancala --board kalah --time-limit 600", cache.path());
    again();
    median(again).report("Kalah: the same, with the endgame table in the cache");

    let empty_capture = solve("mancala --empty-capture --time-limit 600");
    assert_eq!(empty_capture.answer["margin"], 10);
    empty_capture.report("Empty capture: margin of the start, 4 marbles");
}

pub fn kalah_openings() {
    let run = solve("mancala --board kalah --each --time-limit 3600");
    let openings = run.answer["each"].as_array().unwrap();
    let margins: Vec<_> = openings.iter().map(|each| each["margin"].clone()).collect();
    assert_eq!(margins, [-14, -10, 8, -2, -8, 4]);
    run.report("Kalah: margin of all six openings, 4 marbles");
}

pub fn kalah_5() {
    let run = solve("mancala --board kalah --marbles 5 --memory 7600 --time-limit 3600");
    assert_eq!(run.answer["margin"], 10);
    run.report("Kalah: margin of the start, 5 marbles");
}

/// Proves a sample of the opening book again.
pub fn book() {
    let mut solver = Solver::with_memory(1000).without_book();
    let sample: Vec<_> = BOOK.lines().step_by(50).collect();
    let mut total = Duration::ZERO;
    for line in &sample {
        let ((), time) = timed(|| prove_again(&mut solver, line));
        total += time;
    }
    report(
        &format!("Book: {} entries proved again", sample.len()),
        total,
    );
}

fn prove_again(solver: &mut Solver, line: &str) {
    let (holes, _) = line.split_once(':').unwrap();
    let labels: Vec<_> = holes
        .chars()
        .map(|hole| hole.to_digit(10).unwrap())
        .collect();
    let position = sown(Board::Kalah, &labels);
    let (best, verdict) = solver.best(&position, &mut on_every_core()).unwrap();
    let margin = verdict.margin.unwrap();
    assert_eq!(line, format!("{holes}: {margin:+} {best}"));
}

pub fn avalanche() {
    for limit in ["0.04", "10"] {
        let arguments = format!("mancala --board avalanche --marbles 4 --time-limit {limit}");
        let start = median(|| solve(&arguments));
        let banked = banked_in_first_turn(&numbers(&start.answer["line"]));
        let margin = &start.answer["margin"];
        start.report(&format!(
            "Avalanche: 4 marbles in {limit} s: banks {banked}, margin {margin}"
        ));
    }
    avalanche_random_games();
}

fn banked_in_first_turn(line: &[u32]) -> u8 {
    let mut positions = (1..=line.len()).map(|moves| sown(Board::Avalanche, &line[..moves]));
    let end_of_turn = positions.find(|position| position.to_move() != Some(Player::One));
    end_of_turn.unwrap().end_zone(Player::One)
}

fn avalanche_random_games() {
    const GAMES: u64 = 50;
    let mut proved = 0;
    let mut all = 0;
    // One solver builds the endgame table once. It forgets all else between positions.
    let mut solver = Solver::new();
    for seed in 0..GAMES {
        let deal = Position::deal(Board::Avalanche, seed, Player::One).unwrap();
        for turn in random_game(deal, &mut Pcg32::new(seed, 0)) {
            let mut budget = Budget::time(Duration::from_secs(1));
            if internal::value(&mut solver, &turn.position, &mut budget).is_some() {
                proved += 1;
            }
            all += 1;
        }
    }
    println!(
        "Avalanche: {proved} of the {all} positions in {GAMES} random games from deals proved within 1 s"
    );
}

pub fn oware() {
    let run = median(|| solve("mancala --board oware --time-limit 1"));
    let depth = &run.answer["depth"];
    run.report(&format!("Oware: the start, {depth} moves deep"));
}
