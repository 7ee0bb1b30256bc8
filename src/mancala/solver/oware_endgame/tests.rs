use std::thread;
use std::time::Duration;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::level::{Level, Numbering};
use super::*;
use crate::mancala::{Board, Detail, Game, Position, Solver, Value};
use crate::search::Cache;

const MARBLES: usize = 8;

/// With so little memory, the table stops soon after `MARBLES`.
fn with_table(budget: Budget) -> Budget {
    budget.within(2).with_cache(Cache::in_folder(None))
}

fn levels() -> Vec<&'static Level> {
    loop {
        let levels = keeper::ready_levels(&with_table(Budget::unlimited()));
        if levels.len() > MARBLES {
            return levels;
        }
        thread::sleep(Duration::from_millis(10));
    }
}

/// A close ending, after some moves at random that may well return.
fn any_ending(marbles: usize, random: &mut Pcg32) -> Option<Game> {
    let mut holes = [0; 12];
    for _ in 0..marbles {
        holes[random.next_u32() as usize % holes.len()] += 1;
    }
    let first_zone = 24 - (marbles / 2) as u8 - 1 + (random.next_u32() % 3) as u8;
    let end_zones = [first_zone, 48 - marbles as u8 - first_zone];
    let start = Position::new(
        Board::Oware,
        [&holes[..6], &holes[6..]],
        end_zones,
        Player::One,
    );
    let mut game = Game::new(start.ok()?);
    for _ in 0..random.next_u32() % 4 * 9 {
        let legal: Vec<_> = game.position().legal_holes().collect();
        game.play(legal[(random.next_u32() as usize).checked_rem(legal.len())?])
            .ok()?;
    }
    game.position().to_move().map(|_| game)
}

fn value(game: &Game, mut budget: Budget) -> Option<Value> {
    let mover = game.position().to_move()?;
    let verdict = Solver::new().verdict(Detail::Value, game, mover, &mut budget);
    Some(verdict.ok()?.value)
}

#[test]
fn positions_are_numbered_one_to_one_and_moves_are_taken_back_exactly() {
    // With 13 marbles some sowings go right round.
    for (marbles, step) in [(5, 1), (13, 499)] {
        let numbering = Numbering::new(marbles);
        for number in (0..numbering.count).step_by(step) {
            let position = numbering.position(number);
            assert_eq!(numbering.number(position), number);
            position.each_quiet_predecessor(|before| {
                assert!(before.moves().any(|after| after == position))
            });
            for after in position
                .moves()
                .filter(|after| after.in_play() == marbles as i32)
            {
                let mut times_found = 0;
                after.each_quiet_predecessor(|before| times_found += u32::from(before == position));
                assert_eq!(times_found, 1);
            }
        }
    }
}

#[test]
fn the_two_shares_never_exceed_the_marbles_and_with_five_they_are_all_of_them() {
    for (marbles, level) in (0..).zip(levels()) {
        for [mover, waiter] in &level.shares {
            let both = mover.with_no_past() + waiter.with_no_past();
            assert!(both == marbles || (both < marbles && marbles > 5));
        }
    }
}

#[test]
fn the_table_agrees_with_a_search_that_has_none_whatever_came_before() {
    levels();
    let mut random = Pcg32::new(28, 0);
    let mut compared = 0;
    for marbles in (2..=MARBLES).cycle().take(900) {
        if let Some(game) = any_ending(marbles, &mut random)
            && let Some(plain) = value(&game, Budget::nodes(30_000))
            && let Some(by_table) = value(&game, with_table(Budget::nodes(30_000)))
        {
            assert_eq!(by_table, plain, "{game:?}");
            compared += 1;
        }
    }
    assert!(compared > 300, "{compared}");
}

/// A wrong bound, or a plan that went in circles, would show as a worse result than was promised.
#[test]
fn a_proved_result_is_reached_against_any_defence() {
    levels();
    let mut random = Pcg32::new(29, 0);
    let mut promises = 0;
    for _ in 0..300 {
        let Some(mut game) = any_ending(MARBLES, &mut random) else {
            continue;
        };
        let Some(promised @ (Value::Win | Value::Draw)) =
            value(&game, with_table(Budget::nodes(10)))
        else {
            continue;
        };
        let player = game.position().to_move().unwrap();
        let mut solver = Solver::new();
        while let Some(mover) = game.position().to_move() {
            let legal: Vec<_> = game.position().legal_holes().collect();
            let hole = if mover == player {
                let mut budget = with_table(Budget::nodes(3_000_000));
                let best = solver.best_of_all(Detail::Value, &game, &mut budget);
                best.unwrap_or_else(|| panic!("the {promised:?} was lost in {game:?}"))
                    .0
            } else {
                legal[random.next_u32() as usize % legal.len()]
            };
            game.play(hole).unwrap();
        }
        assert!(Value::of_lead(game.position().lead(player)) >= promised);
        promises += 1;
    }
    assert!(promises > 50, "{promises}");
}
