//! The solvers, against independent values (see `../data/README.md`) and against plain unpruned searches.

use std::num::NonZeroUsize;

use boardgames_tui::Budget;
use boardgames_tui::mancala::{self, Outcome, Player, Value};
use proptest::prelude::*;
use serde_json::json;

use crate::common::{cases, numbers, seeded};
use crate::positions::{LATE_GAMES, set_out, sown};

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
        assert_eq!(
            solver.judge(&position, best, budget),
            Some(verdict),
            "{case}"
        );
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
    let (hole, verdict) = (1..)
        .find_map(|step| solver.best(&drawn, &mut Budget::nodes(step * 1000)))
        .unwrap();
    assert_eq!((hole.label(), verdict.value), (6, Value::Draw));
}

#[test]
fn margins_late_in_whole_games() {
    for (board, file) in LATE_GAMES {
        for game in cases(file) {
            let late = game["late"]["after"].as_u64().unwrap() as usize;
            assert_eq!(
                json!(margin(&sown(board, &numbers(&game["moves"])[..late]))),
                game["late"]["margin"]
            );
        }
    }
}

fn margin(position: &mancala::Position) -> Option<i8> {
    mancala::Solver::new()
        .best(position, &mut Budget::unlimited())?
        .1
        .margin
}

#[test]
fn kalah_positions_given_as_counts() {
    let mut solver = mancala::Solver::new().without_book();
    for case in cases("kalah_positions") {
        let [one, two]: [Vec<u8>; 2] = serde_json::from_value(case["holes"].clone()).unwrap();
        let end_zones = serde_json::from_value(case["end_zones"].clone()).unwrap();
        let position = set_out(mancala::Board::Kalah, [&one, &two], end_zones);
        let (_, verdict) = solver.best(&position, &mut on_every_core()).unwrap();
        assert_eq!(json!(verdict.margin), case["margin"]);
    }
}

fn on_every_core() -> Budget {
    Budget::unlimited().on_threads(NonZeroUsize::MAX)
}

#[test]
fn the_book_has_the_published_openings_and_every_move_of_three_sowings() {
    let (mut solver, start) = (mancala::Solver::new(), sown(mancala::Board::Kalah, &[]));
    let mut margins = |position: &mancala::Position| {
        let margin = |hole| solver.judge(position, hole, &mut Budget::nodes(1))?.margin;
        position
            .legal_holes()
            .map(margin)
            .collect::<Option<Vec<_>>>()
            .unwrap()
    };
    assert_eq!(margins(&start), [-14, -10, 8, -2, -8, 4]);
    let mut level = vec![start];
    for _ in 0..2 {
        let next =
            |it: mancala::Position| Vec::from_iter(it.legal_holes().flat_map(|hole| it.play(hole)));
        level = level.into_iter().flat_map(next).collect();
        level.iter().for_each(|position| _ = margins(position));
    }
    assert_eq!(
        mancala::Solver::new()
            .without_book()
            .best(&start, &mut Budget::nodes(1)),
        None
    );
}

#[test]
fn empty_capture_and_avalanche_with_three_marbles() {
    let start = |board| set_out(board, [&[3; 6], &[3; 6]], [0, 0]);
    assert_eq!(margin(&start(mancala::Board::EmptyCapture)), Some(2));
    assert_eq!(margin(&start(mancala::Board::Avalanche)), Some(14));
}

#[test]
fn an_oware_proof_allows_for_the_earlier_positions() {
    // Whole games that a repetition ended: one move earlier, the same position with no past plays on.
    let (mut solver, mut differences) = (mancala::Solver::new(), 0);
    for case in cases("oware_games")
        .iter()
        .filter(|case| case["ended_by"] == "repetition")
    {
        let mut holes = numbers(&case["moves"])
            .into_iter()
            .map(|it| mancala::Board::Oware.hole(it).unwrap());
        let (last, mut game) = (
            holes.next_back().unwrap(),
            mancala::Game::new(sown(mancala::Board::Oware, &[])),
        );
        holes.for_each(|hole| game.play(hole).unwrap());
        let mut judge = |game: &_| {
            solver
                .judge_in(game, last, &mut Budget::nodes(100_000))
                .and_then(|it| it.margin)
        };
        let (without, with) = (judge(&mancala::Game::new(*game.position())), judge(&game));
        let player = game.position().to_move().unwrap();
        game.play(last).unwrap();
        assert_eq!(with, Some(lead(game.position(), player)));
        differences += usize::from(without.is_some_and(|margin| Some(margin) != with));
    }
    assert!(differences > 0);
}

#[test]
fn kalah_with_three_marbles() {
    let start = mancala::Position::kalah(3, Player::One).unwrap();
    let (mut solver, budget) = (mancala::Solver::new(), &mut Budget::unlimited());
    let (best, verdict) = solver.best(&start, budget).unwrap();
    assert_eq!(
        (best.label(), verdict.value, verdict.margin),
        (5, Value::Win, Some(2))
    );
    let margins: Vec<_> = start
        .legal_holes()
        .map(|hole| solver.judge(&start, hole, budget).unwrap().margin.unwrap())
        .collect();
    assert_eq!(margins, [-14, -16, -10, -2, 2, 0]);
}

fn lead(position: &mancala::Position, player: Player) -> i8 {
    position.end_zone(player) as i8 - position.end_zone(player.other()) as i8
}

/// The final margin for `player`, by trying every game. `None` if that takes more than `nodes`.
fn plain_margin(game: &mancala::Game, player: Player, nodes: &mut u32) -> Option<i8> {
    *nodes = nodes.checked_sub(1)?;
    let mut margins = Vec::new();
    for hole in game.position().legal_holes() {
        let mut next = game.clone();
        next.play(hole).unwrap();
        margins.push(plain_margin(&next, player, nodes)?);
    }
    let best = if game.position().to_move() == Some(player) {
        margins.iter().max()
    } else {
        margins.iter().min()
    };
    Some(best.copied().unwrap_or(lead(game.position(), player)))
}

/// Checks the margin and the hole, if a plain search can, and says whether it could.
fn agrees(solver: &mut mancala::Solver, game: &mancala::Game) -> bool {
    let player = game.position().to_move().unwrap();
    let Some(margin) = plain_margin(game, player, &mut 30_000) else {
        return false;
    };
    let (hole, verdict) = solver.best_in(game, &mut Budget::unlimited()).unwrap();
    let mut next = game.clone();
    next.play(hole).unwrap();
    assert_eq!(
        [verdict.margin, plain_margin(&next, player, &mut 30_000)],
        [Some(margin); 2],
        "{game:?}"
    );
    true
}

#[test]
fn the_solver_agrees_with_a_plain_search_at_the_ends_of_real_oware_games() {
    let (mut solver, mut checked) = (mancala::Solver::new(), 0);
    for case in cases("oware_games") {
        let mut games = vec![mancala::Game::new(sown(mancala::Board::Oware, &[]))];
        for label in numbers(&case["moves"]) {
            let mut next = games[games.len() - 1].clone();
            next.play(mancala::Board::Oware.hole(label).unwrap())
                .unwrap();
            games.push(next);
        }
        checked += games
            .iter()
            .rev()
            .skip(1)
            .take_while(|game| agrees(&mut solver, game))
            .count();
    }
    assert!(checked >= 50, "{checked}");
}

/// Both rows, with a marble in each of these holes, counted round the board.
fn scattered(holes: &[usize], length: usize) -> [Vec<u8>; 2] {
    let count = |hole| {
        holes
            .iter()
            .filter(|&&it| it % (2 * length) == hole)
            .count() as u8
    };
    [0, length].map(|first| (first..first + length).map(count).collect())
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
    fn the_cross_solver_agrees_on_any_position(holes in prop::collection::vec(0..10_usize, 1..19), end_zones in [0..5_u8, 0..5]) {
        let [one, mut two] = scattered(&holes, 5);
        two[2] = one[2];
        if let Ok(position) = mancala::Position::new(mancala::Board::Cross, [&one, &two], end_zones, Player::One) {
            let (_, verdict) = mancala::Solver::new().best(&position, &mut Budget::unlimited()).unwrap();
            for (player, value) in [(Player::One, Value::Win), (Player::Two, Value::Loss)] {
                let plain = (1..=5).find(|&sowings| plain_win(position, player, sowings));
                prop_assert_eq!(plain, verdict.sowings.filter(|&sowings| verdict.value == value && sowings <= 5));
            }
        }
    }

    #[test]
    fn the_kalah_solver_agrees_with_a_plain_search(marbles in 3..=6_u8, picks: [usize; 31]) {
        let in_play = |position: &mancala::Position| position.row(Player::One).chain(position.row(Player::Two)).sum::<u8>();
        for (board, _) in LATE_GAMES {
            let mut solver = mancala::Solver::new();
            let game = random_game(set_out(board, [&[marbles; 6], &[marbles; 6]], [0, 0]), &picks);
            for position in game.into_iter().filter(|position| in_play(position) <= 7) {
                agrees(&mut solver, &mancala::Game::new(position));
            }
        }
    }

    #[test]
    fn the_oware_solver_agrees_with_a_plain_search(holes in prop::collection::vec(0..12_usize, 2..=4), picks: [usize; 30]) {
        let ([one, two], mut solver) = (scattered(&holes, 6), mancala::Solver::new());
        let mut game = mancala::Game::new(set_out(mancala::Board::Oware, [&one, &two], [23, 25 - holes.len() as u8]));
        for pick in picks {
            let holes: Vec<_> = game.position().legal_holes().collect();
            let Some(&hole) = holes.get(pick % holes.len().max(1)) else { break };
            agrees(&mut solver, &game);
            game.play(hole).unwrap();
        }
    }
}
