//! Either seat may hold a person or a computer, and every move arrives as one message.

use super::Driver;
use crate::app::{Destination, Message};
use crate::game::{AnyMove, Game, History, Mancala, Seat, SeatMove, Seats, Strength, Terms};
use crate::mancala::{Board, Player, Position};

const HARD: Seat = Seat::Computer(Strength::Hard);

fn cross_between(one: Seat, two: Seat) -> Driver {
    let terms = Terms {
        seats: Seats { one, two },
        seed: 1,
        is_dealt: false,
    };
    let start = Position::start(Board::Cross, Player::One);
    let game = Game::<Mancala>::new(History::new(start), terms);
    let mut driver = Driver::new();
    driver.app.open(Destination::New(game.into()));
    driver.send(Message::Fits(true));
    driver
}

#[test]
fn a_computer_in_the_first_seat_opens_the_game() {
    for computer in [Seat::CLASSIC, HARD] {
        let mut driver = cross_between(computer, Seat::Person);
        driver.wait().shows("Your turn");
        assert_eq!(driver.mancala().player_to_move(), Some(Player::Two));
    }
}

#[test]
fn two_computers_play_a_game_out() {
    let mut driver = cross_between(HARD, Seat::CLASSIC);
    driver.wait().shows("Hard against Classic");
    assert!(driver.mancala().is_over());
}

#[test]
fn a_game_is_resumed_with_everyone_in_the_same_seat() {
    let mut driver = cross_between(HARD, Seat::Person);
    let hole = driver.wait().game().unwrap().legal_codes().remove(0);
    driver.play(&hole).wait();

    let mut next_run = driver.reopened();
    next_run.shows("0 Continue").choose(0);
    next_run.has_played(&driver.moves());
    assert_eq!(next_run.mancala().terms.seats.one, HARD);
}

#[test]
fn a_move_that_was_chosen_for_an_earlier_position_is_dropped() {
    let mut driver = cross_between(Seat::Person, Seat::Person);
    let history = driver.mancala().history().clone();
    let holes = history.legal_moves();
    let first = AnyMove::Mancala(SeatMove::next_in(&history, holes[0]));
    let late = AnyMove::Mancala(SeatMove::next_in(&history, holes[3]));

    driver.send(Message::Move(first));
    driver.send(Message::Move(late));
    driver.has_played(&holes[0].to_string());
}
