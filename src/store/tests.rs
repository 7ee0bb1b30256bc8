//! The store on a real disk: migrations, interruptions, and two windows at once.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::app::driver::{Driver, NOW};
use crate::game::{AnyGame, Variant};
use crate::learn::{Attempt, Level};

const SAVE_1: &str = include_str!("../../tests/data/save-v1.json");
const SAVE_2: &str = include_str!("../../tests/data/save-v2.json");
const OLD_LIST: &str = include_str!("../../tests/data/games-v2.json");
const SAVE_3: &str = include_str!("../../tests/data/save-v3.json");
const GAME_3: &str = include_str!("../../tests/data/game-v3.json");
const FRIEND_3: &str = include_str!("../../tests/data/friend-v3.json");

/// The games in version 2's two sample files together.
const GAMES_OF_VERSION_2: usize = 12;
/// On the Cross, Classic wins against these two holes.
const WHOLE_GAME: &str = "5 9";
const TRIANGLE: Variant = Variant::Pegs(crate::pegs::Board::Triangle);

/// A data folder of its own.
struct Folder(TempDir);

impl Folder {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn of_version_2() -> Self {
        let folder = Self::empty();
        fs::write(folder.path("save.json"), SAVE_2).unwrap();
        fs::write(folder.path("games.json"), OLD_LIST).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The save file as a new window finds it.
    fn file(&self) -> SaveFile {
        SaveFile::at(self.path("save.json"))
    }

    fn data(&self) -> Data {
        self.file().peek().unwrap().data
    }

    fn games(&self) -> Vec<SavedGame> {
        let listing = self.file().list_games(&[]);
        assert_eq!(listing.trouble, None);
        listing.games
    }

    /// Returns the troubles that did not stop the save.
    fn apply(&self, changes: &[Change]) -> Vec<Trouble> {
        let mut warnings = Vec::new();
        let warn = |trouble| warnings.push(trouble);
        self.file().apply(changes, warn).unwrap();
        warnings
    }

    /// Any change will do to start a migration.
    fn migrate(&self) -> Vec<Trouble> {
        self.apply(&[Change::Coach(true)])
    }

    /// Makes every write of this file fail, as on a full disk, by putting a folder where its draft goes.
    fn block(&self, name: &str) -> PathBuf {
        let draft = self.path(name).with_extension("tmp");
        fs::create_dir_all(&draft).unwrap();
        draft
    }
}

/// The changes that these holes make in a new game of the Cross against Classic.
fn playing(holes: &str) -> Vec<Change> {
    Driver::on("cross").play(holes).backlog.take()
}

/// The changes that these holes make in a window that has resumed the Cross.
fn playing_on(data: Data, holes: &str) -> Vec<Change> {
    let mut driver = Driver::with(data, Speed::Off);
    driver.open("cross").play(holes).backlog.take()
}

fn puzzle_solved(level: u8) -> Change {
    let attempt = Attempt::Solved(Level::new(level));
    Change::Learned(Progress::Puzzle(TRIANGLE, attempt))
}

fn file_of(game: &AnyGame) -> String {
    format!("games/game-{}.json", game.id())
}

#[test]
fn version_1_migrates_whole_and_leaves_a_copy() {
    let folder = Folder::empty();
    fs::write(folder.path("save.json"), SAVE_1).unwrap();
    let games = folder.games();
    let records = folder.data().records;

    assert_eq!(folder.migrate(), []);
    assert_eq!(games.len(), 4);
    assert_eq!(folder.games(), games);
    assert_eq!(folder.data().records, records);
    assert_eq!(folder.read("save.v1.json"), SAVE_1);
}

#[test]
fn version_2_migrates_whole_with_its_list_of_finished_games() {
    let folder = Folder::of_version_2();
    let games = folder.games();
    let before = folder.data();

    assert_eq!(folder.migrate(), []);
    assert_eq!(games.len(), GAMES_OF_VERSION_2);
    assert_eq!(folder.games(), games);
    let after = folder.data();
    assert_eq!(after.records, before.records);
    assert_eq!(after.learning, before.learning);
    assert_eq!(after.layouts, before.layouts);
    assert_eq!(folder.read("save.v2.json"), SAVE_2);
    assert_eq!(folder.read("games.v2.json"), OLD_LIST);
    assert!(!folder.path("games.json").exists());
}

#[test]
fn version_3_opens_with_its_archive() {
    let folder = Folder::empty();
    fs::write(folder.path("save.json"), SAVE_3).unwrap();
    fs::create_dir(folder.path("games")).unwrap();
    fs::write(folder.path("games/game-sample.json"), GAME_3).unwrap();

    let in_progress = folder.data().games.len();
    assert_eq!(folder.games().len(), in_progress + 1);
    let archived = folder.file().find_game(&"sample".parse().unwrap());
    assert!(archived.unwrap().game.is_over());
}

#[test]
fn version_3_opens_with_its_friend() {
    let folder = Folder::empty();
    fs::write(folder.path("save.json"), SAVE_3).unwrap();
    let data = folder.data();
    let meeting = data.in_progress().find_map(AnyGame::meeting).unwrap();
    fs::create_dir(folder.path("friends")).unwrap();
    fs::write(
        folder.path(&format!("friends/friend-{}.json", meeting.id)),
        FRIEND_3,
    )
    .unwrap();

    let contact = folder.file().contacts().open(&meeting.id).unwrap().read();
    assert!(meeting.has_joined && contact.unwrap().unwrap().friends_key.is_some());
}

#[test]
fn a_migration_that_stops_at_any_file_loses_nothing_and_is_finished_later() {
    let games = Folder::of_version_2().games();
    let archived = games.iter().filter(|saved| !saved.is_in_progress());
    let mut files = vec!["save.v2.json".to_owned(), "save.json".to_owned()];
    files.extend(archived.map(|saved| file_of(&saved.game)));

    for name in files {
        let folder = Folder::of_version_2();
        let obstacle = folder.block(&name);
        let mut has_warned = false;
        let saved = folder.file().apply(&[], |_| has_warned = true);
        assert!(saved.is_err() || has_warned, "{name}");
        assert_eq!(folder.games(), games, "{name}");

        fs::remove_dir(obstacle).unwrap();
        assert_eq!(folder.migrate(), []);
        assert_eq!(folder.games(), games, "{name}");
        assert!(folder.path(&name).is_file(), "{name}");
    }
}

#[test]
fn a_game_deleted_before_the_migration_does_not_come_back() {
    for saved in Folder::of_version_2().games() {
        let folder = Folder::of_version_2();
        folder.apply(&[Change::Deleted(saved.game.clone())]);
        let left = folder.games();
        assert_eq!(left.len(), GAMES_OF_VERSION_2 - 1);
        assert!(!left.contains(&saved));
    }
}

#[test]
fn a_finished_game_moves_to_a_file_of_its_own() {
    let folder = Folder::empty();
    folder.apply(&playing(WHOLE_GAME));
    assert_eq!(folder.data().games, []);
    assert!(folder.path(&file_of(&folder.games()[0].game)).is_file());
}

#[test]
fn a_finished_game_whose_own_file_cannot_be_written_is_saved_with_its_tally() {
    let changes = playing(WHOLE_GAME);
    let game = changes.iter().find_map(Change::game).unwrap();
    let folder = Folder::empty();
    folder.block(&file_of(game));

    let warnings = folder.apply(&changes);
    assert_eq!(warnings.len(), 1);
    assert_eq!(folder.data().records.finished(), 1);
    assert!(folder.games()[0].game.is_over());
}

#[test]
fn a_failed_save_keeps_neither_the_finished_game_nor_its_tally() {
    let changes = playing(WHOLE_GAME);
    let folder = Folder::empty();
    folder.block("save.json");
    assert!(folder.file().apply(&changes, |_| {}).is_err());
    assert_eq!(folder.data().records.finished(), 0);
    assert_eq!(folder.games(), []);
}

#[test]
fn two_windows_that_play_on_from_one_save_keep_both_lines() {
    let folder = Folder::empty();
    folder.apply(&playing("3"));
    let at_start = folder.data();
    folder.apply(&playing_on(at_start.clone(), "5"));
    folder.apply(&playing_on(at_start, "2"));

    let games = folder.games();
    let second_move = |saved: &SavedGame| saved.game.codes()[1].clone();
    let mut second_moves: Vec<String> = games.iter().map(second_move).collect();
    second_moves.sort();
    assert_eq!(second_moves, ["2", "5"]);
    assert_ne!(games[0].game.id(), games[1].game.id());
}

#[test]
fn two_windows_that_make_the_same_move_keep_one_game() {
    let folder = Folder::empty();
    folder.apply(&playing("3"));
    let changes = playing_on(folder.data(), "5");
    folder.apply(&changes);
    folder.apply(&changes);
    assert_eq!(folder.games().len(), 1);
}

#[test]
fn an_old_window_does_not_put_the_puzzle_level_back() {
    let folder = Folder::empty();
    let mut old_window = folder.file();
    old_window.load();
    for level in 1..5 {
        folder.apply(&[puzzle_solved(level)]);
    }
    old_window.apply(&[puzzle_solved(1)], |_| {}).unwrap();
    assert_eq!(folder.data().learning.level(TRIANGLE), Level::new(5));
}

#[test]
fn a_damaged_game_costs_only_itself_and_is_left_as_it_is() {
    let folder = Folder::of_version_2();
    folder.migrate();
    let finished = folder
        .games()
        .into_iter()
        .find(|saved| saved.game.is_over());
    let name = file_of(&finished.unwrap().game);
    fs::write(folder.path(&name), "{").unwrap();

    folder.apply(&playing(WHOLE_GAME));
    let listing = folder.file().list_games(&[]);
    // One game is lost, and one is new.
    assert_eq!(listing.games.len(), GAMES_OF_VERSION_2);
    let warning = listing.trouble.unwrap().to_string();
    assert!(warning.contains(name.trim_start_matches("games/")));
    assert_eq!(folder.read(&name), "{");
}

#[test]
fn a_saved_game_carries_the_day_of_its_last_move() {
    let folder = Folder::empty();
    folder.apply(&playing(WHOLE_GAME));
    assert_eq!(folder.games()[0].date, Some(NOW.date()));
}

#[test]
fn games_that_share_an_order_are_listed_by_their_ids() {
    let folder = Folder::empty();
    fs::create_dir(folder.path("games")).unwrap();
    let game = r#"{"version": 3, "game": "pegs", "board": "triangle", "empty": 1, "moves": "4-1"}"#;
    for id in ["c", "f", "a", "e", "b", "d"] {
        fs::write(folder.path(&format!("games/game-{id}.json")), game).unwrap();
    }
    let games = folder.games();
    let ids: Vec<_> = games
        .iter()
        .map(|saved| saved.game.id().to_string())
        .collect();
    assert_eq!(ids, ["a", "b", "c", "d", "e", "f"]);
}
