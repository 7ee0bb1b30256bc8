use super::{DRAW, Driver, NEARLY_WON, TEN_LEFT, WIN};
use crate::app::{Choice, Message, Target};
use crate::mancala::Board;
use crate::store::Speed;

#[test]
fn enter_on_a_fresh_menu_starts_the_cross_against_classic() {
    Driver::new()
        .keys("⏎")
        .shows("Mancala · Cross · against Classic")
        .shows("Your turn: 1, 2, 3, 4, 5, 6, 7, 8, 9 or 0.");
}

#[test]
fn each_ending_of_mancala_is_said_with_both_counts() {
    Driver::on("cross").pick(WIN).shows("You win, 17 to 7!");
    Driver::on("cross")
        .pick("7 4 6 1")
        .shows("Computer wins, 15 to 11.");
    Driver::on("cross")
        .pick(DRAW)
        .shows("Draw, 13 to 13.")
        .keys("1")
        .shows("The game is over");
}

#[test]
fn every_sowing_of_the_computers_turn_is_explained() {
    let mut driver = Driver::new();
    driver
        .open("cross")
        .pick("3 5")
        .has_played("3 5 7 0")
        .shows("Computer sowed hole 7 (another turn)");
    driver
        .shows("then 0 (the fullest of holes 6 to 0)")
        .shows("14 ← if it ended now → 10");
}

#[test]
fn an_animation_drops_one_marble_at_a_time_and_needs_no_key() {
    let mut driver = Driver::at(Speed::Normal);
    driver.open("cross").pick("5");
    for held in ["In hand: 3", "In hand: 2", "In hand: 1", "Computer picks"] {
        while !driver.lacks("Your turn").screen().contains(held) {
            assert!(driver.timer_is_set);
            driver.send(Message::Tick);
        }
    }
    driver
        .shows("Computer picks hole 8")
        .keys(".")
        .has_played("5 8 7 0")
        .shows("Your turn");
    assert!(!driver.timer_is_set);
}

#[test]
fn the_sweep_is_shown_before_the_result() {
    let mut driver = Driver::at(Speed::Fast);
    driver.open("cross").keys("5.9");
    while !driver.screen().contains("the board is swept") {
        assert!(driver.timer_is_set);
        driver.lacks("Computer wins").send(Message::Tick);
    }
    driver.keys(".").shows("Computer wins, 17 to 10.");
}

#[test]
fn an_illegal_sowing_is_refused_with_its_reason() {
    let mut driver = Driver::new();
    driver
        .open("cross")
        .pick("3 8")
        .shows("Hole 8 is empty.")
        .has_played("3");
    driver.send(Message::Click(Target::Waypoint(
        Board::Cross.end_zone(crate::mancala::Player::One),
    )));
    driver.shows("An end zone cannot be sown.").has_played("3");
    Driver::on("kalah")
        .pick("7")
        .shows("There is no hole 7: the labels are 1 to 6.");
}

#[test]
fn undo_and_redo_move_between_the_humans_decisions() {
    let mut driver = Driver::new();
    driver
        .open("cross")
        .pick("3 5")
        .keys("u")
        .has_played("3")
        .keys("U")
        .has_played("")
        .keys("u")
        .shows("no move of yours to undo");
    driver
        .keys("r")
        .has_played("3")
        .keys("r")
        .has_played("3 5 7 0")
        .keys("r")
        .shows("nothing to redo");
}

#[test]
fn the_computer_can_open() {
    Driver::new()
        .change(Choice::First)
        .open("cross")
        .has_played("8 0")
        .keys("u")
        .has_played("8 0");
}

#[test]
fn nothing_moves_behind_the_help_or_in_a_window_too_small() {
    let mut driver = Driver::at(Speed::Normal);
    driver
        .open("cross")
        .keys("5?.")
        .has_played("5")
        .keys("2⎋")
        .send(Message::Fits(false));
    driver
        .keys(".2u⏎")
        .has_played("5")
        .send(Message::Fits(true));
    driver
        .keys(".")
        .has_played("5 8 7 0")
        .send(Message::Fits(false));
    assert!(driver.keys("⎋").has_quit);
}

#[test]
fn the_menu_keeps_each_boards_game() {
    let mut driver = Driver::new();
    driver
        .open("cross")
        .pick("3 5")
        .triangle("4-1")
        .keys("m")
        .shows("Continue")
        .open("cross")
        .has_played("3 5 7 0")
        .shows("Resumed your game, 4 moves in");
    driver
        .keys("u")
        .open("triangle")
        .has_played("4-1")
        .open("cross")
        .keys("r")
        .has_played("3 5 7 0");
}

#[test]
fn a_replaced_game_can_be_brought_back() {
    let mut driver = Driver::new();
    driver
        .open("cross")
        .pick("3 5")
        .keys("n")
        .shows("under Your games")
        .pick("3")
        .games_page()
        .pick("2")
        .has_played("3 5 7 0");
    driver.games_page().pick("2").has_played("3");
}

#[test]
fn pegs_is_won_or_lost_at_once() {
    Driver::new()
        .triangle(NEARLY_WON)
        .lacks("You win")
        .pick("11-13")
        .shows("You win");
    Driver::at(Speed::Slow)
        .triangle(TEN_LEFT)
        .shows("No jumps left, with 10 pegs.");
}

#[test]
fn an_illegal_jump_is_refused_and_changes_nothing() {
    let mut driver = Driver::new();
    driver
        .triangle("4-1")
        .pick("2")
        .shows("There is no peg in hole 2.")
        .keys("5")
        .shows("Peg 5 cannot jump");
    driver
        .pick("6-1")
        .shows("The landing hole, 1, is taken.")
        .keys("19")
        .shows("There is no hole 19");
    driver
        .keys("2")
        .shows("not two apart in a line")
        .shows("Peg 6 is picked up")
        .has_played("4-1");
}

#[test]
fn with_a_peg_in_hand_the_arrows_visit_only_its_landing_holes() {
    let mut driver = Driver::new();
    driver.triangle("4-1 6-4 1-6 7-2");
    driver.keys("13←⏎").has_played("4-1 6-4 1-6 7-2 13-4");
}

#[test]
fn undo_before_the_first_jump_asks_for_the_empty_hole_again() {
    Driver::on("triangle")
        .pick("5")
        .keys("u")
        .shows("Which hole starts empty?");
    Driver::new()
        .triangle("4-1")
        .keys("u")
        .has_played("")
        .keys("r")
        .has_played("4-1")
        .keys("n")
        .shows("Which hole");
}

#[test]
fn pegs_can_be_placed_to_copy_a_real_board() {
    let mut driver = Driver::new();
    driver
        .open("triangle")
        .keys("e")
        .pick("4 9")
        .keys("e")
        .shows("no jump is possible")
        .pick("9 2")
        .keys("e")
        .shows("pegs placed freely");
    driver.pick("2-7").shows("You win");
}
