//! Playing a friend, or one of the computers that think.

use super::{RIGHT, UP, Way, cross_against};
use crate::app::Action::{Choose, Clear, Coach, Undo};
use crate::app::Message;
use crate::game::{Seat, Strength};

const THINKERS: [Strength; 3] = [Strength::Easy, Strength::Hard, Strength::Master];

#[test]
fn two_people_are_player_1_and_player_2() {
    let mut driver = cross_against(Seat::Person);
    driver.sow(5).shows("Your turn, Player 2");
    driver.lacks("Computer").lacks("CPU");
    driver.sow(8).press(Undo).has_played("5");
    driver.play("8 7 0 9 0 8").shows("Player 2 wins, 17 to 10!");
}

#[test]
fn a_thinking_opponent_says_so_and_ignores_hole_keys() {
    let mut driver = cross_against(Seat::Computer(Strength::Master));
    driver.sow(1).shows("Computer is thinking");
    driver.sow(2).has_played("1");
    driver.wait().shows("Your turn");
}

#[test]
fn undo_stops_the_opponents_thinking() {
    let mut driver = cross_against(Seat::Computer(Strength::Master));
    driver.sow(1).wait().press(Undo);
    driver.sow(1).press(Undo).has_played("");
    driver.send(Message::Tick);
    assert!(driver.search.is_none());
}

/// The moves after six turns, in each of which the player sows the hole under the cursor.
fn six_turns(strength: Strength, seed: u64, before_sowing: Way) -> String {
    let mut driver = cross_against(Seat::Computer(strength));
    driver.mancala().terms.seed = seed;
    for _ in 0..6 {
        before_sowing(&mut driver).press(Choose).wait();
    }
    driver.moves()
}

#[test]
fn a_seed_repeats_a_game_whatever_the_coach_is_asked() {
    let press_an_idle_key: Way = |driver| driver.press(Clear);
    let ask_the_coach: Way = |driver| driver.press(Coach).wait().press(Coach);
    for strength in THINKERS {
        assert_eq!(
            six_turns(strength, 1, press_an_idle_key),
            six_turns(strength, 1, ask_the_coach)
        );
    }
}

fn varies_with_the_seed(strength: Strength, before_sowing: Way) -> bool {
    let first = six_turns(strength, 1, before_sowing);
    (2..8).any(|seed| six_turns(strength, seed, before_sowing) != first)
}

#[test]
fn other_seeds_give_other_games() {
    let styles: [Way; 3] = [
        |driver| driver,
        |driver| driver.press(UP),
        |driver| driver.press(RIGHT),
    ];
    for strength in THINKERS {
        let varies = |style| varies_with_the_seed(strength, style);
        assert!(styles.into_iter().any(varies), "{strength:?}");
    }
}
