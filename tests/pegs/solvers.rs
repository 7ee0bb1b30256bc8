//! The solvers, against independent values (see `../data/README.md`) and against plain unpruned searches.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use boardgames_tui::{Budget, pegs};
use proptest::prelude::*;
use serde_json::json;

use crate::common::{cases, numbers, seeded};
use crate::positions::jumped;

#[test]
fn a_spent_budget_gives_no_answer_and_spoils_no_later_one() {
    let start = jumped(pegs::Board::Triangle, 1, &[]);
    let mut solver = pegs::Solver::new();
    assert_eq!(
        solver.solve(&start, &mut Budget::nodes(100)),
        pegs::Verdict::default()
    );
    assert_eq!(
        solver.solve(&start, &mut Budget::unlimited()).wins,
        Some(29_760)
    );
}

#[test]
fn triangle_wins_by_starting_and_finishing_hole() {
    let board = pegs::Board::Triangle;
    let starts: [(_, _, &[_]); 4] = [
        (
            1,
            29_760,
            &[(1, 6_816), (7, 3_408), (10, 3_408), (13, 16_128)],
        ),
        (2, 14_880, &[(2, 720), (6, 8_064), (11, 3_408), (14, 2_688)]),
        (
            4,
            85_258,
            &[
                (3, 8_064),
                (4, 51_452),
                (9, 1_550),
                (12, 8_064),
                (15, 16_128),
            ],
        ),
        (5, 1_550, &[(13, 1_550)]),
    ];
    for (empty, wins, finishes) in starts {
        let start = jumped(board, empty, &[]);
        assert_eq!(
            pegs::Solver::new()
                .solve(&start, &mut Budget::unlimited())
                .wins,
            Some(wins)
        );
        for finish in board.holes() {
            let verdict =
                pegs::Solver::finishing_on(finish).solve(&start, &mut Budget::unlimited());
            let wins = finishes
                .iter()
                .find(|case| case.0 == finish.number())
                .map_or(0, |case| case.1);
            assert_eq!(
                (verdict.wins, verdict.winnable, verdict.fewest_pegs),
                (Some(wins), Some(wins > 0), Some(1))
            );
            let left = verdict
                .solution
                .map(|jumps| replayed(start, &jumps).pegs().collect::<Vec<_>>());
            assert_eq!(left, (wins > 0).then_some(vec![finish]));
        }
    }
}

#[test]
fn triangle21_is_won_from_every_start() {
    let (board, mut solver) = (pegs::Board::Triangle21, pegs::Solver::new());
    let wins: Vec<_> = (1..=21)
        .map(|empty| {
            solver
                .solve(&jumped(board, empty, &[]), &mut Budget::unlimited())
                .wins
                .unwrap()
        })
        .collect();
    assert!(wins[0] == 43_419_942_138 && !wins.contains(&0));
}

#[test]
fn english_positions_by_the_winning_set_and_by_search() {
    let (board, mut solver) = (pegs::Board::English, pegs::Solver::new());
    for case in cases("english_cases") {
        let jumps: Vec<_> = case["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|jump| jump.as_str().unwrap())
            .collect();
        let played = jumped(board, case["empty"].as_u64().unwrap() as u32, &jumps);
        // The same pegs, placed freely, are not known to come from the centre, and so are searched.
        let placed = pegs::Position::with_pegs(board, played.pegs()).unwrap();
        for position in [played, placed]
            .into_iter()
            .take(if jumps.len() >= 10 { 2 } else { 1 })
        {
            let verdict = solver.solve(&position, &mut Budget::unlimited());
            assert_eq!(json!(verdict.winnable), case["winnable"], "{case}");
            let left = verdict
                .solution
                .map(|jumps| replayed(position, &jumps).pegs().count() as u8);
            assert_eq!(
                (left, left == Some(1)),
                (verdict.fewest_pegs, case["winnable"] == true),
                "{case}"
            );
        }
    }
}

#[test]
fn the_drawn_boards_and_their_starts_and_late_positions() {
    use pegs::Board::{Diamond, French, Hexagon, Triangle28, Wiegleb};
    for (case, board) in cases("peg_boards")
        .iter()
        .zip([French, Wiegleb, Diamond, Triangle28, Hexagon])
    {
        let rows: Vec<String> = serde_json::from_value(case["drawing"].clone()).unwrap();
        assert_eq!(pegs::Board::from_drawing(&rows.join("\n")), Ok(board));
        let is_won = |position: pegs::Position| {
            let verdict = pegs::Solver::new().solve(&position, &mut Budget::unlimited());
            let left = verdict
                .solution
                .map(|jumps| replayed(position, &jumps).pegs().count());
            assert_eq!(verdict.winnable, Some(left == Some(1)));
            left == Some(1)
        };
        let starts = board
            .holes()
            .filter(|&hole| is_won(pegs::Position::start(board, hole).unwrap()));
        assert_eq!(
            json!(starts.map(pegs::Hole::number).collect::<Vec<_>>()),
            case["winnable_starts"]
        );
        for late in case["positions"].as_array().unwrap() {
            let pegs = numbers(&late["pegs"])
                .into_iter()
                .map(|number| board.hole(number).unwrap());
            assert_eq!(
                json!(is_won(pegs::Position::with_pegs(board, pegs).unwrap())),
                late["winnable"],
                "{late}"
            );
        }
    }
}

#[test]
fn a_solution_ends_in_the_hole_that_started_empty_where_it_can() {
    use pegs::Board::{English, Triangle, Wiegleb};
    for (board, empty) in [
        (Triangle, 1),
        (Triangle, 4),
        (English, 17),
        (English, 1),
        (Wiegleb, 23),
    ] {
        // As the best line does, it asks afresh after each jump.
        let (mut position, mut solver) = (jumped(board, empty, &[]), pegs::Solver::new());
        while let Some(&jump) = solver
            .solve(&position, &mut Budget::unlimited())
            .solution
            .unwrap()
            .first()
        {
            position = position.play(jump).unwrap();
        }
        assert_eq!(
            position.pegs().collect::<Vec<_>>(),
            [board.hole(empty).unwrap()]
        );
    }
}

#[test]
fn english_games_finish_only_where_they_can() {
    let (board, start) = (pegs::Board::English, jumped(pegs::Board::English, 17, &[]));
    for finish in board.holes() {
        let mut solver = pegs::Solver::finishing_on(finish);
        if [2, 14, 17, 20, 32].contains(&finish.number()) {
            let solution = solver
                .solve(&start, &mut Budget::unlimited())
                .solution
                .unwrap();
            assert_eq!(
                replayed(start, &solution).pegs().collect::<Vec<_>>(),
                [finish]
            );
        } else {
            assert_eq!(
                solver.is_winnable(&start, &mut Budget::unlimited()),
                Some(false)
            );
        }
    }
}

fn on_every_core() -> Budget {
    Budget::unlimited().on_threads(NonZeroUsize::MAX)
}

#[test]
fn the_wins_on_the_english_board() {
    let board = pegs::Board::English;
    let (centre, start) = (board.hole(17).unwrap(), jumped(board, 17, &[]));
    let wins = pegs::Solver::finishing_on(centre).wins(&start, &mut on_every_core());
    assert_eq!(wins, Some(40_861_647_040_079_968));

    fn plain(position: pegs::Position, known: &mut HashMap<pegs::Position, u64>) -> u64 {
        if let Some(&wins) = known.get(&position) {
            return wins;
        }
        let later = position
            .legal_jumps()
            .map(|jump| plain(position.play(jump).unwrap(), known));
        let wins = later.sum::<u64>() + u64::from(position.pegs().count() == 1);
        *known.entry(position).or_insert(wins)
    }
    // One solver goes from class to class, and meets a game from the centre.
    let mut solver = pegs::Solver::new();
    for empty in [17, 1, 9, 5, 17] {
        let start = jumped(board, empty, &[]);
        let line = solver
            .solve(&start, &mut Budget::unlimited())
            .solution
            .unwrap();
        let late = replayed(start, &line[..20]);
        let wins = solver.wins(&late, &mut Budget::unlimited());
        assert!(
            wins > Some(0) && wins == Some(plain(late, &mut HashMap::new())),
            "{empty}"
        );
    }
}

fn replayed(start: pegs::Position, jumps: &[pegs::Jump]) -> pegs::Position {
    jumps
        .iter()
        .fold(start, |position, &jump| position.play(jump).unwrap())
}

/// The wins and the fewest pegs, by trying every game.
fn plain_pegs(position: pegs::Position) -> (u64, usize) {
    let left = position.pegs().count();
    let ends = position
        .legal_jumps()
        .map(|jump| plain_pegs(position.play(jump).unwrap()));
    ends.fold((u64::from(left == 1), left), |a, b| {
        (a.0 + b.0, a.1.min(b.1))
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    /// A position that is built backwards from one peg can be won there. Moving a peg mostly spoils that.
    #[test]
    fn the_general_solver_agrees_on_any_shape(gaps in prop::collection::vec(0..42_usize, 0..8), is_staggered: bool, picks: [usize; 14], spoils: bool) {
        let row = |y: usize| {
            let holes: String = (0..7).map(|x| if gaps.contains(&(7 * y + x)) { "  " } else { "o " }).collect();
            format!("{}{holes}\n", if is_staggered && y % 2 == 1 { " " } else { "" })
        };
        let board = pegs::Board::from_drawing(&(0..6).map(row).collect::<String>()).unwrap();
        let holes: Vec<_> = board.holes().collect();
        let jumps: Vec<_> = holes.iter().flat_map(|&a| holes.iter().filter_map(move |&b| board.jump(a, b).ok())).collect();
        let (finish, mut pegs) = (holes[picks[0] % holes.len()], Vec::new());
        pegs.push(finish);
        for pick in &picks[..8] {
            let back: Vec<_> = jumps.iter().filter(|it| pegs.contains(&it.to()) && !pegs.contains(&it.from()) && !pegs.contains(&it.over())).collect();
            if let Some(jump) = back.get(pick % back.len().max(1)) {
                pegs.retain(|&peg| peg != jump.to());
                pegs.extend([jump.from(), jump.over()]);
            }
        }
        if spoils {
            pegs[0] = holes[picks[13] % holes.len()];
        }
        let position = pegs::Position::with_pegs(board, pegs).unwrap();
        let (verdict, (wins, fewest)) = (pegs::Solver::new().solve(&position, &mut Budget::unlimited()), plain_pegs(position));
        prop_assert_eq!((verdict.winnable, verdict.fewest_pegs), (Some(wins > 0), Some(fewest as u8)));
        if !spoils {
            let line = pegs::Solver::finishing_on(finish).solve(&position, &mut Budget::unlimited()).solution.unwrap();
            prop_assert_eq!(replayed(position, &line).pegs().collect::<Vec<_>>(), [finish]);
        }
    }

    #[test]
    fn the_pegs_solver_agrees_with_a_plain_search(numbers in prop::collection::btree_set(1..=15_u32, 1..10)) {
        for (board, shift) in [(pegs::Board::Triangle, 0), (pegs::Board::Triangle21, 3), (pegs::Board::English, 8)] {
            let position = pegs::Position::with_pegs(board, numbers.iter().map(|&number| board.hole(number + shift).unwrap())).unwrap();
            let verdict = pegs::Solver::new().solve(&position, &mut Budget::unlimited());
            let (wins, fewest) = plain_pegs(position);
            prop_assert_eq!((verdict.winnable, verdict.fewest_pegs), (Some(wins > 0), Some(fewest as u8)));
            prop_assert_eq!(verdict.wins, (board != pegs::Board::English).then_some(wins));
            prop_assert_eq!(replayed(position, &verdict.solution.unwrap()).pegs().count(), fewest);
        }
    }
}
