//! Games, choices and records outlast the run, even on a disk that fails.

use serde_json::{Value, json};

use super::{DRAW, Driver, LOSS, NEARLY_WON, WIN, Way, animated, triangle_after};
use crate::app::Action::{Back, BestLine, Choose, Coach, Edit, Help, Hint, Menu, New, Redo, Undo};
use crate::app::{Choice, Message};
use crate::game::{Seat, Strength};
use crate::store::{self, Data, Speed, Trouble};

/// The first record, as `stats --json` gives it.
fn record(driver: &Driver) -> Value {
    store::records_json(&driver.disk.records)[0].take()
}

#[test]
fn the_menu_opens_on_continue_with_the_undo_and_redo_history() {
    let mut first_run = Driver::on("cross");
    first_run.play("3 5 2").press(Undo);

    let mut driver = first_run.reopened();
    driver.shows("▸ 0 Continue");
    driver.shows("Mancala · Cross: 4 moves in, against Classic");
    driver.press(Choose).has_played("3 5 7 0");
    driver.press(Redo).has_played("3 5 7 0 2");
    driver.press(Undo).press(Undo).has_played("3");
}

#[test]
fn a_quit_in_the_middle_of_the_computers_turn_resumes_that_turn() {
    let mut driver = animated("cross", Speed::Normal);
    driver.sow(5);
    while driver.moves() != "5 8 7 0" {
        driver.reopened().press(Choose).has_played("5 8 7 0");
        driver.send(Message::Tick);
    }
}

#[test]
fn choices_are_remembered() {
    let mut driver = Driver::at(Speed::Normal);
    driver.change(Choice::Opponent);
    driver.change(Choice::Speed);
    driver.change(Choice::Coach);

    let settings = driver.disk.settings;
    assert_eq!(settings.opponent, Seat::Computer(Strength::Hard));
    assert_eq!(settings.speed, Speed::Slow);
    assert!(settings.coach);
}

#[test]
fn wins_draws_losses_and_streaks_are_tallied() {
    let mut driver = Driver::on("cross");
    for game in [WIN, WIN, DRAW, LOSS, WIN] {
        driver.play(game).press(New);
    }
    let record = record(&driver);
    assert_eq!(record["wins"], 3);
    assert_eq!(record["draws"], 1);
    assert_eq!(record["losses"], 1);
    assert_eq!(record["streak"], 1);
    assert_eq!(record["best_streak"], 2);
    assert_eq!(record["helped"], false);
    assert_eq!(driver.disk.games.len(), 5);
}

/// Wins the Triangle from hole 1, and says whether the win was counted as helped.
fn is_helped(before_the_last_jump: Way) -> bool {
    let mut driver = triangle_after(NEARLY_WON);
    before_the_last_jump(&mut driver);
    driver.jump(11, 13).shows("You win");
    let record = record(&driver);
    assert_eq!(record["conquered"], json!([1]));
    record["helped"].as_bool().unwrap()
}

#[test]
fn the_rules_and_the_menu_do_not_count_as_help() {
    assert!(!is_helped(|driver| driver));
    assert!(!is_helped(|driver| driver.press(Help).press(Back)));
    assert!(!is_helped(|driver| driver.press(Menu).press(Choose)));
}

#[test]
fn a_hint_the_coach_an_undo_and_the_best_line_count_as_help() {
    assert!(is_helped(|driver| driver.press(Hint)));
    assert!(is_helped(|driver| driver.press(Coach).press(Coach)));
    assert!(is_helped(|driver| driver.press(Undo).press(Redo)));
    assert!(is_helped(|driver| driver.press(BestLine).press(Back)));
}

#[test]
fn a_win_from_placed_pegs_is_helped_and_conquers_no_hole() {
    let mut driver = Driver::on("triangle");
    driver.start_with_pegs(&[4, 2]).jump(2, 7);
    let record = record(&driver);
    assert_eq!(record["helped"], true);
    assert_eq!(record["conquered"], json!([]));
}

#[test]
fn undoing_and_finishing_again_counts_once_even_after_a_quit() {
    let mut first_run = Driver::on("cross");
    first_run.play(LOSS).press(Undo);
    first_run.sow(9).press(Undo);

    let mut driver = first_run.reopened();
    driver.press(Choose).sow(9).shows("Computer wins");
    assert_eq!(driver.disk.records.finished(), 1);
}

#[test]
fn no_game_gives_way_however_many_are_set_aside() {
    let mut driver = triangle_after("4-1");
    driver.press(New).open("cross");
    for _ in 0..250 {
        driver.sow(3).press(New);
    }
    assert_eq!(driver.disk.games.len(), 251);
    driver.reopened().games_page().choose(251).has_played("4-1");
}

#[test]
fn the_menu_resumes_a_board_unless_its_setup_was_changed_in_this_run() {
    let mut first_run = Driver::new();
    first_run.change(Choice::First).open("cross");

    let mut driver = first_run.reopened();
    driver.open("cross").shows("Resumed").has_played("8 0");
    driver.change(Choice::Opponent);
    driver.open("cross").shows("against Hard").has_played("");
}

#[test]
fn placed_pegs_survive_a_trip_to_the_menu() {
    let mut driver = Driver::on("triangle");
    driver.press(Edit).toggle_pegs(&[4, 5, 6]);
    driver.open("triangle").press(Edit).shows("3 pegs");
}

#[test]
fn a_disk_that_keeps_failing_is_announced_once() {
    let mut driver = Driver::on("cross");
    driver.send(Message::Trouble(Trouble::NoHome));
    driver.shows("no home directory");

    driver.sow(3).send(Message::Trouble(Trouble::NoHome));
    driver.lacks("no home directory");
    assert_eq!(driver.screen().matches("cannot be saved").count(), 1);
}

#[test]
fn the_warning_goes_when_the_disk_recovers() {
    let mut driver = Driver::new();
    driver.send(Message::Trouble(Trouble::Slow));
    driver.open("cross").shows("cannot be saved");
    driver.send(Message::SavingWorks);
    driver.lacks("cannot be saved");
}

#[test]
fn a_disk_that_fails_is_owed_one_change_a_game_and_catches_up_when_it_recovers() {
    let mut driver = Driver::on("cross");
    driver.play("3 5").play_triangle("4-1 6-4");
    for _ in 0..50 {
        driver.press(Undo).press(Redo).open("cross");
        driver.press(Undo).press(Redo).open("triangle");
    }
    assert_eq!(driver.backlog.changes().len(), 2);

    driver.press(New).open("cross");
    driver.press(New).play(LOSS).press(Undo);
    let mut recovered = Data::default();
    for change in driver.backlog.changes().iter() {
        recovered.apply(change);
    }
    assert_eq!(recovered, driver.disk);
}

#[test]
fn a_result_card_never_covers_the_warning() {
    let mut driver = Driver::on("cross");
    driver.send(Message::Trouble(Trouble::NoHome));
    driver.play(LOSS).wait();
    let small_screen = driver.picture(50, 20, Default::default());
    assert!(small_screen.contains("cannot be saved"));
    assert!(small_screen.contains("Computer wins"));
}
