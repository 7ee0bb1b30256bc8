use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::pty::{BINARY, Pty};
use crate::{home, run};

fn prose(args: &[&str]) -> String {
    let (status, output, errors) = run(home().path(), &[&["solve"], args].concat(), b"");
    assert_eq!((status, &*errors), (0, ""));
    output
}

fn answer(args: &[&str]) -> Value {
    serde_json::from_str(&prose(&[args, &["--json"]].concat())).unwrap()
}

#[test]
fn mancala_json_has_every_field() {
    let mut found = answer(&["mancala", "--moves", "3 5 7 0", "--each"]);
    assert_eq!(found["each"].take()[0], json!({"hole": 1, "value": "loss", "margin": null}));
    let playing = json!({"holes": [[4, 4, 3, 4, 0], [4, 0, 3, 4, 0]], "end_zones": [2, 2], "status": "playing", "to_move": 1,
        "winner": null, "classic": 3, "value": "win", "margin": null, "best": 2, "each": null});
    assert_eq!(found, playing);

    let over = json!({"holes": [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0]], "end_zones": [10, 17], "status": "over", "to_move": null,
        "winner": 2, "classic": null, "value": null, "margin": null, "best": null, "each": []});
    assert_eq!(answer(&["mancala", "--moves", "5 8 7 0 9 0 8", "--each"]), over);
}

#[test]
fn pegs_json_has_every_field() {
    let mut found = answer(&["pegs", "--empty", "1", "--each"]);
    let solution = found["solution"].take();
    assert_eq!((&solution[0], solution.as_array().unwrap().len()), (&json!("4-1"), 13));
    let each = ["4-1", "6-1"].map(|jump| json!({"jump": jump, "winnable": true, "wins": 14880}));
    let playing = json!({"pegs": (2..=15).collect::<Vec<_>>(), "status": "playing", "winnable": true, "fewest_pegs": 1,
        "wins": 29760, "solution": null, "each": each});
    assert_eq!(found, playing);

    let won = json!({"pegs": [13], "status": "won", "winnable": true, "fewest_pegs": 1, "wins": 1, "solution": [], "each": null});
    assert_eq!(answer(&["pegs", "--moves", &solution.to_string()])["status"], "won");
    assert_eq!(answer(&["pegs", "--pegs", "13"]), won);
    assert_eq!(answer(&["pegs", "--empty", "1", "--finish", "1"])["wins"], 6816);
}

#[test]
fn a_time_limit_of_zero_only_replays() {
    let found = answer(&["mancala", "--moves", "3", "--each", "--time-limit", "0"]);
    assert_eq!(
        json!([found["value"], found["best"], found["each"][0]["value"], found["end_zones"]]),
        json!(["unknown", null, "unknown", [1, 0]])
    );
    let found = answer(&["pegs", "--empty", "1", "--each", "--time-limit", "0"]);
    assert_eq!(
        json!([found["winnable"], found["solution"], found["each"][0]["winnable"]]),
        json!([null, null, null])
    );
}

#[test]
fn people_get_the_board_and_the_moves_in_words() {
    insta::assert_snapshot!("solve_mancala", prose(&["mancala", "--moves", "3 5 7 0", "--each"]));
    insta::assert_snapshot!("solve_pegs", prose(&["pegs", "--moves", "4-1 6-4", "--each"]));
    assert!(prose(&["pegs", "--empty", "5", "--ascii"]).is_ascii());
}

#[test]
fn it_says_what_it_needs() {
    for (args, cause) in [
        (&["solve", "pegs"][..], "give --empty HOLE, --pegs HOLES or --moves LIST"),
        (&["solve", "pegs", "--empty", "1", "--finish", "0"], "--finish: there is no hole 0"),
        (&["solve", "mancala", "--time-limit", "-1"], "0 or more"),
        (&["solve", "mancala", "--time-limit", "NaN"], "0 or more"),
    ] {
        let (status, _, errors) = run(home().path(), args, b"");
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(BINARY)
        .args(["solve", "pegs", "--empty", "1"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn the_coach_answers_in_the_real_binary() {
    let home = home();
    let mut pty = Pty::play(
        home.path(),
        &["mancala", "--opponent", "master", "--first", "2", "--animation", "off"],
    );
    pty.wait_for("Your turn")
        .send("c")
        .wait_for("Coach: a perfect opponent would win")
        .send("b")
        .wait_for("Computer wins")
        .wait_for("Review");
}
