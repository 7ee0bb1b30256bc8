//! Start-up, key latency, idle wake-ups and memory at 120×40, beside Debian's `nudoku` if installed.
//! Linux only: it reads `/proc`.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/binary/pty.rs"]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    measure::all();
}

#[cfg(target_os = "linux")]
mod measure {
    use std::fs;
    use std::time::{Duration, Instant};

    use crate::pty::{BINARY, Pty};

    const QUIET: Duration = Duration::from_millis(8);
    const ROUNDS: usize = 60;

    pub fn all() {
        let programs: [(&str, &[&str], &str, [&str; 2]); 4] = [
            ("menu", &[BINARY], "quit", ["j", "k"]),
            ("mancala", &[BINARY, "mancala"], "quit", ["l", "h"]),
            ("pegs", &[BINARY, "pegs", "--empty", "1"], "quit", ["l", "h"]),
            ("nudoku", &["/usr/games/nudoku"], "Quit", ["l", "h"]),
        ];
        let programs: Vec<_> =
            programs.iter().filter(|program| fs::exists(program.1[0]).unwrap()).collect();
        let home = tempfile::tempdir().unwrap();
        let mut times = vec![(Vec::new(), Vec::new()); programs.len()];
        // Taking turns shares any drift of the machine evenly.
        for _ in 0..ROUNDS {
            for ((_, command, ready, keys), (starts, redraws)) in programs.iter().zip(&mut times) {
                let mut pty = Pty::spawn(home.path(), command, (120, 40));
                let mut drawn = pty.started;
                while !pty.screen().contains(ready) {
                    drawn = pty.read(Duration::from_secs(5)).unwrap();
                }
                starts.push(drawn - pty.started);
                while pty.read(QUIET).is_some() {}
                redraws.extend(keys.iter().cycle().take(10).map(|key| redraw(&mut pty, key)));
            }
        }

        println!(
            "{:<9}{:>13}{:>15}{:>15}{:>11}",
            "", "first frame", "key to redraw", "idle wake-ups", "resident"
        );
        for ((name, command, ready, keys), (starts, redraws)) in programs.iter().zip(times) {
            let mut pty = Pty::spawn(home.path(), command, (120, 40));
            redraw(pty.wait_for(ready), keys[0]);
            let before = status(&pty, "ctxt_switches").iter().sum::<u64>();
            pty.read(Duration::from_secs(3));
            let wake_ups = status(&pty, "ctxt_switches").iter().sum::<u64>() - before;
            let megabytes = status(&pty, "VmRSS")[0] as f64 / 1024.0;
            println!(
                "{name:<9}{:>13.2?}{:>15.0?}{wake_ups:>15}{megabytes:>8.1} MB",
                median(starts),
                median(redraws)
            );
        }
    }

    /// From a key to the last byte of the answer.
    fn redraw(pty: &mut Pty, key: &str) -> Duration {
        let pressed = Instant::now();
        let first = pty.send(key).read(Duration::from_secs(5)).unwrap();
        std::iter::from_fn(|| pty.read(QUIET)).last().unwrap_or(first) - pressed
    }

    /// A field's values, over all of the program's threads.
    fn status(pty: &Pty, field: &str) -> Vec<u64> {
        let threads = fs::read_dir(format!("/proc/{}/task", pty.pid())).unwrap();
        let text: String = threads
            .map(|thread| fs::read_to_string(thread.unwrap().path().join("status")).unwrap())
            .collect();
        let lines = text.lines().filter(|line| line.contains(field));
        lines.map(|line| line.split_whitespace().nth(1).unwrap().parse().unwrap()).collect()
    }

    fn median(mut times: Vec<Duration>) -> Duration {
        times.sort();
        times[times.len() / 2]
    }
}
