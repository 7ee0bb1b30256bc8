//! `learn` and `puzzle`.

use serde_json::Value;

use crate::{home, run, typed};

fn puzzle(command: &str) -> Value {
    let args: Vec<_> = command
        .trim_start_matches("boardgames-tui ")
        .split(' ')
        .chain(["--json"])
        .collect();
    serde_json::from_str(&run(home().path(), &args, b"").1).unwrap()
}

#[test]
fn a_puzzles_command_makes_it_again_and_solve_agrees_with_it() {
    for command in [
        "puzzle mancala",
        "puzzle mancala --board kalah --level 3",
        "puzzle pegs --board hexagon",
        "puzzle daily",
    ] {
        let made = puzzle(command);
        assert_eq!(puzzle(made["command"].as_str().unwrap()), made);
        let [game, board] = ["game", "board"].map(|field| made[field].as_str().unwrap());
        let (option, start) = if game == "pegs" {
            ("--pegs", made["pegs"].to_string())
        } else {
            ("--holes", made.to_string())
        };
        let args = [
            "solve",
            game,
            "--board",
            board,
            option,
            &start,
            "--moves",
            &made["solution"].to_string(),
            "--review",
            "--json",
        ];
        let solved: Value = serde_json::from_str(&run(home().path(), &args, b"").1).unwrap();
        assert!(
            solved["review"]
                .as_array()
                .unwrap()
                .iter()
                .all(|judged| judged["value"] == judged["after"]),
            "{made}"
        );
        assert_eq!(solved["review"][0]["value"], "win");
    }
}

#[test]
fn bad_options_name_the_choices() {
    for (args, cause) in [
        (
            "puzzle daily --date 2027-02-30",
            "a date is a day of the calendar",
        ),
        ("puzzle mancala --board chess", "cross, kalah"),
        ("puzzle pegs --level 6", "1..=5"),
        ("learn chess", "cross-sowing"),
    ] {
        let (status, _, errors) = run(home().path(), &Vec::from_iter(args.split(' ')), b"");
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn transcripts() {
    let home = home();
    let talk = |args: &str, lines: &[&str]| {
        let args: Vec<&str> = args.split(' ').collect();
        let (_, output, _) = run(home.path(), &args, typed(lines).as_bytes());
        output
    };
    let pages = [
        talk(
            "learn cross-extra-turn --screen-reader",
            &["1", "3", "next", "4", "retry", "5", "4", "5", "back"],
        ),
        talk("learn 20 --plain", &["4 16", "15 17", "4 16", "17 15"]),
        talk(
            "puzzle mancala --level 2 --seed 1 --screen-reader",
            &["1", "hint", "share"],
        ),
    ];
    insta::assert_snapshot!(pages.join("\n"));
}
