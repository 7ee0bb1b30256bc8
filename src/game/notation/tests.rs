use proptest::prelude::*;

use super::*;
use crate::game::testing::{self, cross, jumped, unplayed};
use crate::game::{Move, Variant};
use crate::mancala::Board::{Cross, Kalah};
use crate::pegs::Board::{English, Hexagon, Triangle};
use crate::text::words;

fn sowing_error(board: crate::mancala::Board, list: &str) -> String {
    moves(&unplayed(Variant::Mancala(board)), list)
        .unwrap_err()
        .to_string()
}

fn jump_error(list: &str) -> String {
    moves(&unplayed(Variant::Pegs(Triangle)), list)
        .unwrap_err()
        .to_string()
}

#[test]
fn jumps_are_read_in_every_form() {
    let expected = jumped(Triangle, "4-1 6-4 1-6");
    assert_eq!(
        words::joined(expected.played(), ", "),
        "4 → 1, 6 → 4, 1 → 6"
    );
    for list in [
        "4 1 6 4 1 6",
        "4,1;6,4;1,6",
        "4>1, 6->4, 1 → 6",
        "4–1 6 - 4 1 TO 6.",
        "4to1 6 to 4 1 6",
        "4-2-1 6-5-4 1-3-6",
        "4 2 1 6 5 4 1 3 6",
        "1. 4-1\n2) 6-4\n3.1-6",
        "1. 4 1  2. 6 4  3. 1 6.",
        "(1) 4-1 (2) 6-4 (3) 1-6",
        "1) (4,1)\n2) (6,4)\n3) (1,6)",
        "\u{feff}# opening\r\n\r\n4-1 # top\r\n6-4\r\n1-6\r\n",
        "# old Mac\r4-1\r6-4\r1-6",
        r#"["4-1", "6-4", "1-6"]"#,
        r#"[{"from": 4, "over": 2, "to": 1}, {"from": 6, "to": 4}, {"from": 1, "to": 6}]"#,
        "Solution for hole 1:\n* **4x1**\n* **6x4**\n* **1x6**",
        "Solution: 4/1 | 6/4 | 1/6",
        "Move 1: Jump peg 4 over peg 2 into hole 1.\nMove 2: 6 jumps over 5.\nMove 3: 1 jumps to 6!",
        "Jumped 4 → 1, taking peg 2.\nJumped 6 → 4, taking peg 5.\nJumped 1 → 6, taking peg 3.",
        "da fd af",
        "Move #1: 4-1\nMove #2: 6-4\nMove #3: 1-6",
        "#1 4-1\n#2 6-4\n#3 1-6",
        "Saved 2026-01-05\n\n| Step | From | To |\n|---|---|---|\n| 1 | 4 | 1 |\n| 2 | 6 | 4 |\n| 3 | 1 | 6 |",
        "Move(from=4, to=1), Move(from=6, to=4), Move(from=1, to=6)",
        "Start with hole 1 empty.\n1st move: 4-1 (remove 2)\nTake peg 6 and jump it to hole 4\n1-6 (3 moves)\nDone!",
        "4 to 1, 6 left, 1 ➡️ 6",
        "D to A\nF to D\nA to F",
        "31-11 33-31 11-33",
        "((2,0),(0,0)), ((2,2),(2,0)), ((0,0),(2,2))",
    ] {
        assert_eq!(jumped(Triangle, list), expected, "{list:?}");
    }
}

#[test]
fn a_chain_is_one_peg_jumping_on() {
    let start = pegs::Position::with_pegs(Triangle, holes(Triangle, "6, 2-3").unwrap()).unwrap();
    for list in [
        "6-1-4",
        "6-3-1-2-4",
        "6 to 1 to 4",
        "6 → 1 → 4  over 3 and 2",
        "6 over 3 to 1 over 2 to 4",
    ] {
        let history = moves(&History::new(Position::Pegs(start)), list)
            .unwrap()
            .history;
        assert_eq!(words::joined(history.played(), ", "), "6 → 1, 1 → 4");
    }
}

#[test]
fn larger_boards_have_names_of_their_own() {
    assert_eq!(
        jumped(English, "d2-d4 F3 to D3"),
        jumped(English, "5-17 12-10")
    );
    for list in ["ex,lj,ck,Pf", "d2 down, f3 left, e1 down, e4 up"] {
        assert_eq!(
            jumped(English, list),
            jumped(English, "5-17 12-10 3-11 18-6")
        );
    }
    assert!(
        moves(&unplayed(Variant::Pegs(English)), "13-15")
            .unwrap_err()
            .cause
            .contains("not two apart")
    );
    assert_eq!(jumped(Hexagon, "a5-c5"), jumped(Hexagon, "23-25"));
    let refusal = moves(&unplayed(Variant::Pegs(English)), "a1-c1").unwrap_err();
    assert!(refusal.to_string().contains("no hole at a1"));
}

#[test]
fn sowings_are_read_in_every_form() {
    for list in [
        "3,5;7\n10",
        "1. 3 5\r\n2. 7 0 # again",
        "\u{feff}3 5 7 0.",
        "[3, 5, 7, 0]",
        "3-5, 7-0",
        "3) 3 5 7 0",
        "Turn 1: 3 extra turn 5\nTurn 2: 7 0",
        "Game 1\nMove 1 3\nMove 2 5\nMove 3 7\nMove 4 0",
        "South: pit #3 (extra turn), pit #5; North: 7, 0 (4 moves)",
        "1. You, hole 3\n2. You, hole 5\n3. Computer, hole 7\n4. Player 2, hole 0",
        " 1. You 3 again\n 2. P1  5 takes 4\n 3. CPU 7 again\n 4. CPU 0 fullest",
    ] {
        assert_eq!(cross(list), cross("3 5 7 0"), "{list:?}");
    }
}

#[test]
fn a_refusal_gives_the_number_the_text_and_the_cause() {
    assert_eq!(
        sowing_error(Cross, "3 8"),
        "move 2 (\"8\"): hole 8 is empty"
    );
    assert_eq!(
        jump_error("4-1 6 to 1"),
        "move 2 (\"6 to 1\"): the landing hole, 1, is taken"
    );
    for (refusal, start) in [
        (
            sowing_error(Cross, "3 11"),
            "move 2 (\"11\"): there is no hole 11",
        ),
        (
            sowing_error(Cross, "3.5"),
            "move 1 (\"3.5\"): that is not a hole",
        ),
        (
            sowing_error(Cross, "3. 5. 7"),
            "move 1 (\"3.\"): these may be step numbers",
        ),
        (
            sowing_error(Cross, "P1: 3\nP2: 5"),
            "move 2 (\"5\"): that is Player 2's sowing",
        ),
        (
            sowing_error(Cross, "player 3 computer 6"),
            "move 1 (\"player\")",
        ),
        (
            sowing_error(Cross, "3\nnext 5 then: 7"),
            "move 2 (\"next\")",
        ),
        (sowing_error(Cross, "three\n5"), "move 1 (\"three\")"),
        (sowing_error(Kalah, "CgFh\nBb"), "move 2 (\"CgFh\")"),
        (
            jump_error("4-1 6-4 15-6 3-10 13-6 11-13 14-12 12-5 10-3 7-2 1-4-6-1 takes 9 5 3"),
            "move 11 (\"1-4-6-1 takes 9\"): that jump goes over hole 2",
        ),
        (jump_error("to,from\n1,4"), "move 1 (\"to\")"),
        (sowing_error(Cross, "3 -1"), "move 2 (\"-\")"),
        (sowing_error(Cross, "3 \x1b[2J"), "move 2 (\"?\")"),
        (
            sowing_error(Kalah, "3 6 13"),
            "move 3 (\"13\"): there is no hole 13",
        ),
        (
            sowing_error(Kalah, "CFbA"),
            "move 4 (\"CFbA\"): that is Player 1's sowing",
        ),
        (
            sowing_error(Kalah, "CFbx\nCF"),
            "move 4 (\"CFbx\"): that names no hole",
        ),
        (
            jump_error("4-1 6"),
            "move 2 (\"6\"): a jump needs two holes",
        ),
        (
            jump_error("4 6-1"),
            "move 1 (\"4\"): a jump needs two holes",
        ),
        (
            jump_error("4-1 oops"),
            "move 2 (\"oops\"): \"oops\" is not a hole's number",
        ),
        (
            jump_error("4-1 6-4 over 3"),
            "move 2 (\"6-4 over 3\"): that jump goes over hole 5",
        ),
        (
            jump_error("4 2 1\n6 5 3"),
            "move 2 (\"6 5 3\"): holes 6 and 3 are not two apart",
        ),
        (
            jump_error("1 from 4"),
            "move 1 (\"1\"): a jump needs two holes",
        ),
        (
            jump_error("D-A F-A"),
            "move 2 (\"F-A\"): the landing hole, 1, is taken, in a list read with letters",
        ),
    ] {
        assert!(refusal.starts_with(start), "{refusal}");
    }
}

#[test]
fn counting_from_zero_is_recognised() {
    let advice = "holes are numbered from 1";
    assert!(jump_error("3-0 5-3").ends_with(advice));
    assert!(!jump_error("3-0 5-4").ends_with(advice));
    assert!(sowing_error(Kalah, "2 0").ends_with(advice));
    let start = pegs::Position::start(Triangle, Triangle.hole(3).unwrap()).unwrap();
    assert!(
        moves(&History::new(Position::Pegs(start)), "0-3")
            .unwrap_err()
            .to_string()
            .ends_with(advice)
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(600))]
    #[test]
    fn no_text_panics_the_reader_or_reaches_the_terminal(
        list in prop_oneof![any::<String>(), "([0-9]{1,2}|[-→>.:*()#, \n\x1b]|to|over|from|step|[a-hA-F][0-8]?|9{12}){0,14}"]
    ) {
        let mut errors = Vec::new();
        for variant in Variant::all() {
            errors.extend(moves(&unplayed(variant), &list).err().map(|bad| bad.to_string()));
            errors.extend(holes(English, &list).err().into_iter().chain(rows(Kalah, &list).err()));
        }
        prop_assert!(!errors.concat().contains(char::is_control));
    }

    /// The slip may happen to be another legal move, and then the list means what it says.
    #[test]
    fn a_slip_is_refused_at_its_move_and_never_read_as_another_game(
        picks in prop::collection::vec(0..720_usize, 2..12),
        place: usize,
        slip in prop_oneof!["[0-9]", "[1-9][0-9]", "[a-zA-Z]"],
        link in prop::sample::select(vec!["-", " ", " → ", ","]),
        between in prop::sample::select(vec![" ", ", ", "\n"]),
    ) {
        for start in Variant::all().map(testing::start).map(History::new) {
            let mut game = start.clone();
            for pick in &picks {
                let legal = game.now().legal_moves();
                legal.get(pick % legal.len().max(1)).map(|&step| game.play(step));
            }
            let words = |step: &Move| step.code().split('-').map(str::to_owned).collect::<Vec<_>>();
            let mut written: Vec<_> = game.played().iter().map(words).collect();
            let (index, end) = (place % written.len(), place / 64 % written[0].len());
            written[index][end].clone_from(&slip);
            let list = words::joined(written.iter().map(|ends| ends.join(link)), between);

            let mut plain = start.clone();
            let is_legal = |ends: &Vec<String>| {
                let code = if ends == &["10"] { "0".to_owned() } else { ends.join("-") };
                let step = plain.now().legal_moves().into_iter().find(|step| step.code() == code);
                step.is_some_and(|step| plain.play(step).is_ok())
            };
            let fault = written.iter().map(is_legal).position(|is_legal| !is_legal).map(|index| index + 1);
            let read = moves(&start, &list).map(|it| it.history).map_err(|bad| bad.number);
            prop_assert_eq!(read, fault.map_or(Ok(plain), Err), "{:?} on {:?}", list, start.now().variant());
        }
    }
}
