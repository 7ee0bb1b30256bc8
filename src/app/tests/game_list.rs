//! The Games page.

use super::{DOWN, Driver, LOSS, LOST_GAME, RIGHT, TEN_LEFT, UP, WIN, Way};
use crate::app::Action::{
    Back, Choose, Delete, Export, Help, Menu, NarrowByBoard, NarrowByResult, New, Redo, Review,
    Scroll, Undo, Yes,
};
use crate::app::Effect;
use crate::app::keys::TO_THE_END;

/// From the top: a lost Triangle, an unfinished Cross, a won Cross and a lost Cross.
fn with_four_games() -> Driver {
    let mut driver = Driver::on("cross");
    driver.play(LOSS);
    driver.press(New).play(WIN);
    driver.press(New).sow(3);
    driver.play_triangle(TEN_LEFT).games_page();
    driver
}

/// From the top: a lost Triangle, an unfinished Cross, and a Cross that was lost twice over.
fn with_three_games() -> Driver {
    let mut driver = Driver::on("cross");
    driver.play(LOSS).press(Undo).press(Redo).wait();
    driver.press(New).sow(3);
    driver.play_triangle(TEN_LEFT).games_page();
    driver
}

#[test]
fn the_latest_games_are_listed_and_any_opens_in_the_review() {
    let mut driver = with_three_games();
    driver.shows("2 15 Jan Cross, Classic").shows("1 move in");
    driver.shows("10 pegs left").shows("lost 10–17");

    driver.press(DOWN).press(Review);
    driver.shows("Review").has_played("3");
    driver.press(Back).choose(3);
    driver.shows("Review").has_played(LOST_GAME);
    driver.press(Back).shows("▸ 3");
}

#[test]
fn the_oldest_of_hundreds_of_games_can_be_reached() {
    let mut driver = with_three_games();
    driver.open("triangle");
    for _ in 0..200 {
        driver.press(New).leave_empty(5).play(TEN_LEFT);
    }
    driver.games_page().press(Scroll(TO_THE_END));
    driver.shows("203 15 Jan Cross");
    driver.choose(203).shows("Review");
}

#[test]
fn the_list_is_narrowed_by_board_and_by_result_and_keeps_its_numbers() {
    let mut driver = with_four_games();
    driver.shows("4 games");
    driver.press(NarrowByBoard);
    driver.shows("3 of 4 games").lacks("10 pegs left");
    driver.press_times(NarrowByResult, 2);
    driver.shows("1 of 4 games").shows("3 15 Jan Cross");
    driver.press(NarrowByResult);
    driver.shows("No game has that board and result");
}

#[test]
fn the_arrows_alone_narrow_the_list() {
    let mut driver = with_four_games();
    driver.press(UP).press(RIGHT);
    driver.shows("1 of 4 games").shows("1 move in");
    driver.press(DOWN).press(Choose).has_played("3");
}

#[test]
fn deleting_asks_first_and_any_key_but_a_yes_keeps_the_game() {
    for answer in ["n", "⎋", "⏎", "1", "d", "x"] {
        let mut driver = with_four_games();
        driver.press(Delete).shows("Delete game 1");
        driver.type_keys(answer).shows("The game is kept");
        assert_eq!(driver.disk.games.len(), 4, "{answer}");
    }
}

#[test]
fn a_yes_deletes_the_game() {
    let by_letter: Way = |driver| driver.press(Yes);
    let by_arrow: Way = |driver| driver.press(RIGHT).press(Choose);
    for say_yes in [by_letter, by_arrow] {
        let mut driver = with_four_games();
        say_yes(driver.press(Delete)).shows("The game is deleted");
        driver.games_page().lacks("10 pegs left");
        assert_eq!(driver.disk.games.len(), 3);
    }
}

#[test]
fn deleting_every_game_leaves_the_records_alone() {
    let mut driver = with_four_games();
    let records = driver.disk.records.clone();
    for _ in 0..4 {
        driver.press(Delete).press(Yes);
    }
    driver.press(Menu).lacks("Continue");
    assert_eq!(driver.disk.games, []);
    assert_eq!(driver.disk.records, records);
}

#[test]
fn a_game_is_exported_with_its_moves() {
    let mut driver = with_four_games();
    driver.press(Export);
    let Some(Effect::Export(export)) = driver.for_face.last() else {
        panic!("nothing was exported");
    };
    assert_eq!(&export.id, driver.disk.games[0].game.id());
    assert!(export.record.text.contains("12-5"), "{export:?}");
}

#[test]
fn taking_back_a_move_of_a_finished_game_leaves_that_game_as_it_ended() {
    let mut driver = Driver::on("cross");
    driver.play(LOSS).press(Undo).sow(2);
    driver.games_page().shows("2 games").shows("lost 10–17");
}

#[test]
fn the_help_gives_the_rules_of_the_game_under_the_cursor() {
    let mut driver = with_four_games();
    driver.press(Help).shows("Remove pegs until").press(Back);
    driver.press(DOWN).press(Help).shows("Mancala on the Cross");
}
