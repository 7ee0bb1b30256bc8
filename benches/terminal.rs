//! Start-up, key latency, idle wake-ups and memory at 120×40, beside Debian's `nudoku` if installed.
//! Then how long searches and saves keep a player waiting. Linux only: it reads `/proc`.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/binary/pty.rs"]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    measure::beside_nudoku();
    measure::searching();
    measure::saving();
}

#[cfg(target_os = "linux")]
mod measure {
    use std::fs;
    use std::time::{Duration, Instant};

    use crate::pty::{BINARY, Pty};

    const QUIET: Duration = Duration::from_millis(8);
    const ROUNDS: usize = 60;

    pub fn beside_nudoku() {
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
            let wake_ups = wake_ups(&mut pty);
            let megabytes = status(&pty, "VmRSS")[0] as f64 / 1024.0;
            println!(
                "{name:<9}{:>13.2?}{:>15.0?}{wake_ups:>15}{megabytes:>8.1} MB",
                median(starts),
                median(redraws)
            );
        }
    }

    /// The hardest case in play: Kalah's opening, with Master and the coach both at work.
    pub fn searching() {
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::play(
            home.path(),
            &["mancala", "--board", "kalah", "--opponent", "master", "--animation", "off"],
        );
        let (mut coach, mut master) = (Vec::new(), Vec::new());
        pty.wait_for("Your turn").send("c");
        for _ in 0..4 {
            let began = Instant::now();
            pty.wait_until("an answer", |pty| {
                ["estimate", "Estimate", "Coach:"].iter().any(|word| pty.screen().contains(word))
            });
            coach.push(began.elapsed());
            while pty.read(Duration::from_secs(11)).is_some() {}
            let began = Instant::now();
            pty.send("\r");
            while pty.read(QUIET).is_some() {}
            pty.wait_for("Your turn");
            master.push(began.elapsed());
        }
        while pty.read(Duration::from_secs(11)).is_some() {}
        let [coach, master] = [coach, master].map(|times| times.into_iter().max().unwrap());
        let (peak, wake_ups) = (status(&pty, "VmHWM")[0] / 1024, wake_ups(&mut pty));
        println!(
            "Kalah, slowest of four turns: coach's first answer {coach:.0?}, Master's whole turn {master:.0?}"
        );
        println!("Kalah: peak {peak} MB; {wake_ups} idle wake-ups afterwards");
    }

    pub fn saving() {
        let time = |_| {
            let home = tempfile::tempdir().unwrap();
            let mut pty = Pty::play(home.path(), &["mancala"]);
            pty.wait_for("Your turn");
            let began = Instant::now();
            pty.send("3");
            while !home.path().join(".local/share/boardgames-tui/save.json").exists() {
                std::thread::sleep(Duration::from_micros(100));
            }
            began.elapsed()
        };
        println!(
            "From a key to its move on disk, slowest of {ROUNDS}: {:.1?}",
            (0..ROUNDS).map(time).max().unwrap()
        );
    }

    fn wake_ups(pty: &mut Pty) -> u64 {
        let switches = |pty: &Pty| status(pty, "ctxt_switches").iter().sum::<u64>();
        let before = switches(pty);
        pty.read(Duration::from_secs(3));
        switches(pty) - before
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
