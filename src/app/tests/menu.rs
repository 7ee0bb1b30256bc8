//! The menu: its order, and the ways from it to each board.

use super::{Driver, LEFT, RIGHT, board_named};
use crate::app::Action::{Back, Choose, Menu};
use crate::app::{Activity, Entry, Page};
use crate::game::{Seat, Strength, Variant};

#[test]
fn the_first_page_is_numbered_from_the_top() {
    let names = [
        "0 Continue",
        "1 Mancala",
        "2 Pegs",
        "3 All boards",
        "4 Learn",
        "5 Play a friend",
        "6 Copy a board",
        "7 Your games",
        "8 Settings",
    ];
    let mut driver = Driver::new();
    driver.lacks("Continue");
    driver.open("cross").sow(3).press(Menu);
    let screen = driver.screen();
    let places = names.map(|name| screen.find(name).expect(name));
    assert!(places.is_sorted(), "{screen}");
}

#[test]
fn every_board_is_three_keys_from_a_fresh_menu() {
    for (number, variant) in (1..).zip(Variant::all()) {
        // 1 needs its Enter, since 10 starts with it.
        let enter = if number == 1 { "⏎" } else { "" };
        let keys = format!("3{number}{enter}");
        assert!(keys.chars().count() <= 3);
        let mut driver = Driver::new();
        driver.type_keys(&keys);
        assert!(!driver.app.model.is_menu());
        assert_eq!(driver.app.model.variant(), Some(variant));
    }
}

#[test]
fn the_gallery_has_a_line_about_each_board() {
    let mut driver = Driver::new();
    driver.page(Page::Gallery);
    for variant in Variant::all() {
        driver.select(Entry::Play(variant)).shows(variant.summary());
    }
}

#[test]
fn the_arrows_change_the_opponent_where_a_game_starts() {
    let mut driver = Driver::new();
    driver.shows("against Classic");
    driver.press(RIGHT).shows("against Hard");
    driver.point_at("kalah");
    driver.press(RIGHT).shows("against Master");
    driver.press(LEFT).press(Choose);
    driver.shows("Kalah · against Hard");
    assert_eq!(
        driver.disk.settings.opponent,
        Seat::Computer(Strength::Hard)
    );
}

#[test]
fn a_typed_line_may_name_an_opponent_or_any_board() {
    let mut driver = Driver::new();
    driver.type_line("Easy").type_line("oware");
    driver.shows("Oware · against Easy");
}

#[test]
fn copy_a_board_opens_the_editor_and_leads_back_to_its_list() {
    let english = board_named("english");
    let mut driver = Driver::new();
    driver.page(Page::Copy).enter(Entry::Copy(english));
    assert_eq!(driver.app.model.activity(), Activity::Editing);
    assert_eq!(driver.app.model.variant(), Some(english));
    driver.press(Back);
    driver.shows("Copy a board").shows("▸12 English");
}

#[test]
fn back_puts_the_cursor_on_the_page_that_was_left() {
    let mut driver = Driver::new();
    driver.games_page().press(Back).shows("▸ 1 Games");
    driver.press(Back).shows("▸ 7 Your games");
}
