//! Small engines for the tests, most of them broken as students' are.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::process::{Pid, test_kill_process};

/// It sows its first legal hole.
pub const SOUND: &str = r#"echo "bestmove $first""#;
/// It starts a child, writes down both of their ids, and never answers.
pub const PARENT: &str = r#"/bin/sleep 600 & echo "$$ $!" >>"$HOME/ids"; wait"#;

/// Writes a bot that runs this piece of shell at each `go`, and returns its command. Whatever it is
/// told goes into the file `heard`.
pub fn bot(home: &Path, at_go: &str) -> String {
    let script = format!(
        r#"while read -r request rest; do
    echo "$request $rest" >>"$HOME/heard"
    case $request in
    uci) echo "id name Shell"; echo uciok ;;
    isready) echo readyok ;;
    legal) first=${{rest%%=*}} ;;
    go) asked=$((asked + 1)); {at_go} ;;
    quit) exit ;;
    esac
done"#
    );
    let path = home.join("my bot.sh");
    fs::write(&path, script).unwrap();
    format!("/bin/sh '{}'", path.display())
}

pub fn heard(home: &Path) -> String {
    fs::read_to_string(home.join("heard")).unwrap_or_default()
}

pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(20), "never {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The processes of each `PARENT` that has been asked for a move.
pub fn family(home: &Path) -> Vec<i32> {
    let ids = fs::read_to_string(home.join("ids")).unwrap_or_default();
    ids.split_whitespace()
        .map(|id| id.parse().unwrap())
        .collect()
}

pub fn assert_family_ends(home: &Path) {
    assert!(!family(home).is_empty());
    eventually("ended", || !family(home).into_iter().any(is_running));
}

/// In a container, an orphan that has ended may never be cleared away.
fn is_running(id: i32) -> bool {
    let state = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
    test_kill_process(Pid::from_raw(id).unwrap()).is_ok() && !state.contains(") Z ")
}
