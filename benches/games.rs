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

    /// Each board, with a file of whole games on it. Oware comes first.
    const WHOLE_GAMES: [(&str, &str); 3] = [
        ("oware", OWARE_GAMES),
        ("kalah", include_str!("../tests/data/kalah_games.json")),
        ("cross", include_str!("../tests/data/cross_games.json")),
    ];
    const OWARE_GAMES: &str = include_str!("../tests/data/oware_games.json");

    const SOW: &str = "3";
    const MENU: &str = "m";
    const GAMES_PAGE: &str = "71";
    const NARROW: &str = "r";
    const QUIT: &str = "q";

    /// How long each step of one visit took.
    struct Round {
        start: Duration,
        save: Duration,
        open_games: Duration,
        narrow: Duration,
    }

    pub fn saved_games() {
        let with_few = Player::with_games(10);
        let with_many = Player::with_games(10_000);
        let mut rounds_with_few = Vec::new();
        let mut rounds_with_many = Vec::new();
        // Taking turns shares any drift of the machine evenly.
        for _ in 0..ROUNDS {
            rounds_with_few.push(with_few.time_each_step());
            rounds_with_many.push(with_many.time_each_step());
        }
        report(&with_few, &rounds_with_few);
        report(&with_many, &rounds_with_many);
    }

    fn report(player: &Player, rounds: &[Round]) {
        println!("With {} games:", player.games);
        report_step("start", rounds.iter().map(|round| round.start));
        report_step("save a move", rounds.iter().map(|round| round.save));
        report_step("open Games", rounds.iter().map(|round| round.open_games));
        report_step("narrow", rounds.iter().map(|round| round.narrow));
    }

    fn report_step(step: &str, times: impl Iterator<Item = Duration>) {
        println!("  {step:<12}{:>10.1?}", median(times));
    }

    pub fn file_of_records() {
        let player = Player::with_games(RECORDS);
        let records = player.long_records_of_oware();
        let text: String = records.iter().cycle().take(RECORDS).cloned().collect();
        let path = player.home.path().join("club.ogn");
        fs::write(&path, &text).unwrap();

        let time = median((0..ROUNDS).map(|_| player.time_listing(&path)));
        let megabytes = text.len() as f64 / 1e6;
        println!("Listing a file of {RECORDS} games, {megabytes:.1} MB: {time:.1?}");
    }

    /// Someone with a home directory, and games saved in it.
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
                let moves = &lists[number / boards.len() % lists.len()];
                let game = json!({
                    "version": 3, "id": number.to_string(), "order": number, "date": "2026-12-01",
                    "game": "mancala", "board": board, "opponent": "human",
                    "moves": moves,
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

        fn time_each_step(&self) -> Round {
            // This terminal never answers a question about pictures, and the wait would be timed too.
            let arguments = ["mancala", "--animation", "off", "--graphics", "off"];
            let mut pty = Pty::play(self.home.path(), &arguments);
            pty.wait_for("Your turn");
            let start = pty.started.elapsed();

            let save_file = self.data_folder().join("save.json");
            let save = timed(|| {
                pty.send(SOW);
                wait_for_file(&save_file);
            });
            pty.send(MENU).wait_for("Continue");
            let open_games = timed(|| {
                pty.send(GAMES_PAGE).wait_for("Cross, Human");
            });
            let narrow = timed(|| {
                pty.send(NARROW).wait_for("1 of ");
            });
            pty.send(QUIT).finish();
            fs::remove_file(save_file).unwrap();
            Round {
                start,
                save,
                open_games,
                narrow,
            }
        }

        fn time_listing(&self, records: &Path) -> Duration {
            let mut pty = Pty::play(
                self.home.path(),
                &["review", records.to_str().unwrap(), "--graphics", "off"],
            );
            pty.wait_for("3,000 games");
            pty.started.elapsed()
        }

        fn long_records_of_oware(&self) -> Vec<String> {
            // The boards take turns, and a game's id is its number.
            let ids = (0..).step_by(WHOLE_GAMES.len());
            ids.take(games_of(OWARE_GAMES).len())
                .map(|id| self.export(id))
                .filter(|record| record.len() >= LONG_RECORD)
                .collect()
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
        games.iter().map(moves_of).collect()
    }

    fn moves_of(game: &Value) -> String {
        let holes = game["moves"].as_array().unwrap();
        let labels: Vec<String> = holes.iter().map(Value::to_string).collect();
        labels.join(" ")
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
