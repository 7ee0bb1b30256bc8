use time::Date;

use super::{Level, Puzzle, Recipe, Taught};
use crate::game::testing::codes;
use crate::game::{History, Mancala, Pegs, Variant};
use crate::mancala::{self, Board, Detail, Hole, Player, Solver, Value};
use crate::pegs;
use crate::search::Budget;

const LEVELS: [u8; 5] = [1, 2, 3, 4, 5];
/// The plain count of chances is too slow with more pegs than this.
const MOST_PEGS_TO_COUNT: usize = 8;

fn make<R: Taught>(board: R::Board, level: u8, seed: u64) -> Puzzle<R> {
    let recipe = Recipe {
        variant: R::variant(&R::blank(board)),
        level: Level::new(level),
        seed,
        date: None,
        is_given: false,
    };
    recipe.make(board, &mut Budget::unlimited()).unwrap()
}

fn solved<R: Taught>(puzzle: &Puzzle<R>) -> History<R> {
    History::replay(puzzle.start, puzzle.solution.iter().copied()).unwrap()
}

#[test]
fn in_mancala_just_one_hole_wins_and_the_solution_is_best_play() {
    for board in Recipe::MANCALA_BOARDS {
        let mut solver = Solver::new();
        let mut lengths = Vec::new();
        for level in LEVELS {
            let puzzles = [0, 1, 2].map(|seed| make::<Mancala>(board, level, seed));
            for puzzle in &puzzles {
                check_mancala(puzzle, &mut solver);
            }
            lengths.push(
                puzzles
                    .iter()
                    .map(|puzzle| puzzle.solution.len())
                    .sum::<usize>(),
            );
        }
        // Where marbles go round, neighbouring levels overlap in length.
        if board.rules().ends_on_repetition() {
            lengths = lengths.into_iter().step_by(2).collect();
        }
        assert!(lengths.is_sorted(), "{lengths:?}");
    }
}

fn check_mancala(puzzle: &Puzzle<Mancala>, solver: &mut Solver) {
    let budget = &mut Budget::unlimited();
    let mut winners: Vec<Hole> = puzzle.start.legal_holes().collect();
    assert!(winners.len() >= 3);
    let start = mancala::Game::new(puzzle.start);
    // Such a table has no margins, so there the defence does not go by them.
    let detail = if mancala::has_table_of_results(puzzle.start.board()) {
        Detail::Value
    } else {
        Detail::Margin
    };
    if detail == Detail::Value {
        solver.prepare(&start, budget);
    }
    winners
        .retain(|&hole| solver.judge_to(detail, &start, hole, budget).unwrap().value == Value::Win);
    assert_eq!(winners, puzzle.solution[..1]);

    let history = solved(puzzle);
    for ply in history.plies() {
        let before = history.at(ply.index);
        let played = solver
            .judge_to(detail, before.state(), ply.step, budget)
            .unwrap();
        let (_, best) = solver.best_of_all(detail, before.state(), budget).unwrap();
        assert!(played == best || (detail == Detail::Value && played.value == best.value));
        assert_eq!(played.value == Value::Win, ply.player == Player::One);
    }
    if puzzle.start.board() == Board::Cross {
        assert_eq!(
            history.now().outcome(),
            Some(mancala::Outcome::Won(Player::One))
        );
    }
}

/// The chance that random jumps win, by the public rules and with nothing remembered.
fn chance(position: &pegs::Position) -> f64 {
    if position.count() == 1 {
        return 1.0;
    }
    let next = position
        .legal_jumps()
        .map(|jump| position.play(jump).unwrap());
    let chances: Vec<f64> = next.map(|after| chance(&after)).collect();
    chances.iter().sum::<f64>() / chances.len().max(1) as f64
}

#[test]
fn in_pegs_the_solution_wins_and_the_odds_are_exact_and_rise_with_the_level() {
    for board in pegs::Board::all() {
        let puzzles = LEVELS.map(|level| make::<Pegs>(board, level, 0));
        for puzzle in &puzzles {
            assert_eq!(solved(puzzle).now().outcome(), Some(pegs::Outcome::Won));
            if puzzle.start.count() <= MOST_PEGS_TO_COUNT {
                assert_eq!(
                    puzzle.odds,
                    Some((1.0 / chance(&puzzle.start)).round() as u64)
                );
            }
        }
        let odds = puzzles.map(|puzzle| puzzle.odds.unwrap());
        assert!(odds.is_sorted(), "{odds:?}");
        assert!(odds[4] >= 500, "{odds:?}");
    }
}

/// The board, the level and the solution of the puzzle for this day of January 2027.
fn daily(day: u16) -> String {
    let recipe = Recipe::daily(Date::from_ordinal_date(2027, day).unwrap());
    let budget = &mut Budget::unlimited();
    let solution = match recipe.variant {
        Variant::Mancala(board) => codes(&recipe.make::<Mancala>(board, budget).unwrap().solution),
        Variant::Pegs(board) => codes(&recipe.make::<Pegs>(board, budget).unwrap().solution),
    };
    format!(
        "{} {}: {}",
        recipe.variant.id(),
        recipe.level.number(),
        solution.join(" ")
    )
}

/// These must never change: people compare their results across machines and releases.
#[test]
fn a_week_of_daily_puzzles_is_pinned() {
    assert_eq!(
        Vec::from_iter((4..=11).map(daily)),
        [
            "kalah 1: 4",
            "english 2: 19-17 10-24 24-32 33-31",
            "cross 2: 5 3 5 4",
            "triangle 3: 12-14 6-13 14-12 2-9 10-8 1-6 7-9 6-13 12-14",
            "kalah 4: 6 1 5 6 4 6 5 2 6",
            "english 4: 17-19 5-17 17-15 14-16 20-18 11-25 25-23 16-28",
            "cross 5: 4 8 5 6 7 1 3 2 9 1 0",
            "triangle 1: 13-6 12-5 6-4"
        ]
    );
}
