//! Lists and drawings, as people publish them and as the program prints them.

use serde_json::{Value, json};

use crate::{home, run};

/// The exit status, the JSON and the errors of a `solve` that only replays.
pub fn replay(args: &str, option: &str, text: &str) -> (i32, Value, String) {
    let args: Vec<_> = ["solve"]
        .into_iter()
        .chain(args.split(' '))
        .chain([option, "-", "--time-limit", "0", "--json"])
        .collect();
    let (status, output, errors) = run(home().path(), &args, text.as_bytes());
    (
        status,
        serde_json::from_str(&output).unwrap_or_default(),
        errors,
    )
}

#[test]
fn every_reference_list_and_drawing_is_read_or_refused() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/lists.json")).unwrap();
    let mut refusals = Vec::new();
    for case in &cases {
        let field = |name: &str| case[name].as_str();
        if let Some(drawing) = field("file") {
            let (_, found, errors) = replay("pegs", "--file", drawing);
            assert_eq!(
                [&found["board"], &found["pegs"]],
                [&case["board"], &case["pegs"]],
                "{errors}"
            );
            continue;
        }
        let read = |list: &str| replay(field("args").unwrap(), "--moves", list);
        let (status, found, errors) = read(field("text").unwrap());
        match field("means") {
            Some(plain) => assert_eq!((status, found), (0, read(plain).1), "{case}: {errors}"),
            None => refusals.push((status, errors)),
        }
    }
    let causes = [
        "--format 1-12 or --format 1-13",
        "move 1 (\"4-l\")",
        "step numbers or holes",
        "not a hole",
        "there is no hole 25",
        "move 2 (\"6-5\"): holes 6 and 5 are not two apart in a line\n",
    ];
    assert_eq!(refusals.len(), causes.len());
    for ((status, errors), cause) in refusals.iter().zip(causes) {
        assert!(*status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn another_naming_is_told_and_the_usual_one_is_not() {
    assert_eq!(
        replay("pegs", "--moves", "D-A").2,
        "The text was read as a list with letters for holes, where A is 1.\n"
    );
    assert_eq!(replay("pegs", "--moves", "from 4 to 1").2, "");
}

#[test]
fn what_solve_prints_is_a_list_that_ends_the_game() {
    for args in [
        "pegs --empty 1",
        "pegs --problem pyramid",
        "pegs --board french --empty 12",
        "mancala",
        "mancala --board kalah --holes 1,0,3,1,0,2,2,1,0,4,1,1",
    ] {
        let print = |more: &[&str]| {
            run(
                home().path(),
                &[&["solve"], &args.split(' ').collect::<Vec<_>>()[..], more].concat(),
                b"",
            )
            .1
        };
        let whole = print(&[]);
        let last_line = whole.lines().last().unwrap().to_owned();
        let with_each = if args.contains("french") {
            whole.clone()
        } else {
            print(&["--each"])
        };
        for text in [whole, last_line, with_each, print(&["--json"])] {
            let (_, end, errors) = replay(args, "--moves", &text);
            assert!(
                end["status"] == "won" || end["status"] == "over",
                "{text}\n{errors}"
            );
        }
    }
}

#[test]
fn a_review_reads_back_as_the_moves_that_were_played() {
    for (game, moves) in [("mancala", "3 5 7 0"), ("pegs", "4-1 6-4")] {
        let (_, expected, _) = replay(game, "--moves", moves);
        for form in ["--json", "--ascii", "--screen-reader"] {
            let args = ["solve", game, "--moves", moves, "--review", form];
            let (_, review, _) = run(home().path(), &args, b"");
            assert_eq!(replay(game, "--moves", &review).1, expected, "{review}");
        }
    }
}

#[test]
fn an_answer_reads_back_as_the_moves_so_far_and_then_its_line() {
    let args = ["solve", "mancala", "--moves", "3 5 7 0"];
    let (_, answer, _) = run(home().path(), &args, b"");
    assert_eq!(
        replay("mancala", "--moves", &answer),
        replay("mancala", "--moves", "3 5 7 0 2 5 3")
    );
}

#[test]
fn a_list_in_doubt_is_read_once_its_format_is_named() {
    let list = "2 8 3 10 4 9";
    let (status, _, errors) = replay("mancala --board oware", "--moves", list);
    assert!(status == 2 && errors.contains("--format 0-11"), "{errors}");
    assert_eq!(
        replay("mancala --board oware --format 0-11", "--moves", list).1,
        replay("mancala --board oware", "--moves", "3 3 4 5 5 4").1
    );
}

#[test]
fn a_custom_board_resumes_after_its_file_is_gone() {
    let home = home();
    let path = home.path().join("mine.txt");
    std::fs::write(&path, "X X X X\n X X X\nX X X X\n X X X").unwrap();
    let talk = |args: &[&str], input: &str| {
        run(
            home.path(),
            &[&["pegs", "--screen-reader"], args].concat(),
            input.as_bytes(),
        )
        .1
    };
    let first = talk(
        &["--file", path.to_str().unwrap(), "--finish", "6"],
        "1\n3 1\n",
    );
    assert!(
        first.ends_with("boardgames-tui pegs --board custom\n"),
        "{first}"
    );
    std::fs::remove_file(path).unwrap();
    let again = talk(&["--board", "custom"], "board");
    assert!(
        again.contains("to finish in 6")
            && again.contains("Row 1: pegs in 1 and 4; 2 and 3 empty."),
        "{again}"
    );
}

#[test]
fn holes_come_in_ranges_and_a_drawing_on_one_line() {
    let pegs = |args: &[&str]| {
        let (_, output, errors) = run(
            home().path(),
            &[&["solve", "pegs", "--json"], args].concat(),
            b"",
        );
        serde_json::from_str::<Value>(&output).map_or(json!(errors), |found| {
            json!([found["board"], found["pegs"]])
        })
    };
    let expected = json!(["triangle", [1, 2, 3, 4, 5, 6, 9]]);
    assert_eq!(pegs(&["--pegs", "1-6,9"]), expected);
    assert_eq!(pegs(&["--empty", "7", "8", "10–15"]), expected);
    assert_eq!(
        pegs(&["--drawing", "X / X X / X X X / . . X . / . . . . ."]),
        expected
    );
    assert_eq!(
        pegs(&["--drawing", "-xx/xxx"]),
        json!(["custom", [2, 3, 4, 5, 6]])
    );
    assert!(
        pegs(&["--pegs", "6-1"])
            .as_str()
            .unwrap()
            .contains("runs backwards")
    );
    assert!(
        pegs(&["--file", "/dev/zero"])
            .as_str()
            .unwrap()
            .contains("longer than 16 MiB")
    );
    assert!(
        pegs(&["--file", "no\x1b[2Jfile"])
            .as_str()
            .unwrap()
            .contains("cannot read no?[2Jfile")
    );
}
