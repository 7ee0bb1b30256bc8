//! Playing against an engine.

use std::fs;
use std::path::Path;

use rustix::process::Signal;

use super::bots::{PARENT, SOUND, assert_family_ends, bot, eventually, family, heard};
use super::pty::Pty;
use super::{home, run, saved_games, typed};

/// Plays Kalah in the line mode, and returns what was said.
fn play(home: &Path, more_args: &[&str], lines: &[&str]) -> String {
    let args = [&["mancala", "--board", "kalah", "--plain"], more_args].concat();
    let (status, output, errors) = run(home, &args, typed(lines).as_bytes());
    assert_eq!((status, errors.as_str()), (0, ""));
    output
}

fn moves(home: &Path) -> String {
    saved_games(home)[0]["moves"].to_string()
}

#[test]
fn an_engine_is_told_the_game_and_its_moves_can_be_undone() {
    let home = home();
    let engine = bot(home.path(), SOUND);
    let said = play(
        home.path(),
        &["--engine", &engine, "--movetime", "50"],
        &["1", "undo", "2"],
    );
    assert!(said.contains("against Engine"), "{said}");
    assert_eq!(moves(home.path()), "[2,1]");
    let heard = heard(home.path());
    let requests: Vec<&str> = heard
        .lines()
        .map(str::trim)
        .filter(|line| !line.contains('-'))
        .collect();
    assert_eq!(
        requests.join(", "),
        "uci, setoption name Board value kalah, isready, ucinewgame, isready, \
         position startpos moves A, go movetime 50, position startpos moves B, go movetime 50, quit"
    );
}

#[test]
fn the_command_is_never_saved_shared_or_run_again_unasked() {
    let home = home();
    let engine = bot(home.path(), SOUND);
    let said = play(home.path(), &["--engine", &engine], &["1", "share"]);
    let id = saved_games(home.path())[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    let (_, record, _) = run(home.path(), &["games", "export", &id], b"");
    let save =
        fs::read_to_string(home.path().join(".local/share/boardgames-tui/save.json")).unwrap();
    for text in [said, record, save] {
        assert!(!text.contains("bot.sh"), "{text}");
    }

    let heard_before = heard(home.path());
    let said = play(home.path(), &[], &["3"]);
    assert!(said.contains("start with --engine COMMAND"), "{said}");
    assert_eq!(heard(home.path()), heard_before);
    play(home.path(), &["--engine", &engine], &[]);
    assert_eq!(moves(home.path()), "[1,1,3,1]");
}

#[test]
fn after_a_failure_the_engine_can_be_restarted_or_replaced() {
    let home = home();
    let engine = bot(
        home.path(),
        &format!("[ $asked = 2 ] && echo Oops >&2 && exit 3; {SOUND}"),
    );
    let said = play(
        home.path(),
        &["--engine", &engine],
        &["1", "4", "retry", "5", "9", "hard"],
    );
    for words in [
        "The engine exited with status 3 before it sent bestmove.",
        "  | Oops",
        "To go on, choose 1 Easy, 2 Classic, 3 Hard or 4 Master.",
        "First choose who plays",
        "Hard takes the engine's seat.",
    ] {
        assert!(said.contains(words), "{words} in {said}");
    }
    assert_eq!(saved_games(home.path()).len(), 1);
    assert!(play(home.path(), &[], &[]).contains("against Hard"));
}

#[test]
fn on_the_full_screen_a_failure_is_shown_as_text_and_classic_is_one_key_away() {
    let home = home();
    let engine = bot(
        home.path(),
        r"printf '\033]0;title\007hello\n'; echo bestmove Z",
    );
    let mut app = Pty::play(
        home.path(),
        &[
            "mancala",
            "--board",
            "kalah",
            "--animation",
            "off",
            "--engine",
            &engine,
        ],
    );
    app.wait_for("Your turn").send("1");
    app.wait_for("\"Z\" is not a legal move")
        .wait_for("| ?]0;title?hello");
    app.send("\x1b").wait_for("[2 Classic]").send("2");
    app.wait_for("against Classic")
        .wait_for("Your turn")
        .send("q");
    assert_eq!(app.finish(), 0);
    assert_eq!(app.count_since(0, "\x1b]0;"), 0);
}

#[test]
fn a_move_that_comes_after_an_undo_is_not_played() {
    let home = home();
    // Its first answer waits for stop.
    let engine = bot(
        home.path(),
        &format!("if [ $asked = 1 ]; then read -r _; echo bestmove f; else {SOUND}; fi"),
    );
    let args = [
        "mancala",
        "--board",
        "kalah",
        "--animation",
        "off",
        "--movetime",
        "60000",
        "--engine",
        &engine,
    ];
    let mut app = Pty::play(home.path(), &args);
    app.wait_for("Your turn").send("1");
    eventually("asked", || heard(home.path()).contains("go "));
    app.send("u2").wait_for("Computer sowed hole 1").send("q");
    assert_eq!(app.finish(), 0);
    assert_eq!(moves(home.path()), "[2,1]");
}

#[test]
fn no_child_outlives_the_app_however_it_ends() {
    for signal in [Signal::TERM, Signal::HUP, Signal::KILL] {
        let home = home();
        let engine = bot(home.path(), PARENT);
        let args = [
            "mancala",
            "--first",
            "computer",
            "--movetime",
            "60000",
            "--engine",
            &engine,
        ];
        let mut app = Pty::play(home.path(), &args);
        eventually("asked", || family(home.path()).len() == 2);
        app.signal(signal);
        assert_family_ends(home.path());
    }
}

#[test]
fn a_command_is_run_with_no_shell_and_a_wrong_one_is_refused_at_once() {
    let home = home();
    play(
        home.path(),
        &["--engine", "/bin/echo hello > $HOME/written"],
        &["1"],
    );
    assert!(!home.path().join("written").exists());
    let (status, _, errors) = run(
        home.path(),
        &["mancala", "--plain", "--engine", "no-such-bot --fast"],
        b"",
    );
    assert_eq!(status, 2);
    assert!(
        errors.contains("there is no program no-such-bot"),
        "{errors}"
    );
}
