//! The end of a game, and the end of a run.

use crate::app::Action::{Choose, Menu, Review};
use crate::app::Activity;
use crate::app::driver::{DOWN, Driver, UP};
use crate::app::tour::TEN_LEFT;
use crate::ui::Theme;

#[test]
fn the_arrows_and_enter_work_the_result() {
    let mut app = Driver::on("cross");
    app.sow(5).wait().sow(9).wait();
    app.press(Choose).wait();
    assert!(app.picture(40, 16, Theme::default()).contains("v review"));
    app.press(DOWN)
        .shows("n▸new game")
        .press(UP)
        .shows("w▸try again")
        .press(UP);
    assert!(app.picture(40, 16, Theme::default()).contains("v▸review"));
    app.press(Choose);
    assert_eq!(app.app.model.activity(), Activity::Reviewing);
}

#[test]
fn the_parting_line_is_only_about_the_game_just_played() {
    let mut app = Driver::on("kalah");
    app.sow(3).press(Menu);
    assert!(app.app.farewell().unwrap().ends_with("--board kalah"));
    app.play_triangle(TEN_LEFT).press(Review);
    assert_eq!(app.app.farewell(), None);
    assert_eq!(app.press(Menu).app.farewell(), None);
    assert_eq!(app.reopened().app.farewell(), None);
}
