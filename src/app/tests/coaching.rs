//! Hints, the coach's marks, and the verdict at the end of a game.

use super::{Driver, LEFT, LOSS, TEN_LEFT, Way, triangle_after};
use crate::app::Action::{BestLine, Choose, Coach, Hint, Menu, New, Retry, Undo};
use crate::app::{Choice, Destination};
use crate::game::{Game, History, Mancala, Seat, Terms};
use crate::mancala::{Board, Player, Position};
use crate::store::Speed;

#[test]
fn a_hint_shows_a_best_sowing_and_does_not_play_it() {
    let mut driver = Driver::on("cross");
    driver.press(Hint).shows("thinking").wait();
    driver.shows("Hint: hole 3 forces a win in 12 sowings");
    driver.shows("★").has_played("");
    driver.press(Choose).has_played("3").lacks("Hint");
}

#[test]
fn a_hint_shows_a_best_jump_and_does_not_play_it() {
    let mut driver = Driver::on("triangle");
    driver.leave_empty(1).press(Hint).wait();
    driver.shows(
        "Hint: 4 → 1 keeps the win, in 10 moves in all, ending in the hole that started empty",
    );
    driver.has_played("");
    driver.press(Choose).press(Choose).has_played("4-1");
}

#[test]
fn the_coach_is_off_until_asked_and_then_marks_every_move() {
    let mut driver = Driver::on("cross");
    driver.lacks("Coach");
    assert!(driver.search.is_none());

    driver.press(Coach).wait();
    driver.shows("Coach: you can force a win in 12 sowings");
    for mark in [
        "✗[1]", "✗[2]", "[3]✓", "✗[4]", "✓[5]", "✓[6]", "✓[7]", "✗[8]", "✗[9]", "✗[0]",
    ] {
        driver.shows(mark);
    }
    driver.press(Coach).lacks("✓").lacks("Coach");
}

#[test]
fn after_any_opening_either_a_win_is_forced_or_classic_can_still_be_beaten() {
    for opening in 0..10 {
        let mut driver = Driver::on("cross");
        driver.sow(opening).press(Coach).wait();
        assert_ne!(
            driver.is_showing("still beats"),
            driver.is_showing("force a win")
        );
    }
}

#[test]
fn the_hints_beat_classic_where_a_perfect_opponent_would_win() {
    let mut driver = Driver::on("cross");
    driver.play("7 4 6").press(Coach).wait();
    driver.shows("Coach: a perfect opponent would win");
    driver.shows("still beats");
    while !driver.is_showing("You win") {
        driver.press(Hint).wait().lacks("no longer");
        driver.press(Choose).wait();
    }
}

#[test]
fn the_coach_says_when_classic_can_no_longer_be_beaten() {
    let mut driver = Driver::on("cross");
    driver.play("6 0 4").press(Coach).wait();
    driver.shows("Classic can no longer be beaten, but hole 2 draws with it");
    driver
        .press(Hint)
        .wait()
        .shows("Hint: hole 2 can draw with Classic");
    driver.press(BestLine).wait().shows("Draw");
}

#[test]
fn the_pegs_coach_rates_starts_and_counts_the_ways_left() {
    let mut driver = Driver::on("triangle");
    driver.press(Coach).wait();
    driver.shows("Hole 1: 29,760 ways to win");
    driver.shows("★★★").shows("★☆☆");

    driver.leave_empty(1).jump(4, 1).wait();
    driver.shows("Coach: 14,880 ways to win").shows("✓");
    driver.jump(6, 4).wait();
    driver.shows("Coach: 8,824 ways").shows("✗ 13 → 6  ");
    driver.jump(13, 6).wait();
    driver.shows("Coach: no win; 2 pegs at best");
}

#[test]
fn a_move_an_undo_or_the_menu_cancels_a_search_and_its_answer_is_never_shown() {
    let interruptions: [Way; 3] = [
        |driver| driver.sow(3),
        |driver| driver.press(Undo),
        |driver| driver.press(Menu),
    ];
    for interrupt in interruptions {
        let mut driver = Driver::on("cross");
        driver.sow(3).sow(5).press(Coach);
        let asked = driver.search.clone();
        let late_answers = driver.answers();

        interrupt(&mut driver);
        assert_ne!(driver.search, asked);
        for answer in late_answers {
            driver.send(answer);
        }
        driver.lacks("force a win");
    }
}

#[test]
fn a_loss_names_the_sowing_that_lost_and_retry_goes_back_to_it() {
    let mut driver = Driver::on("cross");
    driver.play(LOSS).wait();
    driver.shows("move 5, hole 9, threw away a win; hole 2 would have kept it");
    driver.press(Retry).has_played("5 8 7 0");
    driver.press(Coach).wait();
    driver.shows("✗[9]").shows("force a win");
}

#[test]
fn a_loss_names_the_jump_that_lost_and_retry_goes_back_to_it() {
    let mut driver = triangle_after(TEN_LEFT);
    driver.wait().shows("jump 2, 3 → 8, threw away a win");
    driver.press(Retry).has_played("12-5");
}

#[test]
fn a_start_that_could_never_be_won_is_not_offered_again() {
    let mut driver = Driver::on("triangle");
    driver.start_with_pegs(&[4, 5, 15]).jump(4, 6).wait();
    driver.shows("this start could never be won");
    driver.lacks("try again");
}

#[test]
fn the_move_that_lost_is_searched_for_once() {
    let mut driver = triangle_after(TEN_LEFT);
    driver.step();
    driver.shows("threw away");
    assert!(driver.search.is_none());
}

#[test]
fn the_first_hints_in_kalah_are_exact_at_once() {
    let mut driver = Driver::on("kalah");
    driver.nodes = 1_000_000;
    driver.press(Hint).wait();
    driver.shows("Hint: hole 3").shows("by 8 marbles");
    driver.sow(3).wait().press(Coach).wait();
    driver.shows("force a win by 8");
    driver.lacks("estimate").lacks("unknown");
}

#[test]
fn kalah_marks_an_estimate_as_one_until_it_is_proved() {
    let mut driver = Driver::new();
    driver.nodes = 3_000_000;
    driver.change(Choice::Marbles).open("kalah");
    driver.press(Coach).wait().shows("estimate, not proved");
    driver.press(Hint).shows("by an estimate");
    driver.lacks("force a win");
    driver.press(BestLine).step();
    driver.shows("the likeliest line, an estimate").press(Undo);

    // From five marbles a hole the choice goes on to six, and then to two and three.
    driver.nodes = 40_000_000;
    for _ in 0..3 {
        driver.change(Choice::Marbles);
    }
    driver.open("kalah").wait();
    driver.shows("you can force a win by 2 marbles");
    driver.shows("✓[5]").shows("=[6]").lacks("estimate");
}

#[test]
fn kalah_shows_a_capture_coming_and_says_what_was_taken() {
    let mut driver = Driver::at(Speed::Normal);
    driver.against(Seat::Person).open("kalah");
    driver.sow(5).wait().sow(1).wait();
    driver.press_times(LEFT, 5);
    driver.shows("Hole 1 captures 7 marbles").shows("╔");

    driver.sow(1).step_until("Player 1 captures 7 marbles");
    driver.wait().shows("Player 1 sowed hole 1 (capturing 7)");
    driver.shows("takes 7");
}

#[test]
fn the_english_coach_is_exact_from_the_centre_and_never_guesses_elsewhere() {
    let mut driver = Driver::on("english");
    driver.leave_empty(17).press(Coach);
    driver.play("15-17 4-16 17-15 5-17 18-16 29-17").wait();
    driver.shows("no win; 2 pegs at best").lacks("✓");
    driver.press(Hint).wait().shows("cannot win");

    driver.nodes = 100;
    driver.press(New).leave_empty(1).shows("thinking");
    driver.wait().shows("unknown").lacks("✓").lacks("✗");
}

/// A game between two people, from these rows.
fn set_out(board: Board, rows: [&[u8]; 2], end_zones: [u8; 2]) -> Driver {
    let start = Position::new(board, rows, end_zones, Player::One).unwrap();
    let game = Game::<Mancala>::new(History::new(start), Terms::against(Seat::Person, 0));
    let mut driver = Driver::new();
    driver.nodes = 2_000_000;
    driver.app.open(Destination::New(game.into()));
    driver
}

#[test]
fn a_capture_by_a_later_sowing_of_the_same_hole_is_not_said_of_the_first() {
    let rows: [&[u8]; 2] = [&[1, 0, 4, 0, 2, 0], &[0, 1, 1, 0, 0, 2]];
    let mut driver = set_out(Board::EmptyCapture, rows, [0, 0]);
    driver.press(Hint).wait().shows("Hint: hole 5");
    driver.shows("goes on to capture").lacks("It captures");
}

#[test]
fn a_quiet_move_is_explained_against_the_natural_one_and_shown_on_the_board() {
    let rows: [&[u8]; 2] = [&[2, 2, 0, 4, 4, 6], &[5, 4, 0, 3, 4, 2]];
    let mut driver = set_out(Board::Oware, rows, [6, 6]);
    driver
        .press(Hint)
        .wait()
        .shows("It saves Player 1's hole 2 from a capture of 6");
    driver.shows("instead lets Player 2 capture").shows("!");
}

#[test]
fn a_hint_in_avalanche_lists_its_turn_once() {
    let mut driver = set_out(Board::Avalanche, [&[0, 0, 0, 3, 2, 1], &[1; 6]], [0, 0]);
    let screen = driver.press(Hint).wait().shows("extra turns").screen();
    let (_, rest) = screen.split_once("The whole turn, ").unwrap();
    let (turn, _) = rest.split_once(',').unwrap();
    assert_eq!(screen.matches(&format!("{turn},")).count(), 1, "{screen}");
    driver.lacks(&format!("({turn})"));
}
