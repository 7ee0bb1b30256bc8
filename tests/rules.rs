//! The rules, against values from independent programs (see `data/README.md`).

mod reference;

use boardgames_tui::mancala::{self, Board, Outcome, Player, Position};
use boardgames_tui::pegs;
use reference::{cases, jumped, numbers, sown};
use serde_json::json;

fn end_zones(position: &Position) -> [u8; 2] {
    [Player::One, Player::Two].map(|player| position.end_zone(player))
}

fn assert_matches(position: &Position, case: &serde_json::Value) {
    let rows = [Player::One, Player::Two].map(|player| position.row(player).collect::<Vec<_>>());
    assert_eq!(json!(rows), case["holes"]);
    assert_eq!(json!(end_zones(position)), case["end_zones"]);
    assert_eq!(json!(position.to_move().map(Player::number)), case["to_move"]);
}

#[test]
fn cross_move_counts() {
    fn sequences(position: Position, length: u32) -> usize {
        let longer = |hole| sequences(position.play(hole).unwrap(), length - 1);
        if length == 0 { 1 } else { position.legal_holes().map(longer).sum() }
    }
    let start = Position::start(Board::Cross, Player::One);
    let counts: Vec<_> = (1..=6).map(|length| sequences(start, length)).collect();
    assert_eq!(counts, [10, 88, 720, 5_710, 44_796, 349_040]);
}

#[test]
fn whole_cross_games_against_classic() {
    for game in cases("cross_games") {
        let mut position = Position::start(Board::Cross, Player::One);
        let mut human = numbers(&game["human"]).into_iter();
        let mut moves = Vec::new();
        while let Some(player) = position.to_move() {
            let hole = match player {
                Player::One => Board::Cross.hole(human.next().unwrap()).unwrap(),
                Player::Two => position.classic_choice().unwrap(),
            };
            moves.push(hole.label());
            position = position.play(hole).unwrap();
        }
        let winner = match position.outcome().unwrap() {
            Outcome::Won(player) => Some(player.number()),
            Outcome::Draw => None,
        };
        assert_eq!(json!(moves), game["moves"]);
        assert_eq!(json!(end_zones(&position)), game["end_zones"]);
        assert_eq!(json!(position.row(Player::One).nth(2)), game["centre"]);
        assert_eq!(json!(winner), game["winner"]);
    }
}

#[test]
fn cross_positions_and_classics_choices() {
    for case in cases("cross_cases") {
        let position = sown(Board::Cross, &numbers(&case["moves"]));
        assert_matches(&position, &case);
        assert_eq!(json!(position.classic_choice().map(mancala::Hole::label)), case["classic"]);
    }
}

#[test]
fn whole_kalah_games() {
    for game in cases("kalah_games") {
        let moves = numbers(&game["moves"]);
        let late = game["late"]["after"].as_u64().unwrap() as usize;
        assert_matches(&sown(Board::Kalah, &moves[..late]), &game["late"]);
        let end = sown(Board::Kalah, &moves);
        assert_eq!((end.to_move(), json!(end_zones(&end))), (None, game["end_zones"].clone()));
    }
}

#[test]
fn classic_on_kalah_takes_the_extra_turn_or_else_its_fullest_hole() {
    let choice = |moves| sown(Board::Kalah, moves).classic_choice().unwrap().label();
    assert_eq!(choice(&[]), 3);
    // Holes 4, 5 and 6 hold five each, and 6 is nearest the end zone.
    assert_eq!(choice(&[3]), 6);
}

#[test]
fn triangle_game_counts() {
    fn games(position: pegs::Position) -> (u32, u32) {
        let ends = position.legal_jumps().map(|jump| games(position.play(jump).unwrap()));
        let here = (u32::from(position.outcome() == Some(pegs::Outcome::Won)), 1);
        ends.reduce(|a, b| (a.0 + b.0, a.1 + b.1)).unwrap_or(here)
    }
    for (empty, wins_and_games) in [(2, (14_880, 294_543)), (5, (1_550, 137_846))] {
        assert_eq!(games(jumped(pegs::Board::Triangle, empty, &[])), wins_and_games);
    }
}

#[test]
fn the_worst_triangle_game_leaves_ten_pegs() {
    let end = jumped(pegs::Board::Triangle, 5, &["12-5", "3-8", "14-5", "8-3"]);
    assert_eq!((end.outcome(), end.pegs().count()), (Some(pegs::Outcome::Lost), 10));
}
