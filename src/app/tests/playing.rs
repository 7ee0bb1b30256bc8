//! Plain games of both kinds: moves, refusals, undo and endings.

use super::{DRAW, Driver, LEFT, NEARLY_WON, TEN_LEFT, WIN, animated, triangle_after};
use crate::app::Action::{Back, Choose, Edit, Help, Menu, New, Redo, Share, Undo};
use crate::app::{Choice, Message, Target};
use crate::mancala::{Board, Player};
use crate::store::Speed;

#[test]
fn enter_on_a_fresh_menu_starts_the_cross_against_classic() {
    let mut driver = Driver::new();
    driver.press(Choose);
    driver.shows("Mancala · Cross · against Classic");
    driver.shows("Your turn: 1, 2, 3, 4, 5, 6, 7, 8, 9 or 0.");
}

#[test]
fn each_ending_of_mancala_is_said_with_both_counts() {
    for (holes, ending) in [
        (WIN, "You win, 17 to 7!"),
        ("7 4 6 1", "Computer wins, 15 to 11."),
        (DRAW, "Draw, 13 to 13."),
    ] {
        Driver::on("cross").play(holes).shows(ending);
    }
}

#[test]
fn a_sowing_after_the_end_is_refused() {
    let mut driver = Driver::on("cross");
    driver.play(DRAW).sow(1).shows("The game is over");
}

#[test]
fn every_sowing_of_the_computers_turn_is_explained() {
    let mut driver = Driver::on("cross");
    driver.sow(3).sow(5).has_played("3 5 7 0");
    driver.shows("Computer sowed hole 7 (another turn)");
    driver.shows("then 0 (the fullest of holes 6 to 0)");
    driver.shows("14 ← if it ended now → 10");
}

/// Lets an animation run until `text` shows, and checks that `too_early` is in no frame on the way.
#[track_caller]
fn watch_for(driver: &mut Driver, text: &str, too_early: &str) {
    while !driver.lacks(too_early).is_showing(text) {
        assert!(driver.timer_is_set);
        driver.send(Message::Tick);
    }
}

#[test]
fn an_animation_drops_one_marble_at_a_time_and_needs_no_key() {
    let mut driver = animated("cross", Speed::Normal);
    driver.sow(5);
    for text in ["In hand: 3", "In hand: 2", "In hand: 1", "Computer picks"] {
        watch_for(&mut driver, text, "Your turn");
    }
    driver.shows("Computer picks hole 8");
    driver.wait().has_played("5 8 7 0").shows("Your turn");
    assert!(!driver.timer_is_set);
}

#[test]
fn the_sweep_is_shown_before_the_result() {
    let mut driver = animated("cross", Speed::Fast);
    driver.sow(5).wait().sow(9);
    watch_for(&mut driver, "the board is swept", "Computer wins");
    driver.wait().shows("Computer wins, 17 to 10.");
}

#[test]
fn an_illegal_sowing_is_refused_with_its_reason() {
    let mut cross = Driver::on("cross");
    cross.sow(3);
    cross.sow(8).shows("Hole 8 is empty.").has_played("3");
    cross.click(Target::Waypoint(Board::Cross.end_zone(Player::One)));
    cross.shows("An end zone cannot be sown.").has_played("3");

    let mut kalah = Driver::on("kalah");
    kalah.sow(7);
    kalah.shows("There is no hole 7: the labels are 1 to 6.");
}

#[test]
fn undo_and_redo_move_between_the_humans_decisions() {
    let mut driver = Driver::on("cross");
    driver.sow(3).sow(5);
    driver.press(Undo).has_played("3");
    // A capital letter works as the small one does.
    driver.type_keys("U").has_played("");
    driver.press(Undo).shows("no move of yours to undo");

    driver.press(Redo).has_played("3");
    driver.press(Redo).has_played("3 5 7 0");
    driver.press(Redo).shows("nothing to redo");
}

#[test]
fn the_computer_can_open() {
    let mut driver = Driver::new();
    driver.change(Choice::First).open("cross").has_played("8 0");
    driver.press(Undo).has_played("8 0");
}

#[test]
fn nothing_moves_behind_the_help_or_in_a_window_too_small() {
    let mut driver = animated("cross", Speed::Normal);
    driver.sow(5).press(Help).wait().has_played("5");
    driver.sow(2).press(Back);

    driver.send(Message::Fits(false));
    driver.wait().sow(2).press(Undo).press(Choose);
    driver.has_played("5");
    driver.send(Message::Fits(true));
    driver.wait().has_played("5 8 7 0");

    driver.send(Message::Fits(false));
    driver.press(Back);
    assert!(driver.has_quit);
}

#[test]
fn the_menu_keeps_each_boards_game() {
    let mut driver = Driver::on("cross");
    driver.sow(3).sow(5);
    driver.play_triangle("4-1");
    driver.press(Menu).shows("Continue");

    driver.open("cross").has_played("3 5 7 0");
    driver.shows("Resumed your game, 4 moves in").press(Undo);
    driver.open("triangle").has_played("4-1");
    driver.open("cross").press(Redo).has_played("3 5 7 0");
}

#[test]
fn a_replaced_game_can_be_brought_back() {
    let mut driver = Driver::on("cross");
    driver.sow(3).sow(5);
    driver.press(New).shows("under Your games").sow(3);
    driver.games_page().choose(2).has_played("3 5 7 0");
    driver.games_page().choose(2).has_played("3");
}

#[test]
fn pegs_is_won_by_the_last_jump() {
    let mut driver = triangle_after(NEARLY_WON);
    driver.lacks("You win");
    driver.jump(11, 13).shows("You win");
}

#[test]
fn pegs_is_lost_at_once_however_slow_the_animation() {
    let mut driver = Driver::at(Speed::Slow);
    driver.play_triangle(TEN_LEFT);
    driver.shows("No jumps left, with 10 pegs.");
}

#[test]
fn an_illegal_jump_is_refused_and_changes_nothing() {
    let mut driver = triangle_after("4-1");
    driver.choose(2).shows("There is no peg in hole 2.");
    driver.choose(5).shows("Peg 5 cannot jump");
    driver.jump(6, 1).shows("The landing hole, 1, is taken.");
    driver.choose(19).shows("There is no hole 19");
    driver.choose(2).shows("not two apart in a line");
    driver.shows("Peg 6 is picked up").has_played("4-1");
}

#[test]
fn with_a_peg_in_hand_the_arrows_visit_only_its_landing_holes() {
    let mut driver = triangle_after("4-1 6-4 1-6 7-2");
    driver.choose(13).press(LEFT).press(Choose);
    driver.has_played("4-1 6-4 1-6 7-2 13-4");
}

#[test]
fn undo_before_the_first_jump_asks_for_the_empty_hole_again() {
    let mut driver = Driver::on("triangle");
    driver.leave_empty(5).press(Undo);
    driver.shows("Which hole starts empty?");
}

#[test]
fn undoing_the_first_jump_keeps_the_empty_hole_and_a_new_game_asks_again() {
    let mut driver = triangle_after("4-1");
    driver.press(Undo).has_played("");
    driver.press(Redo).has_played("4-1");
    driver.press(New).shows("Which hole");
}

#[test]
fn pegs_can_be_placed_to_copy_a_real_board() {
    let mut driver = Driver::on("triangle");
    driver.start_with_pegs(&[4, 9]).shows("no jump is possible");
    driver.toggle_pegs(&[9, 2]).press(Edit);
    driver.shows("pegs placed freely");
    driver.jump(2, 7).shows("You win");
}

#[test]
fn sharing_shows_the_command_until_it_is_closed() {
    let mut driver = Driver::on("cross");
    driver.sow(3).press(Share);
    driver.shows("boardgames-tui mancala --board cross --opponent classic --id ");
    driver.shows(" --moves 3");
    driver.sow(5).press(Back).has_played("3").lacks("--moves");
    assert!(!driver.has_quit);
}
