//! The app never harms the terminal, whatever the terminal does to it.

use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::Signal;

use crate::pty::{BINARY, Pty};
use crate::{home, keys};

const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

#[test]
fn every_way_to_quit_restores_the_terminal() {
    let home = home();
    let after_a_sowing = ["5", keys::MINUS_ONE].concat();
    let from_the_help = [keys::HELP, keys::QUIT].concat();
    for way in [
        keys::ESC,
        keys::MINUS_ONE,
        keys::QUIT,
        keys::CTRL_C,
        &after_a_sowing,
        &from_the_help,
    ] {
        let mut pty = Pty::play(home.path(), &["mancala", "--new"]);
        assert!(!pty.wait_for("Your turn").is_restored());
        assert_eq!(pty.send(way).finish(), 0, "{way:?}");
        assert!(pty.is_restored(), "{way:?}");
    }
}

#[test]
fn signals_restore_the_terminal() {
    let home = home();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut pty = Pty::play(home.path(), &[]);
        pty.wait_for("Choose a game").signal(signal).finish();
        assert!(pty.is_restored(), "{signal:?}");
    }
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let home = home();
    let script = format!("set -m; '{BINARY}' pegs --empty 1; echo suspended; read line; fg");
    let mut pty = Pty::spawn(home.path(), &["/bin/sh", "-c", &script], (80, 24));
    pty.wait_for("Pick a peg").choose(4).wait_for("picked up");
    pty.send(keys::CTRL_Z).wait_for("suspended");
    assert!(pty.is_restored());

    pty.send(keys::LINE_FEED).wait_for("Peg 4 is picked up");
    pty.choose(1).send(keys::ENTER).wait_for("13 pegs left");
    assert_eq!(pty.quit(), 0);
    assert!(pty.is_restored());
}

#[test]
fn after_a_stop_from_outside_the_game_goes_on() {
    // Only the first can be caught. An interactive shell then puts its own modes back.
    for signal in ["TSTP", "STOP"] {
        let home = home();
        let script = format!(
            "set -m; modes=$(stty -g); sh -c 'echo $$ >$HOME/pid; exec \"$0\" pegs --empty 1 --graphics off' '{BINARY}'
             echo stopped; read line; stty $modes; echo resuming; fg >/dev/null
             echo ended with $?; read line"
        );
        let mut pty = Pty::spawn(home.path(), &["/bin/sh", "-c", &script], (80, 24));
        // A stop in the middle of a frame would leave the terminal half way through a sequence.
        pty.wait_until("a whole frame", |pty| !pty.frames.is_empty());
        let kill = ["-c", &format!("kill -{signal} $(cat pid)")];
        Command::new("/bin/sh")
            .args(kill)
            .current_dir(&home)
            .status()
            .unwrap();
        assert_eq!(pty.wait_for("stopped").is_restored(), signal == "TSTP");
        let before = pty.written.len();
        pty.send(keys::LINE_FEED).wait_until("a new frame", |pty| {
            let since = String::from_utf8_lossy(&pty.written[before..]);
            let after_resuming = since.split_once("resuming");
            pty.is_raw() && after_resuming.is_some_and(|(_, after)| after.contains("quit"))
        });
        pty.choose(4)
            .wait_for("Peg 4 is picked up")
            .send(keys::QUIT);
        assert!(
            pty.wait_for("ended with 0").is_restored(),
            "{signal}, raw: {}",
            pty.is_raw()
        );
    }
}

#[test]
fn ctrl_z_with_no_shell_to_come_back_from_plays_on() {
    let home = home();
    let mut pty = Pty::play(home.path(), &["pegs", "--empty", "1"]);
    pty.wait_for("Pick a peg")
        .send(keys::CTRL_Z)
        .choose(4)
        .wait_for("Peg 4 is picked up");
}

#[test]
fn the_mouse_is_left_alone_by_a_flag_and_under_gnu_screen_but_not_tmux() {
    let home = home();
    for (command, has_mouse) in [
        (
            &["TERM=screen-256color", "TMUX=/tmp/tmux,1,0", BINARY][..],
            true,
        ),
        (&["TERM=screen", "STY=1.pts-0.host", BINARY], false),
        (&["TERM=screen.xterm-256color", BINARY], false),
        (&[BINARY, "mancala", "--no-mouse"], false),
    ] {
        let mut pty = Pty::spawn(home.path(), command, (80, 24));
        assert_eq!(
            pty.wait_for("quit").reports_clicks(),
            has_mouse,
            "{command:?}"
        );
        assert_eq!(pty.send(keys::ESC).finish(), 0);
        assert!(pty.is_restored());
    }
}

#[test]
fn with_no_alternate_screen_the_parting_words_start_on_a_clean_line() {
    let home = home();
    let mut pty = Pty::play(home.path(), &["pegs", "--moves", "4-1"]);
    pty.wait_for("quit").quit();
    let mut console = vt100::Parser::new(24, 80, 0);
    let written = String::from_utf8_lossy(&pty.written);
    console.process(
        written
            .replace(ENTER_ALTERNATE_SCREEN, "")
            .replace(LEAVE_ALTERNATE_SCREEN, "")
            .as_bytes(),
    );
    let shown = console.screen().contents();
    assert_eq!(
        shown.trim_end(),
        "Your game is saved. Come back with: boardgames-tui pegs"
    );
}

#[test]
fn a_terminal_that_cannot_be_set_up_is_reported_with_the_cause() {
    let home = home();
    // The system refuses a terminal's modes to a job in the background whose shell has gone.
    let job = format!("until [ -e $HOME/go ]; do sleep 0.1; done; '{BINARY}' </dev/tty");
    let script = format!("set -m; ( ({job}) & ); touch $HOME/go; read line");
    Pty::spawn(home.path(), &["/bin/sh", "-c", &script], (200, 24))
        .wait_for("cannot set the terminal up: Input/output error");
}

#[test]
fn the_linux_console_gets_what_its_fonts_have() {
    let home = home();
    let command = ["TERM=linux", BINARY, "pegs", "--empty", "1"];
    let screen = Pty::spawn(home.path(), &command, (80, 24))
        .wait_for("quit")
        .screen();
    assert!(
        screen.contains('■') && screen.contains('┌') && !screen.contains('╭'),
        "{screen}"
    );
}

#[test]
fn it_exits_when_the_terminal_goes_away_without_a_sighup() {
    let home = home();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.env_clear();
    command.env("HOME", home.path());
    // Only a controlling terminal sends SIGHUP.
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    pair.master
        .try_clone_reader()
        .unwrap()
        .read_exact(&mut [0; 500])
        .unwrap();
    drop(pair);
    let deadline = Instant::now() + Duration::from_secs(20);
    while child.try_wait().unwrap().is_none() {
        assert!(
            Instant::now() < deadline || child.kill().is_err(),
            "still running"
        );
        sleep(Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().signal().is_none());
}

#[test]
fn a_storm_of_resizes_is_survived() {
    let home = home();
    let mut pty = Pty::play(home.path(), &["mancala"]);
    pty.wait_for("Your turn").sow(5).wait_for("You 5");
    for step in 0..1500 {
        pty.resize(step * 37 % 501, step * 13 % 201);
    }
    pty.resize(30, 10)
        .wait_for("40×16")
        .resize(80, 24)
        .wait_for("Computer sowed")
        .wait_for("Your turn");
}

#[test]
fn a_paste_is_not_played_and_a_flood_does_not_stall() {
    let home = home();
    let mut pty = Pty::play(home.path(), &["pegs", "--empty", "1"]);
    pty.wait_for("Pick a peg");
    pty.paste(&"4 1 q -1 \n".repeat(10_000));
    pty.wait_for("Pasted text is not played")
        .send(&keys::IDLE.repeat(100_000))
        .choose(6)
        .wait_for("Peg 6 is picked up")
        .wait_for("14 pegs left");
}

/// Sends the right arrow a byte at a time, and says whether it moved the cursor and did not quit.
fn slow_arrow_moves_the_cursor(home: &Path) -> bool {
    let mut pty = Pty::play(home, &["mancala"]);
    pty.wait_for("Hole 1's last");
    for piece in keys::RIGHT.chars() {
        if pty.is_restored() {
            return false;
        }
        pty.send(&piece.to_string());
        sleep(Duration::from_millis(30));
        while pty.read(Duration::ZERO).is_some() {}
    }
    let has_moved = |pty: &Pty| pty.screen().contains("Hole 2's last");
    pty.wait_until("a move or a quit", |pty| {
        has_moved(pty) || pty.is_restored()
    });
    has_moved(&pty)
}

#[test]
fn an_arrow_in_pieces_is_still_an_arrow() {
    let home = home();
    // A busy machine can stretch a gap until the Esc rightly counts, so there are several tries.
    assert!((0..20).any(|_| slow_arrow_moves_the_cursor(home.path())));
}

#[test]
fn under_nohup_a_hang_up_is_still_ignored() {
    let home = home();
    let script = format!("trap '' HUP; exec '{BINARY}' pegs --empty 1");
    let mut pty = Pty::spawn(home.path(), &["/bin/sh", "-c", &script], (80, 24));
    pty.wait_for("quit").signal(Signal::HUP);
    pty.jump(4, 1).send(keys::ENTER).wait_for("13 pegs left");
    pty.jump(6, 4).wait_for("12 pegs left");
}

#[cfg(target_os = "linux")]
#[test]
fn with_too_little_memory_the_app_says_so_and_does_not_start() {
    let home = home();
    let script = format!("ulimit -d 20000; exec '{BINARY}' puzzle mancala --board kalah");
    let mut pty = Pty::spawn(home.path(), &["/bin/sh", "-c", &script], (80, 24));
    pty.wait_for("refused the memory");
    assert_eq!(pty.finish(), 1);
}
