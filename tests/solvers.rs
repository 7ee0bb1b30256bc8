//! The solvers, against independent values (see `data/README.md`) and against plain unpruned searches.

mod reference;

use boardgames_tui::mancala::{self, Outcome, Player, Value};
use boardgames_tui::{Budget, pegs};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reference::{cases, jumped, numbers, sown};
use serde_json::json;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[test]
fn cross_values_lengths_and_best_moves() {
    let mut solver = mancala::Solver::new();
    for case in cases("cross_cases") {
        let position = sown(mancala::Board::Cross, &numbers(&case["moves"]));
        let budget = &mut Budget::unlimited();
        let (best, verdict) = solver.best(&position, budget).unwrap();
        assert_eq!(
            json!([verdict.value.to_string(), verdict.sowings]),
            json!([case["value"], case["sowings"]]),
            "{case}"
        );
        assert_eq!(solver.judge(&position, best, budget), Some(verdict), "{case}");
        for hole in position.legal_holes() {
            let value = solver.judge(&position, hole, budget).unwrap().value;
            assert_eq!(
                json!(value.to_string()),
                case["each"][hole.to_string()],
                "{hole} in {case}"
            );
        }
    }
}

#[test]
fn a_spent_budget_gives_no_answer_and_spoils_no_later_one() {
    let drawn = sown(mancala::Board::Cross, &[7, 0, 3, 7]);
    let mut solver = mancala::Solver::new();
    assert_eq!(solver.best(&drawn, &mut Budget::nodes(0)), None);
    let (hole, verdict) =
        (1..).find_map(|step| solver.best(&drawn, &mut Budget::nodes(step * 1000))).unwrap();
    assert_eq!((hole.label(), verdict.value), (6, Value::Draw));

    let start = jumped(pegs::Board::Triangle, 1, &[]);
    let mut solver = pegs::Solver::new();
    assert_eq!(solver.solve(&start, &mut Budget::nodes(100)), pegs::Verdict::default());
    assert_eq!(solver.solve(&start, &mut Budget::unlimited()).wins, Some(29_760));
}

#[test]
fn triangle_wins_by_starting_and_finishing_hole() {
    let board = pegs::Board::Triangle;
    let starts: [(u32, u64, &[(u8, u64)]); 4] = [
        (1, 29_760, &[(1, 6_816), (7, 3_408), (10, 3_408), (13, 16_128)]),
        (2, 14_880, &[(2, 720), (6, 8_064), (11, 3_408), (14, 2_688)]),
        (4, 85_258, &[(3, 8_064), (4, 51_452), (9, 1_550), (12, 8_064), (15, 16_128)]),
        (5, 1_550, &[(13, 1_550)]),
    ];
    for (empty, wins, finishes) in starts {
        let start = jumped(board, empty, &[]);
        assert_eq!(pegs::Solver::new().solve(&start, &mut Budget::unlimited()).wins, Some(wins));
        for finish in board.holes() {
            let verdict =
                pegs::Solver::finishing_on(finish).solve(&start, &mut Budget::unlimited());
            let wins =
                finishes.iter().find(|case| case.0 == finish.number()).map_or(0, |case| case.1);
            assert_eq!(
                (verdict.wins, verdict.winnable, verdict.fewest_pegs),
                (Some(wins), Some(wins > 0), Some(1))
            );
            let left =
                verdict.solution.map(|jumps| replayed(start, &jumps).pegs().collect::<Vec<_>>());
            assert_eq!(left, (wins > 0).then_some(vec![finish]));
        }
    }
}

fn replayed(start: pegs::Position, jumps: &[pegs::Jump]) -> pegs::Position {
    jumps.iter().fold(start, |position, &jump| position.play(jump).unwrap())
}

/// The wins and the fewest pegs, by trying every game.
fn plain_pegs(position: pegs::Position) -> (u64, usize) {
    let left = position.pegs().count();
    let ends = position.legal_jumps().map(|jump| plain_pegs(position.play(jump).unwrap()));
    ends.fold((u64::from(left == 1), left), |a, b| (a.0 + b.0, a.1.min(b.1)))
}

/// Whether `player` can force a win within so many sowings, by trying every game.
fn plain_win(position: mancala::Position, player: Player, sowings: u8) -> bool {
    let mut wins = position
        .legal_holes()
        .map(|hole| plain_win(position.play(hole).unwrap(), player, sowings - 1));
    match position.to_move() {
        None => position.outcome() == Some(Outcome::Won(player)),
        Some(_) if sowings == 0 => false,
        Some(mover) if mover == player => wins.any(|wins| wins),
        Some(_) => wins.all(|wins| wins),
    }
}

/// The positions of a game whose moves are picked by these numbers.
fn random_game(start: mancala::Position, picks: &[usize]) -> Vec<mancala::Position> {
    let mut picks = picks.iter().cycle().take(300);
    let next = |position: &mancala::Position| {
        let holes: Vec<_> = position.legal_holes().collect();
        position
            .play(holes[picks.next()? % holes.len()])
            .ok()
            .filter(|after| after.outcome().is_none())
    };
    std::iter::successors(Some(start), next).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_cross_solver_agrees_with_a_plain_search(picks: [usize; 31]) {
        const DEPTH: u8 = 5;
        let start = mancala::Position::start(mancala::Board::Cross, Player::Two);
        for position in random_game(start, &picks).into_iter().rev().take(4) {
            let (_, verdict) = mancala::Solver::new().best(&position, &mut Budget::unlimited()).unwrap();
            let mover = position.to_move().unwrap();
            for (player, value) in [(mover, Value::Win), (mover.other(), Value::Loss)] {
                let plain = (1..=DEPTH).find(|&sowings| plain_win(position, player, sowings));
                prop_assert_eq!(plain, verdict.sowings.filter(|&sowings| verdict.value == value && sowings <= DEPTH));
            }
        }
    }

    #[test]
    fn the_pegs_solver_agrees_with_a_plain_search(numbers in prop::collection::btree_set(1..=15_u32, 1..10)) {
        for board in [pegs::Board::Triangle, pegs::Board::Triangle21] {
            let position = pegs::Position::with_pegs(board, numbers.iter().map(|&number| board.hole(number).unwrap())).unwrap();
            let verdict = pegs::Solver::new().solve(&position, &mut Budget::unlimited());
            let (wins, fewest) = plain_pegs(position);
            prop_assert_eq!((verdict.wins, verdict.fewest_pegs), (Some(wins), Some(fewest as u8)));
            prop_assert_eq!(replayed(position, &verdict.solution.unwrap()).pegs().count(), fewest);
        }
    }
}
