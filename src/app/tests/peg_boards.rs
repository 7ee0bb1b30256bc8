use super::{Driver, NEARLY_WON};
use crate::app::Page;

#[test]
fn the_start_screen_marks_the_holes_that_cannot_be_won() {
    let marks = |driver: &mut Driver| driver.keys(".").screen().matches('✗').count();
    // One more stands in the sentence that explains them.
    assert_eq!(marks(&mut Driver::on("french")), 37 - 16 + 1);
    assert_eq!(marks(&mut Driver::on("diamond")), 41 - 12 + 1);
    assert_eq!(marks(&mut Driver::on("english")), 0);
    Driver::on("french")
        .keys("f")
        .pick("26")
        .keys(".")
        .shows("◎");
    let lost = "With hole 19 empty, no game can end with one peg";
    Driver::on("french")
        .keys("↓")
        .shows(lost)
        .keys("⏎")
        .shows("36 pegs left")
        .shows(lost);
}

#[test]
fn only_a_last_peg_in_the_finishing_hole_wins() {
    for (finish, ending) in [
        ("13", "You win! One peg left, in hole 13."),
        ("1", "the last peg is not in hole 1"),
    ] {
        let mut driver = Driver::on("triangle");
        driver
            .keys("f")
            .shows("Which hole must the last peg end in?")
            .pick(finish)
            .shows("◎");
        driver
            .pick("1")
            .pick(NEARLY_WON)
            .pick("11-13")
            .shows(ending);
        driver
            .keys("n")
            .shows(&format!("must end in hole {finish}"))
            .keys("ff")
            .lacks("◎");
    }
}

#[test]
fn the_best_line_ends_in_the_finishing_hole_or_else_at_home() {
    Driver::on("english")
        .keys("f")
        .pick("2 17")
        .keys("b.")
        .shows("One peg left, in hole 2.");
    Driver::on("english")
        .pick("17")
        .keys("b.")
        .shows("in the hole that started empty: perfect");
}

#[test]
fn a_problem_counts_moves_against_its_par() {
    let mut driver = Driver::new();
    driver
        .page(Page::Problems)
        .shows("Fireplace")
        .keys("1")
        .shows("the Cross problem, par 5");
    assert!(driver.disk.games.is_empty());
    driver
        .pick("10-8 24-10 11-9 8-10 5-17")
        .shows("Solved in 5 moves, which is par");
    driver
        .keys("n")
        .shows("0 moves")
        .pick("10-8")
        .page(Page::Problems)
        .keys("1")
        .has_played("10-8");
}

#[test]
fn where_nothing_is_proved_the_coach_says_so_and_offers_a_line() {
    let mut driver = Driver::on("wiegleb");
    driver.nodes = 150_000;
    driver
        .keys("f")
        .pick("1 1")
        .keys("ct.")
        .shows("begins the best line found")
        .shows("Coach: unknown");
}
