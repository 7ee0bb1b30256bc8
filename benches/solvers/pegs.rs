//! Peg solitaire's solvers.

use std::time::Duration;

use boardgames_tui::Budget;
use boardgames_tui::pegs::{Board, Jump, Position, Solver};
use rand_pcg::Pcg32;
use serde_json::Value;

use crate::common::cases;
use crate::measure::{
    RUNS_FOR_MEDIAN, Run, median, on_every_core, percentile, pick, report, slowest, solve,
    solve_after, timed,
};

const ENGLISH_CENTRE: u32 = 17;
const WINS_FROM_CENTRE_TO_CENTRE: u64 = 40_861_647_040_079_968;

fn start(board: Board, empty: u32) -> Position {
    Position::start(board, board.hole(empty).unwrap()).unwrap()
}

/// A position, and the jump that was made from it.
struct Turn {
    position: Position,
    jump: Jump,
}

fn random_game(mut position: Position, random: &mut Pcg32) -> Vec<Turn> {
    let mut turns = Vec::new();
    while position.outcome().is_none() {
        let jump = pick(position.legal_jumps(), random);
        turns.push(Turn { position, jump });
        position = position.play(jump).unwrap();
    }
    turns
}

/// The board's name on the command line.
fn name_of(board: Board) -> String {
    format!("{board:?}").to_lowercase()
}

fn solve_every_start(board: Board, options: &str) -> Vec<Run> {
    let name = name_of(board);
    board
        .holes()
        .map(|hole| median(|| solve(&format!("pegs --board {name} --empty {hole} {options}"))))
        .collect()
}

pub fn triangles() {
    for board in [Board::Triangle, Board::Triangle21] {
        let runs = solve_every_start(board, "--each");
        assert!(runs.iter().all(|run| run.answer["winnable"] == true));
        slowest(&runs).report(&format!("{}: slowest start --each", name_of(board)));
    }
}

pub fn english() {
    english_first_jumps();
    english_later_jumps();
    let (central, others): (Vec<_>, Vec<_>) = cases("english_cases")
        .into_iter()
        .partition(|case| case["empty"] == ENGLISH_CENTRE);
    for (origin, cases) in [("the centre", central), ("elsewhere", others)] {
        let runs: Vec<_> = cases.iter().map(english_reference_case).collect();
        slowest(&runs).report(&format!(
            "English: slowest reference case from {origin} --each"
        ));
    }
}

/// Whether each legal jump leaves a position that can be won.
fn judge_jumps(solver: &mut Solver, position: Position, budget: &mut Budget) -> Vec<Option<bool>> {
    position
        .legal_jumps()
        .map(|jump| solver.is_winnable(&position.play(jump).unwrap(), budget))
        .collect()
}

fn english_first_jumps() {
    let start = start(Board::English, ENGLISH_CENTRE);
    let mut times = Vec::new();
    for _ in 0..RUNS_FOR_MEDIAN {
        let mut solver = Solver::new();
        let (verdicts, time) = timed(|| judge_jumps(&mut solver, start, &mut on_every_core()));
        assert_eq!(verdicts, [Some(true); 4]);
        times.push(time);
    }
    times.sort();
    report(
        "English: the verdict of every jump from the centre",
        *percentile(&times, 50),
    );
}

fn english_later_jumps() {
    const GAMES: usize = 200;
    let start = start(Board::English, ENGLISH_CENTRE);
    let mut solver = Solver::new();
    let budget = &mut Budget::unlimited();
    // This builds the table, which the rest only reads.
    solver.is_winnable(&start, budget);

    let mut random = Pcg32::new(1, 0);
    let mut longest = Duration::ZERO;
    for _ in 0..GAMES {
        for turn in random_game(start, &mut random) {
            let (verdicts, time) = timed(|| judge_jumps(&mut solver, turn.position, budget));
            assert!(!verdicts.contains(&None));
            longest = longest.max(time);
        }
    }
    report(
        &format!("English: then every jump of a position, slowest in {GAMES} games"),
        longest,
    );
}

fn english_reference_case(case: &Value) -> Run {
    let arguments = format!("pegs --board english --empty {} --each", case["empty"]);
    let run = median(|| solve_after(&arguments, &case["moves"].to_string()));
    assert_eq!(run.answer["winnable"], case["winnable"]);
    run
}

/// A run, with the options that would repeat it.
struct DescribedRun {
    run: Run,
    options: String,
}

/// Every position of three random games from each start.
pub fn english_anywhere() {
    let mut runs = Vec::new();
    for empty in 1..=33 {
        for seed in 0..3 {
            runs.extend(solve_random_english_game(empty, seed));
        }
    }
    runs.sort_by_key(|described| described.run.time);
    let all = runs.len();
    let quick = runs.partition_point(|described| described.run.time.as_secs() < 1);
    println!("English: {quick} of {all} positions from every start within 1 s");
    percentile(&runs, 99)
        .run
        .report("English: 99th percentile of those");
    let last = percentile(&runs, 100);
    last.run.report("English: slowest of those");
    println!("English: that was {}", last.options);
}

fn solve_random_english_game(empty: u32, seed: u64) -> Vec<DescribedRun> {
    let mut random = Pcg32::new(seed, empty.into());
    let mut runs = Vec::new();
    let mut jumps = Vec::new();
    for turn in random_game(start(Board::English, empty), &mut random) {
        let moves = jumps.join(" ");
        let run = solve_after(&format!("pegs --board english --empty {empty}"), &moves);
        assert!(run.answer["winnable"].is_boolean());
        let options = format!("--empty {empty} --moves \"{moves}\"");
        runs.push(DescribedRun { run, options });
        jumps.push(format!("{}-{}", turn.jump.from(), turn.jump.to()));
    }
    runs
}

pub fn english_counts() {
    for (finish, wins) in [
        ("--finish 17", WINS_FROM_CENTRE_TO_CENTRE),
        ("", 2 * WINS_FROM_CENTRE_TO_CENTRE),
    ] {
        let run = median(|| solve(&format!("pegs --board english --empty 17 {finish}")));
        assert_eq!(run.answer["wins"], wins);
        run.report(&format!("English: the wins from the centre {finish}"));
    }
    for problem in ["cross", "plus", "fireplace", "pyramid", "arrow", "diamond"] {
        let run = median(|| solve(&format!("pegs --problem {problem}")));
        let wins = &run.answer["wins"];
        run.report(&format!("English: the {wins} wins of the {problem}"));
    }
}

pub fn shapes() {
    use Board::{Diamond, English, French, Hexagon, Triangle28, Wiegleb};
    for board in [English, French, Diamond, Wiegleb, Triangle28, Hexagon] {
        won_and_lost_starts(board);
    }
    french_random_games();
}

fn won_and_lost_starts(board: Board) {
    let name = name_of(board);
    let runs = solve_every_start(board, "");
    assert!(runs.iter().all(|run| run.answer["winnable"].is_boolean()));
    let (won, lost): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.answer["winnable"] == true);
    for (kind, runs) in [("won", won), ("lost", lost)] {
        let count = runs.len();
        if count > 0 {
            slowest(runs).report(&format!("{name}: slowest of the {count} {kind} starts"));
        }
    }
}

fn french_random_games() {
    const GAMES: u64 = 40;
    const FEW_PEGS: usize = 18;
    let mut all = 0;
    let mut megabytes = 0;
    let mut pegs_of_open_ones = Vec::new();
    let mut runs_with_few_pegs = Vec::new();
    for seed in 0..GAMES {
        for turn in random_game(start(Board::French, 12), &mut Pcg32::new(seed, 0)) {
            let pegs: Vec<_> = turn.position.pegs().map(|hole| hole.to_string()).collect();
            let list = pegs.join(",");
            let run = solve(&format!("pegs --board french --pegs {list} --time-limit 2"));
            all += 1;
            megabytes = megabytes.max(run.megabytes.unwrap_or(0));
            if run.answer["winnable"].is_null() {
                pegs_of_open_ones.push(pegs.len());
            }
            if pegs.len() <= FEW_PEGS {
                runs_with_few_pegs.push(run);
            }
        }
    }
    let open = pegs_of_open_ones.len();
    let fewest = pegs_of_open_ones.iter().min();
    println!(
        "french: {open} of the {all} positions in {GAMES} random games open after 2 s; at most {megabytes} MB"
    );
    println!("french: the fewest pegs of an open one: {fewest:?}");
    slowest(&runs_with_few_pegs).report(&format!("french: slowest with {FEW_PEGS} pegs or fewer"));
}
