//! Every screen and the way to it, for the tests that visit them all.

use super::Action::{
    BestLine, Choose, Clear, Coach, Edit, Help, Hint, Menu, New, NextMistake, Retry, Review, Share,
    TwoDigits, Undo, Upright,
};
use super::driver::{DOWN, Driver, LEFT, RIGHT};
use super::{Entry, Message, Page};
use crate::engines::{Cause, Forfeit};
use crate::game::Seat;
use crate::mancala::{Board, Player, Position};
use crate::store::Speed;

/// Some steps that a player takes.
pub type Way = fn(&mut Driver) -> &mut Driver;

/// The Triangle's worst game.
pub const TEN_LEFT: &str = "12-5 3-8 14-5 8-3";

/// The Cross, four moves in.
pub const CROSS: Way = |app| app.open("cross").sow(3).wait().sow(5).wait();

/// Every screen, and the way to it from the menu.
pub const SCREENS: &[(&str, Way)] = &[
    ("menu", |app| app),
    ("menu_continue", |app| CROSS(app).press(Menu)),
    ("menu_setup", |app| app.page(Page::Settings)),
    ("menu_saved", list_three_games),
    ("records", show_the_triangles_records),
    ("progress", show_progress),
    ("help", |app| app.open("cross").press(Help)),
    ("cross", |app| CROSS(app).press(RIGHT)),
    ("cross_sowing", |app| app.open("cross").sow(3).wait().sow(5)),
    ("cross_over", lose_on_the_cross),
    ("cross_won", |app| app.open("cross").press(BestLine).wait()),
    ("cross_coach", |app| ask_the_coach(CROSS(app))),
    ("review", |app| review_a_loss(app).press(NextMistake)),
    ("review_pegs", |app| {
        lose_on_the_triangle(app).press(Review).wait()
    }),
    ("mistakes", |app| {
        review_a_loss(app).press(Retry).sow(9).wait()
    }),
    ("menu_learn", |app| app.page(Page::Learn)),
    ("lesson", |app| app.page(Page::Lessons).choose(21)),
    ("puzzle", |app| app.page(Page::Puzzles).choose(2).wait()),
    ("share", |app| CROSS(app).press(Share)),
    ("menu_host", |app| app.page(Page::Host)),
    ("invitation", |app| app.host(Board::Kalah)),
    ("joining", |app| app.page(Page::Friend).enter(Entry::Join)),
    ("friend", be_asked_by_a_friend),
    ("phone", |app| {
        app.page(Page::Phone).choose(1).enter_counts(&[3, 0, 5])
    }),
    ("upright", |app| {
        app.open("kalah").press(Upright).sow(3).wait()
    }),
    ("engine_report", lose_the_engine),
    ("engine_stand_in", |app| lose_the_engine(app).press(Choose)),
    ("watching", watch_kalah),
    ("pegs_coach", |app| {
        ask_the_coach(app.play_triangle("4-1 6-4"))
    }),
    ("pegs_starts", |app| {
        app.open("triangle").press(Coach).wait()
    }),
    ("kalah", |app| app.open("kalah").sow(3).wait().sow(6).wait()),
    ("toguz", win_a_tuzdyk),
    ("menu_boards", |app| app.page(Page::Gallery)),
    ("menu_wide_board", |app| {
        app.page(Page::Gallery).press_times(DOWN, 5)
    }),
    ("editing_marbles", copy_four_holes_of_kalah),
    ("pegs_asking", |app| app.open("triangle")),
    ("pegs_placing", |app| {
        app.open("triangle").press(Edit).toggle_pegs(&[4, 5, 6])
    }),
    ("pegs_picked", |app| {
        app.play_triangle("4-1").wait().choose(6)
    }),
    ("pegs_over", lose_on_the_triangle),
    ("french_asking", |app| app.open("french").wait()),
    ("problem", |app| app.page(Page::Problems).choose(14)),
    ("diamond", |app| app.open("diamond").leave_empty(7)),
    ("triangle21", |app| app.open("triangle21").leave_empty(5)),
    ("english", |app| {
        app.open("english").leave_empty(17).jump(5, 17).wait()
    }),
];

pub fn driver_at(way: Way) -> Driver {
    let mut driver = Driver::at(Speed::Normal);
    way(&mut driver);
    driver
}

fn lose_on_the_cross(app: &mut Driver) -> &mut Driver {
    app.open("cross").sow(5).wait().sow(9).wait()
}

pub fn lose_the_engine(app: &mut Driver) -> &mut Driver {
    app.app.setup.settings.opponent = Seat::Engine;
    app.open("cross").sow(1).send(Message::Forfeit(Forfeit {
        cause: Cause::Flooded,
        last_lines: vec!["thinking".to_owned(); 2],
    }));
    app.wait()
}

pub fn watch_kalah(app: &mut Driver) -> &mut Driver {
    app.watch(Position::start(Board::Kalah, Player::One), &[3, 6])
        .wait()
}

/// The guest's screen, on which Player 2's row is the near one.
fn be_asked_by_a_friend(app: &mut Driver) -> &mut Driver {
    let mut host = Driver::new();
    app.paste_invitation().hear_from(host.host(Board::Kalah));
    host.hear_from(app).sow(5).press(Undo);
    app.hear_from(&host).wait()
}

fn win_a_tuzdyk(app: &mut Driver) -> &mut Driver {
    app.against(Seat::Person);
    app.open("toguz");
    for label in [5, 2, 4, 8, 1, 6] {
        app.sow(label).wait();
    }
    app.press(RIGHT)
}

fn lose_on_the_triangle(app: &mut Driver) -> &mut Driver {
    app.play_triangle(TEN_LEFT).wait()
}

fn review_a_loss(app: &mut Driver) -> &mut Driver {
    lose_on_the_cross(app).press(Review).wait()
}

fn ask_the_coach(app: &mut Driver) -> &mut Driver {
    app.press(Coach).press(Hint).wait()
}

fn list_three_games(app: &mut Driver) -> &mut Driver {
    app.play_triangle(TEN_LEFT);
    app.open("cross").sow(3).wait();
    app.press(New).sow(5).wait();
    app.games_page()
}

fn show_progress(app: &mut Driver) -> &mut Driver {
    lose_on_the_cross(app).press(New);
    for hole in [8, 2, 7] {
        app.sow(hole).wait();
    }
    app.progress_page()
}

/// One game is lost, and one is won with help.
fn show_the_triangles_records(app: &mut Driver) -> &mut Driver {
    lose_on_the_triangle(app);
    app.press(New).leave_empty(1).press(BestLine).wait();
    // The best line's own win is not counted, so its last jump is taken back and made by hand.
    app.press(LEFT).press(Clear).wait();
    app.press(Choose).press(Choose).wait();
    app.progress_page().press_times(DOWN, 4)
}

fn copy_four_holes_of_kalah(app: &mut Driver) -> &mut Driver {
    app.open("kalah").press(Edit).enter_counts(&[3, 0, 5]);
    app.press(TwoDigits).choose(12)
}
