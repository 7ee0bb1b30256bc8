//! The solvers, against independent values (see `data/README.md`) and against plain unpruned searches.

mod reference;

use std::collections::HashMap;
use std::num::NonZeroUsize;

use boardgames_tui::mancala::{self, Outcome, Player, Value};
use boardgames_tui::{Budget, pegs};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reference::{LATE_GAMES, cases, jumped, numbers, set_out, sown};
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
