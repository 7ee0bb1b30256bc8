//! The rules on every board, and the largest board and margins that the types must hold.

use proptest::prelude::*;

use super::waypoint::MAX_WAYPOINTS;
use super::*;
use crate::search::Budget;

const LARGEST: Board = Board::NineHoles;

fn sow(position: Position, label: u32) -> Position {
    let hole = position.board().hole(label).unwrap();
    position.play(hole).unwrap()
}

fn row(position: &Position, player: Player) -> Vec<u8> {
    position.row(player).collect()
}

/// The largest board, with Player 1 to move.
fn set_out(rows: [&[u8]; 2], end_zones: [u8; 2]) -> Position {
    Position::new(LARGEST, rows, end_zones, Player::One).unwrap()
}

fn all_marbles(position: &Position) -> u32 {
    position.bowls.iter().copied().map(u32::from).sum()
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn marbles_are_conserved(labels in prop::collection::vec(0..10_u32, 0..300)) {
        for board in Board::all().chain([LARGEST]) {
            let start = Position::start(board, Player::One);
            let mut position = start;
            for &label in &labels {
                if let Ok(after) = board.hole(label).and_then(|hole| position.play(hole)) {
                    position = after;
                }
                prop_assert_eq!(all_marbles(&position), all_marbles(&start));
            }
        }
    }
}

#[test]
fn a_hole_from_another_board_is_refused() {
    let board = Board::Kalah;
    let start = Position::start(board, Player::Two);
    for label in [0, 7, 9] {
        let hole_of_the_cross = Board::Cross.hole(label).unwrap();
        let refusal = IllegalSowing::NoSuchHole { board, label };
        assert_eq!(start.play(hole_of_the_cross), Err(refusal));
    }
}

#[test]
fn only_the_cross_takes_ten_for_zero() {
    assert_eq!(Board::Cross.hole(10).map(Hole::label), Ok(0));
    assert_eq!(LARGEST.hole(9).map(Hole::label), Ok(9));
    assert!(LARGEST.hole(10).is_err());
}

#[test]
fn the_largest_board_has_the_longest_path_and_162_marbles() {
    let start = Position::start(LARGEST, Player::One);
    assert_eq!(LARGEST.waypoints().count(), MAX_WAYPOINTS);
    assert_eq!(start.in_play(), 162);
    assert_eq!(start.at_stake(), 162);
}

#[test]
fn one_marble_too_many_is_refused() {
    let crowded = Position::new(LARGEST, [&[9; 9], &[9; 9]], [1, 0], Player::One);
    let refusal = BadPosition::Total {
        board: LARGEST,
        found: 163,
    };
    assert_eq!(crowded, Err(refusal));
}

#[test]
fn nine_marbles_from_the_first_hole_earn_another_turn() {
    let after = sow(Position::start(LARGEST, Player::Two), 1);
    assert_eq!(
        row(&after, Player::Two),
        [0, 10, 10, 10, 10, 10, 10, 10, 10]
    );
    assert_eq!(after.end_zone(Player::Two), 1);
    assert_eq!(after.to_move(), Some(Player::Two));
}

#[test]
fn a_sowing_of_eight_laps_skips_only_the_opponents_end_zone() {
    let own = [0, 0, 0, 0, 0, 0, 0, 0, 161];
    let other = [0, 0, 0, 0, 0, 0, 0, 0, 1];
    let after = sow(set_out([&own, &other], [0, 0]), 9);
    // A lap takes 19 marbles, so nine are left for the end zone and the next eight holes.
    assert_eq!(row(&after, Player::One), [8; 9]);
    assert_eq!(row(&after, Player::Two), [9; 9]);
    assert_eq!(after.end_zone(Player::One), 9);
    assert_eq!(after.end_zone(Player::Two), 0);
}

#[test]
fn a_capture_reaches_the_far_end_of_the_path() {
    let own = [0, 0, 0, 0, 0, 0, 0, 0, 11];
    let other = [0, 0, 0, 0, 0, 0, 0, 0, 151];
    // The last marble comes round to Player 1's empty first hole, which faces the 151.
    let after = sow(set_out([&own, &other], [0, 0]), 9);
    assert_eq!(after.lead(Player::One), 154 - 8);
    assert_eq!(after.outcome(), Some(Outcome::Won(Player::One)));
}

#[test]
fn the_largest_board_is_dealt_four_marbles_a_hole() {
    let deal = Position::deal(LARGEST, 1, Player::One).unwrap();
    assert_eq!(deal.in_play(), 4 * 18);
}

#[test]
fn the_lookahead_sees_a_lead_above_127() {
    // The only move empties Player 1's row, which ends the game.
    let own = [0, 0, 0, 0, 0, 0, 0, 0, 1];
    let other = [2, 0, 0, 0, 0, 0, 0, 0, 0];
    for (end_zones, final_lead) in [([155, 4], 150), ([4, 155], -152)] {
        let game = Game::new(set_out([&own, &other], end_zones));
        let holes = [LARGEST.hole(9).unwrap()];
        let outlook = guess(&game, &holes, &mut Budget::nodes(100));
        let (_, estimate) = outlook.best().unwrap();
        assert_eq!(estimate.lead(), final_lead);
    }
}

/// The final margin for `player` against best play, by trying every game.
fn plain_margin(position: &Position, player: Player) -> i32 {
    let margins = position
        .sowings()
        .map(|sowing| plain_margin(&sowing.after, player));
    let best = if position.to_move() == Some(player) {
        margins.max()
    } else {
        margins.min()
    };
    best.unwrap_or(position.lead(player))
}

/// Checks what the solver says of the position and of each of its moves, and returns the margin.
fn solve_and_check(position: Position) -> i32 {
    let mut solver = Solver::new();
    let budget = &mut Budget::unlimited();
    let margin_after = |hole| plain_margin(&position.play(hole).unwrap(), Player::One);
    let margin = plain_margin(&position, Player::One);

    let (best, verdict) = solver.best(&position, budget).unwrap();
    assert_eq!(verdict.value, Value::of_lead(margin));
    assert_eq!(verdict.wide_margin.map(i32::from), Some(margin));
    assert_eq!(verdict.margin, i8::try_from(margin).ok());
    assert_eq!(margin_after(best), margin);

    for hole in position.legal_holes() {
        let verdict = solver.judge(&position, hole, budget).unwrap();
        assert_eq!(verdict.wide_margin.map(i32::from), Some(margin_after(hole)));
    }
    margin
}

#[test]
fn margins_on_either_side_of_127_agree_with_a_plain_search() {
    let own = [0, 0, 0, 0, 0, 1, 2, 0, 1];
    let other = [0, 0, 1, 0, 0, 0, 0, 2, 1];
    let margin_with = |end_zones| solve_and_check(set_out([&own, &other], end_zones));
    assert!(margin_with([154, 0]) > 127);
    assert!(margin_with([0, 154]) < -128);
    // From one of these to the next, the margin crosses what a byte can hold.
    for banked in 136..=146 {
        margin_with([banked, 154 - banked]);
        margin_with([154 - banked, banked]);
    }
}

#[test]
fn the_solver_finds_a_capture_that_wins_by_more_than_127() {
    let own = [0, 0, 0, 0, 0, 0, 1, 0, 1];
    let other = [0, 158, 0, 0, 0, 0, 0, 0, 0];
    // Hole 7 captures the 158 at once, but hole 9 first banks a marble and keeps the turn.
    assert_eq!(solve_and_check(set_out([&own, &other], [1, 1])), 160);
}
