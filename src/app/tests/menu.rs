//! The menu: its order, and the ways from it to each board.

use crate::app::driver::{Driver, board_named};
use crate::app::{Activity, Entry, Message, Page};
use crate::game::{Seat, Strength, Variant};

#[test]
fn the_first_page_is_numbered_from_the_top() {
    let names = [
        "0 Continue",
        "1 Mancala",
        "2 Pegs",
        "3 All boards",
        "4 Learn",
        "5 Copy a board",
        "6 Your games",
        "7 Settings",
    ];
    let mut driver = Driver::new();
    driver.lacks("Continue").open("cross").pick("3").keys("m");
    let screen = driver.screen();
    let places = names.map(|name| screen.find(name).expect(name));
    assert!(places.is_sorted(), "{screen}");
}

#[test]
fn every_board_is_three_keys_from_a_fresh_menu() {
    for (number, variant) in (1..).zip(Variant::all()) {
        // 1 needs its Enter, since 10 starts with it.
        let keys = if number == 1 {
            "31⏎".to_owned()
        } else {
            format!("3{number}")
        };
        assert!(keys.chars().count() <= 3);
        let mut driver = Driver::new();
        driver.keys(&keys);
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
    driver
        .shows("against Classic")
        .keys("→")
        .shows("against Hard");
    driver.point_at("kalah").keys("→").shows("against Master");
    driver.keys("←⏎").shows("Kalah · against Hard");
    assert_eq!(
        driver.disk.settings.opponent,
        Seat::Computer(Strength::Hard)
    );
}

#[test]
fn a_typed_line_may_name_an_opponent_or_any_board() {
    let mut driver = Driver::new();
    driver.send(Message::Typed("Easy".to_owned()));
    driver.send(Message::Typed("oware".to_owned()));
    driver.shows("Oware · against Easy");
}

#[test]
fn copy_a_board_opens_the_editor_and_leads_back_to_its_list() {
    let english = board_named("english");
    let mut driver = Driver::new();
    driver
        .page(Page::Copy)
        .select(Entry::Copy(english))
        .keys("⏎");
    assert_eq!(driver.app.model.activity(), Activity::Editing);
    assert_eq!(driver.app.model.variant(), Some(english));
    driver.keys("⎋").shows("Copy a board").shows("▸ 8 English");
}

#[test]
fn back_puts_the_cursor_on_the_page_that_was_left() {
    let mut driver = Driver::new();
    driver.games_page().keys("⎋").shows("▸ 1 Games");
    driver.keys("⎋").shows("▸ 6 Your games");
}
