use std::time::Duration;

use super::Driver;
use crate::app::{Choice, Destination, Page};
use crate::game::{Game, History, Mancala, Seat, Strength, Variant, testing};
use crate::mancala::{self, Board, Player};
use crate::store::Speed;

/// Two people at a position, with Player 1 to move.
fn at(board: Board, rows: [&[u8]; 2], end_zones: [u8; 2]) -> Driver {
    let start = mancala::Position::new(board, rows, end_zones, Player::One).unwrap();
    let mut driver = Driver::new();
    let game = Game::<Mancala>::new(History::new(start), testing::TWO_PEOPLE);
    driver.app.open(Destination::New(game.into()));
    driver
}

#[test]
fn every_rule_set_is_played_to_its_end_and_has_records_of_its_own() {
    for board in Board::all() {
        let mut driver = Driver::new();
        driver.nodes = 20_000;
        driver
            .against(Seat::Computer(Strength::Hard))
            .open(board.rules().id);
        while !driver.mancala().is_over() {
            driver.keys("⏎.");
        }
        let title = Variant::Mancala(board).title();
        driver
            .shows(&title)
            .keys("u.r.")
            .shows("new game")
            .page(Page::Records)
            .shows("1 game finished");
        let cards = crate::text::records::Card::all(&driver.disk.records);
        let played: Vec<_> = cards
            .filter(|card| !card.rows.is_empty())
            .map(|card| card.variant)
            .collect();
        assert_eq!(played, [Variant::Mancala(board)]);
    }
}

#[test]
fn oware_explains_starving_a_grand_slam_and_a_repetition() {
    at(Board::Oware, [&[5, 0, 0, 0, 2, 1], &[0; 6]], [20, 20])
        .keys("1")
        .shows("would starve your opponent");
    let mut slam = at(
        Board::Oware,
        [&[3, 0, 0, 0, 2, 2], &[1, 2, 0, 0, 0, 0]],
        [19, 19],
    );
    slam.keys("→→→→→")
        .shows("Hole 6 is a grand slam")
        .keys("6")
        .shows("a grand slam, which captures nothing");

    let mut circle = at(
        Board::Oware,
        [&[0, 0, 0, 0, 0, 1], &[0, 0, 0, 0, 0, 1]],
        [24, 22],
    );
    circle
        .keys("66112233445")
        .shows("Hole 5 repeats a position")
        .keys("5");
    circle
        .shows("The same position came round again")
        .shows("Player 1 wins, 25 to 23");
    circle
        .keys("u")
        .shows("Your turn, Player 2")
        .keys("r")
        .shows("Player 1 wins");
}

#[test]
fn an_avalanche_is_summed_up_and_its_hint_is_the_whole_turn() {
    let mut driver = at(Board::Avalanche, [&[4; 6], &[4; 6]], [0, 0]);
    driver
        .keys("t.")
        .shows("Hint: hole 6 forces a win")
        .shows(", banks 43.");
    driver
        .keys("1")
        .shows("Player 1 sowed hole 1: the chain lifted");
}

#[test]
fn a_chain_speeds_up_and_can_be_skipped() {
    let mut driver = at(Board::Avalanche, [&[4; 6], &[4; 6]], [0, 0]);
    driver.app.setup.settings.speed = Speed::Normal;
    driver.keys("1");
    let mut pauses: Vec<Duration> = Vec::new();
    for _ in 0..40 {
        pauses.extend(driver.app.model.controls().pause());
        driver.step();
    }
    assert!(pauses.last() < pauses.first());
    driver.now += Duration::from_secs(2);
    driver.keys("⏎").shows("the chain lifted");
}

#[test]
fn avalanche_is_dealt_afresh_each_game_and_a_deal_is_no_help() {
    let mut driver = Driver::on("avalanche");
    let game = |driver: &mut Driver| driver.mancala().clone();
    let (first, second) = (game(&mut driver), game(driver.keys("n")));
    assert!(first.terms.is_dealt && second.terms.is_dealt && first.now() != second.now());
    assert!(!second.credit().is_helped && driver.disk.games.is_empty());
    assert!(
        !game(driver.open("kalah")).terms.is_dealt
            && game(driver.change(Choice::Deal).open("kalah"))
                .terms
                .is_dealt
    );
    assert!(
        !game(driver.change(Choice::Deal).open("avalanche"))
            .terms
            .is_dealt
    );
}
