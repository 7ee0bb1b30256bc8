//! The program as an engine.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use super::{home, pty, run, typed};

fn answers(args: &[&str], requests: &[&str]) -> Vec<String> {
    let args = [&["engine"], args].concat();
    let (status, output, errors) = run(home().path(), &args, typed(requests).as_bytes());
    assert_eq!((status, errors.as_str()), (0, ""));
    output.lines().map(str::to_owned).collect()
}

fn last_info(answers: &[String]) -> &str {
    answers
        .iter()
        .rfind(|line| line.starts_with("info depth"))
        .unwrap()
}

#[test]
fn it_greets_and_plays_oware_to_the_depth_that_is_asked() {
    let said = answers(
        &[],
        &[
            "uci",
            "isready",
            "ucinewgame",
            "position startpos moves FfE",
            "go depth 6",
        ],
    );
    assert!(said[0].starts_with("id name boardgames-tui"));
    assert!(said[2].starts_with("option name Board type combo default oware var cross"));
    assert_eq!(said[3..5], ["uciok", "readyok"]);
    let info = last_info(&said);
    assert!(info.starts_with("info depth 6 score cp "), "{info}");
    let (_, line) = info.split_once(" pv ").unwrap();
    assert!(line.len() > 1 && line.starts_with(char::is_lowercase));
    assert_eq!(said.last().unwrap(), &format!("bestmove {}", &line[..1]));
}

#[test]
fn it_says_what_it_has_proved() {
    let kalah = answers(&[], &["setoption name Board value kalah", "go depth 9"]);
    assert!(last_info(&kalah).contains("score cp 800 "));
    assert_eq!(
        kalah[kalah.len() - 2..],
        ["info string proved win", "bestmove C"]
    );
    let cross = answers(&["--board", "cross"], &["go depth 30"]);
    assert!(last_info(&cross).contains("score mate 12 "));
}

#[test]
fn it_has_a_move_on_every_board_even_with_no_time() {
    for board in [
        "cross",
        "kalah",
        "empty-capture",
        "kalah-9",
        "avalanche",
        "oware",
        "toguz",
        "bestemshe",
        "mangala",
    ] {
        let said = answers(
            &["--board", board],
            &["go movetime 0", "go wtime -5 btime 0"],
        );
        let moves = said
            .iter()
            .filter_map(|line| line.strip_prefix("bestmove "));
        assert_eq!(
            moves.filter(|letter| letter.len() == 1).count(),
            2,
            "{board}: {said:?}"
        );
    }
}

#[test]
fn it_gives_no_move_for_a_position_that_is_bad_or_over() {
    let said = answers(&[], &["position startpos moves F\x1bZ", "go depth 1"]);
    assert_eq!(
        said,
        [
            "info string error: \"?\" is not a legal move; those are a b c d e f",
            "bestmove 0000"
        ]
    );
    let over = answers(
        &[],
        &[
            "position fen 0-0-0-0-0-1-0-0-0-0-0-1-24-22-S moves FfAaBbCcDdEe",
            "go",
        ],
    );
    assert_eq!(over, ["bestmove 0000"]);
}

#[test]
fn an_endless_search_waits_for_stop_and_answers_isready_meanwhile() {
    // Kalah's start is proved at once, and Oware's never.
    for board in ["kalah", "oware"] {
        let mut command = Command::new(pty::BINARY);
        command.args(["engine", "--board", board]);
        let mut engine = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = engine.stdin.take().unwrap();
        let mut lines = BufReader::new(engine.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        writeln!(input, "go infinite").unwrap();
        assert!(lines.next().unwrap().starts_with("info depth 1 "));
        let mut answer_to = |request| {
            writeln!(input, "{request}").unwrap();
            lines.find(|line| !line.starts_with("info")).unwrap()
        };
        assert_eq!(answer_to("isready"), "readyok");
        assert!(answer_to("stop").starts_with("bestmove "));
        assert!(answer_to("go ponder\nponderhit").starts_with("bestmove "));
        assert!(answer_to("go infinite\nquit").starts_with("bestmove "));
        assert!(engine.wait().unwrap().success());
    }
}
