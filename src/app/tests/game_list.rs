//! The Games page.

use super::{Driver, LOSS, TEN_LEFT, WIN};
use crate::app::Effect;

/// From the top: a lost Triangle, an unfinished Cross, a won Cross and a lost Cross.
fn with_four_games() -> Driver {
    let mut driver = Driver::on("cross");
    driver.pick(LOSS).keys("n").pick(WIN).keys("n").pick("3");
    driver.triangle(TEN_LEFT).games_page();
    driver
}

#[test]
fn the_list_is_narrowed_by_board_and_by_result_and_keeps_its_numbers() {
    let mut driver = with_four_games();
    driver.shows("4 games");
    driver.keys("b").shows("3 of 4 games").lacks("10 pegs left");
    driver
        .keys("rr")
        .shows("1 of 4 games")
        .shows("3 15 Jan Cross");
    driver.keys("r").shows("No game has that board and result");
}

#[test]
fn the_arrows_alone_narrow_the_list() {
    let mut driver = with_four_games();
    driver.keys("↑→").shows("1 of 4 games").shows("1 move in");
    driver.keys("↓⏎").has_played("3");
}

#[test]
fn deleting_asks_first_and_only_a_yes_deletes() {
    for answer in ["n", "⎋", "⏎", "1", "d", "x"] {
        let mut driver = with_four_games();
        driver.keys("d").shows("Delete game 1");
        driver.keys(answer).shows("The game is kept");
        assert_eq!(driver.disk.games.len(), 4, "{answer}");
    }
    for answer in ["y", "→⏎"] {
        let mut driver = with_four_games();
        driver.keys("d").keys(answer).shows("The game is deleted");
        driver.games_page().lacks("10 pegs left");
        assert_eq!(driver.disk.games.len(), 3, "{answer}");
    }
}

#[test]
fn deleting_every_game_leaves_the_records_alone() {
    let mut driver = with_four_games();
    let records = driver.disk.records.clone();
    driver.keys("dydydydy").keys("m").lacks("Continue");
    assert_eq!(driver.disk.games, []);
    assert_eq!(driver.disk.records, records);
}

#[test]
fn a_game_is_exported_with_its_moves() {
    let mut driver = with_four_games();
    driver.keys("x");
    let Some(Effect::Export(export)) = driver.for_face.last() else {
        panic!("nothing was exported");
    };
    assert_eq!(export.id, driver.disk.games[0].game.id().clone());
    assert!(export.record.text.contains("12-5"), "{export:?}");
}

#[test]
fn taking_back_a_move_of_a_finished_game_leaves_that_game_as_it_ended() {
    let mut driver = Driver::on("cross");
    driver.pick(LOSS).keys("u2").games_page();
    driver.shows("2 games").shows("lost 10–17");
}

#[test]
fn the_help_gives_the_rules_of_the_game_under_the_cursor() {
    let mut driver = with_four_games();
    driver.keys("?").shows("Remove pegs until");
    driver.keys("⎋↓?").shows("Mancala on the Cross");
}
