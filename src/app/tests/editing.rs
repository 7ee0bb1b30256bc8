use super::Driver;
use crate::app::{Message, Target};
use crate::game::Picture;
use crate::mancala::{Board, Player};

/// Both rows, and then both end zones.
fn counts(driver: &Driver) -> Vec<u8> {
    let Some(Picture::Mancala(now, _)) = driver.app.model.picture() else {
        panic!()
    };
    let rows = Player::BOTH.into_iter().flat_map(|player| now.row(player));
    rows.chain(Player::BOTH.map(|player| now.end_zone(player)))
        .collect()
}

#[test]
fn a_real_board_is_copied_in_a_key_a_count_and_played_on_with_the_coach() {
    let mut driver = Driver::on("kalah");
    driver
        .keys("e10020+12300001")
        .shows("in your end zone?")
        .keys("209")
        .shows("Who is to move?")
        .keys("1.");
    assert_eq!(
        counts(&driver),
        [1, 0, 0, 2, 0, 12, 3, 0, 0, 0, 0, 1, 20, 9]
    );
    driver.shows("Coach: you can force a win");
    // It is saved before any move, and counts as helped.
    assert!(driver.disk.games[0].game.credit().is_helped);
}

#[test]
fn the_centre_is_asked_for_once_and_a_slip_is_mended_by_backspace() {
    let mut driver = Driver::on("cross");
    driver.keys("e129⌫3450001").keys("2⏎0").keys("1");
    assert_eq!(counts(&driver), [1, 2, 3, 4, 5, 0, 0, 3, 0, 1, 2, 0]);
}

#[test]
fn arrows_or_the_mouse_alone_will_do() {
    let mut driver = Driver::on("kalah");
    driver.keys("e⏎→dd");
    let zone = Message::Click(Target::Waypoint(Board::Kalah.end_zone(Player::Two)));
    (0..3).for_each(|_| driver.send(zone.clone()));
    driver.keys("e");
    assert_eq!(counts(&driver), [5, 2, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0, 2]);
}

#[test]
fn a_friends_moves_are_entered_with_the_coach_on() {
    let mut driver = Driver::on("kalah");
    driver
        .keys("ex110000200001")
        .keys("⌫⌫⌫⌫⌫⌫⌫⌫⌫⌫⌫⌫⌫")
        .shows("in your hole 1?")
        .keys("ope.");
    driver
        .shows("Your turn, Player 2")
        .shows("Coach: Player 2")
        .keys("1.")
        .shows("Coach: Player 1");
}

#[test]
fn a_bad_position_is_refused_with_its_cause_and_nothing_is_lost() {
    let mut driver = Driver::on("oware");
    driver.keys("3.");
    let moves = driver.moves();
    driver
        .keys("e9e")
        .shows("the Oware board holds exactly 48")
        .keys("+49")
        .shows("at most 48");
    driver
        .keys("⎋")
        .has_played(&moves)
        .keys("ee")
        .has_played("");
    driver.games_page().shows("2 moves in");
    Driver::on("kalah").keys("ex1e").shows("already be over");
    Driver::on("cross")
        .keys("exe")
        .shows("No hole holds a marble")
        .keys("⎋x")
        .shows("for editing");
}

#[test]
fn pegs_are_edited_from_the_present_position_and_the_game_is_kept() {
    let mut driver = Driver::new();
    driver
        .triangle("4-1")
        .keys("e")
        .shows("13 pegs")
        .keys("i")
        .shows("2 pegs")
        .keys("a")
        .shows("15 pegs");
    driver.keys("x").shows("0 pegs").keys("⎋").has_played("4-1");
    driver
        .keys("e")
        .pick("15")
        .keys("e")
        .shows("12 pegs left")
        .games_page()
        .shows("13 pegs left");
    assert!(driver.disk.layouts.is_empty());
}

#[test]
fn a_layout_survives_a_quit() {
    for (board, keys, title) in [
        ("french", "e456", "3 pegs"),
        ("oware", "e999", "63 marbles"),
    ] {
        let disk = Driver::on(board).keys(keys).disk.clone();
        let again = || Driver::with(disk.clone(), crate::store::Speed::Off);
        again().shows("Go on setting out").keys("⏎").shows(title);
        again()
            .open(board)
            .shows(title)
            .keys("⎋")
            .lacks("Continue")
            .point_at(board)
            .keys("e")
            .shows(title);
    }
}

#[test]
fn each_board_keeps_its_own_layout() {
    let mut driver = Driver::new();
    driver
        .triangle("4-1 6-4")
        .keys("ef9")
        .open("kalah")
        .keys("e9");
    let Picture::Pegs(kept) = driver.disk.layouts[1].picture else {
        panic!()
    };
    assert_eq!((kept.count(), kept.first_empty()), (12, None));
    driver
        .point_at("triangle")
        .keys("e")
        .shows("12 pegs")
        .point_at("kalah")
        .keys("e")
        .shows("53 marbles");
}
