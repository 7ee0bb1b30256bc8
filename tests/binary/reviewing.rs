//! `solve --review`, the list of finished games, and sharing.

use std::path::Path;

use serde_json::{Value, json};

use crate::pty::{BINARY, Pty};
use crate::{home, keys, run};

fn review(args: &[&str]) -> Value {
    let (_, output, _) = run(
        home().path(),
        &[&["solve"], args, &["--review", "--json"]].concat(),
        b"",
    );
    serde_json::from_str::<Value>(&output).unwrap()["review"].take()
}

fn talk(home: &Path, command: &[&str], lines: &str) -> String {
    let (status, output, errors) = run(home, &[command, &["--plain"]].concat(), lines.as_bytes());
    assert_eq!(status, 0, "{errors}");
    output
}

#[test]
fn a_review_gives_each_moves_value_cost_and_a_better_one() {
    let cross = review(&["mancala", "--moves", "5 8 7 0 9"]);
    assert_eq!(
        cross[0],
        json!({"move": 5, "value": "win", "after": "win", "cost": null, "better": null, "estimate": null})
    );
    assert_eq!(
        cross[4],
        json!({"move": 9, "value": "win", "after": "loss", "cost": null, "better": 2, "estimate": null})
    );
    // With three marbles, hole 5 wins by 2 and hole 4 loses by 2.
    let kalah = review(&[
        "mancala",
        "--board",
        "kalah",
        "--marbles",
        "3",
        "--moves",
        "4",
        "--time-limit",
        "99",
    ]);
    assert_eq!(
        kalah,
        json!([{"move": 4, "value": "win", "after": "loss", "cost": 4, "better": 5, "estimate": null}])
    );
    let pegs = review(&["pegs", "--moves", "12-5 3-8 14-5 8-3"]);
    let costs = pegs
        .as_array()
        .unwrap()
        .iter()
        .map(|judged| judged["cost"].as_u64().unwrap());
    assert_eq!(costs.sum::<u64>(), 9);
    assert_eq!(pegs[1]["after"], "loss");
    let unknown = json!([{"move": 3, "value": "unknown", "after": "unknown", "cost": null, "better": null, "estimate": null}]);
    assert_eq!(
        review(&["mancala", "--moves", "3", "--time-limit", "0"]),
        unknown
    );
}

#[test]
fn a_printed_review_is_a_move_list() {
    for (game, moves) in [("mancala", "5 8 7 0 9"), ("pegs", "12-5 3-8 14-5")] {
        let (_, printed, _) = run(
            home().path(),
            &["solve", game, "--moves", moves, "--review"],
            b"",
        );
        assert_eq!(
            review(&[game, "--moves", &printed]),
            review(&[game, "--moves", moves])
        );
    }
}

#[test]
fn finished_games_are_listed_in_later_runs() {
    let home = home();
    talk(home.path(), &["mancala"], "5\n9\n");
    // These are the numbers of Your games, of Games, and of the latest game.
    let listed = talk(home.path(), &[], "7\n1\n1\n");
    assert!(
        listed.contains("Cross, Classic: lost 10–17") && listed.contains("throws away a win"),
        "{listed}"
    );
}

#[test]
fn two_people_play_by_sending_a_command_back_and_forth_through_a_shell() {
    let homes = [home(), home()];
    let mut command = "boardgames-tui mancala --board kalah --opponent human".to_owned();
    for (home, hole) in homes.iter().cycle().zip([1, 2, 4, 5, 6]) {
        let line = format!(
            "printf '{hole}\\nshare\\n' | {} --plain",
            command.replace("boardgames-tui", "\"$0\"")
        );
        let output = std::process::Command::new("sh")
            .args(["-c", &line, BINARY])
            .env_clear()
            .env("HOME", home.path())
            .output();
        let output = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(!output.contains("Your last game"), "{output}");
        command = output
            .lines()
            .find(|line| line.starts_with("boardgames-tui"))
            .unwrap()
            .to_owned();
    }
    assert!(command.ends_with("--moves \"1 2 4 5 6\""), "{command}");
}

#[test]
fn a_shared_command_is_printed_again_after_the_screen_has_closed() {
    let home = home();
    let mut pty = Pty::play(home.path(), &["pegs", "--moves", "4-1"]);
    pty.wait_for("Pick a peg")
        .send(keys::SHARE)
        .wait_for("clipboard")
        .send(keys::QUIT);
    pty.wait_for("Come back")
        .wait_for("boardgames-tui pegs --board triangle --empty 1 --id ")
        .wait_for("--moves \"4-1\"");
}

#[test]
fn a_game_of_toguz_that_was_lost_too_early_for_a_proof_says_where_by_an_estimate() {
    let moves = "8 5 7 9 3 7 2 2 7 7 6 3 2 9 1 9 7 7 4 6 6 3 5 4 1 2 8 9 9";
    let arguments = ["mancala", "--board", "toguz", "--moves", moves];
    let command = [
        &["solve"],
        &arguments[..],
        &["--review", "--time-limit", "600"],
    ]
    .concat();
    let (_, output, _) = run(home().path(), &command, b"");
    assert!(
        output.contains("By an estimate, the game was lost at Player 2's move"),
        "{output}"
    );
}

#[test]
fn a_hurried_review_of_a_whole_game_has_the_books_cost_of_its_opening() {
    let games: Value = serde_json::from_str(include_str!("../data/kalah_games.json")).unwrap();
    let moves_of = |game: &Value| {
        Vec::from_iter(
            game["moves"]
                .as_array()
                .unwrap()
                .iter()
                .map(Value::to_string),
        )
    };
    let mut whole_games = games.as_array().unwrap().iter().map(moves_of);
    let moves = whole_games.find(|moves| moves[0] == "1").unwrap().join(" ");
    let hurried = review(&[
        "mancala",
        "--board",
        "kalah",
        "--moves",
        &moves,
        "--time-limit",
        "1",
    ]);
    assert_eq!(
        (&hurried[0]["cost"], &hurried[0]["estimate"]),
        (&json!(22), &Value::Null)
    );
}
