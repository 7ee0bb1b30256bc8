//! The solvers, against independent values (see `../data/README.md`) and against plain unpruned searches.

use std::num::NonZeroUsize;

use boardgames_tui::Budget;
use boardgames_tui::mancala::{Board, Game, Hole, Player, Position, Solver, Value, Verdict};
use proptest::prelude::*;
use serde_json::json;

use crate::common::{cases, numbers, seeded};
use crate::plain;
use crate::positions::{LATE_GAMES, late_position, marbles_in_rows, played, set_out, sown};

/// What a new solver proves, with no limit.
fn solve(position: &Position) -> Verdict {
    let best = Solver::new().best(position, &mut Budget::unlimited());
    let (_, verdict) = best.unwrap();
    verdict
}

/// The margin of each legal hole, which must be proved within so many nodes.
fn margin_of_each_hole(solver: &mut Solver, position: &Position, nodes: u64) -> Vec<i8> {
    let mut margins = Vec::new();
    for hole in position.legal_holes() {
        let verdict = solver.judge(position, hole, &mut Budget::nodes(nodes));
        margins.push(verdict.unwrap().margin.unwrap());
    }
    margins
}

#[test]
fn cross_values_lengths_and_best_moves() {
    let mut solver = Solver::new();
    let budget = &mut Budget::unlimited();
    for case in cases("cross_cases") {
        let position = sown(Board::Cross, &numbers(&case["moves"]));
        let (best, verdict) = solver.best(&position, budget).unwrap();
        assert_eq!(verdict.value.to_string(), case["value"], "{case}");
        assert_eq!(json!(verdict.sowings), case["sowings"], "{case}");
        assert_eq!(
            solver.judge(&position, best, budget),
            Some(verdict),
            "{case}"
        );

        for hole in position.legal_holes() {
            let value = solver.judge(&position, hole, budget).unwrap().value;
            let expected = &case["each"][hole.to_string()];
            assert_eq!(value.to_string(), *expected, "{hole} in {case}");
        }
    }
}

#[test]
fn a_spent_budget_gives_no_answer_and_spoils_no_later_one() {
    let drawn = sown(Board::Cross, &[7, 0, 3, 7]);
    let mut solver = Solver::new();
    assert_eq!(solver.best(&drawn, &mut Budget::nodes(0)), None);

    let mut ever_larger_budgets = (1..).map(|thousands| Budget::nodes(thousands * 1000));
    let first_answer = ever_larger_budgets.find_map(|mut budget| solver.best(&drawn, &mut budget));
    let (hole, verdict) = first_answer.unwrap();
    assert_eq!(hole.label(), 6);
    assert_eq!(verdict.value, Value::Draw);
}

#[test]
fn margins_late_in_whole_games() {
    for (board, file) in LATE_GAMES {
        for game in cases(file) {
            let verdict = solve(&late_position(board, &game));
            assert_eq!(json!(verdict.margin), game["late"]["margin"]);
        }
    }
}

#[test]
fn kalah_positions_given_as_counts() {
    let mut solver = Solver::new().without_book();
    let on_every_core = &mut Budget::unlimited().on_threads(NonZeroUsize::MAX);
    for case in cases("kalah_positions") {
        let [one, two]: [Vec<u8>; 2] = serde_json::from_value(case["holes"].clone()).unwrap();
        let end_zones = serde_json::from_value(case["end_zones"].clone()).unwrap();
        let position = set_out(Board::Kalah, [&one, &two], end_zones);
        let (_, verdict) = solver.best(&position, on_every_core).unwrap();
        assert_eq!(json!(verdict.margin), case["margin"]);
    }
}

#[test]
fn the_book_has_the_published_openings() {
    let start = Position::start(Board::Kalah, Player::One);
    let margins = margin_of_each_hole(&mut Solver::new(), &start, 1);
    assert_eq!(margins, [-14, -10, 8, -2, -8, 4]);
}

/// Checks that every sequence of so many sowings is judged with no search.
fn assert_book_covers(solver: &mut Solver, position: &Position, sowings: u8) {
    for hole in position.legal_holes() {
        let verdict = solver.judge(position, hole, &mut Budget::nodes(1));
        assert!(verdict.is_some_and(|verdict| verdict.margin.is_some()));
        if sowings > 1 {
            assert_book_covers(solver, &position.play(hole).unwrap(), sowings - 1);
        }
    }
}

#[test]
fn the_book_has_every_move_of_the_first_three_sowings() {
    let start = Position::start(Board::Kalah, Player::One);
    assert_book_covers(&mut Solver::new(), &start, 3);
}

#[test]
fn a_solver_without_the_book_has_to_search() {
    let start = Position::start(Board::Kalah, Player::One);
    let mut solver = Solver::new().without_book();
    assert_eq!(solver.best(&start, &mut Budget::nodes(1)), None);
}

#[test]
fn kalah_with_three_marbles() {
    let start = Position::kalah(3, Player::One).unwrap();
    let mut solver = Solver::new();
    let (best, verdict) = solver.best(&start, &mut Budget::unlimited()).unwrap();
    assert_eq!(best.label(), 5);
    assert_eq!(verdict.value, Value::Win);
    assert_eq!(verdict.margin, Some(2));

    let margins = margin_of_each_hole(&mut solver, &start, u64::MAX);
    assert_eq!(margins, [-14, -16, -10, -2, 2, 0]);
}

fn even_start(board: Board, marbles: u8) -> Position {
    set_out(board, [&[marbles; 6], &[marbles; 6]], [0, 0])
}

#[test]
fn empty_capture_and_avalanche_with_three_marbles() {
    assert_eq!(solve(&even_start(Board::EmptyCapture, 3)).margin, Some(2));
    assert_eq!(solve(&even_start(Board::Avalanche, 3)).margin, Some(14));
}

fn quick_margin(solver: &mut Solver, game: &Game, hole: Hole) -> Option<i8> {
    let verdict = solver.judge_in(game, hole, &mut Budget::nodes(100_000))?;
    verdict.margin
}

#[test]
fn an_oware_proof_allows_for_the_earlier_positions() {
    let mut solver = Solver::new();
    let mut the_past_mattered = false;
    for case in cases("oware_games") {
        if case["ended_by"] != "repetition" {
            continue;
        }
        let mut moves = numbers(&case["moves"]);
        let last = Board::Oware.hole(moves.pop().unwrap()).unwrap();
        let game = played(Board::Oware, &moves);
        let player = game.position().to_move().unwrap();
        let final_lead = plain::lead(plain::after(&game, last).position(), player);

        // With no past, the last move repeats nothing, and so the game goes on.
        let without_past = quick_margin(&mut solver, &Game::new(*game.position()), last);
        assert_eq!(quick_margin(&mut solver, &game, last), Some(final_lead));
        the_past_mattered |= without_past.is_some_and(|margin| margin != final_lead);
    }
    assert!(the_past_mattered);
}

/// Checks the solver's margin and its hole, if a plain search can, and says whether it could.
fn check_margin(solver: &mut Solver, game: &Game) -> bool {
    let player = game.position().to_move().unwrap();
    let Some(margin) = plain::margin(game, player) else {
        return false;
    };
    let (hole, verdict) = solver.best_in(game, &mut Budget::unlimited()).unwrap();
    let after_best_hole = plain::margin(&plain::after(game, hole), player);
    assert_eq!(verdict.margin, Some(margin), "{game:?}");
    assert_eq!(after_best_hole, Some(margin), "{game:?}");
    true
}

#[test]
fn the_solver_agrees_with_a_plain_search_at_the_ends_of_real_oware_games() {
    let mut solver = Solver::new();
    let mut checked = 0;
    for case in cases("oware_games") {
        let mut moves = numbers(&case["moves"]);
        // Moves are taken back for as long as a plain search can see to the end.
        while moves.pop().is_some() && check_margin(&mut solver, &played(Board::Oware, &moves)) {
            checked += 1;
        }
    }
    assert!(checked >= 50, "{checked}");
}

/// Checks that the solver finds just the short wins, for either side, that a plain search does.
fn check_short_wins(position: Position) {
    const MOST_SOWINGS: u8 = 5;
    let mover = position.to_move().unwrap();
    let verdict = solve(&position);
    let short_ending = verdict.sowings.filter(|&sowings| sowings <= MOST_SOWINGS);
    for (winner, value) in [(mover, Value::Win), (mover.other(), Value::Loss)] {
        let solvers_win = if verdict.value == value {
            short_ending
        } else {
            None
        };
        let plain_win = plain::quickest_win(position, winner, MOST_SOWINGS);
        assert_eq!(solvers_win, plain_win, "{position:?}");
    }
}

/// Both rows, with a marble in each of these holes, which are counted round the board from 0.
fn scattered(holes: &[usize], row_length: usize) -> [Vec<u8>; 2] {
    let mut rows = [vec![0; row_length], vec![0; row_length]];
    for hole in holes {
        rows[hole / row_length][hole % row_length] += 1;
    }
    rows
}

/// The legal hole that any number picks, unless the game is over.
fn picked_hole(position: &Position, pick: usize) -> Option<Hole> {
    let holes: Vec<_> = position.legal_holes().collect();
    Some(holes[pick.checked_rem(holes.len())?])
}

/// The unfinished positions of a game whose moves are picked by these numbers, over and over.
fn random_game(start: Position, picks: &[usize]) -> Vec<Position> {
    const MOST_SOWINGS: usize = 300;
    let mut positions = Vec::new();
    let mut position = start;
    for &pick in picks.iter().cycle().take(MOST_SOWINGS) {
        let Some(hole) = picked_hole(&position, pick) else {
            break;
        };
        positions.push(position);
        position = position.play(hole).unwrap();
    }
    positions
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_cross_solver_agrees_with_a_plain_search(picks: [usize; 31]) {
        let game = random_game(Position::start(Board::Cross, Player::Two), &picks);
        for &position in game.iter().rev().take(4) {
            check_short_wins(position);
        }
    }

    #[test]
    fn the_cross_solver_agrees_on_any_position(
        holes in prop::collection::vec(0..10_usize, 1..19),
        end_zones in [0..5_u8, 0..5],
    ) {
        const CENTRE: usize = 2;
        let [one, mut two] = scattered(&holes, 5);
        two[CENTRE] = one[CENTRE];
        if let Ok(position) = Position::new(Board::Cross, [&one, &two], end_zones, Player::One) {
            check_short_wins(position);
        }
    }

    #[test]
    fn the_kalah_solver_agrees_with_a_plain_search(marbles in 3..=6_u8, picks: [usize; 31]) {
        for (board, _) in LATE_GAMES {
            let mut solver = Solver::new();
            for position in random_game(even_start(board, marbles), &picks) {
                if marbles_in_rows(&position) <= 7 {
                    check_margin(&mut solver, &Game::new(position));
                }
            }
        }
    }

    #[test]
    fn the_oware_solver_agrees_with_a_plain_search(
        holes in prop::collection::vec(0..12_usize, 2..=4),
        picks: [usize; 30],
    ) {
        let [one, two] = scattered(&holes, 6);
        let the_rest_of_48 = [23, 25 - holes.len() as u8];
        let mut game = Game::new(set_out(Board::Oware, [&one, &two], the_rest_of_48));
        let mut solver = Solver::new();
        for pick in picks {
            let Some(hole) = picked_hole(game.position(), pick) else { break };
            check_margin(&mut solver, &game);
            game.play(hole).unwrap();
        }
    }
}
