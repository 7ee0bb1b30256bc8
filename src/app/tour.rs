//! Every screen and the way to it, for the tests that visit them all.

use super::Page;
use super::driver::Driver;
use crate::store::Speed;

pub type Way = fn(&mut Driver) -> &mut Driver;

const TEN_LEFT: &str = "12-5 3-8 14-5 8-3";
pub const CROSS: Way = |app| app.open("cross").keys("3.5.");

/// Every screen, and the way to it from the menu.
pub const SCREENS: &[(&str, Way)] = &[
    ("menu", |app| app),
    ("menu_continue", |app| CROSS(app).keys("m")),
    ("menu_setup", |app| app.page(Page::Settings)),
    ("menu_saved", |app| {
        app.triangle(TEN_LEFT)
            .open("cross")
            .keys("3.n5.")
            .games_page()
    }),
    ("records", |app| {
        app.triangle(TEN_LEFT)
            .keys(".n1⏎b.←x.⏎⏎.")
            .page(Page::Records)
            .keys("↓↓↓↓")
    }),
    ("help", |app| app.open("cross").keys("?")),
    ("cross", |app| CROSS(app).keys("→")),
    ("cross_sowing", |app| app.open("cross").keys("3.5")),
    ("cross_over", |app| app.open("cross").keys("5.9.")),
    ("cross_won", |app| app.open("cross").keys("b.")),
    ("cross_coach", |app| CROSS(app).keys("ct.")),
    ("review", |app| app.open("cross").keys("5.9.v.g")),
    ("review_pegs", |app| app.triangle(TEN_LEFT).keys(".v.")),
    ("mistakes", |app| app.open("cross").keys("5.9.v.w9.")),
    ("menu_learn", |app| app.page(Page::Learn)),
    ("lesson", |app| app.page(Page::Lessons).pick("21")),
    ("puzzle", |app| app.page(Page::Puzzles).keys("2.")),
    ("share", |app| CROSS(app).keys("s")),
    ("pegs_coach", |app| app.triangle("4-1 6-4").keys("ct.")),
    ("pegs_starts", |app| app.open("triangle").keys("c.")),
    ("kalah", |app| app.open("kalah").keys("3.6.")),
    ("menu_boards", |app| app.page(Page::Gallery)),
    ("editing_marbles", |app| app.open("kalah").keys("e305+12")),
    ("pegs_asking", |app| app.open("triangle")),
    ("pegs_placing", |app| {
        app.open("triangle").keys("e").pick("4 5 6")
    }),
    ("pegs_picked", |app| app.triangle("4-1").keys(".").pick("6")),
    ("pegs_over", |app| app.triangle(TEN_LEFT).keys(".")),
    ("french_asking", |app| app.open("french").keys(".")),
    ("problem", |app| app.page(Page::Problems).keys("4")),
    ("diamond", |app| app.open("diamond").pick("7")),
    ("triangle21", |app| app.open("triangle21").pick("5")),
    ("english", |app| {
        app.open("english").pick("17 5-17").keys(".")
    }),
];

pub fn driver_at(way: Way) -> Driver {
    let mut driver = Driver::at(Speed::Normal);
    way(&mut driver);
    driver
}
