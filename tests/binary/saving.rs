//! No quit, kill, bad file or bad disk loses a game.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use rand_core::Rng;
use rand_pcg::Pcg32;
use rustix::process::Signal;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::keys::{self, MANCALA_ENTRY, PEGS_ENTRY};
use crate::pty::{BINARY, Pty};
use crate::{home, run};

pub const SAMPLE: &str = include_str!("../data/save-v1.json");

pub fn save_path(home: &Path) -> PathBuf {
    let folder = if cfg!(target_os = "macos") {
        "Library/Application Support"
    } else {
        ".local/share"
    };
    home.join(folder).join("boardgames-tui/save.json")
}

pub fn home_with(save: impl AsRef<[u8]>) -> TempDir {
    let home = home();
    fs::create_dir_all(save_path(home.path()).parent().unwrap()).unwrap();
    fs::write(save_path(home.path()), save).unwrap();
    home
}

pub fn stats(home: &Path) -> Value {
    let (status, output, errors) = run(home, &["stats", "--json"], b"");
    assert_eq!(status, 0, "{errors}");
    assert_eq!(errors, "");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn quitting_says_how_to_come_back_and_that_works() {
    let home = home();
    let mut pty = Pty::play(
        home.path(),
        &["pegs", "--board", "english", "--empty", "17"],
    );
    pty.wait_for("Pick a peg")
        .jump(5, 17)
        .send(keys::ESC)
        .finish();
    assert_eq!(
        pty.screen().trim(),
        "Your game is saved. Come back with: boardgames-tui pegs --board english"
    );
    assert_eq!(
        stats(home.path())["in_progress"],
        json!([{"game": "pegs", "board": "english", "moves": ["5-17"]}])
    );
    Pty::play(home.path(), &["pegs", "--board", "english"])
        .wait_for("Resumed your game, 31 pegs left");
}

#[test]
fn only_options_that_set_up_a_game_replace_the_saved_one() {
    for (options, resumes) in [
        (&[][..], true),
        (&["--opponent", "classic", "--animation", "slow"], true),
        (&["--new"], false),
        (&["--opponent", "easy"], false),
        (&["--seed", "1"], false),
        (&["--first", "you"], false),
        (&["--moves", "3"], false),
    ] {
        let home = home_with(SAMPLE);
        let mut pty = Pty::play(home.path(), &[&["mancala"], options].concat());
        pty.wait_for(if resumes {
            "Resumed your game, 4 moves in"
        } else {
            "under Your games"
        })
        .quit();
        let games = crate::saved_games(home.path());
        assert!(
            games
                .iter()
                .any(|game| game["moves"] == json!([3, 5, 7, 0]))
        );
        let save: Value =
            serde_json::from_slice(&fs::read(save_path(home.path())).unwrap()).unwrap();
        assert_eq!(
            [
                &save["settings"]["opponent"],
                &save["settings"]["animation"]
            ],
            ["hard", "fast"]
        );
    }
}

#[test]
fn the_version_1_sample_opens() {
    let home = home_with(format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")));
    let stats = stats(home.path());
    assert_eq!(stats["finished"], 28);
    assert_eq!(stats["in_progress"][0]["moves"], json!([3, 5, 7, 0]));
    insta::assert_snapshot!("stats", run(home.path(), &["stats"], b"").1);
    Pty::play(home.path(), &["pegs"])
        .wait_for("13 pegs left")
        .send(keys::REDO)
        .send(keys::REDO)
        .wait_for("11 pegs left");
}

#[test]
fn xdg_data_home_is_honoured() {
    let data = home();
    let home = home();
    let variable = format!("XDG_DATA_HOME={}", data.path().display());
    Pty::spawn(home.path(), &[&variable, BINARY, "mancala"], (80, 24))
        .wait_for("Your turn")
        .sow(3)
        .quit();
    assert!(
        data.path().join("boardgames-tui/save.json").exists() && !save_path(home.path()).exists()
    );
}

#[test]
fn a_kill_at_any_moment_leaves_the_save_from_before_the_move_or_after_it() {
    let mut random = Pcg32::new(4, 0);
    let before = json!(["4-1"]);
    let after = json!(["4-1", "6-4"]);
    let redo_and_undo = [keys::REDO, keys::UNDO].concat();
    let mut survived = 0;
    for _ in 0..200 {
        let home = home_with(SAMPLE);
        let mut pty = Pty::play(home.path(), &["mancala", "--animation", "off"]);
        // Redo and undo keep the saver busy, so that most kills strike in the middle of a write.
        pty.wait_for("Your turn")
            .send(keys::MENU)
            .choose(PEGS_ENTRY);
        for _ in 0..random.next_u32() % 12 {
            pty.send(&redo_and_undo).read(Duration::from_millis(1));
        }
        pty.send(keys::REDO);
        thread::sleep(Duration::from_micros((random.next_u32() % 8000).into()));
        pty.signal(Signal::KILL).finish();
        let stats = stats(home.path());
        let pegs = stats["in_progress"]
            .as_array()
            .unwrap()
            .iter()
            .find(|game| game["game"] == "pegs")
            .unwrap();
        assert!(
            [&before, &after].contains(&&pegs["moves"]) && stats["finished"] == 28,
            "{stats}"
        );
        survived += usize::from(pegs["moves"] == after);
    }
    assert!(survived > 0, "every kill came before the move");
}

#[test]
fn a_move_reaches_the_disk_without_a_quit() {
    let home = home();
    let mut pty = Pty::play(home.path(), &["mancala", "--animation", "slow"]);
    pty.wait_for("Your turn")
        .sow(5)
        .wait_until("the save", |_| save_path(home.path()).exists())
        .signal(Signal::KILL)
        .finish();
    Pty::play(home.path(), &["mancala", "--animation", "off"]).wait_for("Computer sowed 8, 7, 0");
}

#[test]
fn a_bad_file_is_kept_under_another_name_and_the_app_starts() {
    let oversized = format!("{SAMPLE}{}", " ".repeat(16 << 20));
    for (bad, cause) in [
        ("", "EOF"),
        (&SAMPLE[..300], "EOF"),
        (&oversized, "larger than 16 MiB"),
    ] {
        let home = home_with(bad);
        let earlier = save_path(home.path()).with_extension("damaged-1.json");
        fs::write(&earlier, "earlier").unwrap();
        let (status, _, errors) = run(home.path(), &["stats"], b"");
        assert!(status == 0 && errors.contains(cause), "{errors}");
        assert!(fs::read_to_string(save_path(home.path())).unwrap() == bad);
        let mut pty = Pty::spawn(home.path(), &[BINARY], (170, 40));
        pty.wait_for("save.damaged-2.json")
            .choose(MANCALA_ENTRY)
            .sow(3)
            .quit();
        assert!(
            pty.screen().replace('\n', "").contains(cause),
            "{}",
            pty.screen()
        );
        assert_eq!(
            fs::read_to_string(save_path(home.path()).with_extension("damaged-2.json")).unwrap(),
            bad
        );
        assert_eq!(fs::read_to_string(earlier).unwrap(), "earlier");
        assert_eq!(stats(home.path())["in_progress"][0]["moves"], json!([3]));
    }
}

#[test]
fn a_file_damaged_during_play_loses_nothing() {
    let home = home_with(SAMPLE);
    let mut pty = Pty::play(home.path(), &["mancala"]);
    pty.wait_for("Your turn");
    fs::write(save_path(home.path()), "oops").unwrap();
    pty.sow(2)
        .wait_for("was damaged")
        .wait_until("a new save", |_| save_path(home.path()).exists());
    fs::remove_file(save_path(home.path())).unwrap();
    pty.send(keys::UNDO).quit();
    assert_eq!(stats(home.path())["finished"], 28);
}

#[test]
fn a_newer_versions_file_is_left_untouched() {
    let newer = r#"{"version": 4, "shape": "unknown"}"#;
    let home = home_with(newer);
    Pty::play(home.path(), &["mancala"])
        .wait_for("a newer version")
        .sow(3)
        .wait_for("You sowed")
        .quit();
    let (status, _, errors) = run(home.path(), &["stats"], b"");
    assert!(status == 1 && errors.contains("a newer version"));
    assert_eq!(fs::read_to_string(save_path(home.path())).unwrap(), newer);
}

#[test]
fn without_a_disk_to_write_to_the_games_play_on_with_one_warning() {
    // Permissions do not bind root, so a folder stands where the draft must go.
    let unwritable = home_with(SAMPLE);
    fs::create_dir(save_path(unwritable.path()).with_extension("tmp")).unwrap();
    let mut homes = vec![
        (unwritable.path(), "is a directory"),
        (Path::new("/no/such/home"), "no home directory"),
    ];
    let full = home_with(SAMPLE);
    if cfg!(target_os = "linux") {
        std::os::unix::fs::symlink("/dev/full", save_path(full.path()).with_extension("tmp"))
            .unwrap();
        homes.push((full.path(), "no space left"));
    }
    for (home, cause) in homes {
        let mut pty = Pty::play(
            home,
            &[
                "mancala",
                "--new",
                "--opponent",
                "classic",
                "--animation",
                "off",
            ],
        );
        pty.wait_for(cause)
            .sow(5)
            .wait_for("Computer sowed")
            .wait_for("Games cannot be saved.");
        assert_eq!(pty.screen().matches("cannot be saved").count(), 1);
        assert_eq!(pty.quit(), 0);
        assert!(pty.screen().contains(cause) && !pty.screen().contains("game is saved"));
    }
    assert_eq!(fs::read_to_string(save_path(full.path())).unwrap(), SAMPLE);
}

#[test]
fn two_copies_at_once_lose_no_finished_game_and_the_file_does_not_grow() {
    let home = home();
    let mut sizes = Vec::new();
    for _ in 0..2 {
        thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| {
                    let mut pty =
                        Pty::play(home.path(), &["mancala", "--new", "--animation", "off"]);
                    for _ in 0..20 {
                        pty.wait_for("Your turn")
                            .sow(5)
                            .wait_for("CPU 0")
                            .sow(9)
                            .wait_for("Computer wins")
                            .send(keys::NEW);
                    }
                    pty.quit();
                });
            }
        });
        // A rating's history has a limit of its own.
        let mut file: Value =
            serde_json::from_slice(&fs::read(save_path(home.path())).unwrap()).unwrap();
        file["ratings"].take();
        sizes.push(file.to_string().len());
    }
    assert_eq!(stats(home.path())["finished"], 80);
    assert_eq!(stats(home.path())["ratings"][0]["games"], 80);
    assert_eq!(sizes[0], sizes[1]);
}
