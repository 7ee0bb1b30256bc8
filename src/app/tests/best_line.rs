//! The best line: the coach plays the game out.

use super::{Driver, LEFT, RIGHT, WIN, Way, animated, cross_against, triangle_after};
use crate::app::Action::{BestLine, Coach, Hint, Redo, Undo};
use crate::app::{Message, Search};
use crate::coach::mancala::Findings;
use crate::coach::{Advice, Advise, AnyAnswer, Basis, Choice, Rating, Reason};
use crate::game::{Mancala, Seat};
use crate::mancala::Board;
use crate::store::Speed;

/// The Triangle, while the best line's first jump is in the air.
fn during_the_best_line() -> Driver {
    let mut driver = animated("triangle", Speed::Normal);
    driver.leave_empty(1).press(BestLine).step();
    driver
}

#[test]
fn the_best_line_wins_the_triangle_and_one_undo_takes_it_back() {
    let mut driver = triangle_after("4-1");
    driver.press(BestLine).wait().shows("You win");
    driver.press(Undo).has_played("4-1");
}

#[test]
fn the_best_line_wins_the_cross_and_one_undo_takes_it_back() {
    let mut driver = Driver::on("cross");
    driver.press(BestLine).wait().shows("You win");
    assert_eq!(driver.moves().split(' ').count(), 12);
    driver.press(Undo).has_played("");
}

#[test]
fn any_key_stops_the_best_line_and_does_nothing_else() {
    for key in ["x", "6", "⎋", "⏎", "n"] {
        let mut driver = during_the_best_line();
        driver.type_keys(key).wait();
        driver.has_played("4-1").shows("Pick a peg");
        assert!(!driver.has_quit);
    }
}

#[test]
fn the_arrows_pause_the_best_line_and_step_through_it() {
    let whole_line = during_the_best_line().wait().moves();
    let jumps: Vec<&str> = whole_line.split(' ').collect();
    let first = |count: usize| jumps[..count].join(" ");

    let mut driver = during_the_best_line();
    driver.shows("← step back");
    driver.press(RIGHT).wait().has_played(&first(1));
    driver.shows("Paused");
    driver.press(RIGHT).wait().press(RIGHT).wait();
    driver.has_played(&first(3));
    driver.press_times(LEFT, 2).wait().has_played(&first(1));
    driver.press_times(LEFT, 2).shows("starts here");

    driver.press(RIGHT).wait();
    driver.press(BestLine).wait().has_played(&whole_line);
    driver.press(LEFT).has_played(&first(12));
    driver.press(Undo).has_played("");
}

#[test]
fn the_best_line_is_the_same_with_animations_and_without() {
    let mut unanimated = Driver::on("triangle");
    unanimated.leave_empty(1).press(BestLine).wait();
    during_the_best_line()
        .wait()
        .has_played(&unanimated.moves());
}

fn advice_to_sow(label: u32) -> AnyAnswer {
    let step = Board::Cross.hole(label).unwrap();
    AnyAnswer::given::<Advise<Mancala>>(Advice {
        choice: Some(Choice {
            step,
            basis: Basis::Estimate,
        }),
        rest_of_turn: Vec::new(),
        reason: Reason::default(),
        rating: Rating::Unknown,
        moves: Vec::new(),
        findings: Findings {
            instead: None,
            turn: Vec::new(),
            classic: None,
        },
    })
}

#[test]
fn the_best_line_stops_at_a_repeated_position() {
    const OPENING: &str = "6 3 6 2 9 1 0 3 2";
    const CYCLE: &str = "1 8 2 9 8 0 1 2 9 0";
    let mut driver = cross_against(Seat::Person);
    driver.play(OPENING).press(BestLine);
    // Perfect play so seldom needs a cycle that the coach's part is played here.
    for hole in CYCLE.split(' ') {
        let Some(Search::Coach(question)) = driver.search.take() else {
            panic!("the coach was not asked")
        };
        let advice = advice_to_sow(hole.parse().unwrap());
        driver.send(Message::Answer(question, advice));
        driver.lacks("repeats").send(Message::Tick);
    }
    driver.shows("repeats this position").shows("Your turn");
    driver.has_played(&format!("{OPENING} {CYCLE}"));
}

/// The moves of a game on the Cross that the best line wins, after some other help.
fn won_by_the_best_line(first_ask: Way) -> String {
    let mut driver = Driver::on("cross");
    first_ask(driver.sow(3).sow(1));
    driver.press(BestLine).wait();
    driver.shows("You win").shows("not in your records");

    // Nor is the win counted if it is played again, a move at a time.
    driver.press(Undo);
    for _ in 0..9 {
        driver.press(Redo).wait();
    }
    assert_eq!(driver.disk.records.finished(), 0);
    driver.moves()
}

#[test]
fn the_best_line_starts_as_the_hint_does_and_its_ending_is_not_the_players() {
    let mut driver = Driver::on("cross");
    driver.sow(3).sow(1).has_played("3 1 0");
    driver.press(Hint).wait().shows("Hint: hole 1");

    let line = won_by_the_best_line(|driver| driver);
    let after_a_hint = won_by_the_best_line(|driver| driver.press(Hint).wait());
    let after_the_coach = won_by_the_best_line(|driver| driver.press(Coach).wait().press(Coach));
    assert!(line.starts_with("3 1 0 1"));
    assert_eq!(after_a_hint, line);
    assert_eq!(after_the_coach, line);
}

#[test]
fn a_win_by_hand_counts_after_the_best_line_is_taken_back() {
    let mut driver = Driver::on("cross");
    driver.press(BestLine).wait().press(Undo).play(WIN);
    assert_eq!(driver.disk.records.finished(), 1);
}
