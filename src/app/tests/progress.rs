//! The page of the player's progress.

use super::{DRAW, Driver, LOSS, TEN_LEFT, triangle_after};
use crate::app::Action::{Back, Choose, Hint, New, Retry};

#[test]
fn a_new_player_has_nothing_to_practise() {
    let mut driver = Driver::new();
    driver
        .progress_page()
        .shows("Finish a game")
        .shows("0 of 43 solved");
    driver
        .lacks("w practise")
        .press(Retry)
        .shows("No mistake has been found");
    driver.press(Back).shows("Your games");
}

#[test]
fn the_commonest_mistake_is_practised_from_the_players_own_games() {
    let mut driver = Driver::on("cross");
    driver
        .play(LOSS)
        .press(New)
        .play(DRAW)
        .press(New)
        .play(LOSS);
    driver
        .progress_page()
        .shows("Rating ")
        .shows("In 3 games without help");
    driver.shows("Your commonest mistake");

    driver
        .press(Retry)
        .shows("Find a better one")
        .shows("1 of ");
    let mut exercises = 0;
    while !driver.is_showing("You mended") {
        driver
            .press(Hint)
            .wait()
            .press(Choose)
            .wait()
            .shows("Right");
        driver.press(Choose).wait();
        exercises += 1;
    }
    driver
        .shows(&format!("You mended 0 of {exercises}"))
        .shows("Progress");
    assert_eq!(driver.disk.records.finished(), 3);
}

#[test]
fn mistakes_in_pegs_are_practised_too() {
    let mut driver = triangle_after(TEN_LEFT);
    driver.wait().progress_page().press(Retry).shows("At jump");
}
