//! A board that is upright or turned round, and following a game on a phone.

use ratatui::layout::Rect;

use crate::app::Action::{Choose, Edit, New, TurnRound, Undo, Upright};
use crate::app::driver::{DOWN, Driver, RIGHT};
use crate::app::{Entry, Page, Target};
use crate::game::{Player, Seat};
use crate::mancala::Board;
use crate::ui::{self, Theme};

fn two_people_on(board: &str) -> Driver {
    let mut driver = Driver::new();
    driver.against(Seat::Person).open(board);
    driver
}

/// Clicks the bottom left corner of the part of the screen that has holes.
fn click_bottom_left_hole(driver: &mut Driver) -> &mut Driver {
    let board = driver.mancala().now().board();
    let (_, drawn) = driver.draw(80, 24, Theme::default());
    let is_hole = |target| matches!(target, Target::Waypoint(at) if board.hole_at(at).is_some());
    let mut cells = Rect::new(0, 0, 80, 24)
        .rows()
        .rev()
        .flat_map(Rect::positions);
    let corner = cells.find_map(|cell| drawn.target_at(cell).filter(|&target| is_hole(target)));
    driver.click(corner.unwrap())
}

#[test]
fn turned_round_the_second_players_row_is_at_the_bottom_for_clicks_and_arrows() {
    let mut app = two_people_on("kalah");
    click_bottom_left_hole(app.sow(1).press(TurnRound)).has_played("1 1");
    app.press(Undo)
        .wait()
        .press(RIGHT)
        .press(Choose)
        .has_played("1 2");
}

#[test]
fn the_cross_turns_round_too_but_does_not_stand_upright() {
    let mut app = two_people_on("cross");
    click_bottom_left_hole(&mut app).has_played("1");
    click_bottom_left_hole(app.press(Undo).press(TurnRound)).has_played("6");
    app.press(Upright)
        .shows("Only a board of two rows stands upright.");
}

#[test]
fn against_the_computer_the_board_does_not_turn_round() {
    let mut app = Driver::on("kalah");
    app.press(TurnRound);
    assert_eq!(app.app.view().near, Player::One);
}

#[test]
fn upright_the_own_row_runs_down_the_left() {
    let mut app = two_people_on("kalah");
    app.press(Upright).press(DOWN).press(Choose).has_played("2");
    click_bottom_left_hole(app.press(Undo)).has_played("6");
}

#[test]
fn every_board_of_two_rows_stands_upright_in_a_narrow_window() {
    for board in Board::all().filter(|&board| board != Board::Cross) {
        let mut app = Driver::on(board.rules().id);
        app.press(Upright);
        let screen = app.picture(40, 17, Theme::default());
        assert!(screen.contains(&format!("[{}]", board.size())), "{screen}");
        assert_eq!(ui::fits((40, 16).into(), &app.app), board != Board::Toguz);
    }
}

/// A game of Capture, late enough for the coach to prove it.
pub fn copied_from_a_phone(first: u32) -> Driver {
    let mut app = Driver::new();
    app.page(Page::Phone).enter(Entry::Phone(Board::Kalah));
    app.enter_counts(&[0, 0, 0, 3, 2, 1])
        .enter_counts(&[1, 0, 1, 0, 2, 1]);
    app.enter_counts(&[19, 18]).choose(first).wait();
    app
}

#[test]
fn with_a_phone_the_board_is_upright_and_each_own_turn_is_told_whole() {
    let mut app = copied_from_a_phone(1);
    assert!(app.app.view().is_upright);
    app.shows("Your turn: sow 6, 5, 6, 4, 6; 5.")
        .press(Choose)
        .has_played("6 5 6 4 6 5");
}

#[test]
fn the_longest_turn_is_told_once_and_leaves_the_whole_board_in_view() {
    let mut app = Driver::new();
    app.nodes = 20_000_000;
    app.page(Page::Phone).enter(Entry::Phone(Board::Avalanche));
    app.press(crate::app::Action::Edit).wait();
    let screen = app.picture(40, 16, crate::ui::Theme::default());
    assert_eq!(screen.matches("6 3 2 5 1").count(), 1, "{screen}");
    assert!(screen.contains("You{"), "{screen}");
}

#[test]
fn a_friends_whole_turn_is_entered_at_once() {
    let mut app = copied_from_a_phone(2);
    app.shows("Enter your friend's turn").lacks("Hint");
    app.type_line("6 5 6 1")
        .has_played("6 5 6 1")
        .wait()
        .shows("Your turn: sow");
    app.press(Undo).has_played("6 5 6");
    app.reopened().choose(0).shows("on a phone");
}

#[test]
fn the_next_game_on_a_phone_is_copied_too() {
    let mut app = copied_from_a_phone(1);
    app.press(New)
        .shows("Copy the counts")
        .press(Edit)
        .shows("on a phone");
}
