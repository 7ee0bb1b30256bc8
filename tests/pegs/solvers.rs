//! The solvers, against independent values (see `../data/README.md`) and against a plain search.

use std::num::NonZeroUsize;

use boardgames_tui::Budget;
use boardgames_tui::pegs::Board::{
    Diamond, English, French, Hexagon, Triangle, Triangle21, Triangle28, Wiegleb,
};
use boardgames_tui::pegs::{Board, Hole, Position, Solver, Verdict};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::common::{cases, numbers, seeded};
use crate::plain::all_games;
use crate::positions::{hole, jumped, pegs_after, placed, replayed, solved, start};
use crate::random::{drawn_board, pick_hole, played_backwards, with_a_peg_moved};

const ENGLISH_CENTRE: u32 = 17;

fn solved_to_finish_on(finish: Hole, position: Position) -> Verdict {
    Solver::finishing_on(finish).solve(&position, &mut Budget::unlimited())
}

/// Whether a verdict says that one peg can be left, once its solution has been seen to agree.
fn is_proved_won(position: Position, verdict: Verdict) -> bool {
    let left = verdict
        .solution
        .map(|jumps| pegs_after(position, &jumps).len() as u8);
    assert_eq!(verdict.fewest_pegs, left);
    assert_eq!(verdict.winnable, Some(left == Some(1)));
    left == Some(1)
}

#[test]
fn a_spent_budget_gives_no_answer_and_spoils_no_later_one() {
    let start = start(Triangle, 1);
    let mut solver = Solver::new();

    let cut_short = solver.solve(&start, &mut Budget::nodes(100));
    assert_eq!(cut_short, Verdict::default());

    let whole = solver.solve(&start, &mut Budget::unlimited());
    assert_eq!(whole.wins, Some(29_760));
}

/// `by_finish` has each hole where the last peg can end, with how many wins end there.
fn assert_triangle_wins(empty: u32, in_all: u64, by_finish: &[(u8, u64)]) {
    let start = start(Triangle, empty);
    assert_eq!(solved(start).wins, Some(in_all));
    for finish in Triangle.holes() {
        let listed = by_finish.iter().find(|(hole, _)| *hole == finish.number());
        let wins = listed.map_or(0, |&(_, wins)| wins);

        let verdict = solved_to_finish_on(finish, start);
        assert_eq!(verdict.wins, Some(wins));
        assert_eq!(verdict.winnable, Some(wins > 0));
        assert_eq!(verdict.fewest_pegs, Some(1));
        let left = verdict.solution.map(|jumps| pegs_after(start, &jumps));
        assert_eq!(left, (wins > 0).then_some(vec![finish]));
    }
}

#[test]
fn triangle_wins_by_starting_and_finishing_hole() {
    let from_the_top = [(1, 6_816), (7, 3_408), (10, 3_408), (13, 16_128)];
    assert_triangle_wins(1, 29_760, &from_the_top);

    let from_below_the_top = [(2, 720), (6, 8_064), (11, 3_408), (14, 2_688)];
    assert_triangle_wins(2, 14_880, &from_below_the_top);

    let from_mid_side = [
        (3, 8_064),
        (4, 51_452),
        (9, 1_550),
        (12, 8_064),
        (15, 16_128),
    ];
    assert_triangle_wins(4, 85_258, &from_mid_side);

    let from_inside = [(13, 1_550)];
    assert_triangle_wins(5, 1_550, &from_inside);
}

#[test]
fn triangle21_is_won_from_every_start() {
    let mut solver = Solver::new();
    let mut wins_from = |empty| {
        solver
            .solve(&start(Triangle21, empty), &mut Budget::unlimited())
            .wins
    };
    assert_eq!(wins_from(1), Some(43_419_942_138));
    for empty in 2..=21 {
        assert!(wins_from(empty) > Some(0), "{empty}");
    }
}

#[test]
fn english_positions_by_the_winning_set_and_by_search() {
    let mut solver = Solver::new();
    let mut is_won = |position| {
        let verdict = solver.solve(&position, &mut Budget::unlimited());
        json!(is_proved_won(position, verdict))
    };
    for case in cases("english_cases") {
        let empty = case["empty"].as_u64().unwrap() as u32;
        let jumps: Vec<String> = serde_json::from_value(case["moves"].clone()).unwrap();
        let played = jumped(English, empty, &jumps);
        assert_eq!(is_won(played), case["winnable"], "{case}");

        // The same pegs, placed freely, are not known to come from the centre, and so are searched.
        let is_quick_to_search = jumps.len() >= 10;
        if is_quick_to_search {
            let placed = Position::with_pegs(English, played.pegs()).unwrap();
            assert_eq!(is_won(placed), case["winnable"], "{case}");
        }
    }
}

fn assert_board_matches(board: Board, case: &Value) {
    let rows: Vec<String> = serde_json::from_value(case["drawing"].clone()).unwrap();
    assert_eq!(Board::from_drawing(&rows.join("\n")), Ok(board));

    let is_won = |position| is_proved_won(position, solved(position));
    let starts = board.holes().map(|hole| u32::from(hole.number()));
    let won_starts: Vec<_> = starts
        .filter(|&empty| is_won(start(board, empty)))
        .collect();
    assert_eq!(won_starts, numbers(&case["winnable_starts"]));

    for late in case["positions"].as_array().unwrap() {
        let position = placed(board, numbers(&late["pegs"]));
        assert_eq!(json!(is_won(position)), late["winnable"], "{late}");
    }
}

#[test]
fn the_drawn_boards_and_their_starts_and_late_positions() {
    let boards = [French, Wiegleb, Diamond, Triangle28, Hexagon];
    for (board, case) in boards.into_iter().zip(cases("peg_boards")) {
        assert_board_matches(board, &case);
    }
}

/// Plays to the end as the app's best line does, asking the solver afresh after each jump.
fn follow_advice(mut position: Position) -> Position {
    let mut solver = Solver::new();
    while position.outcome().is_none() {
        let verdict = solver.solve(&position, &mut Budget::unlimited());
        position = position.play(verdict.solution.unwrap()[0]).unwrap();
    }
    position
}

#[test]
fn a_solution_ends_in_the_hole_that_started_empty_where_it_can() {
    let starts = [
        (Triangle, 1),
        (Triangle, 4),
        (English, 17),
        (English, 1),
        (Wiegleb, 23),
    ];
    for (board, empty) in starts {
        let end = follow_advice(start(board, empty));
        assert_eq!(Vec::from_iter(end.pegs()), [hole(board, empty)]);
    }
}

#[test]
fn english_games_finish_only_where_they_can() {
    let start = start(English, ENGLISH_CENTRE);
    for finish in English.holes() {
        if [2, 14, 17, 20, 32].contains(&finish.number()) {
            let solution = solved_to_finish_on(finish, start).solution.unwrap();
            assert_eq!(pegs_after(start, &solution), [finish]);
        } else {
            let mut solver = Solver::finishing_on(finish);
            let winnable = solver.is_winnable(&start, &mut Budget::unlimited());
            assert_eq!(winnable, Some(false));
        }
    }
}

#[test]
fn the_wins_from_the_english_centre_and_back_to_it() {
    let mut solver = Solver::finishing_on(hole(English, ENGLISH_CENTRE));
    let mut on_every_core = Budget::unlimited().on_threads(NonZeroUsize::MAX);
    let wins = solver.wins(&start(English, ENGLISH_CENTRE), &mut on_every_core);
    assert_eq!(wins, Some(40_861_647_040_079_968));
}

#[test]
fn one_solver_counts_late_english_wins_from_class_to_class() {
    let mut solver = Solver::new();
    for empty in [ENGLISH_CENTRE, 1, 9, 5, ENGLISH_CENTRE] {
        let start = start(English, empty);
        let verdict = solver.solve(&start, &mut Budget::unlimited());
        let late = replayed(start, &verdict.solution.unwrap()[..20]);

        let wins = solver.wins(&late, &mut Budget::unlimited());
        assert!(wins > Some(0), "{empty}");
        assert_eq!(wins, Some(all_games(late).wins), "{empty}");
    }
}

fn assert_agrees_with_a_plain_search(position: Position) {
    let games = all_games(position);
    let verdict = solved(position);
    assert_eq!(verdict.fewest_pegs, Some(games.fewest_pegs));

    let is_counted = position.board().holes().count() <= 21;
    assert_eq!(verdict.wins, is_counted.then_some(games.wins));
    assert_eq!(is_proved_won(position, verdict), games.wins > 0);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_general_solver_agrees_on_any_shape(
        board in drawn_board(),
        finish: Index,
        undone: [Index; 8],
        moved: Index,
    ) {
        let finish = pick_hole(board, finish);
        let winnable = played_backwards(board, &[finish], &undone);
        assert_agrees_with_a_plain_search(winnable);
        assert_agrees_with_a_plain_search(with_a_peg_moved(winnable, moved));

        let solution = solved_to_finish_on(finish, winnable).solution.unwrap();
        prop_assert_eq!(pegs_after(winnable, &solution), [finish]);
    }

    #[test]
    fn each_solver_agrees_on_a_few_scattered_pegs(
        numbers in prop::collection::btree_set(1..=15_u32, 1..10),
    ) {
        // On a larger board the same numbers are shifted towards the middle.
        for (board, shift) in [(Triangle, 0), (Triangle21, 3), (English, 8)] {
            let shifted = numbers.iter().map(|number| number + shift);
            assert_agrees_with_a_plain_search(placed(board, shifted));
        }
    }
}
