use super::*;
use crate::mancala::{Player, Solver, Value};
use crate::pegs;
use crate::text::words::joined;

fn puzzles(variant: Variant, seeds: u64) -> impl Iterator<Item = (Level, Puzzle)> {
    let recipes = (1..=5).flat_map(move |level| {
        (0..seeds).map(move |seed| Recipe {
            variant,
            level: Level(level),
            seed,
            date: None,
        })
    });
    recipes.map(|recipe| (recipe.level, recipe.make(&mut Budget::unlimited()).unwrap()))
}

#[test]
fn in_mancala_just_one_hole_wins_and_the_solution_is_best_play() {
    for board in Recipe::MANCALA {
        let (mut solver, mut lengths) = (Solver::new(), [0; 5]);
        for (level, puzzle) in puzzles(Variant::Mancala(board), 3) {
            let mut history = puzzle.game().history;
            for &step in &puzzle.solution {
                let now = *history.mancala().unwrap().position();
                let mut judge = |hole| {
                    (
                        Move::Sow(hole),
                        solver.judge(&now, hole, &mut Budget::unlimited()).unwrap(),
                    )
                };
                let each: Vec<_> = now.legal_holes().map(&mut judge).collect();
                let winners: Vec<_> = each
                    .iter()
                    .filter(|it| it.1.value == Value::Win)
                    .map(|it| it.0)
                    .collect();
                assert!(history.has_moves() || each.len() >= 3 && winners == [step]);
                let played = each.iter().find(|it| it.0 == step).unwrap().1;
                assert_eq!(
                    played.value == Value::Win,
                    now.to_move() == Some(Player::One)
                );
                assert_eq!(
                    solver.best(&now, &mut Budget::unlimited()).unwrap().1,
                    played
                );
                history.play(step).unwrap();
            }
            assert!(board != Board::Cross || history.now().result(Player::One) == Some(Value::Win));
            lengths[usize::from(level.0 - 1)] += puzzle.solution.len();
        }
        assert!(lengths.is_sorted(), "{lengths:?}");
    }
}

/// By the public rules, with nothing remembered.
fn chance(position: &pegs::Position) -> f64 {
    let each: Vec<_> = position
        .legal_jumps()
        .map(|jump| chance(&position.play(jump).unwrap()))
        .collect();
    if position.count() == 1 {
        1.0
    } else {
        each.iter().sum::<f64>() / each.len().max(1) as f64
    }
}

#[test]
fn in_pegs_the_solution_wins_and_the_odds_are_exact_and_rise_with_the_level() {
    for board in pegs::Board::all() {
        let mut odds = Vec::new();
        for (_, puzzle) in puzzles(Variant::Pegs(board), 1) {
            let mut history = puzzle.game().history;
            puzzle
                .solution
                .iter()
                .for_each(|&step| _ = history.play(step).unwrap());
            assert_eq!(history.now().result(Player::One), Some(Value::Win));
            if let Position::Pegs(start) = puzzle.start
                && start.count() <= 8
            {
                assert_eq!(puzzle.odds, Some((1.0 / chance(&start)).round() as u64));
            }
            odds.push(puzzle.odds);
        }
        assert!(odds.is_sorted() && odds[4] >= Some(500));
    }
}

/// These must never change: people compare their results across machines and releases.
#[test]
fn a_week_of_daily_puzzles_is_pinned() {
    let describe = |day| {
        let recipe = Recipe::daily(Date::from_ordinal_date(2027, day).unwrap());
        let solution = recipe.make(&mut Budget::unlimited()).unwrap().solution;
        format!(
            "{} {}: {}",
            recipe.variant.id(),
            recipe.level.0,
            joined(solution.iter().map(|it| it.code()), " ")
        )
    };
    assert_eq!(
        Vec::from_iter((4..=11).map(describe)),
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
