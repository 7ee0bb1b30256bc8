use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::formats::{self, Unreadable};
use crate::game::{AnyGame, Picture, Variant, testing, with_game};
use crate::mancala::Board::{Cross, Kalah, Oware};
use crate::pegs::Board::{English, Hexagon, Triangle};

const CROSS: Variant = Variant::Mancala(Cross);
const KALAH: Variant = Variant::Mancala(Kalah);
const OWARE: Variant = Variant::Mancala(Oware);
const TRIANGLE: Variant = Variant::Pegs(Triangle);
const ENGLISH: Variant = Variant::Pegs(English);

/// The moves in our own labels, as `--moves` reads them.
fn read_from(start: Picture, text: &str, named: &[&str]) -> Result<String, Unreadable> {
    let named = Vec::from_iter(named.iter().map(|&name| name.to_owned()));
    Ok(match start {
        Picture::Mancala(start, _) => {
            let given = Given::exactly(mancala::Game::new(start));
            let record = formats::sowings(text, &given, &named)?.meaning;
            labels::write(record.moves)
        }
        Picture::Pegs(start) => {
            let record = formats::jumps(text, &Given::exactly(start), &named)?.meaning;
            labels::write(record.moves)
        }
    })
}

/// What `--moves` starts from with no other option.
fn unplayed(variant: Variant) -> Picture {
    match variant {
        Variant::Pegs(board) => Picture::Pegs(pegs::Position::full(board)),
        Variant::Mancala(_) => testing::start(variant).picture(),
    }
}

fn read(variant: Variant, text: &str) -> Result<String, Unreadable> {
    read_from(unplayed(variant), text, &[])
}

fn in_format(name: &str, variant: Variant, text: &str) -> String {
    read_from(unplayed(variant), text, &[name]).unwrap()
}

/// Reports every list that is read otherwise, and not only the first.
#[track_caller]
fn assert_all_mean(variant: Variant, plain: &str, lists: &[&str]) {
    let readings = lists.iter().map(|list| (list, read(variant, list)));
    let others = Vec::from_iter(readings.filter(|(_, read)| read.as_deref() != Ok(plain)));
    assert!(others.is_empty(), "{others:#?}");
}

/// Each list comes with some words of its refusal.
#[track_caller]
fn assert_all_refused(variant: Variant, cases: &[(&str, &str)]) {
    let mut others = Vec::new();
    for (list, cause) in cases {
        let found = read(variant, list).map_err(|why| why.to_string());
        if !found.as_ref().is_err_and(|why| why.contains(cause)) {
            others.push((list, found));
        }
    }
    assert!(others.is_empty(), "{others:#?}");
}

#[test]
fn jumps_are_read_in_every_form() {
    let lists = [
        "4-1 6-4 1-6",
        "4 1 6 4 1 6",
        "4,1;6,4;1,6",
        "4>1, 6->4, 1 → 6",
        "4–1 6 - 4 1 TO 6.",
        "4to1 6 to 4 1 6",
        "4-2-1 6-5-4 1-3-6",
        "4 2 1 6 5 4 1 3 6",
        "1. 4-1\n2) 6-4\n3.1-6",
        "1. 4 1  2. 6 4  3. 1 6.",
        "1 4-1\n2 6-4\n3 1-6",
        "1 4 1\n2 6 4\n3 1 6",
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
        "Saved 2026-01-05\n\n| Step | From | To |\n|---|---|---|\n| 1 | 4 | 1 |\n| 2 | 6 | 4 |\n| 3 | 1 | 6 |",
        "to,from\n1,4\n4,6\n6,1",
        "Move(from=4, to=1), Move(from=6, to=4), Move(from=1, to=6)",
        "Start with hole 1 empty.\n4-1 (remove 2)\nTake peg 6 and jump it to hole 4\n1-6\nDone!",
        "4 to 1, 6 left, 1 ➡️ 6",
        "D to A\nF to D\nA to F",
        "a3-a1 c3-a3 a1-c3",
        "31-11 33-31 11-33",
        "((2,0),(0,0)), ((2,2),(2,0)), ((0,0),(2,2))",
    ];
    assert_all_mean(TRIANGLE, "4-1 6-4 1-6", &lists);
    assert_all_mean(TRIANGLE, "11-4", &["(5,1) -> (3,1)"]);
    assert_all_refused(
        TRIANGLE,
        &[("(3,1) -> (1,1)", "--format pairs-0 or --format pairs-1")],
    );
}

#[test]
fn one_jump_is_enough_to_show_its_form() {
    let lists = [
        "4-1",
        "4 1",
        "4>1",
        "4 → 1",
        "(4,1)",
        "from 4 to 1",
        "4-2-1",
        "4 2 1",
        "4 over 2 to 1",
        "4 → 1 over 2",
        "D-A",
        "a3-a1",
        "(2,0) -> (0,0)",
    ];
    assert_all_mean(TRIANGLE, "4-1", &lists);
    assert_all_mean(ENGLISH, "5-17", &["d2-d4", "d2 down", "24-44", "ex"]);
}

#[test]
fn a_chain_is_one_peg_jumping_on() {
    let pegs = holes(Triangle, "6, 2-3").unwrap();
    let start = Picture::Pegs(pegs::Position::with_pegs(Triangle, pegs).unwrap());
    for list in [
        "6-1-4",
        "6-3-1-2-4",
        "6 to 1 to 4",
        "6 → 1 → 4  over 3 and 2",
        "6 over 3 to 1 over 2 to 4",
    ] {
        assert_eq!(read_from(start, list, &[]).unwrap(), "6-1 1-4", "{list}");
    }
}

#[test]
fn larger_boards_have_names_of_their_own() {
    let lists = [
        "d2-d4 F3 to D3 e1-e3 e4-e2",
        "ex,lj,ck,Pf",
        "d2 down, f3 left, e1 down, e4 up",
    ];
    assert_all_mean(ENGLISH, "5-17 12-10 3-11 18-6", &lists);
    assert_all_mean(Variant::Pegs(Hexagon), "23-25", &["a5-c5"]);
    let refused = [("13-15", "not two apart"), ("a1-c1", "names no hole")];
    assert_all_refused(ENGLISH, &refused);
}

#[test]
fn sowings_are_read_in_every_form() {
    let lists = [
        "3,5;7\n10",
        "1. 3 5\r\n2. 7 0 # again",
        "\u{feff}3 5 7 0.",
        "[3, 5, 7, 0]",
        "3-5, 7-0",
        "3) 3 5 7 0",
        "Turn 1: 3 extra turn 5\nTurn 2: 7 0",
        "Game 1\nMove 1 3\nMove 2 5\nMove 3 7\nMove 4 0",
        "South: pit #3 (extra turn), pit #5; North: 7, 0",
        "1. You, hole 3\n2. You, hole 5\n3. Computer, hole 7\n4. Player 2, hole 0",
        " 1. You 3 again\n 2. P1  5 takes 4\n 3. CPU 7 again\n 4. CPU 0 fullest",
    ];
    assert_all_mean(CROSS, "3 5 7 0", &lists);
    let lists = [
        "3-6 2-1",
        "P1: 3, 6; P2: 2, 1",
        "Moves: 3 6 2 1",
        "3 6 9 8",
        "CFba",
        "cfba",
    ];
    assert_all_mean(KALAH, "3 6 2 1", &lists);
}

#[test]
fn a_refusal_gives_the_line_the_move_and_the_cause() {
    assert_eq!(
        read(CROSS, "3\n8").unwrap_err().to_string(),
        "line 2: move 2 (\"8\"): hole 8 is empty; \
         if this is a list with holes counted from 0, give --format from-0"
    );
    let cases = [
        ("3 11", "move 2 (\"11\"): there is no hole 11"),
        ("3.5", "\"3.5\" is not a hole"),
        ("3. 5. 7", "may be step numbers"),
        ("P1: 3\nP2: 5", "that is Player 2's sowing"),
        ("player 3 computer 6", "move 1 (\"player\")"),
        ("3\nnext 5 then: 7", "move 2 (\"next\")"),
        ("three\n5", "move 1 (\"three\")"),
        ("3 -1", "move 2 (\"-\")"),
        ("3 \x1b2J", "move 2 (\"?\")"),
        ("3 5 7 0 (4 moves)", "only some moves are in brackets"),
        ("3 5 7 1-0", "may end in a result"),
    ];
    assert_all_refused(CROSS, &cases);
    let cases = [
        ("CgFh\nBb", "(\"CgFh\")"),
        ("player\n1\n1\n2", "lacks its other columns"),
        ("3 6 13", "move 3 (\"13\"): there is no hole 13"),
        ("CFbA", "move 4 (\"CFbA\"): that is Player 1's sowing"),
        ("Cg\nBb", "(\"Cg\")"),
        ("CFbx\nCF", "(\"CFbx\")"),
    ];
    assert_all_refused(KALAH, &cases);
    let cases = [
        (
            "4-1 6 to 1",
            "move 2 (\"6 to 1\"): the landing hole, 1, is taken",
        ),
        ("4-1 6", "move 2 (\"6\"): a jump needs two holes"),
        ("4 6-1", "move 1 (\"4\"): a jump needs two holes"),
        ("1 from 4", "move 1 (\"1\"): a jump needs two holes"),
        ("from,to\ninf,1\n6,4", "move 1 (\"inf\")"),
        ("from,to\n#N/A,1\n6,4", "a spreadsheet has written #N/A"),
        ("from\n4\n6", "lacks its other columns"),
        ("4-1 oops", "move 2 (\"oops\"): that names no hole"),
        ("4-1 6-4 over 3", "the jump 6 → 4 goes over hole 5"),
        (
            "4 2 1\n6 5 3",
            "move 2 (\"6 5 3\"): holes 6 and 3 are not two apart",
        ),
        ("D-A F-A", "move 2 (\"F-A\"): the landing hole, 1, is taken"),
        ("#1 4-1\n#2 6-4\n#3 1-6", "# begins a comment"),
        (
            "4-1 6-4 15-6 3-10 13-6 11-13 14-12 12-5 10-3 7-2 1-4-6-1 takes 9 5 3",
            "the jump 1 → 4 goes over hole 2",
        ),
    ];
    assert_all_refused(TRIANGLE, &cases);
}

#[test]
fn a_list_that_counts_from_zero_needs_its_format() {
    assert_all_refused(TRIANGLE, &[("3-0 5-3", "give --format from-0")]);
    assert_all_refused(KALAH, &[("2 0", "--format from-0")]);
    assert_eq!(read(TRIANGLE, "3-0 5-4").unwrap_err().settled_by, [""; 0]);
    assert_eq!(in_format("from-0", TRIANGLE, "3-0 5-3"), "4-1 6-4");
}

#[test]
fn a_number_on_a_line_beside_the_moves_is_never_a_move() {
    let cases = [
        ("Marbles: 4\nMoves: 3 6 2", "line 1: move 1 (\"Marbles\")"),
        ("Marbles: 4\n3 6 2", "line 1: move 1 (\"Marbles\")"),
        ("Game: 1\n3 6 2", "line 1: move 1 (\"Game\")"),
        ("3 6 2\nWinner: 1", "line 2: move 4 (\"Winner\")"),
        ("Moves: 3\n3 6 2", "may be a move or a count"),
        ("3 6\nPlayer 2: 2", "those may be scores"),
    ];
    assert_all_refused(KALAH, &cases);
}

#[test]
fn a_table_is_read_by_its_header() {
    let tables = [
        "player,hole\n1,3\n1,6\n2,2",
        "Hole;Player\n3;1\n6;1\n2;2",
        "ply\tplayer\tpit\n1\t1\t3\n2\t1\t6\n3\t2\t2",
    ];
    assert_all_mean(KALAH, "3 6 2", &tables);
    let cases = [
        ("player,hole\n1,3\n2,6", "line 3"),
        ("hole,captured\n3,1\n6,1", "seems to head a table"),
    ];
    assert_all_refused(KALAH, &cases);
}

#[test]
fn a_first_column_that_may_count_the_lines_needs_a_format() {
    let list = "1 3\n2 4\n3 5";
    assert_all_refused(OWARE, &[(list, "--format labels or --format numbered")]);
    assert_eq!(in_format("numbered", OWARE, list), "3 4 5");
}

#[test]
fn a_variation_or_a_comment_is_never_played() {
    assert_all_mean(OWARE, "2 4 5 1 1 2", &["1. B d 2. E a ( 3. C f ) 3. A b"]);
    assert_all_mean(OWARE, "4 2 1 6", &["1. D b { C e } 2. A f"]);
    assert_all_refused(OWARE, &[("2 4 (5 1) 3", "may be a variation")]);
}

#[test]
fn holes_counted_round_the_board_need_a_format_where_two_ways_are_legal() {
    let list = "2 8 3 10 4 9";
    assert_all_refused(OWARE, &[(list, "--format 0-11")]);
    assert_eq!(in_format("0-11", OWARE, list), "3 3 4 5 5 4");
    assert_eq!(in_format("1-12", OWARE, list), "2 2 3 4 4 3");
}

#[test]
fn a_review_in_json_gives_the_moves_that_were_played() {
    let review = r#"{"line": [2, 5, 3], "review": [{"move": 3}, {"move": 5}]}"#;
    assert_all_mean(CROSS, "3 5", &[review]);
    let elsewhere = r#"{"pegs": [1, 2], "review": [{"move": "4-1"}]}"#;
    assert_all_refused(TRIANGLE, &[(elsewhere, "do not lead to its position")]);
}

#[test]
fn only_the_line_that_is_meant_for_it_is_read_from_an_answer() {
    let answer = "Any words at all, such as hole 4.\n   1. 2 5\n--moves \"3 5\"\n";
    assert_all_mean(CROSS, "3 5", &[answer]);
    let twice = answer.repeat(2);
    assert_all_refused(CROSS, &[(&twice, "more than one --moves line")]);
}

#[test]
fn deep_brackets_and_long_lists_are_refused() {
    let deep = format!("{}3", "[".repeat(60_000));
    let deep_json = format!("{{\"review\": [], \"more\": {}", "[".repeat(60_000));
    let long = "3 ".repeat(40_000);
    let cases = [
        (&*deep, "never closed"),
        (&*deep_json, "recursion limit"),
        (&*long, "64 KiB"),
    ];
    assert_all_refused(CROSS, &cases);
}

fn any_game() -> impl Strategy<Value = AnyGame> {
    let variant = select(Vec::from_iter(Variant::all()));
    let picks = prop::collection::vec(0..720_usize, 2..12);
    (variant, picks).prop_map(|(variant, picks)| testing::start(variant).played_by(&picks))
}

/// Whether these moves are legal, one after another.
fn are_legal(mut game: AnyGame, codes: &[String]) -> bool {
    for code in codes {
        let code = if code == "10" { "0" } else { code };
        match game.legal_codes().iter().position(|legal| legal == code) {
            Some(pick) => game = game.played_by(&[pick]),
            None => return false,
        }
    }
    true
}

proptest! {
    #![proptest_config(crate::testing::seeded(600))]
    #[test]
    fn no_text_panics_the_reader_or_reaches_the_terminal(
        list in prop_oneof![any::<String>(), "([0-9]{1,2}|[-→>.:*()#, \n\x1b]|to|over|from|step|[a-hA-F][0-8]?|9{12}){0,14}"]
    ) {
        let refusals = Variant::all().filter_map(|variant| read(variant, &list).err());
        let mut errors = Vec::from_iter(refusals.map(|why| why.to_string()));
        errors.extend(holes(English, &list).err());
        prop_assert!(!errors.concat().contains(char::is_control));
    }

    #[test]
    fn whatever_we_write_reads_back(game in any_game()) {
        let plain = game.codes().join(" ");
        let line = with_game!(&game, game => line_to_read_back(game.history().played().to_vec()));
        for text in [plain.clone(), line] {
            prop_assert_eq!(read_from(game.at_start().picture(), &text, &[]), Ok(plain.clone()));
        }
    }

    #[test]
    fn a_line_of_noise_is_refused_or_changes_nothing(
        game in any_game(),
        is_numbered: bool,
        place: Index,
        noise in testing::NOISE,
    ) {
        let mut lines = game.codes();
        if is_numbered {
            for (number, line) in (1..).zip(&mut lines) {
                *line = format!("{number}. {line}");
            }
        }
        lines.insert(place.index(lines.len() + 1), noise);
        let text = lines.join("\n");
        if let Ok(found) = read_from(game.at_start().picture(), &text, &[]) {
            prop_assert_eq!(found, game.codes().join(" "), "{}", text);
        }
    }

    /// The slip may happen to be another legal move, and then the list means what it says.
    #[test]
    fn a_slip_is_refused_and_never_read_as_another_game(
        game in any_game(),
        place: Index,
        end: Index,
        slip in prop_oneof!["[0-9]", "[1-9][0-9]", "[a-zA-Z]"],
        link in select(vec!["-", " ", " → ", ","]),
        between in select(vec![" ", ", ", "\n"]),
    ) {
        let mut codes = game.codes();
        let code = place.get_mut(&mut codes);
        let mut ends = Vec::from_iter(code.split('-'));
        *end.get_mut(&mut ends) = &slip;
        *code = ends.join("-");
        let list = Vec::from_iter(codes.iter().map(|code| code.replace('-', link))).join(between);

        let is_legal = are_legal(game.at_start(), &codes);
        let found = read_from(game.at_start().picture(), &list, &[]);
        prop_assert_eq!(found.is_ok(), is_legal, "{:?} on {:?}: {:?}", list, game.variant(), found);
    }
}
