//! Drawn peg boards, with the options that bear on how they are read.

use serde_json::{Value, json};

use crate::lists::replay;
use crate::{home, run};

const ENGLISH_IN_DOTS: &str = "..XXX../..XXX../XXXXXXX/XXX.XXX/XXXXXXX/..XXX../..XXX..";

/// The board and the pegs of a `--drawing`, or else why it was refused.
fn drawn(rows: &str, more: &[&str]) -> Result<Value, String> {
    let drawing = format!("--drawing={rows}");
    let args = ["solve", "pegs", &drawing, "--time-limit", "0", "--json"];
    let (_, output, errors) = run(home().path(), &[&args, more].concat(), b"");
    let found: Value = serde_json::from_str(&output).map_err(|_| errors)?;
    Ok(json!([found["board"], found["pegs"]]))
}

#[test]
fn rows_of_plus_and_minus_are_not_a_frame() {
    let pegs = json!(["custom", [3, 5, 6, 7, 9, 10, 12, 13, 16]]);
    assert_eq!(drawn("--+-/+++-/++-+/+--+", &[]), Ok(pegs));
}

#[test]
fn a_sparse_square_is_not_the_triangle() {
    let pegs = json!(["custom", [7, 13]]);
    assert_eq!(drawn("...../.X.../..X../...../.....", &[]), Ok(pegs));
}

#[test]
fn minus_one_is_no_hole() {
    let pegs = json!(["custom", [1, 2, 3, 5, 6, 7, 8]]);
    assert_eq!(drawn("-1 1 1 -1/1 0 1 1/-1 1 1 -1", &[]), Ok(pegs));
}

#[test]
fn a_board_or_a_format_settles_what_the_corners_are() {
    let board = |more: &[&str]| drawn(ENGLISH_IN_DOTS, more).map(|found| found[0].clone());
    let errors = board(&[]).unwrap_err();
    assert!(
        errors.contains("--format padded or --format plain"),
        "{errors}"
    );
    assert_eq!(board(&["--board", "english"]), Ok(json!("english")));
    assert_eq!(board(&["--format", "padded"]), Ok(json!("english")));
    assert_eq!(board(&["--format", "plain"]), Ok(json!("custom")));
}

#[test]
fn a_drawing_of_another_board_than_the_named_one_is_refused() {
    let errors = drawn("XXXX/XXXX/XX.X/XXXX", &["--board", "english"]).unwrap_err();
    assert!(errors.contains("--board: the position is on"), "{errors}");
}

#[test]
fn a_drawn_file_is_one_game_of_limited_length() {
    let (_, _, errors) = replay("pegs --nth 2", "--file", "XX.");
    assert!(errors.contains("holds only 1 game"), "{errors}");
    let (_, _, errors) = replay("pegs", "--file", &"XX.\n".repeat(20_000));
    assert!(errors.contains("longer than 64 KiB"), "{errors}");
}
