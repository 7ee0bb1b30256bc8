//! Going through a game, trying other moves in it, and mending its mistakes.

use super::{Driver, LEFT, LOSS, LOST_GAME, RIGHT, TEN_LEFT, cross_against, triangle_after};
use crate::app::Action::{
    Back, BestLine, Choose, Coach, Hint, Menu, New, NextMistake, Retry, Review,
};
use crate::app::{Choice, Target};
use crate::game::{Seat, Strength};

fn reviewing_a_loss() -> Driver {
    let mut driver = Driver::on("cross");
    driver.play(LOSS).press(Review).wait();
    driver
}

#[test]
fn a_review_marks_every_move_and_sums_the_game_up() {
    let mut driver = Driver::on("cross");
    driver.play(LOSS).press(Review).shows("analysing: 0 of 7");
    driver.wait().lacks("analysing");
    driver.shows("Computer wins, 17 to 10");
    driver.shows("You: 0 of 2 moves best (0%)");
    driver.shows("The result turned on your move 5");
    driver.shows("5. You 9 ✗ loses");
}

#[test]
fn a_mistake_is_shown_with_the_better_move_and_the_reply() {
    let mut driver = reviewing_a_loss();
    driver.press(NextMistake).has_played("5 8 7 0");
    driver.shows("Move 5: your hole 9 throws away a win; hole 2 wins");
    driver.shows("★[2]").shows("✗[9]").shows("![8]");
    driver.shows(
        "Computer replies 8, 0: that earns an extra turn, for hole 0, and sets up a sweep of 12",
    );
}

#[test]
fn the_arrows_and_the_mouse_go_through_a_review() {
    let mut driver = reviewing_a_loss();
    driver.press(NextMistake);
    driver.press_times(LEFT, 2).has_played("5 8");
    driver.press(RIGHT).has_played("5 8 7");
    driver.click(Target::Ply(0));
    driver.press(LEFT).shows("This is the first move");
    driver.press(Back).has_played(LOST_GAME).shows("n new game");
}

#[test]
fn a_bad_jump_names_its_cost() {
    let mut driver = triangle_after(TEN_LEFT);
    driver.press(Review).wait().press(NextMistake);
    driver.shows("Jump 2: 3 → 8 throws away a win;");
    driver.press_times(RIGHT, 2);
    driver.shows("Jump 4: 8 → 3").shows("costs");
}

#[test]
fn a_bad_jump_names_the_peg_that_it_strands() {
    let mut driver = Driver::on("triangle");
    driver.start_with_pegs(&[1, 7, 8, 10, 13]).jump(13, 4);
    driver.press(Review).wait().press(LEFT);
    driver.shows("strands the peg in 10").shows("!");
}

#[test]
fn other_moves_are_tried_in_a_copy_and_the_game_is_as_it_was() {
    let mut driver = reviewing_a_loss();
    driver.press(NextMistake);
    driver.sow(5).shows("Hole 5 is empty").shows("Review");
    driver.sow(2).wait().shows("trying other moves");
    assert!(driver.moves().starts_with("5 8 7 0 2"));
    driver.press(Back).shows("Move 5: your hole 9");
    driver.press(Back).has_played(LOST_GAME);
    driver.press(Retry).sow(2).press(Back).has_played(LOST_GAME);

    // Esc leaves the copy saved, beside the game itself, which alone is counted.
    assert_eq!(driver.disk.games.len(), 2);
    assert_eq!(driver.disk.records.finished(), 1);

    // With the board free, a copy outlives a quit.
    driver.wait().press(Retry).sow(2);
    driver.reopened().press(Choose).shows("Resumed");
}

#[test]
fn a_copy_of_an_unfinished_game_is_set_aside_and_the_game_itself_is_resumed() {
    let mut driver = Driver::on("cross");
    let moves = driver.sow(3).sow(5).moves();
    driver.press(Review).wait();
    driver.press_times(LEFT, 4).sow(6).wait();

    driver.reopened().press(Choose).has_played(&moves);
    let [copy, original] = &driver.disk.games[..] else {
        panic!("there should be the game and its copy")
    };
    assert!(copy.set_aside);
    assert!(original.game.credit().is_helped);
}

#[test]
fn a_move_at_the_end_of_an_unfinished_game_goes_on_with_it() {
    let mut driver = Driver::on("cross");
    driver.press(Review).shows("no move to review");
    driver.sow(3).press(Review).wait();
    driver.sow(5).has_played("3 5 7 0").lacks("trying");

    driver.press(Menu).press(Review).wait();
    driver.sow(2).has_played("3 5 7 0 2");
    assert_eq!(driver.disk.games.len(), 1);
}

/// Whether this hole is accepted in place of the mistake that lost the game.
fn mends_the_loss(hole: u32) -> bool {
    let mut driver = reviewing_a_loss();
    driver.press(Retry);
    driver.shows("1 of 1").shows("Find a better one");
    driver.lacks("★").lacks("✗");
    driver.sow(hole).wait().is_showing("Right")
}

#[test]
fn a_mistake_is_tried_again_with_the_answer_hidden_and_any_equal_move_is_right() {
    let mut coached = Driver::on("cross");
    coached.sow(5).press(Coach).wait();
    let mut verdicts = Vec::new();
    for hole in 0..10 {
        let label = format!("[{hole}]");
        if !coached.is_showing(&label) {
            continue;
        }
        let wins =
            coached.is_showing(&format!("✓{label}")) || coached.is_showing(&format!("{label}✓"));
        assert_eq!(mends_the_loss(hole), wins, "hole {hole}");
        verdicts.push(wins);
    }
    assert!(verdicts.contains(&true), "no hole was right");
    assert!(verdicts.contains(&false), "no hole was wrong");
}

#[test]
fn a_repeated_mistake_is_punished_and_does_not_count_as_mended() {
    let mut driver = reviewing_a_loss();
    driver.press(Retry).sow(9).wait();
    driver.has_played("5 8 7 0 9 8 0").shows("Computer replies");
    driver.press(Choose).has_played("5 8 7 0");

    driver.press(Hint).shows("★[2]");
    driver.sow(2).wait().press(Choose);
    driver.shows("You mended 0 of 1").shows("Review");
    assert_eq!(driver.disk.games.len(), 1);
}

#[test]
fn the_reply_that_punishes_a_move_is_played_out() {
    let mut driver = reviewing_a_loss();
    driver.press(NextMistake);
    driver.press(BestLine).wait().has_played("5 8 7 0 9 8 0");
    driver.press(LEFT).has_played("5 8 7 0 9 8");
    driver.press(Back).shows("Move 5");
}

#[test]
fn what_kalahs_review_cannot_prove_is_called_an_estimate() {
    let mut driver = Driver::new();
    driver.nodes = 4_000_000;
    driver.against(Seat::Person).change(Choice::Marbles);
    driver.open("kalah").sow(1).sow(2);
    driver.press(Review).wait().shows("0 of 2 proved");

    driver.press_times(LEFT, 2);
    driver.shows("by an estimate").shows("looks better");
    driver.press(Retry).shows("no clear mistake by Player 1");
    driver.lacks("w try again");
}

#[test]
fn an_estimated_blunder_is_found_and_tried_again() {
    let mut driver = Driver::new();
    driver.nodes = 6_000_000;
    driver.against(Seat::Computer(Strength::Hard)).open("oware");
    for _ in 0..12 {
        driver.press(Choose).wait();
    }
    driver.mancala().take_advice();
    driver.press(Review).wait().shows("%), by an estimate");
    driver
        .press(NextMistake)
        .shows("by an estimate")
        .shows("looks better");
    driver.press(Retry).shows("a mistake, by an estimate");
    driver
        .press(Hint)
        .wait()
        .press(Choose)
        .wait()
        .shows("Right, by an estimate");
}

#[test]
fn between_two_people_only_the_side_on_show_tries_its_mistakes_again() {
    let mut driver = cross_against(Seat::Person);
    driver.play("1 2 3 4 5 6 7").press(Review).wait();
    for (index, name) in [(0, "Player 1"), (1, "Player 2")] {
        driver.click(Target::Ply(index)).press(Retry);
        driver.shows(&format!("{name}'s mistakes again"));
        while !driver.is_showing("You mended") {
            driver.shows(&format!("{name} played")).press(New);
        }
    }
}
