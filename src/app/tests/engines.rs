//! An engine's seat after it has failed, and a game that is only watched.

use crate::app::Action::{Choose, New, Review, Undo};
use crate::app::driver::{Driver, RIGHT};
use crate::app::tour::{lose_the_engine, watch_kalah};
use crate::game::{Player, Seat, Strength};
use crate::mancala::{Board, Position};

fn stalled() -> Driver {
    let mut app = Driver::new();
    lose_the_engine(&mut app)
        .shows("flooded its output")
        .press(Choose);
    app
}

#[test]
fn a_computer_that_stands_in_plays_on_in_the_same_game_which_is_then_helped() {
    let mut app = stalled();
    assert!(!app.mancala().credit().is_helped);
    app.press(RIGHT)
        .shows("[3 Hard]")
        .press(Choose)
        .wait()
        .shows("Your turn");
    assert_eq!(
        app.mancala().seat(Player::Two),
        Seat::Computer(Strength::Hard)
    );
    assert!(app.mancala().credit().is_helped);
    assert_eq!(app.disk.games.len(), 1);
    app.has_kept_its_game();
}

#[test]
fn an_undo_leaves_the_engine_in_its_seat() {
    let mut app = stalled();
    app.press(Undo)
        .shows("Your turn")
        .sow(2)
        .wait()
        .shows("--engine COMMAND");
    assert_eq!(app.mancala().seat(Player::Two), Seat::Engine);
}

#[test]
fn a_watched_game_is_never_saved_and_can_only_be_reviewed() {
    let mut app = Driver::new();
    watch_kalah(&mut app)
        .shows(" wins")
        .press(New)
        .shows("only to watch");
    app.press(Review).shows("Review");
    assert!(app.disk.games.is_empty());
    assert!(app.app.watched.unwrap().history.now().outcome().is_some());
}

#[test]
fn a_watched_game_that_goes_in_circles_is_a_draw() {
    let mut app = Driver::new();
    // One marble goes twice round the board, and each side passes over the other's end zone.
    let rows: [&[u8]; 2] = [&[1, 0, 0, 0, 0], &[0; 5]];
    let start = Position::new(Board::Cross, rows, [0, 0], Player::Two).unwrap();
    app.watch(start, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].repeat(2))
        .wait()
        .shows("the same position has come three times");
}
