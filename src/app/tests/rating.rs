//! The rating: what moves it, and that a loss cannot be dodged.

use super::{DRAW, Driver, LOSS, WIN, Way, board_named, cross_against};
use crate::app::Action::{
    BestLine, Choose, Coach, Delete, EvenGame, Hint, Menu, New, Review, Undo, Yes,
};
use crate::app::{Choice, Destination};
use crate::game::{Seat, Strength};
use crate::learn::is_losing_rated_game;
use crate::store::Speed;

impl Driver {
    /// The rating that is on the disk, and its number of games.
    fn rating_on(&self, board: &str) -> Option<(i32, u32)> {
        let rating = &self.disk.ratings.on(board_named(board))?.rating;
        Some((rating.points(), rating.games))
    }
}

#[test]
fn a_game_without_help_moves_the_rating_once() {
    for (holes, rating, shown) in [
        (WIN, 1175, "1175 (+175)"),
        (DRAW, 1000, "1000 (+0)"),
        (LOSS, 825, "825 (-175)"),
    ] {
        let mut driver = Driver::on("cross");
        driver.play(holes).wait().shows(shown);
        assert_eq!(driver.rating_on("cross"), Some((rating, 1)));
        driver.press(Undo).play(&holes[holes.len() - 1..]).wait();
        assert_eq!(driver.rating_on("cross"), Some((rating, 1)));
    }
}

#[test]
fn a_game_with_help_or_against_a_person_is_not_rated() {
    let mut helped = Driver::on("cross");
    helped.press(Hint).wait().play(WIN).wait().shows("You win");
    helped.press(EvenGame).shows("with no help");
    assert_eq!(helped.rating_on("cross"), None);

    let mut friends = cross_against(Seat::Person);
    friends.play(super::LOST_GAME).shows("Player 2 wins");
    assert_eq!(friends.rating_on("cross"), None);
}

#[test]
fn one_key_starts_a_game_against_the_even_level_and_remembers_it() {
    let mut driver = Driver::on("cross");
    driver.play(WIN).wait();
    let level = driver
        .disk
        .ratings
        .on(board_named("cross"))
        .unwrap()
        .even_level();
    driver
        .shows(&format!("p {}", level.name()))
        .press(EvenGame)
        .has_played("");
    assert_eq!(
        driver.mancala().terms.seats.two,
        Seat::Computer(Strength::Level(level))
    );
    assert_eq!(
        driver.disk.settings.opponent,
        Seat::Computer(Strength::Level(level))
    );
    driver
        .sow(1)
        .wait()
        .reopened()
        .press(Choose)
        .shows("against Level");
}

/// A game of Oware against Hard, in which the player has sown the hole under the cursor until the
/// game was clearly lost.
fn losing() -> Driver {
    let mut driver = Driver::new();
    driver.nodes = 300_000;
    driver.against(Seat::Computer(Strength::Hard)).open("oware");
    while !is_losing_rated_game(&driver.game().unwrap()) {
        assert!(!driver.game().unwrap().is_over());
        driver.press(Choose).wait();
    }
    driver
}

#[test]
fn every_way_out_of_a_lost_game_warns_first_and_then_rates_it_as_a_loss() {
    let stay: Way = |driver| driver;
    let ways: [(Way, Way); 8] = [
        (stay, |driver| driver.press(Hint)),
        (stay, |driver| driver.press(Coach)),
        (stay, |driver| driver.press(BestLine)),
        (stay, |driver| driver.press(Undo)),
        (stay, |driver| driver.press(Review)),
        (stay, |driver| driver.press(New)),
        (|driver| driver.press(Menu), |driver| driver.press(Review)),
        (
            |driver| driver.change(Choice::Opponent).point_at("oware"),
            |driver| driver.press(Choose),
        ),
    ];
    for (index, (prepare, ask)) in ways.into_iter().enumerate() {
        let mut driver = losing();
        let games = driver.disk.games.clone();
        ask(prepare(&mut driver)).shows("rates it as a loss");
        assert_eq!(
            (driver.rating_on("oware"), &driver.disk.games),
            (None, &games),
            "{index}"
        );
        ask(&mut driver);
        let (rating, games) = driver.rating_on("oware").unwrap();
        assert!(rating < 1000 && games == 1, "{index}");
    }
}

#[test]
fn deleting_a_lost_game_says_what_it_costs() {
    let mut driver = losing();
    driver
        .games_page()
        .press(Delete)
        .shows("will be rated as a loss");
    assert_eq!(driver.rating_on("oware"), None);
    driver.press(Yes).shows("Rated as a loss");
    assert_eq!(driver.rating_on("oware").unwrap().1, 1);
    driver.progress_page().shows("Mancala · Oware");
}

#[test]
fn a_game_that_was_given_up_can_be_finished_and_is_not_rated_again() {
    let mut driver = losing();
    assert!(
        driver
            .app
            .farewell()
            .unwrap()
            .contains("rates it as a loss")
    );
    // The command line asks nothing.
    driver.app.open(Destination::Fresh(board_named("oware")));
    driver.press(Menu);
    let conceded = driver.rating_on("oware").unwrap();

    let mut driver = driver.reopened();
    driver.games_page().press(Choose);
    while !driver.game().unwrap().is_over() {
        driver.press(Choose).wait();
    }
    assert_eq!(
        (driver.rating_on("oware"), driver.disk.records.finished()),
        (Some(conceded), 1)
    );
}

#[test]
fn a_game_that_is_still_open_is_left_with_no_warning_and_no_loss() {
    let mut driver = Driver::on("kalah");
    driver.sow(1).wait().press(New).has_played("");
    driver.sow(2).wait().press(Undo).has_played("");
    assert_eq!(driver.rating_on("kalah"), None);
}

#[test]
fn a_warning_covers_only_what_was_asked_for() {
    let mut driver = losing();
    driver.press(Hint).press(New).shows("rates it as a loss");
    assert_eq!(driver.rating_on("oware"), None);
}

#[test]
fn a_coach_that_was_turned_on_elsewhere_stays_out_of_a_lost_game() {
    let mut driver = losing();
    driver.press(Menu).press(Coach);
    let mut driver = driver.reopened();
    driver.press(Choose).wait().shows("The coach is off");
    assert_eq!(driver.rating_on("oware"), None);
}

#[test]
fn an_undo_in_a_finished_game_warns_of_the_lost_one_that_it_displaces() {
    let mut driver = losing();
    let lost_game = driver.disk.games[0].clone();
    while !driver.game().unwrap().is_over() {
        driver.press(Choose).wait();
    }
    let mut disk = driver.disk.clone();
    disk.games.insert(0, lost_game);
    disk.games[0].game.set_id("another".parse().unwrap());

    let mut driver = Driver::with(disk, Speed::Off);
    driver
        .app
        .open(Destination::Saved(driver.disk.games[1].game.clone()));
    driver.press(Undo).shows("rates it as a loss");
    assert_eq!(driver.rating_on("oware").unwrap().1, 1);
}
