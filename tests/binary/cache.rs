//! The endgame tables that are kept between runs.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{home, run, typed};

fn cache(home: &Path) -> PathBuf {
    let folder = if cfg!(target_os = "macos") {
        "Library/Caches"
    } else {
        ".cache"
    };
    home.join(folder).join("boardgames-tui")
}

/// A proof that is long enough to need the level of 14 marbles, with no memory for the next.
fn prove_in_kalah(home: &Path) -> Value {
    let command =
        "solve mancala --board kalah --marbles 3 --each --memory 32 --time-limit 600 --json";
    let (status, output, errors) = run(home, &Vec::from_iter(command.split(' ')), b"");
    assert_eq!((status, errors.as_str()), (0, ""));
    serde_json::from_str(&output).unwrap()
}

#[test]
fn a_table_that_is_kept_damaged_or_unwritable_gives_the_same_answer() {
    let home = home();
    let cold = prove_in_kalah(home.path());
    assert_eq!(cold["margin"], 2);
    let path = cache(home.path()).join("kalah-v1-14");
    let kept = fs::read(&path).unwrap();
    assert_eq!(prove_in_kalah(home.path()), cold);

    fs::write(&path, vec![1; kept.len()]).unwrap();
    assert_eq!(prove_in_kalah(home.path()), cold);
    assert!(fs::read(&path).unwrap() == kept);

    fs::remove_dir_all(cache(home.path())).unwrap();
    fs::write(cache(home.path()), "not a folder").unwrap();
    assert_eq!(prove_in_kalah(home.path()), cold);
}

#[test]
fn the_coach_keeps_owares_table_and_master_never_reads_it() {
    let home = home();
    let ending = [
        "--board",
        "oware",
        "--holes",
        "1 0 2 0 1 0 / 0 1 1 0 2 0",
        "--end-zones",
        "20,20",
    ];
    let play_master = || {
        let options = ["--opponent", "master", "--seed", "1", "--new", "--plain"];
        let moves = typed(&["1", "2", "3", "4", "5", "6"].repeat(3));
        let (_, said, _) = run(
            home.path(),
            &[&["mancala"], &ending[..], &options].concat(),
            moves.as_bytes(),
        );
        Vec::from_iter(
            said.lines()
                .filter(|line| line.starts_with("Computer sowed"))
                .map(str::to_owned),
        )
    };
    let without_table = play_master();
    assert!(without_table.len() > 3);

    let solve = [
        &["solve", "mancala", "--memory", "2", "--time-limit", "2"],
        &ending[..],
    ]
    .concat();
    super::bots::eventually("kept", || {
        run(home.path(), &solve, b"");
        cache(home.path()).join("oware-v1-8").exists()
    });
    assert_eq!(play_master(), without_table);
}
