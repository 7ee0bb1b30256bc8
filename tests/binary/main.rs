//! The real binary: on the command line, and in a pseudo-terminal.
#![cfg(unix)]

mod arguments;
mod bots;
mod cache;
mod disks;
mod drawings;
mod engine;
mod engine_seat;
mod friends;
mod games;
mod keys;
mod learning;
mod line;
mod lists;
mod manual;
mod matches;
mod pictures;
mod playing;
mod pty;
mod ratings;
mod records;
mod relay;
mod reviewing;
mod saving;
mod shortest;
mod solve;
mod terminal;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

fn home() -> TempDir {
    tempfile::tempdir().unwrap()
}

/// Runs without a terminal, and returns the exit status, the output and the errors.
fn run(home: &Path, args: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(pty::BINARY);
    command
        .args(args)
        .env_clear()
        .env("HOME", home)
        .env("RUST_BACKTRACE", "1");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may rightly stop reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

/// The input of someone who types these lines.
fn typed(lines: &[&str]) -> String {
    lines.join("\n") + "\n"
}

/// The id in a shared command.
fn id_in(output: &str) -> &str {
    let (_, rest) = output.split_once("--id ").unwrap();
    rest.split_whitespace().next().unwrap()
}

/// The saved games, latest first, as `games --json` lists them.
fn saved_games(home: &Path) -> Vec<serde_json::Value> {
    serde_json::from_str(&run(home, &["games", "--json"], b"").1).unwrap()
}
