//! The keys themselves: quitting, numbers of two digits, habits and other keyboards.

use std::time::Duration;

use super::{Driver, TEN_LEFT, UP, Way, animated, triangle_after};
use crate::app::Action::{Back, Choose, Edit, Erase, Help};
use crate::app::Page;
use crate::app::tour::driver_at;
use crate::store::Speed;

const PLACES_TO_QUIT_FROM: &[(&str, Way)] = &[
    ("the menu", |app| app),
    ("the menu's help", |app| app.press(Help)),
    ("the settings", |app| app.press(UP).press(Choose)),
    ("a game", |app| app.open("cross")),
    ("an animation", |app| app.open("cross").sow(5)),
    ("a game's help", |app| app.open("cross").press(Help)),
    ("the start of pegs", |app| app.open("triangle")),
    ("half a start", |app| app.open("triangle").type_keys("1")),
    ("the editor", |app| app.open("triangle").press(Edit)),
    ("a peg in hand", |app| pick_up_peg_4(app)),
    ("half a landing", |app| pick_up_peg_4(app).type_keys("1")),
];

fn pick_up_peg_4(driver: &mut Driver) -> &mut Driver {
    driver.open("triangle").leave_empty(1).choose(4)
}

#[test]
fn minus_one_and_q_quit_from_anywhere() {
    for (place, way) in PLACES_TO_QUIT_FROM {
        for quit in ["-1", "q", "Q"] {
            let mut driver = driver_at(*way);
            assert!(!driver.has_quit, "{place}");
            driver.type_keys(quit);
            assert!(driver.has_quit, "{quit} in {place}");
        }
    }
}

#[test]
fn esc_first_closes_what_is_open_and_the_footer_says_so() {
    for (driver, footer) in [
        (Driver::new().page(Page::Settings), "Esc back"),
        (Driver::on("cross").press(Help), "Esc close"),
        (Driver::on("triangle").type_keys("1"), "Esc clear"),
        (pick_up_peg_4(&mut Driver::new()), "Esc put back"),
    ] {
        driver.shows(footer).press(Back);
        assert!(!driver.has_quit);
        driver.shows("Esc or -1 quit").press(Back);
        assert!(driver.has_quit);
    }
}

#[test]
fn a_digit_waits_only_if_a_longer_label_starts_with_it() {
    let mut triangle = Driver::on("triangle");
    triangle.type_keys("1");
    triangle.shows("Enter for hole 1, or 0–5 for 10–15");
    triangle.press(Erase).lacks("Enter for");
    triangle.type_keys("2").shows("hole 2 empty");

    let mut english = Driver::on("english");
    english.type_keys("3");
    english.shows("Enter for hole 3, or 0–3 for 30–33");
    english.type_keys("3").shows("hole 33 empty");
}

#[test]
fn a_dash_is_explained() {
    let mut driver = Driver::on("triangle");
    driver.leave_empty(1);
    driver.type_keys("6-").shows("No dash is needed");
    driver.press(Back).lacks("No dash").lacks("picked up");
}

#[test]
fn a_jump_that_is_typed_with_a_dash_is_played() {
    let mut driver = Driver::on("triangle");
    driver.leave_empty(4).type_keys("1-4").has_played("1-4");
}

#[test]
fn a_digit_after_a_dash_does_not_wait_on_a_screen_that_has_no_such_label() {
    let mut driver = Driver::new();
    driver.page(Page::Lessons);
    driver.type_keys("1-2").lacks("Enter for");
}

#[test]
fn enter_or_space_by_habit_does_nothing() {
    let mut driver = Driver::new();
    driver.type_keys("1⏎").has_played("");
    driver.type_keys("3 ").has_played("3");
    driver.type_keys("3⏎").shows("Hole 3 is empty");
    // A second Enter is meant.
    driver.type_keys("⏎");
    assert_ne!(driver.moves(), "3");
}

const UNDER_A_SECOND: Duration = Duration::from_millis(900);
const OVER_A_SECOND: Duration = Duration::from_millis(1100);

/// Types a digit, and presses Enter after a pause.
fn enter_after<'a>(driver: &'a mut Driver, digit: &str, pause: Duration) -> &'a mut Driver {
    driver.type_keys(digit);
    driver.now += pause;
    driver.press(Choose)
}

#[test]
fn enter_is_only_habit_for_a_second() {
    let mut quick = Driver::on("cross");
    enter_after(&mut quick, "3", UNDER_A_SECOND).has_played("3");

    let mut slow = Driver::on("cross");
    enter_after(&mut slow, "3", OVER_A_SECOND);
    assert_ne!(slow.moves(), "3");
}

#[test]
fn enter_is_habit_too_after_a_number_that_opened_another_screen() {
    let mut quick = Driver::new();
    enter_after(&mut quick, "2", UNDER_A_SECOND);
    quick.shows("Which hole").lacks("Pick a peg");

    let mut slow = Driver::new();
    enter_after(&mut slow, "2", OVER_A_SECOND).shows("Pick a peg");
}

#[test]
fn enter_skips_the_whole_turn_and_one_more_plays_nothing() {
    let mut driver = animated("cross", Speed::Slow);
    // The first Enter is taken for habit.
    driver.sow(5).press(Choose).press(Choose);
    driver.has_played("5 8 7 0").shows("Your turn");
    driver.press(Choose).has_played("5 8 7 0");
}

#[test]
fn an_enter_that_just_misses_the_end_of_an_animation_plays_nothing() {
    let mut driver = animated("cross", Speed::Normal);
    driver.sow(3).press(Choose).step_until("Your turn");
    driver.press(Choose).has_played("3");
    driver.wait().press(Choose);
    assert_ne!(driver.moves(), "3");
}

#[test]
fn fast_typing_acts_on_the_humans_turn_and_is_dropped_on_the_computers() {
    let mut driver = animated("cross", Speed::Slow);
    driver.sow(3).sow(5).sow(2).has_played("3 5");
    driver.wait().has_played("3 5 7 0");
}

#[test]
fn a_key_that_does_nothing_says_so() {
    let mut driver = Driver::on("cross");
    driver.type_keys("é").has_played("");
    driver.shows("é does nothing. Digits may need Shift.");
    driver.type_keys("*");
    driver.shows("* does nothing. ? lists the keys.");
}

#[test]
fn a_cyrillic_keyboard_works_by_the_places_of_its_keys() {
    const UNDO: &str = "г";
    const REDO: &str = "К";
    const QUIT: &str = "й";
    let mut driver = Driver::on("cross");
    driver.sow(3).type_keys(UNDO).has_played("");
    driver.type_keys(REDO).has_played("3");
    driver.type_keys(QUIT);
    assert!(driver.has_quit);
}

#[test]
fn a_jump_before_the_start_is_told_that_it_is_too_early() {
    let mut driver = Driver::on("triangle");
    driver.type_line("4-1").shows("First choose the empty hole");
}

#[test]
fn a_key_after_the_end_is_told_that_it_is_too_late() {
    let mut driver = triangle_after(TEN_LEFT);
    driver.wait().press(Choose);
    assert_eq!(driver.app.notice, None, "it would cover the result");
    driver.type_keys("1").shows("The game is over.");
}
