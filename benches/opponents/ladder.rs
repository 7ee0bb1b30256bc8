//! Runs `match` between each level and the one below, and places the named computers among them.

use std::process::Command;

use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_boardgames-tui");
/// With it, a run gives the very figures that the ladders record.
const SEED: &str = "29";
const TOP: usize = 10;
/// The games of levels 2 to 10. The top two are far slower than the others.
const GAMES: [u32; 9] = [400, 400, 400, 400, 400, 400, 400, 200, 100];
const GAMES_OF_NAMED: u32 = 200;
/// Enough to tell whether a named computer is above a level or below it.
const GAMES_TO_PLACE: u32 = 40;

pub fn measure(board: &str) {
    let scores = (2..).zip(GAMES).map(|(level, games): (usize, u32)| {
        score(board, &level.to_string(), level - 1, games).to_string()
    });
    println!(
        "{board}, levels 2 to 10: | {} |",
        Vec::from_iter(scores).join(" | ")
    );

    let meetings = ["easy", "classic", "hard"].map(|name| {
        let level = nearest_level(board, name);
        format!(
            "{} against {level}",
            score(board, name, level, GAMES_OF_NAMED)
        )
    });
    println!(
        "{board}, Easy, Classic and Hard: | {} |",
        meetings.join(" | ")
    );
}

/// Climbs until the computer no longer scores clearly more than half.
fn nearest_level(board: &str, name: &str) -> usize {
    let is_a_match = |&level: &usize| score(board, name, level, GAMES_TO_PLACE) <= 60;
    (1..TOP).find(is_a_match).unwrap_or(TOP - 1)
}

/// The percentage of the points that `player` takes from this level.
fn score(board: &str, player: &str, level: usize, games: u32) -> u32 {
    let output = Command::new(BINARY)
        .args(["match", player, &level.to_string(), "--board", board])
        .args(["--games", &games.to_string(), "--seed", SEED, "--json"])
        .output()
        .unwrap();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    let [wins, draws] = ["wins", "draws"].map(|field| result[field].as_f64().unwrap());
    (100.0 * (wins + draws / 2.0) / f64::from(games)).round() as u32
}
