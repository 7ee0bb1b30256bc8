//! Start-up, key latency, idle wake-ups and memory at 120×40, beside Debian's `nudoku` if installed.
//! Then how long searches and saves keep a player waiting. Linux only: it reads `/proc`.
//! Name parts to run only those: `cargo bench --bench terminal -- keys frames search save`.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/binary/pty.rs"]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 4] = [
        ("keys", measure::beside_nudoku),
        ("frames", measure::animating),
        ("search", measure::searching),
        ("save", measure::saving),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            run();
        }
    }
}

#[cfg(target_os = "linux")]
mod measure {
    use std::fs;
    use std::time::{Duration, Instant};

    use crate::pty::{BINARY, Pty};

    const QUIET: Duration = Duration::from_millis(8);
    const ROUNDS: usize = 60;
    const NUDOKU: &str = "/usr/games/nudoku";
    const SIZE: (u16, u16) = (120, 40);

    struct Program {
        name: String,
        command: Vec<&'static str>,
        /// What the first frame ends with.
        ready: &'static str,
        /// Two that move the cursor there and back.
        keys: [&'static str; 2],
        starts: Vec<Duration>,
        redraws: Vec<Duration>,
    }

    fn programs() -> Vec<Program> {
        let program = |name, command, ready, keys| Program {
            name,
            command,
            ready,
            keys,
            starts: Vec::new(),
            redraws: Vec::new(),
        };
        let screens: [(&str, &[&str], _); 5] = [
            ("menu", &[], ["j", "k"]),
            ("cross", &["mancala"], ["l", "h"]),
            ("kalah", &["mancala", "--board", "kalah"], ["l", "h"]),
            ("triangle", &["pegs", "--empty", "1"], ["l", "h"]),
            (
                "english",
                &["pegs", "--board", "english", "--empty", "17"],
                ["l", "h"],
            ),
        ];
        let mut programs = Vec::new();
        for theme in ["wood", "lines"] {
            for (name, args, keys) in screens {
                let command = [&["COLORTERM=truecolor", BINARY, "--theme", theme], args].concat();
                programs.push(program(format!("{theme} {name}"), command, "quit", keys));
            }
        }
        if fs::exists(NUDOKU).unwrap() {
            programs.push(program(
                "nudoku".to_owned(),
                vec![NUDOKU],
                "Quit",
                ["l", "h"],
            ));
        }
        programs
    }

    pub fn beside_nudoku() {
        let (home, mut programs) = (tempfile::tempdir().unwrap(), programs());
        // Taking turns shares any drift of the machine evenly.
        for _ in 0..ROUNDS {
            for Program {
                command,
                ready,
                keys,
                starts,
                redraws,
                ..
            } in &mut programs
            {
                let mut pty = Pty::spawn(home.path(), command, SIZE);
                let mut drawn = pty.started;
                while !pty.screen().contains(*ready) {
                    drawn = pty.read(Duration::from_secs(5)).unwrap();
                }
                starts.push(drawn - pty.started);
                while pty.read(QUIET).is_some() {}
                redraws.extend(
                    keys.iter()
                        .cycle()
                        .take(10)
                        .map(|key| redraw(&mut pty, key)),
                );
            }
        }

        println!(
            "{:<15} first frame  key to redraw  most bytes a key  idle wake-ups  resident",
            ""
        );
        for Program {
            name,
            command,
            ready,
            keys,
            starts,
            redraws,
        } in programs
        {
            let mut pty = Pty::spawn(home.path(), &command, SIZE);
            pty.wait_for(ready);
            let walk = [
                keys[0], keys[0], "k", "j", "j", "j", keys[1], keys[1], "k", "k",
            ];
            let bytes = walk
                .map(|key| written(&mut pty, key))
                .into_iter()
                .max()
                .unwrap();
            let (wake_ups, megabytes) =
                (wake_ups(&mut pty), status(&pty, "VmRSS")[0] as f64 / 1024.0);
            let (start, redraw) = (median(starts), median(redraws).as_micros());
            println!(
                "{name:<15}{start:>12.2?}{redraw:>12} µs{bytes:>18}{wake_ups:>15}{megabytes:>7.1} MB"
            );
        }
    }

    /// The largest frame while the best line plays a whole game.
    pub fn animating() {
        let games: [&[&str]; 3] = [
            &["mancala"],
            &["mancala", "--board", "kalah", "--marbles", "3"],
            &["pegs", "--empty", "1"],
        ];
        for args in games {
            let home = tempfile::tempdir().unwrap();
            let mut pty = Pty::spawn(
                home.path(),
                &[&["COLORTERM=truecolor", BINARY], args].concat(),
                SIZE,
            );
            written(pty.wait_for("quit"), "");
            pty.send("b");
            let mut frames = Vec::new();
            let mut before = pty.written.len();
            while pty.read(Duration::from_secs(2)).is_some() {
                while pty.read(QUIET).is_some() {}
                frames.push(pty.written.len() - std::mem::replace(&mut before, pty.written.len()));
            }
            let (count, most) = (frames.len(), frames.iter().max().copied().unwrap());
            println!(
                "{}: {count} frames, median {} bytes, largest {most}",
                args.join(" "),
                median(frames)
            );
        }
    }

    /// How many bytes answer a key.
    fn written(pty: &mut Pty, key: &str) -> usize {
        while pty.read(5 * QUIET).is_some() {}
        let before = pty.written.len();
        pty.send(key);
        while pty.read(5 * QUIET).is_some() {}
        pty.written.len() - before
    }

    /// The hardest case in play: Kalah's opening, with Master and the coach both at work.
    /// From the key to an exact hint, each in a fresh process.
    fn opening_hints() {
        let time = |moves| {
            let home = tempfile::tempdir().unwrap();
            let game = [
                "mancala",
                "--board",
                "kalah",
                "--opponent",
                "human",
                "--moves",
                moves,
            ];
            let mut pty = Pty::play(home.path(), &game);
            pty.wait_for("Player");
            while pty.read(QUIET).is_some() {}
            let began = Instant::now();
            pty.send("t").wait_for("Hint: hole");
            assert!(!pty.screen().contains("estimate"));
            began.elapsed()
        };
        let slowest = ["", "1", "3", "6", "1 1", "3 6", "5 4"]
            .map(time)
            .into_iter()
            .max()
            .unwrap();
        println!("Kalah: slowest of seven hints in the opening {slowest:.0?}");
    }

    pub fn searching() {
        opening_hints();
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::play(
            home.path(),
            &[
                "mancala",
                "--board",
                "kalah",
                "--opponent",
                "master",
                "--animation",
                "off",
            ],
        );
        let (mut coach, mut master) = (Vec::new(), Vec::new());
        pty.wait_for("Your turn").send("c");
        for _ in 0..4 {
            let began = Instant::now();
            pty.wait_until("an answer", |pty| {
                ["estimate", "Estimate", "Coach:"]
                    .iter()
                    .any(|word| pty.screen().contains(word))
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
            "Kalah, slowest of four turns: coach's first answer {coach:.2?}, Master's whole turn {master:.2?}"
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
            while !home
                .path()
                .join(".local/share/boardgames-tui/save.json")
                .exists()
            {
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
        std::iter::from_fn(|| pty.read(QUIET))
            .last()
            .unwrap_or(first)
            - pressed
    }

    /// A field's values, over all of the program's threads.
    fn status(pty: &Pty, field: &str) -> Vec<u64> {
        let threads = fs::read_dir(format!("/proc/{}/task", pty.pid())).unwrap();
        let text: String = threads
            .map(|thread| fs::read_to_string(thread.unwrap().path().join("status")).unwrap())
            .collect();
        let lines = text.lines().filter(|line| line.contains(field));
        lines
            .map(|line| line.split_whitespace().nth(1).unwrap().parse().unwrap())
            .collect()
    }

    fn median<T: Ord + Copy>(mut times: Vec<T>) -> T {
        times.sort();
        times[times.len() / 2]
    }
}
