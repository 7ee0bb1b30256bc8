use proptest::prelude::*;

use super::*;
use crate::game::testing::{self, cross, jumped};
use crate::pegs::Board::{English, Triangle};
use crate::text::words;

fn sowing_error(board: mancala::Board, list: &str) -> String {
    moves(
        History::new(Position::Mancala(mancala::Position::start(board, mancala::Player::One))),
        list,
    )
    .unwrap_err()
    .to_string()
}

fn jump_error(list: &str) -> String {
    jumps(Triangle, None, list).unwrap_err().to_string()
}

#[test]
fn jumps_are_read_in_every_form() {
    let expected = jumped(Triangle, "4-1 6-4 1-6");
    assert_eq!(words::joined(expected.played(), ", "), "4 → 1, 6 → 4, 1 → 6");
    for list in [
        "4 1 6 4 1 6",
        "4,1;6,4;1,6",
        "4>1, 6->4, 1 → 6",
        "4–1 6 - 4 1 TO 6.",
        "4to1 6 to 4 1 6",
        "4-2-1 6-5-4 1-3-6",
        "1. 4-1\n2) 6-4\n3.1-6",
        "1. 4 1  2. 6 4  3. 1 6.",
        "\u{feff}# opening\r\n\r\n4-1 # top\r\n6-4\r\n1-6\r\n",
        "# old Mac\r4-1\r6-4\r1-6",
        r#"["4-1", "6-4", "1-6"]"#,
    ] {
        assert_eq!(jumped(Triangle, list), expected, "{list:?}");
    }
}

#[test]
fn a_chain_is_one_peg_jumping_on() {
    let start = pegs::Position::with_pegs(Triangle, holes(Triangle, "6, 3 2").unwrap()).ok();
    for list in ["6-1-4", "6-3-1-2-4", "6 to 1 to 4"] {
        let history = jumps(Triangle, start, list).unwrap().unwrap();
        assert_eq!(words::joined(history.played(), ", "), "6 → 1, 1 → 4");
    }
}

#[test]
fn squares_name_english_holes() {
    assert_eq!(jumped(English, "d2-d4 F3 to D3"), jumped(English, "5-17 12-10"));
    assert!(jump_error("d2-d4").contains("for square boards"));
    assert!(jumps(English, None, "a1-c1").unwrap_err().to_string().contains("no hole at a1"));
}

#[test]
fn sowings_are_read_in_every_form() {
    for list in ["3,5;7\n10", "1. 3 5\r\n2. 7 0 # again", "\u{feff}3 5 7 0.", "[3, 5, 7, 0]"] {
        assert_eq!(cross(list), cross("3 5 7 0"), "{list:?}");
    }
}

#[test]
fn a_refusal_gives_the_number_the_text_and_the_cause() {
    let cross_error = |list| sowing_error(mancala::Board::Cross, list);
    assert_eq!(cross_error("3 8"), "move 2 (\"8\"): hole 8 is empty");
    assert!(cross_error("3 11").starts_with("move 2 (\"11\"): there is no hole 11"));
    assert!(cross_error("3.5").starts_with("move 2 (\".5\")"));
    assert!(cross_error("3 \x1b[2J").starts_with("move 2 (\"?\")"));
    assert_eq!(jump_error("4-1 6 to 1"), "move 2 (\"6 to 1\"): the landing hole, 1, is taken");
    assert!(jump_error("4-1 6").starts_with("move 2 (\"6\"): a jump needs two holes"));
    assert!(jump_error("4 6-1").starts_with("move 1 (\"4\"): a jump needs two holes"));
    assert!(jump_error("4-1 oops").contains("\"oops\" is not a hole's number"));
}

#[test]
fn counting_from_zero_is_recognised() {
    let advice = "holes are numbered from 1";
    assert!(jump_error("3-0 5-3").ends_with(advice));
    assert!(!jump_error("3-0 5-4").ends_with(advice));
    assert!(sowing_error(mancala::Board::Kalah, "2 0").ends_with(advice));
    let start = pegs::Position::start(Triangle, Triangle.hole(3).unwrap()).ok();
    assert!(jumps(Triangle, start, "0-3").unwrap_err().to_string().ends_with(advice));
}

#[test]
fn outside_text_is_cut_short_and_holds_no_control_codes() {
    assert_eq!(printable("\x1b[2J\u{9b}abc", 6), "?[2J?a…");
}

proptest! {
    #![proptest_config(testing::seeded(1000))]
    #[test]
    fn no_text_panics_the_reader_or_reaches_the_terminal(
        list in prop_oneof![any::<String>(), "([0-9]{1,2}|[-→>.)#, \n\x1b]|to|[a-h][0-8]|9{12}){0,12}"]
    ) {
        let mut errors = Vec::new();
        for board in mancala::Board::all() {
            let start = mancala::Position::start(board, mancala::Player::One);
            errors.extend(moves(History::new(Position::Mancala(start)), &list).err().map(|bad| bad.to_string()));
        }
        for board in pegs::Board::all() {
            errors.extend(jumps(board, None, &list).err().map(|bad| bad.to_string()));
            errors.extend(holes(board, &list).err());
        }
        prop_assert!(!errors.concat().contains(char::is_control));
    }
}
