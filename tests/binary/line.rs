//! The line mode, through a pipe and in a terminal.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use rustix::process::Signal;
use serde_json::json;

use crate::pty::{BINARY, Pty};
use crate::saving::stats;
use crate::{home, id_in, keys, run, typed};

/// What the app prints, given these lines.
#[track_caller]
fn talk(home: &Path, args: &str, lines: impl AsRef<[u8]>) -> String {
    let (status, output, errors) = run(home, &args.split(' ').collect::<Vec<_>>(), lines.as_ref());
    assert_eq!(status, 0, "{output}");
    assert_eq!(errors, "", "{output}");
    assert!(
        !output.contains(|c: char| c.is_control() && c != '\n'),
        "{output:?}"
    );
    output
}

#[test]
fn transcripts() {
    let mancala = typed(&[
        "3", "3", "5", "board", "moves", "hint", "coach", "c", "undo", "r", "9", "1", "4", "w",
        "-1",
    ]);
    let pegs = typed(&[
        "16", "1", "4", "2", "1", "6 to 4", "board", "coach", "best", "menu", "8", "0", "6", "1",
        "quit",
    ]);
    let review = typed(&[
        "5", "9", "review", "prev", "go 1", "go 9", "mistake", "why", "back", "2", "back", "retry",
        "9", "2", "next", "share",
    ]);
    let transcript = talk(home().path(), "mancala --screen-reader", review);
    insta::assert_snapshot!("review", transcript.replace(id_in(&transcript), "ID"));
    for flag in ["plain", "screen-reader"] {
        for (game, lines) in [("mancala", &mancala), ("pegs", &pegs)] {
            let output = talk(home().path(), &format!("{game} --{flag}"), lines);
            assert!(flag == "plain" || output.is_ascii(), "{output}");
            insta::assert_snapshot!(format!("{game}_{flag}"), output);
        }
    }
}

#[test]
fn every_board_and_opponent_plays_to_the_end() {
    let opponents = ["easy", "classic", "hard", "master", "human"];
    let cross = opponents.map(|opponent| format!("mancala --opponent {opponent}"));
    let kalah = opponents
        .map(|opponent| format!("mancala --board kalah --marbles 3 --opponent {opponent}"));
    for game in cross.iter().chain(&kalah) {
        // Holes that cannot be sown are refused, and the next is tried.
        let lines = typed(&["1", "7", "2", "3", "9", "4", "5", "0", "6", "8"]).repeat(60);
        let home = home();
        talk(home.path(), &format!("{game} --seed 1 --plain"), lines);
        assert_eq!(stats(home.path())["finished"], 1, "{game}");
    }
    for (board, empty) in [("triangle", 1), ("triangle21", 1), ("english", 17)] {
        let args = format!("pegs --board {board} --screen-reader");
        assert!(talk(home().path(), &args, format!("{empty}\nbest\n")).contains("You win"));
    }
}

#[test]
fn both_faces_share_their_saves() {
    let home = home();
    let output = talk(home.path(), "mancala --plain", "3\n5\n");
    assert!(output.ends_with("Come back with: boardgames-tui mancala\n"));
    Pty::play(home.path(), &["mancala"])
        .wait_for("4 moves in")
        .sow(2)
        .quit();
    assert!(talk(home.path(), "--plain", "0\nmoves\n").contains("5. You, hole 2"));
}

#[test]
fn a_bad_line_gets_its_reason_and_the_choices_and_changes_nothing() {
    for (game, line, reason) in [
        (
            "mancala --moves 3",
            "8",
            "Hole 8 is empty. Choose 1, 2, 4, 5, 6, 7, 9 or 0.",
        ),
        (
            "mancala --moves 3",
            "999999999999",
            "A move is a hole's label",
        ),
        ("mancala --moves 3", "5 1", "Your opponent moves in between"),
        (
            "mancala --moves 3",
            "\x1bcx",
            "\"?cx\" is not a move or a command",
        ),
        ("mancala --moves 3", "*", "\"*\" is not a move or a command"),
        ("mancala --moves 3", "k", "moves the cursor"),
        ("mancala --moves 3", "back", "nothing to go back from"),
        (
            "pegs --moves 4-1",
            "6-1",
            "The landing hole, 1, is taken. Choose 6 → 4, 9 → 2,",
        ),
        (
            "pegs --moves 4-1",
            "6-4 6-4",
            "Move 2 (\"6-4\"): there is no peg in hole 6.",
        ),
    ] {
        let home = home();
        let output = talk(home.path(), &format!("{game} --plain"), format!("{line}\n"));
        assert!(output.contains(reason), "{output}");
        assert_eq!(
            stats(home.path())["in_progress"][0]["moves"]
                .as_array()
                .unwrap()
                .len(),
            1
        );
    }
}

#[test]
fn lines_are_read_as_people_save_them() {
    let clean = talk(home().path(), "pegs --plain", "1\n4-1\n6 4\nundo\n");
    let windows = "\u{feff}1\r\n4-1\r\n6 4\r\nundo\r\n";
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for lines in [
        windows.as_bytes(),
        &utf16,
        b"1\r4-1\r6 4\rundo",
        b" 1 \n\t4-1\n6 4 \nundo\n",
    ] {
        assert_eq!(talk(home().path(), "pegs --plain", lines), clean);
    }
}

#[test]
fn a_long_line_is_refused_and_an_endless_one_ends_the_input() {
    let home = home();
    let output = talk(
        home.path(),
        "mancala --plain",
        format!("{}5\n3\n", " ".repeat(64 << 10)),
    );
    assert!(output.contains("longer than 64 KiB"));
    let mut command = Command::new(BINARY);
    command
        .args(["mancala", "--plain"])
        .env_clear()
        .env("HOME", home.path());
    let output = command
        .stdin(std::fs::File::open("/dev/zero").unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("longer than 64 KiB")
    );
    assert_eq!(stats(home.path())["in_progress"][0]["moves"], json!([3]));
}

#[test]
fn a_closed_pipe_ends_it_quietly_and_loses_nothing() {
    let home = home();
    let mut command = Command::new(BINARY);
    command
        .args(["mancala", "--plain"])
        .env_clear()
        .env("HOME", home.path());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The input stays open, so only the closed output can end it.
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"3\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("You sowed")));
    drop(lines);
    let _ = input.write_all(b"board\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
    assert_eq!(stats(home.path())["in_progress"][0]["moves"], json!([3]));
}

#[test]
fn ctrl_c_and_signals_lose_nothing() {
    for signal in [None, Some(Signal::TERM), Some(Signal::HUP)] {
        let home = home();
        let mut pty = Pty::play(home.path(), &["mancala", "--plain"]);
        pty.wait_for("Your turn")
            .sow(3)
            .send(keys::LINE_FEED)
            .wait_for("You sowed");
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send(keys::CTRL_C),
        };
        assert_eq!(pty.finish(), 0);
        assert!(pty.is_restored());
        assert_eq!(stats(home.path())["in_progress"][0]["moves"], json!([3]));
    }
}

#[test]
fn the_environment_can_choose_it() {
    for (variable, shows) in [
        ("TERM=dumb", "( 3)"),
        ("ACCESSIBLE=1", "lesson.\nYour turn"),
        ("ACCESSIBLE=0", "Labels"),
        ("ACCESSIBLE=", "Labels"),
    ] {
        Pty::spawn(home().path(), &[variable, BINARY, "mancala"], (100, 24)).wait_for(shows);
    }
}

#[test]
fn commands_that_print_draw_nothing_for_a_screen_reader() {
    let home = home();
    talk(
        home.path(),
        "pegs --plain",
        "1\nt\n4-1 6-4 1-6 7-2 10-3 12-5 13-6 2-9 3-10 15-6 6-13 14-12 11-13\n",
    );
    let solved = talk(home.path(), "solve pegs --empty 1 --screen-reader", "");
    assert!(solved.starts_with("Row 1: 1 empty.\nRow 2: pegs in 2 and 3.") && solved.is_ascii());
    assert!(talk(home.path(), "stats --screen-reader", "").contains("With help: won 1, drew 0"));
}

#[test]
fn the_words_that_come_naturally_work_and_only_news_is_said() {
    let lines = typed(&[
        "pegs",
        "edit",
        "4 2",
        "15",
        "done",
        "coach on",
        "coach on",
        "menu",
        "kalah",
        "coach off",
        "exit",
        "help",
    ]);
    let output = talk(home().path(), "--screen-reader", lines);
    assert!(
        output.contains("> 15\nRow 5: a peg in 15; 11, 12, 13 and 14 empty.\n3 pegs.\nType"),
        "{output}"
    );
    assert!(output.contains("pegs placed freely") && output.contains("on the Kalah board"));
    assert_eq!(output.matches("Coach: no win").count(), 1);
    assert!(!output.contains("> help"));
}

#[test]
fn a_board_is_copied_by_rows_or_a_count_at_a_time() {
    for lines in [
        "1 0 0 2 0 12 / 3 0 0 0 0 1\n20 9\n2",
        "1\n0 0 2 0 12 3 0 0\n0 0 1 99\n0 0 1 20 9 2",
    ] {
        let output = talk(
            home().path(),
            "mancala --board kalah --screen-reader",
            format!("edit\nfriend\n{lines}\nboard"),
        );
        assert!(output.contains("Your turn, Player 2: 1 or 6."), "{output}");
        assert!(
            output.contains("hole 6 has 12. In Player 1's end zone: 20."),
            "{output}"
        );
        assert!(
            output.contains("Coach: Player 2 loses to perfect play"),
            "{output}"
        );
    }
}

#[test]
fn the_help_lists_only_the_commands_that_work_here() {
    let help = |args: &[&str], keys: &str| {
        let typed = format!("{keys}help\n");
        run(
            home().path(),
            &[args, &["--plain"]].concat(),
            typed.as_bytes(),
        )
        .1
    };
    let lists =
        |help: &str, words: [&str; 3]| words.map(|word| help.contains(&format!("\n  {word} ")));
    let words = ["undo", "share", "upright"];
    assert_eq!(lists(&help(&[], ""), words), [false, false, false]);
    assert_eq!(
        lists(&help(&["learn", "1"], ""), words),
        [false, false, false]
    );
    assert_eq!(
        lists(&help(&["puzzle", "pegs"], ""), words),
        [false, true, false]
    );
    assert_eq!(lists(&help(&["mancala"], ""), words), [true, true, false]);
    assert_eq!(
        lists(&help(&["mancala", "--board", "kalah"], ""), words),
        [true, true, true]
    );
    let in_games = help(&[], "your games\ngames\n");
    assert_eq!(
        lists(&in_games, ["only", "export", "undo"]),
        [true, true, false]
    );
}

#[test]
fn beside_a_phone_an_empty_line_plays_the_turn_that_was_told() {
    let said = run(home().path(), &["--plain"], b"copy a board\n1\n1\ne\n\n").1;
    assert!(
        said.contains("Your turn: sow 3, 6. Then press Enter"),
        "{said}"
    );
    assert!(said.contains("You sowed 5 marbles from hole 6"), "{said}");
}

#[test]
fn the_review_of_a_resigned_game_says_who_won() {
    let home = home();
    let file = home.path().join("game.ogn");
    std::fs::write(
        &file,
        "[Variant \"Oware Abapa\"]\n[Result \"0-1\"]\n\n1. E a 0-1\n",
    )
    .unwrap();
    let said = run(
        home.path(),
        &["review", file.to_str().unwrap(), "--plain"],
        b"",
    )
    .1;
    assert!(
        said.contains("The record says that Player 2 won."),
        "{said}"
    );
}
