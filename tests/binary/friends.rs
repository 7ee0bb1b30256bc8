//! Two copies of the app that play each other, on the loopback.

use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::pty::{BINARY, Pty};
use super::relay::Relay;
use super::{home, run, saved_games, typed};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A whole game of Kalah with three holes of three marbles. Each move has its player.
const GAME: [(usize, u8); 10] = [
    (0, 3),
    (1, 1),
    (0, 1),
    (1, 1),
    (0, 3),
    (0, 2),
    (1, 3),
    (0, 2),
    (1, 1),
    (0, 1),
];
const SMALL_KALAH: [&str; 4] = ["--size", "3", "--marbles", "3"];

/// The line mode, with its input kept open.
struct Talker {
    child: Child,
    output: Receiver<Vec<u8>>,
    unread: String,
}

impl Talker {
    fn start(home: &Path, args: &[&str]) -> Self {
        let mut command = Command::new(BINARY);
        command
            .arg("--plain")
            .args(args)
            .env_clear()
            .env("HOME", home);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdout = child.stdout.take().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = stdout.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Self {
            child,
            output,
            unread: String::new(),
        }
    }

    /// Returns the host, its invitation's code and its port.
    fn host(home: &Path, listen: &str, more_args: &[&str]) -> (Self, String, SocketAddr) {
        let args = [&["host", "--listen", listen], &SMALL_KALAH[..], more_args].concat();
        let mut host = Self::start(home, &args);
        host.until("boardgames-tui join ");
        let code = host.until("\n");
        host.until("Port ");
        let mut address: SocketAddr = listen.parse().unwrap();
        address.set_port(host.until(" ").parse().unwrap());
        (host, code, address)
    }

    fn types(&mut self, line: impl ToString) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{}", line.to_string()).unwrap();
        self
    }

    /// Reads on past this text, and returns what came before it.
    #[track_caller]
    fn until(&mut self, text: &str) -> String {
        loop {
            if let Some((before, after)) = self.unread.clone().split_once(text) {
                self.unread = after.to_owned();
                return before.to_owned();
            }
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("never saw {text:?} in\n{}", self.unread);
            };
            self.unread += &String::from_utf8_lossy(&bytes);
        }
    }

    #[track_caller]
    fn sees_friend_sow(&mut self, hole: u8) {
        self.until("Your friend sowed");
        assert!(self.until(".").ends_with(&format!("hole {hole}")));
    }

    fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Talker {
    fn drop(&mut self) {
        self.kill();
    }
}

fn moves_of(player: usize) -> String {
    let own = GAME.iter().filter(|(mover, _)| *mover == player);
    own.map(|(_, hole)| format!("{hole}\n")).collect()
}

#[track_caller]
fn has_whole_game(home: &Path) {
    let games = saved_games(home);
    assert_eq!(games.len(), 1);
    assert_eq!(
        games[0]["moves"],
        serde_json::json!(GAME.map(|(_, hole)| hole))
    );
    assert_eq!(games[0]["status"], "over");
}

#[test]
fn two_scripts_play_a_whole_game_with_every_move_typed_early() {
    let homes = [home(), home()];
    let (mut host, code, _) = Talker::host(homes[0].path(), "127.0.0.1:0", &[]);
    host.types(moves_of(0).trim());
    let (status, said, _) = run(
        homes[1].path(),
        &["join", &code, "--plain"],
        moves_of(1).as_bytes(),
    );
    assert_eq!(status, 0);
    assert!(
        said.contains("Your turn") && said.contains("Your friend wins, 16 to 2"),
        "{said}"
    );
    host.until("You win, 16 to 2");
    host.until("Your friend has left.");
    for home in &homes {
        has_whole_game(home.path());
        assert!(!run(home.path(), &["--plain"], b"").1.contains("Continue"));
    }
}

/// A host and a guest with a relay between them.
fn through_relay(homes: &[tempfile::TempDir; 2], relay: &Relay) -> ([Talker; 2], String) {
    let address = relay.address.to_string();
    let (host, code, listening) =
        Talker::host(homes[0].path(), "127.0.0.1:0", &["--address", &address]);
    relay.set(|faults| faults.target = Some(listening));
    let guest = Talker::start(homes[1].path(), &["join", &code]);
    ([host, guest], code)
}

#[test]
fn a_line_that_is_cut_within_every_move_loses_and_repeats_none() {
    // The first cut falls in each message of the handshake in turn, and then in the first reports.
    for first_cut in [20, 100, 190, 300, 500] {
        let homes = [home(), home()];
        let relay = Relay::start();
        relay.set(|faults| faults.cut_after = Some(first_cut));
        let (mut players, _) = through_relay(&homes, &relay);
        players[0].until("Your friend has joined.");
        for (index, (mover, hole)) in GAME.into_iter().enumerate() {
            relay.set(|faults| faults.cut_after = Some(1 + (first_cut + 37 * index) % 200));
            players[mover].types(hole);
            players[1 - mover].sees_friend_sow(hole);
        }
        for (player, home) in players.iter_mut().zip(&homes) {
            player.until("Type rematch");
            has_whole_game(home.path());
        }
        let faults = relay.faults.lock().unwrap();
        assert!(faults.connections > GAME.len());
        assert!(!String::from_utf8_lossy(&faults.seen).contains("kalah"));
    }
}

#[test]
fn a_line_that_goes_silent_is_replaced() {
    let homes = [home(), home()];
    let relay = Relay::start();
    let ([mut host, mut guest], _) = through_relay(&homes, &relay);
    host.until("Your turn");
    relay.set(|faults| faults.stalled = faults.connections);
    host.types(2);
    guest.until("Your friend is away.");
    guest.sees_friend_sow(2);
}

#[test]
fn either_side_may_be_killed_after_any_move_and_goes_on_from_continue() {
    let homes = [home(), home()];
    let (host, code, _) = Talker::host(homes[0].path(), "127.0.0.1:0", &[]);
    let mut players = [host, Talker::start(homes[1].path(), &["join", &code])];
    players[0].until("Your friend has joined.");
    let [all_but_last @ .., (last_mover, last_hole)] = GAME;
    for (index, (mover, hole)) in all_but_last.into_iter().enumerate() {
        // Once it asks again, the move is on its disk. It may or may not have been sent.
        players[mover].types(hole).until("You sowed");
        players[mover].until("> ");
        let victim = if index % 3 == 0 { 1 - mover } else { mover };
        players[victim].kill();
        players[victim] = Talker::start(homes[victim].path(), &[]);
        players[victim].types(0).until("with a friend.\n");
    }
    players[last_mover].types(last_hole);
    for (player, home) in players.iter_mut().zip(&homes) {
        player.until("Type rematch");
        has_whole_game(home.path());
    }
}

#[test]
fn strangers_are_told_nothing_and_cannot_keep_the_friend_out() {
    let homes = [home(), home(), home()];
    let (mut host, code, address) = Talker::host(homes[0].path(), "127.0.0.1:0", &[]);
    for words in [
        &b"GET / HTTP/1.1\r\n\r\n"[..],
        &[[0, 49].as_slice(), &[9; 49]].concat(),
    ] {
        let mut stranger = TcpStream::connect(address).unwrap();
        stranger.write_all(words).unwrap();
        assert_eq!(stranger.read(&mut [0; 64]).unwrap_or(0), 0);
    }
    let idlers: Vec<TcpStream> = (0..150)
        .map(|_| TcpStream::connect(address).unwrap())
        .collect();
    let mut guest = Talker::start(homes[1].path(), &["join", &code]);
    host.until("Your turn");
    drop(idlers);

    // The seat stays the friend's while they are away, and after the host has been restarted.
    guest.kill();
    host.kill();
    let mut host = Talker::start(homes[0].path(), &[]);
    host.types(0).until("is open");
    let (status, _, errors) = run(homes[2].path(), &["join", &code, "--plain"], b"");
    assert!(status == 1 && errors.contains("already joined"), "{errors}");
    assert!(saved_games(homes[2].path()).is_empty());
    host.types(2);
    Talker::start(homes[1].path(), &["join", &code]).until("Your turn");
    assert_eq!(saved_games(homes[1].path()).len(), 1);
}

#[test]
fn the_secret_is_in_one_private_file_and_the_port_closes_with_the_game() {
    let home = home();
    let (mut host, code, address) = Talker::host(home.path(), "127.0.0.1:0", &[]);
    host.types("share").until("--opponent human");
    host.types("menu").until("Continue");
    super::bots::eventually("closed", || TcpStream::connect(address).is_err());

    let folder = home.path().join(".local/share/boardgames-tui");
    let files = || fs::read_dir(folder.join("friends")).unwrap().flatten();
    assert!(files().all(|file| file.metadata().unwrap().permissions().mode() & 0o077 == 0));
    let id = saved_games(home.path())[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    let record = run(home.path(), &["games", "export", &id], b"").1;
    for text in [
        record,
        fs::read_to_string(folder.join("save.json")).unwrap(),
    ] {
        assert!(text.contains("friend") && !text.contains("secret") && !text.contains(&code));
    }
    // The invitation that was sent still holds.
    host.types(0).until(&code);
    host.kill();
    run(home.path(), &["games", "delete", &id], b"");
    assert_eq!(files().count(), 0);
}

#[test]
fn a_host_that_cannot_be_reached_or_a_bad_code_gets_advice() {
    let home = home();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap().to_string();
    let (_, code, _) = Talker::host(home.path(), "127.0.0.1:0", &["--address", &address]);
    let (status, _, errors) = run(home.path(), &["join", &code, "--plain"], b"");
    assert!(
        status == 1 && errors.contains(&address) && errors.contains("by message"),
        "{errors}"
    );

    let (status, _, errors) = run(home.path(), &["join", &code[..20], "--plain"], b"");
    assert!(status == 2 && errors.contains("cut short"), "{errors}");
    let (status, _, errors) = run(home.path(), &["host", "--listen", &address, "--plain"], b"");
    assert!(status == 2 && errors.contains("already in use"), "{errors}");
}

#[test]
fn a_full_screen_takes_a_pasted_invitation_and_plays_a_line_mode() {
    let homes = [home(), home()];
    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    let listen = if has_ipv6 { "[::1]:0" } else { "127.0.0.1:0" };
    let (mut host, code, _) = Talker::host(homes[0].path(), listen, &[]);
    let mut guest = Pty::play(homes[1].path(), &["--animation", "off"]);
    guest.wait_for("Play a friend");
    guest.send(&format!(
        "\x1b[200~Come and play: boardgames-tui join {code}\x1b[201~"
    ));
    guest.wait_for("Your friend's turn");
    host.types(2);
    guest.wait_for("Your turn").send("3");
    host.sees_friend_sow(3);
    host.types(typed(&["resign", "yes"]).trim())
        .until("Your friend wins");
    guest.wait_for("You win").send("r");
    host.until("asks for a rematch");
    host.types("yes");
    guest.wait_for("Your turn").send("q");
    assert_eq!(guest.finish(), 0);
}
