use crate::pty::{BINARY, Pty};
use crate::{home, run};

#[test]
fn without_a_terminal_it_says_so_in_one_sentence() {
    for args in [&[][..], &["mancala"], &["pegs", "--empty", "1"]] {
        let sentence =
            "boardgames-tui needs an interactive terminal to play in; --plain plays without one.\n";
        assert_eq!(
            run(home().path(), args, b""),
            (1, String::new(), sentence.to_owned())
        );
    }
}

#[test]
fn bad_arguments_name_the_cause_and_exit_2() {
    for (args, cause) in [
        (&["chess"][..], "unrecognized subcommand 'chess'"),
        (
            &["--animation", "quick"],
            "possible values: off, fast, normal, slow",
        ),
        (&["mancala", "--marbles", "4"], "Kalah and Avalanche only"),
        (
            &["mancala", "--board", "oware", "--empty-capture"],
            "a rule of Kalah",
        ),
        (
            &["mancala", "--board", "oware", "--holes", "random"],
            "only Kalah and Avalanche are dealt",
        ),
        (
            &["mancala", "--holes", "4 4 4 4 4 4 / 4 4 4 4 4 4"],
            "has 5 holes, not 6; for two rows, give --board",
        ),
        (
            &["mancala", "--holes", "1 1 1 1 1 / 1 1 2 1 1"],
            "must agree",
        ),
        (
            &[
                "mancala",
                "--board",
                "kalah",
                "--holes",
                "4 4 4 4 4 4 0 4 4 4 4 4 4 0",
            ],
            "that is 14 in all",
        ),
        (
            &[
                "mancala",
                "--board",
                "kalah",
                "--holes",
                "-4 4 4 4 4 4 / 4 4 4 4 4 4",
            ],
            "is not a count",
        ),
        (
            &["mancala", "--board", "kalah", "--end-zones", "20,5"],
            "73 marbles",
        ),
        (
            &["mancala", "--board", "kalah", "--end-zones", "20"],
            "give two counts",
        ),
        (
            &["mancala", "--board", "oware", "--end-zones", "1,0"],
            "exactly 48",
        ),
        (&["mancala", "--board", "kalah", "--marbles", "7"], "2..=6"),
        (
            &["mancala", "--moves", "3 3"],
            "move 2 (\"3\"): hole 3 is empty",
        ),
        (
            &["pegs", "--empty", "16"],
            "--empty: there is no hole 16: the holes are 1 to 15",
        ),
        (&["pegs", "--finish", "2 2"], "hole 2 is listed twice"),
        (
            &["pegs", "--empty", "1", "--pegs", "2"],
            "cannot be used with",
        ),
        (&["pegs", "--pegs", "1,2,2"], "hole 2 is listed twice"),
        (&["pegs", "--pegs", ""], "at least one hole"),
        (&["pegs", "--moves", "3-0"], "holes counted from 0"),
    ] {
        let (status, output, errors) = run(home().path(), args, b"");
        assert_eq!(status, 2, "{args:?}");
        assert_eq!(output, "", "{args:?}");
        assert!(
            errors.contains(cause) && !errors.to_lowercase().contains("backtrace"),
            "{errors}"
        );
    }
}

#[test]
fn an_overlong_list_is_refused() {
    let (status, _, errors) = run(
        home().path(),
        &["mancala", "--moves", "-"],
        &[b' '; 200_000],
    );
    assert_eq!(status, 2);
    assert!(errors.contains("longer than 64 KiB"));
}

#[test]
fn moves_come_from_standard_input_and_keys_from_the_terminal() {
    let home = home();
    let script = format!("echo '4 to 1' | '{BINARY}' pegs --moves -");
    let mut pty = Pty::spawn(home.path(), &["/bin/sh", "-c", &script], (80, 24));
    pty.wait_for("13 pegs left")
        .jump(6, 4)
        .wait_for("12 pegs left");
    assert_eq!(pty.quit(), 0);
}

#[test]
fn options_set_up_the_game() {
    let home = home();
    Pty::play(
        home.path(),
        &["mancala", "--first", "Computer", "--animation", "off"],
    )
    .wait_for("Computer sowed hole 8");
    Pty::play(home.path(), &["pegs", "--pegs", "2,4", "9"]).wait_for("3 pegs left");
}

#[test]
fn another_encoding_or_the_flag_draws_in_ascii() {
    let home = home();
    for command in [
        &["LC_ALL=de_DE.ISO-8859-1", BINARY][..],
        &[BINARY, "--ascii"],
    ] {
        assert!(
            Pty::spawn(home.path(), command, (80, 24))
                .wait_for("quit")
                .screen()
                .is_ascii()
        );
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        let (status, script, _) = run(home().path(), &["completions", shell], b"");
        assert!(status == 0 && script.contains("triangle21"));
    }
}

#[test]
fn wood_needs_256_colours_and_uses_true_colour_where_there_is_some() {
    use vt100::Color::{Default, Idx, Rgb};
    for (command, expected) in [
        (&[BINARY][..], "indexed"),
        (&["COLORTERM=truecolor", BINARY], "true"),
        (&["TERM=xterm", BINARY], "none"),
        (&["NO_COLOR=1", "COLORTERM=truecolor", BINARY], "none"),
        (&[BINARY, "--ascii"], "none"),
        (&[BINARY, "--theme", "lines"], "none"),
    ] {
        let home = home();
        let mut pty = Pty::spawn(home.path(), &[command, &["mancala"]].concat(), (80, 24));
        let found = pty
            .wait_for("quit")
            .backgrounds()
            .find_map(|colour| match colour {
                Default => None,
                Idx(_) => Some("indexed"),
                Rgb(..) => Some("true"),
            });
        assert_eq!(found.unwrap_or("none"), expected, "{command:?}");
    }
}

#[test]
fn each_help_lists_only_what_applies() {
    let said = |args: &[&str], input| run(home().path(), args, input).1;
    assert!(said(&["solve", "mancala", "--help"], b"").contains("--no-book"));
    assert!(!said(&["solve", "pegs", "--help"], b"").contains("--no-book"));
    let in_lesson = said(&["learn", "1", "--plain"], b"help\n");
    assert!(in_lesson.contains("show the answer") && !in_lesson.contains("redo"));
}
