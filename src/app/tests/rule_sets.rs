//! What is special about each rule set of Mancala.

use std::time::Duration;

use super::{Driver, RIGHT};
use crate::app::Action::{Choose, Hint, New, Redo, Undo};
use crate::app::{Choice, Destination};
use crate::game::{Game, History, Mancala, Seat, Strength, Variant, testing};
use crate::mancala::{self, Board, Player};
use crate::store::Speed;
use crate::text::records::Card;

/// Two people at a position, with Player 1 to move.
fn at(board: Board, rows: [&[u8]; 2], end_zones: [u8; 2]) -> Driver {
    let start = mancala::Position::new(board, rows, end_zones, Player::One).unwrap();
    let mut driver = Driver::new();
    let game = Game::<Mancala>::new(History::new(start), testing::TWO_PEOPLE);
    driver.app.open(Destination::New(game.into()));
    driver
}

fn even_avalanche() -> Driver {
    at(Board::Avalanche, [&[4; 6], &[4; 6]], [0, 0])
}

fn boards_with_records(driver: &Driver) -> Vec<Variant> {
    Card::all(&driver.disk)
        .filter(|card| !card.rows.is_empty())
        .map(|card| card.variant)
        .collect()
}

#[test]
fn every_rule_set_is_played_to_its_end_and_has_records_of_its_own() {
    for board in Board::all() {
        let variant = Variant::Mancala(board);
        let mut driver = Driver::new();
        driver.nodes = 20_000;
        driver.against(Seat::Computer(Strength::Hard));
        driver.open(board.rules().id);
        while !driver.mancala().is_over() {
            driver.press(Choose).wait();
        }
        driver.shows(&variant.title());
        driver.press(Undo).wait();
        driver.press(Redo).wait().shows("new game");
        driver.progress_page().shows("1 game finished");
        assert_eq!(boards_with_records(&driver), [variant]);
    }
}

#[test]
fn oware_refuses_to_starve_the_opponent() {
    let mut driver = at(Board::Oware, [&[5, 0, 0, 0, 2, 1], &[0; 6]], [20, 20]);
    driver.sow(1).shows("would starve your opponent");
}

#[test]
fn oware_explains_a_grand_slam() {
    let mut driver = at(
        Board::Oware,
        [&[3, 0, 0, 0, 2, 2], &[1, 2, 0, 0, 0, 0]],
        [19, 19],
    );
    driver.press_times(RIGHT, 5).shows("Hole 6 is a grand slam");
    driver.sow(6).shows("a grand slam, which captures nothing");
}

#[test]
fn oware_ends_when_a_position_comes_round_again() {
    let one_marble = [0, 0, 0, 0, 0, 1];
    let mut driver = at(Board::Oware, [&one_marble, &one_marble], [24, 22]);
    driver.play("6 6 1 1 2 2 3 3 4 4 5");
    driver.shows("Hole 5 repeats a position");
    driver.sow(5).shows("The same position came round again");
    driver.shows("Player 1 wins, 25 to 23");
    driver.press(Undo).shows("Your turn, Player 2");
    driver.press(Redo).shows("Player 1 wins");
}

#[test]
fn an_avalanche_is_summed_up_and_its_hint_is_the_whole_turn() {
    let mut driver = even_avalanche();
    driver.press(Hint).wait();
    driver.shows("Hint: hole 6 forces a win");
    driver.shows(", banks 43.");
    driver.sow(1);
    driver.shows("Player 1 sowed hole 1: the chain lifted");
}

#[test]
fn a_chain_speeds_up_and_can_be_skipped() {
    let mut driver = even_avalanche();
    driver.app.setup.settings.speed = Speed::Normal;
    driver.sow(1);
    let mut pauses = Vec::new();
    for _ in 0..40 {
        if let Some(pause) = driver.app.model.controls().pause() {
            pauses.push(pause);
        }
        driver.step();
    }
    assert!(pauses.last() < pauses.first());

    driver.now += Duration::from_secs(2);
    driver.press(Choose).shows("the chain lifted");
}

#[test]
fn avalanche_is_dealt_afresh_each_game_and_a_deal_is_no_help() {
    let mut driver = Driver::on("avalanche");
    let first = driver.mancala().clone();
    let second = driver.press(New).mancala().clone();
    assert!(first.terms.is_dealt);
    assert!(second.terms.is_dealt);
    assert_ne!(first.now(), second.now());
    assert!(!second.credit().is_helped);
    assert!(driver.disk.games.is_empty());
}

#[test]
fn the_settings_can_deal_kalah_and_set_avalanche_out_evenly() {
    let mut driver = Driver::on("avalanche");
    assert!(!driver.open("kalah").mancala().terms.is_dealt);
    driver.change(Choice::Deal);
    assert!(driver.open("kalah").mancala().terms.is_dealt);
    driver.change(Choice::Deal);
    assert!(!driver.open("avalanche").mancala().terms.is_dealt);
}

fn one_move_from_a_tuzdyk() -> Driver {
    let rows: [&[u8]; 2] = [&[2, 4, 1, 0, 3, 1, 6, 2, 2], &[4, 6, 2, 8, 4, 10, 6, 4, 5]];
    at(Board::Toguz, rows, [46, 46])
}

#[test]
fn toguz_says_when_a_hole_becomes_a_tuzdyk_and_undo_gives_it_back() {
    let mut driver = one_move_from_a_tuzdyk();
    driver.sow(7).shows("tuzdyk");
    assert_eq!(driver.mancala().now().tuzdyk_labels(), [Some(3), None]);
    driver.press(Undo);
    assert_eq!(driver.mancala().now().tuzdyk_labels(), [None, None]);
}
