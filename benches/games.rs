//! How long a player waits with 10 saved games and with 10,000, and for a long file of records.
//! It drives the real binary in a pseudo-terminal, so it needs Unix.

#[cfg(unix)]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/binary/pty.rs"]
mod pty;

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    measure::saved_games();
    measure::file_of_records();
}

#[cfg(unix)]
mod measure {
    use std::fs;
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::time::{Duration, Instant};

    use serde_json::{Value, json};
    use tempfile::TempDir;

    use crate::pty::{BINARY, Pty};

    const ROUNDS: usize = 21;
    const RECORDS: usize = 3000;
    /// In bytes. Only long games go into the file, so that it comes to 3 MB.
    const LONG_RECORD: usize = 920;
    const STEPS: [&str; 4] = ["start", "save a move", "open Games", "narrow"];

    const WHOLE_GAMES: [(&str, &str); 3] = [
        ("oware", include_str!("../tests/data/oware_games.json")),
        ("kalah", include_str!("../tests/data/kalah_games.json")),
        ("cross", include_str!("../tests/data/cross_games.json")),
    ];

    pub fn saved_games() {
        let players = [10, 10_000].map(Player::with_games);
        let mut rounds = [Vec::new(), Vec::new()];
        // Taking turns shares any drift of the machine evenly.
        for _ in 0..ROUNDS {
            for (player, rounds) in players.iter().zip(&mut rounds) {
                rounds.push(player.time_each_step());
            }
        }
        for (player, rounds) in players.iter().zip(rounds) {
            println!("With {} games:", player.games);
            for (index, step) in STEPS.iter().enumerate() {
                let time = median(rounds.iter().map(|round| round[index]));
                println!("  {step:<12}{time:>10.1?}");
            }
        }
    }

    pub fn file_of_records() {
        let player = Player::with_games(RECORDS);
        let oware_games = games_of(WHOLE_GAMES[0].1).len();
        let records = (0..oware_games).map(|number| player.export(number * WHOLE_GAMES.len()));
        let records: Vec<String> = records.filter(|it| it.len() >= LONG_RECORD).collect();
        let text: String = records.iter().cycle().take(RECORDS).cloned().collect();
        let path = player.home.path().join("club.ogn");
        fs::write(&path, &text).unwrap();

        let time = median((0..ROUNDS).map(|_| {
            let mut pty = Pty::play(player.home.path(), &["review", path.to_str().unwrap()]);
            pty.wait_for("3,000 games");
            pty.started.elapsed()
        }));
        let megabytes = text.len() as f64 / 1e6;
        println!("Listing a file of {RECORDS} games, {megabytes:.1} MB: {time:.1?}");
    }

    struct Player {
        home: TempDir,
        games: usize,
    }

    impl Player {
        /// Whole games of Oware, Kalah and the Cross, a third of each.
        fn with_games(games: usize) -> Self {
            let player = Self {
                home: TempDir::new().unwrap(),
                games,
            };
            let folder = player.data_folder().join("games");
            fs::create_dir_all(&folder).unwrap();
            let boards = WHOLE_GAMES.map(|(board, text)| (board, games_of(text)));
            for number in 0..games {
                let (board, lists) = &boards[number % boards.len()];
                let game = json!({
                    "version": 3, "id": number.to_string(), "order": number, "date": "2026-12-01",
                    "game": "mancala", "board": board, "opponent": "human",
                    "moves": lists[number / boards.len() % lists.len()],
                });
                fs::write(folder.join(format!("game-{number}.json")), game.to_string()).unwrap();
            }
            player
        }

        fn data_folder(&self) -> PathBuf {
            let folder = if cfg!(target_os = "macos") {
                "Library/Application Support"
            } else {
                ".local/share"
            };
            self.home.path().join(folder).join("boardgames-tui")
        }

        fn time_each_step(&self) -> [Duration; 4] {
            let mut pty = Pty::play(self.home.path(), &["mancala", "--animation", "off"]);
            pty.wait_for("Your turn");
            let start = pty.started.elapsed();

            let save_file = self.data_folder().join("save.json");
            let save = timed(|| {
                pty.send("3");
                wait_for_file(&save_file);
            });
            pty.send("m").wait_for("Continue");
            let open = timed(|| {
                pty.send("7").wait_for("Cross, Human");
            });
            let narrow = timed(|| {
                pty.send("r").wait_for("1 of ");
            });
            pty.send("q").finish();
            fs::remove_file(save_file).unwrap();
            [start, save, open, narrow]
        }

        fn export(&self, id: usize) -> String {
            let output = Command::new(BINARY)
                .args(["games", "export", &id.to_string()])
                .env_clear()
                .env("HOME", self.home.path())
                .output();
            String::from_utf8(output.unwrap().stdout).unwrap()
        }
    }

    /// Each game's moves, as a save has them.
    fn games_of(text: &str) -> Vec<String> {
        let games: Vec<Value> = serde_json::from_str(text).unwrap();
        let moves_of = |game: &Value| {
            let holes = game["moves"].as_array().unwrap().iter();
            holes.map(Value::to_string).collect::<Vec<_>>().join(" ")
        };
        games.iter().map(moves_of).collect()
    }

    fn wait_for_file(path: &Path) {
        while !path.exists() {
            std::thread::sleep(Duration::from_micros(100));
        }
    }

    fn timed(action: impl FnOnce()) -> Duration {
        let began = Instant::now();
        action();
        began.elapsed()
    }

    fn median(times: impl Iterator<Item = Duration>) -> Duration {
        let mut times: Vec<Duration> = times.collect();
        times.sort();
        times[times.len() / 2]
    }
}
