use std::time::Duration;

use super::Driver;
use crate::app::{Message, Page};
use crate::store::Speed;

#[test]
fn minus_one_and_q_quit_from_anywhere() {
    let menu = ["", "?", "↑⏎"].map(|keys| (None, keys));
    let cross = ["", "5", "?"].map(|keys| (Some("cross"), keys));
    let triangle = ["", "1", "e", "1⏎4", "1⏎41"].map(|keys| (Some("triangle"), keys));
    for (board, keys) in [&menu[..], &cross, &triangle].concat() {
        for quit in ["-1", "q", "Q"] {
            let mut driver = Driver::at(Speed::Normal);
            if let Some(board) = board {
                driver.open(board);
            }
            assert!(
                !driver.keys(keys).has_quit && driver.keys(quit).has_quit,
                "{keys}{quit}"
            );
        }
    }
}

#[test]
fn esc_first_closes_what_is_open_and_the_footer_says_so() {
    for (driver, footer) in [
        (Driver::new().page(Page::Settings), "Esc back"),
        (Driver::on("cross").keys("?"), "Esc close"),
        (Driver::on("triangle").keys("1"), "Esc clear"),
        (Driver::on("triangle").pick("1 4"), "Esc put back"),
    ] {
        assert!(!driver.shows(footer).keys("⎋").has_quit);
        assert!(driver.shows("Esc or -1 quit").keys("⎋").has_quit);
    }
}

#[test]
fn a_digit_waits_only_if_a_longer_label_starts_with_it() {
    Driver::on("triangle")
        .keys("1")
        .shows("Enter for hole 1, or 0–5 for 10–15")
        .keys("⌫")
        .lacks("Enter for")
        .keys("2")
        .shows("hole 2 empty");
    Driver::on("english")
        .keys("3")
        .shows("Enter for hole 3, or 0–3 for 30–33")
        .keys("3")
        .shows("hole 33 empty");
}

#[test]
fn a_dash_is_explained_and_then_forgiven() {
    Driver::on("triangle")
        .pick("1")
        .keys("6-")
        .shows("No dash is needed")
        .keys("⎋")
        .lacks("No dash")
        .lacks("picked up");
    Driver::on("triangle")
        .pick("4")
        .keys("1-4")
        .has_played("1-4");
}

#[test]
fn enter_by_habit_does_nothing() {
    let mut driver = Driver::new();
    driver.keys("1⏎").has_played("").keys("3 ").has_played("3");
    driver.keys("3⏎").shows("Hole 3 is empty").keys("⏎");
    assert_ne!(driver.moves(), "3");
}

#[test]
fn enter_is_only_habit_for_a_second() {
    for (millis, counts) in [(900, false), (1100, true)] {
        let mut driver = Driver::on("cross");
        driver.keys("3").now += Duration::from_millis(millis);
        assert_eq!(driver.keys("⏎").moves() != "3", counts);

        // The same goes for a number that opened another screen.
        driver.keys("m2").shows("Which hole").now += Duration::from_millis(millis);
        assert_eq!(driver.keys("⏎").screen().contains("Pick a peg"), counts);
    }
}

#[test]
fn enter_skips_the_whole_turn_and_a_late_one_plays_nothing() {
    Driver::at(Speed::Slow)
        .open("cross")
        .keys("5⏎⏎")
        .has_played("5 8 7 0")
        .shows("Your turn")
        .keys("⏎")
        .has_played("5 8 7 0");
    let mut driver = Driver::at(Speed::Normal);
    driver.open("cross").keys("3⏎");
    while !driver.screen().contains("Your turn") {
        driver.send(Message::Tick);
    }
    driver.keys("⏎").has_played("3").keys(".⏎");
    assert_ne!(driver.moves(), "3");
}

#[test]
fn fast_typing_acts_on_the_humans_turn_and_is_dropped_on_the_computers() {
    Driver::at(Speed::Slow)
        .open("cross")
        .pick("3 5 2")
        .has_played("3 5")
        .keys(".")
        .has_played("3 5 7 0");
}

#[test]
fn other_keyboards_work_or_are_told_why_not() {
    let mut driver = Driver::on("cross");
    driver
        .keys("é")
        .shows("é does nothing. Digits may need Shift.")
        .has_played("");
    driver.keys("z").shows("z does nothing. ? lists the keys.");
    // The keys for undo, redo and quit.
    driver.keys("3г").has_played("").keys("К").has_played("3");
    assert!(driver.keys("й").has_quit);
}

#[test]
fn a_digit_after_a_dash_does_not_wait_on_a_screen_that_has_no_such_label() {
    Driver::new()
        .page(crate::app::Page::Lessons)
        .keys("1-2")
        .lacks("Enter for");
}

#[test]
fn what_comes_too_early_or_too_late_is_told_so() {
    let mut driver = Driver::on("triangle");
    driver.send(crate::app::Message::Typed("4-1".to_owned()));
    driver
        .shows("First choose the empty hole")
        .triangle("12-5 3-8 14-5 8-3")
        .keys(".");
    driver
        .keys("⏎")
        .shows("n starts another")
        .keys("1")
        .shows("The game is over.");
}
