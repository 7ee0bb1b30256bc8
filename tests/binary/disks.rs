//! The save file as people really keep it: old, edited, linked, private, or on a network disk.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use serde_json::Value;

use crate::saving::{SAMPLE, home_with, save_path, stats};
use crate::{home, run};

/// Plays one move on the Cross, and returns the errors.
fn play(home: &Path, hole: &str) -> String {
    let (status, _, errors) = run(home, &["mancala", "--plain"], hole.as_bytes());
    assert_eq!(status, 0);
    errors
}

fn saved(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_version_1_file_is_copied_the_first_time_it_is_rewritten() {
    let home = home_with(SAMPLE);
    let path = save_path(home.path());
    stats(home.path());
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    for hole in ["2", "5"] {
        play(home.path(), hole);
        assert_eq!(
            fs::read_to_string(path.with_extension("v1.json")).unwrap(),
            SAMPLE
        );
    }
    assert_eq!(saved(&path)["version"], 3);
    assert_eq!(stats(home.path())["finished"], 28);
}

#[test]
fn a_bad_entry_is_reported_safely_and_costs_only_itself() {
    for (board, shown) in [
        ("martian", "martian"),
        (r"\u001b]0;owned\u0007", "?]0;owned?"),
    ] {
        let file = SAMPLE.replace("english", board);
        let home = home_with(&file);
        let (status, output, errors) = run(home.path(), &["stats"], b"");
        assert!(status == 0 && output.contains("28 games finished") && errors.contains(shown));
        assert_eq!(fs::read_to_string(save_path(home.path())).unwrap(), file);
        assert!(play(home.path(), "2").contains(shown));
        let games = saved(&save_path(home.path()))["games"].take();
        assert_eq!(games[0]["moves"], "3 5 7 0 2");
        assert_eq!(games[3]["moves"], "10-12");
    }
}

#[test]
fn it_never_writes_a_file_that_it_would_refuse() {
    let padded = |room: usize| {
        let padding = "x".repeat((16 << 20) - SAMPLE.len() - room);
        SAMPLE.replacen('{', &format!("{{\"padding\":\"{padding}\","), 1)
    };
    let roomy = home_with(padded(1000));
    let full = home_with(padded(20));
    for home in [&roomy, &full] {
        let (_, output, _) = run(
            home.path(),
            &["pegs", "--board", "english", "--plain"],
            b"17\n5-17",
        );
        assert_eq!(
            output.contains("would be larger than 16 MiB"),
            home.path() == full.path()
        );
        assert_eq!(stats(home.path())["finished"], 28);
    }
}

#[test]
fn a_link_stays_a_link_and_the_file_keeps_its_mode() {
    for kept_mode in [0o600, 0o640] {
        let home = home_with("");
        let link = save_path(home.path());
        let real = home.path().join("games.json");
        fs::write(&real, SAMPLE).unwrap();
        fs::set_permissions(&real, Permissions::from_mode(kept_mode)).unwrap();
        fs::remove_file(&link).unwrap();
        symlink("../../../games.json", &link).unwrap();
        play(home.path(), "2");
        assert!(link.is_symlink());
        assert_eq!(mode(&real), kept_mode);
        assert_eq!(mode(&real.with_extension("v1.json")), kept_mode);
        assert_eq!(saved(&real)["games"][0]["moves"], "3 5 7 0 2");

        fs::remove_file(&real).unwrap();
        play(home.path(), "3");
        assert!(link.is_symlink() && saved(&real)["games"][0]["moves"] == "3");
    }
}

#[test]
fn new_folders_and_files_are_private() {
    let home = home();
    play(home.path(), "3");
    let path = save_path(home.path());
    let modes: Vec<_> = path.ancestors().take(4).map(mode).collect();
    assert_eq!(modes, [0o600, 0o700, 0o700, 0o700]);
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_disk_that_cannot_lock_or_sync_still_saves_and_one_that_fails_says_so() {
    use std::process::Command;

    for (lock, sync, saves) in [
        ("ENOLCK", "EINVAL", true),
        ("ENOTSUP", "ENOTSUP", true),
        ("ENOLCK", "EIO", false),
    ] {
        // The C compiler is the one that links Rust programs.
        let home = home();
        let source = home.path().join("disk.c");
        let shim = home.path().join("disk.so");
        let fails = |call, error| format!("int {call} {{ errno = {error}; return -1; }}\n");
        let calls = fails("flock(int file, int how)", lock) + &fails("fsync(int file)", sync);
        fs::write(&source, format!("#include <errno.h>\n{calls}")).unwrap();
        let compiled = Command::new("cc")
            .args(["-shared", "-fPIC", "-o"])
            .args([&shim, &source])
            .status();
        assert!(compiled.unwrap().success());

        let mut command = Command::new(crate::pty::BINARY);
        command
            .args(["mancala", "--plain", "--moves", "3"])
            .env_clear();
        let output = command
            .env("HOME", home.path())
            .env("LD_PRELOAD", shim)
            .output()
            .unwrap();
        assert_eq!(save_path(home.path()).exists(), saves);
        assert_eq!(output.stderr.is_empty(), saves);
    }
}
