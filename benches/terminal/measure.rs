//! The measurements that the parts share.

use std::fs;
use std::time::Duration;

use crate::pty::Pty;

pub const WINDOW: (u16, u16) = (120, 40);
pub const TRUE_COLOUR: &str = "COLORTERM=truecolor";
pub const ROUNDS: usize = 60;
/// A program that has written nothing for this long has finished its frame.
pub const FRAME_GAP: Duration = Duration::from_millis(8);
/// After this long, it has finished answering a key.
pub const ANSWER_GAP: Duration = Duration::from_millis(40);
/// An idle program is watched for this long.
const IDLE_TIME: Duration = Duration::from_secs(3);

/// Reads until the program has written nothing for this long.
pub fn wait_for_silence(pty: &mut Pty, silence: Duration) {
    while pty.read(silence).is_some() {}
}

pub fn idle_wake_ups(pty: &mut Pty) -> u64 {
    let switches = |pty: &Pty| status(pty, "ctxt_switches").iter().sum::<u64>();
    let before = switches(pty);
    pty.read(IDLE_TIME);
    switches(pty) - before
}

pub fn resident_megabytes(pty: &Pty) -> f64 {
    status(pty, "VmRSS")[0] as f64 / 1024.0
}

pub fn peak_megabytes(pty: &Pty) -> u64 {
    status(pty, "VmHWM")[0] / 1024
}

/// The values of a field in `/proc`, over all of the program's threads.
fn status(pty: &Pty, field: &str) -> Vec<u64> {
    let mut values = Vec::new();
    for thread in fs::read_dir(format!("/proc/{}/task", pty.pid())).unwrap() {
        let text = fs::read_to_string(thread.unwrap().path().join("status")).unwrap();
        for line in text.lines().filter(|line| line.contains(field)) {
            let value = line.split_whitespace().nth(1).unwrap();
            values.push(value.parse().unwrap());
        }
    }
    values
}

pub fn median<T: Ord + Copy>(values: &[T]) -> T {
    let mut sorted = values.to_vec();
    sorted.sort();
    sorted[sorted.len() / 2]
}
