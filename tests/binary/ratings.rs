//! The ladder and the rating, from the command line.

use std::path::Path;

use serde_json::json;

use crate::saving::stats;
use crate::{home, run, saved_games, typed};

fn talk(home: &Path, command: &str, lines: &[&str]) -> String {
    let arguments = Vec::from_iter(command.split(' '));
    let (status, output, errors) = run(home, &arguments, typed(lines).as_bytes());
    assert_eq!((status, errors.as_str()), (0, ""), "{output}");
    output
}

#[test]
fn a_rated_game_shows_in_the_stats_and_offers_an_even_one() {
    let home = home();
    assert_eq!(stats(home.path())["ratings"], json!([]));
    let said = talk(
        home.path(),
        "mancala --plain",
        &["5", "9", "even", "menu", "7", "2", "practise"],
    );
    for words in [
        "Your rating is 825 (-175)",
        "against Level",
        "Your commonest mistake",
        "Find a better one",
    ] {
        assert!(said.contains(words), "no {words:?} in {said}");
    }
    let stats = stats(home.path());
    assert_eq!(
        stats["ratings"],
        json!([{"board": "cross", "rating": 825, "deviation": 249, "games": 1}])
    );
    assert_eq!(
        stats["learning"],
        json!({"lessons": [], "levels": {}, "streak": 0, "best_streak": 0, "puzzles_solved": 0, "puzzle_rating": null})
    );
}

#[test]
fn a_level_is_chosen_by_its_number_and_repeats_its_game() {
    let play = || {
        talk(
            home().path(),
            "mancala --board oware --opponent 3 --seed 5 --plain",
            &["1", "2", "3", "4"],
        )
    };
    assert!(play().contains("against Level 3"));
    assert_eq!(play(), play());
    assert!(talk(home().path(), "--plain", &["level 7", "1"]).contains("against Level 7"));
    assert!(talk(home().path(), "match 2 1 --games 4", &[]).contains("level 2"));
}

#[test]
fn deleting_a_lost_game_by_its_id_rates_it_as_a_loss() {
    let home = home();
    talk(
        home.path(),
        "mancala --board oware --opponent hard --seed 1 --plain",
        &["1"],
    );
    let is_told_after_sowing = |hole| {
        talk(home.path(), "mancala --board oware --plain", &[hole]).contains("is clearly lost")
    };
    assert!(
        ["1", "2", "3", "4", "5", "6"]
            .repeat(20)
            .into_iter()
            .any(is_told_after_sowing)
    );
    let id = saved_games(home.path())[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    assert!(talk(home.path(), &format!("games delete {id}"), &[]).contains("rated as a loss"));
    assert_eq!(stats(home.path())["ratings"][0]["games"], 1);
}
