//! The `match` command.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use serde_json::{Value, json};

use super::bots::{PARENT, SOUND, assert_family_ends, bot, eventually, family};
use super::pty::{BINARY, Pty};
use super::{home, run, saved_games};

/// The JSON of a match, and its errors. `options` are split at spaces.
fn play(home: &Path, a: &str, b: &str, options: &str) -> (Value, String) {
    let mut args = vec!["match", a, b, "--json"];
    args.extend(options.split_whitespace());
    let (status, output, errors) = run(home, &args, b"");
    assert_eq!(status, 0, "{errors}");
    (serde_json::from_str(&output).unwrap(), errors)
}

fn assert_reviews(home: &Path, file: &Path, nth: usize) {
    let nth = nth.to_string();
    let args = [
        "solve",
        "mancala",
        "--file",
        file.to_str().unwrap(),
        "--nth",
        &nth,
        "--time-limit",
        "0",
    ];
    let (status, _, errors) = run(home, &args, b"");
    assert_eq!(status, 0, "{errors}");
}

#[test]
fn a_seed_repeats_a_match_on_any_number_of_threads() {
    let home = home();
    let file = home.path().join("games.ogn");
    let with_threads = |threads| {
        let options = format!(
            "--board oware --games 40 --seed 5 --threads {threads} --out {}",
            file.display()
        );
        let (score, _) = play(home.path(), "classic", "easy", &options);
        (score, fs::read_to_string(&file).unwrap())
    };
    let (score, games) = with_threads(1);
    assert_eq!(with_threads(2), (score.clone(), games.clone()));
    assert_eq!(games.matches("[South \"classic (A)\"]").count(), 20);
    assert_eq!(games.matches("[North \"classic (A)\"]").count(), 20);
    assert!(score["elo"].as_f64().unwrap() > score["elo_error"].as_f64().unwrap());
    assert!(saved_games(home.path()).is_empty());
}

#[test]
fn a_computer_that_never_varies_scores_half_against_itself() {
    let (score, _) = play(home().path(), "classic", "classic", "--games 400 --seed 1");
    assert_eq!(score["wins"], score["losses"]);
    assert_eq!(score["elo"], 0.0);
}

#[test]
fn a_game_that_goes_in_circles_is_a_draw() {
    let mut args = vec!["match", "easy", "easy", "--games", "2", "--first", "2"];
    let twice_round = "1 2 3 4 5 6 7 8 9 0 ".repeat(2);
    args.extend(["--holes", "1 0 0 0 0 / 0 0 0 0 0", "--moves", &twice_round]);
    let (_, output, _) = run(home().path(), &args, b"");
    assert!(
        output.contains("drew 2") && output.contains("2 games went round in circles"),
        "{output}"
    );
}

#[test]
fn our_own_engine_plays_whole_games_on_every_board_and_they_read_back() {
    let home = home();
    let file = home.path().join("games");
    let engine = format!("engine:'{BINARY}' engine");
    for board in [
        "cross",
        "kalah",
        "empty-capture-4",
        "avalanche",
        "oware",
        "toguz",
        "bestemshe",
        "mangala",
    ] {
        let options = format!(
            "--board {board} --games 2 --movetime 1 --seed 3 --out {}",
            file.display()
        );
        let (score, errors) = play(home.path(), &engine, "easy", &options);
        assert_eq!(
            (&score["games"], errors.as_str()),
            (&json!(2), ""),
            "{board}"
        );
        assert_reviews(home.path(), &file, 2);
    }
}

#[test]
fn a_broken_bot_forfeits_with_its_cause_and_the_match_goes_on() {
    for (at_go, cause) in [
        (
            "echo bestmove 3",
            "played an illegal move: \"3\" is not a legal move",
        ),
        (
            "echo bestmove",
            "played an illegal move: \"\" is not a legal move",
        ),
        (
            "echo Traceback >&2; exit 1",
            "exited with status 1 before it sent bestmove.\nIts last lines were:",
        ),
        ("kill -s SEGV $$", "crashed"),
        ("exec >&-", "closed its output"),
        ("/usr/bin/yes thinking", "flooded its output"),
        ("/bin/cat /dev/zero", "flooded its output"),
        (
            "/usr/bin/yes debugging >&2",
            "sent no bestmove within 2.001 s",
        ),
    ] {
        let home = home();
        let engine = format!("engine:{}", bot(home.path(), at_go));
        let (score, errors) = play(
            home.path(),
            "classic",
            &engine,
            "--board kalah --games 2 --movetime 1",
        );
        assert_eq!(
            (&score["wins"], &score["forfeits"]),
            (&json!(2), &json!([0, 2]))
        );
        assert!(
            errors.starts_with("B forfeits game 1. B ") && errors.contains("game 2"),
            "{errors}"
        );
        assert!(errors.contains(cause), "{at_go}: {errors}");
    }
}

#[test]
fn a_bot_that_cannot_play_forfeits_even_the_games_that_end_before_its_turn() {
    let (score, _) = play(
        home().path(),
        "engine:false",
        "classic",
        "--games 60 --seed 1",
    );
    assert_eq!(score["forfeits"], json!([60, 0]));
}

#[test]
fn a_bot_that_never_greets_forfeits_and_the_record_says_who_won() {
    let home = home();
    let file = home.path().join("games.ogn");
    let options = format!("--board oware --games 1 --out {}", file.display());
    let (score, errors) = play(home.path(), "engine:/bin/cat", "easy", &options);
    assert_eq!(
        (&score["forfeits"], &score["elo"]),
        (&json!([1, 0]), &Value::Null)
    );
    assert!(errors.contains("A sent no uciok within 5 s."), "{errors}");
    assert!(
        fs::read_to_string(&file)
            .unwrap()
            .contains("[Result \"0-1\"]")
    );
    assert_reviews(home.path(), &file, 1);
}

#[test]
fn a_bot_that_fails_once_is_started_afresh_for_the_next_game() {
    let home = home();
    let once = format!(r#"[ -e "$HOME/failed" ] || {{ : >"$HOME/failed"; exit; }}; {SOUND}"#);
    let engine = format!("engine:{}", bot(home.path(), &once));
    let (score, _) = play(
        home.path(),
        &engine,
        "easy",
        "--board kalah --games 4 --threads 1",
    );
    assert_eq!(
        (&score["games"], &score["forfeits"]),
        (&json!(4), &json!([1, 0]))
    );
}

#[test]
fn ctrl_c_keeps_what_was_played_and_ends_the_bots() {
    let home = home();
    let file = home.path().join("games.pgn");
    let at_go = format!("if [ $asked = 60 ]; then {PARENT}; else {SOUND}; fi");
    let engine = format!("engine:{}", bot(home.path(), &at_go));
    let mut args = vec!["match", &engine, "easy", "--out", file.to_str().unwrap()];
    args.extend([
        "--board",
        "kalah",
        "--seed",
        "1",
        "--threads",
        "1",
        "--movetime",
        "60000",
    ]);
    let mut app = Pty::play(home.path(), &args);
    app.wait_for(" of 100: ");
    eventually("hung", || family(home.path()).len() == 2);
    app.send("\x03").wait_for("Stopped after");
    assert_eq!(app.finish(), 0);
    let games = fs::read_to_string(&file).unwrap().matches("[Event").count();
    assert!(
        app.screen()
            .contains(&format!("Stopped after {games} of 100 games"))
    );
    assert!(!app.screen().contains("forfeit"));
    assert_reviews(home.path(), &file, games);
    assert_family_ends(home.path());
}

#[test]
fn a_match_that_is_killed_leaves_no_bot_behind() {
    let home = home();
    let engine = format!("engine:{}", bot(home.path(), PARENT));
    let mut app = Pty::play(
        home.path(),
        &[
            "match",
            &engine,
            "easy",
            "--threads",
            "1",
            "--movetime",
            "60000",
        ],
    );
    eventually("asked", || family(home.path()).len() == 2);
    app.signal(Signal::KILL);
    assert_family_ends(home.path());
}

#[test]
fn a_single_game_is_watched_on_the_board_and_is_the_same_game() {
    let home = home();
    let engine = format!("engine:{}", bot(home.path(), SOUND));
    let file = home.path().join("game.pgn");
    let options = format!("--board kalah --games 1 --seed 2 --out {}", file.display());
    play(home.path(), "hard", &engine, &options);
    let unwatched = fs::read_to_string(&file).unwrap();

    let mut args = vec!["match", "hard", &engine];
    args.extend(options.split_whitespace());
    let mut app = Pty::play(home.path(), &args);
    app.wait_for("Hard against Engine")
        .send("u")
        .wait_for("only to watch");
    app.send("\r").wait_for("Player 1 wins");
    app.send("q").wait_for("A won 1, drew 0 and lost 0");
    assert_eq!(app.finish(), 0);
    assert_eq!(fs::read_to_string(&file).unwrap(), unwatched);
    assert!(saved_games(home.path()).is_empty());
}

#[test]
fn bad_arguments_are_refused_before_any_file_is_touched() {
    let home = home();
    let precious = home.path().join("bot.py");
    fs::write(&precious, "print('hello')").unwrap();
    for (args, cause) in [
        (
            ["easy", "easy", "--out", precious.to_str().unwrap()],
            "is left as it is",
        ),
        (
            ["easy", "human", "--games", "1"],
            "give easy, classic, hard, master, a level",
        ),
        (["easy", "engine:", "--games", "1"], "give a command"),
        (
            ["easy", "engine:no-such-bot", "--games", "1"],
            "B cannot be started",
        ),
        (
            ["easy", "easy", "--movetime", "0"],
            "whole number of milliseconds",
        ),
    ] {
        let (status, _, errors) = run(home.path(), &[&["match"], &args[..]].concat(), b"");
        assert_eq!(status, 2);
        assert!(errors.contains(cause), "{errors}");
    }
    assert_eq!(fs::read_to_string(&precious).unwrap(), "print('hello')");
}

#[test]
fn the_manual_shows_the_example_bot_as_it_is() {
    let manual = include_str!("../../docs/engines.md");
    assert!(manual.contains(include_str!("../../examples/bot.py")));
}
