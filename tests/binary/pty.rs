//! Runs a program in a pseudo-terminal, and reads its screen as a terminal would.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

pub const BINARY: &str = env!("CARGO_BIN_EXE_boardgames-tui");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// The questions that a terminal knows, each with its answer, in the order in which they are asked.
pub type Answers = &'static [(&'static str, &'static str)];

const WELL: (&str, &str) = ("\x1b[5n", "\x1b[0n");
const CELL: (&str, &str) = ("\x1b[16t", "\x1b[6;20;10t");
const BACKGROUND: (&str, &str) = ("\x1b]11;?", "\x1b]11;rgb:1d1d/1f1f/2121\x1b\\");
const NO_SIXEL: (&str, &str) = ("\x1b[c", "\x1b[?62;22c");

pub const WITHOUT_PICTURES: Answers = &[WELL, NO_SIXEL];
pub const WITH_KITTY: Answers = &[("a=q,", "\x1b_Gi=31;OK\x1b\\"), CELL, WELL, NO_SIXEL];
pub const WITH_SIXEL: Answers = &[CELL, BACKGROUND, WELL, ("\x1b[c", "\x1b[?62;4;22c")];
pub const WITH_ITERM2: Answers = &[
    ("\x1b[>0q", "\x1bP>|iTerm2 3.5.0\x1b\\"),
    CELL,
    WELL,
    NO_SIXEL,
];

pub const END_OF_FRAME: &str = "\x1b[?2026l";

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    /// Each piece of output, with when it came.
    output: Receiver<(Instant, Vec<u8>)>,
    parser: vt100::Parser,
    modes_at_start: String,
    #[allow(dead_code, reason = "the terminal benchmark reads this")]
    pub started: Instant,
    /// All that the program has written.
    pub written: Vec<u8>,
    /// At first there are none, as on a terminal that never answers.
    pub answers: Answers,
    /// When each frame was complete.
    pub frames: Vec<Instant>,
}

impl Pty {
    /// The app at 80×24.
    pub fn play(home: &Path, args: &[&str]) -> Self {
        Self::spawn(home, &[&[BINARY], args].concat(), (80, 24))
    }

    /// The command line may begin with variables, as in `NO_COLOR=1`.
    pub fn spawn(home: &Path, command_line: &[&str], (cols, rows): (u16, u16)) -> Self {
        let variables: Vec<_> = command_line
            .iter()
            .map_while(|word| word.split_once('='))
            .collect();
        let command_line = &command_line[variables.len()..];
        let pair = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::from_argv(command_line.iter().map(Into::into).collect());
        command.env_clear();
        command.cwd("/");
        command.env("HOME", home);
        command.env("PATH", "/usr/bin:/bin");
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        variables
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));

        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send((Instant::now(), bytes[..count].to_vec()));
            }
        });
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let input = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(rows, cols, 0);
        Self {
            master: pair.master,
            child,
            input,
            output,
            parser,
            modes_at_start,
            started,
            written: Vec::new(),
            answers: &[],
            frames: Vec::new(),
        }
    }

    pub fn answering(mut self, answers: Answers) -> Self {
        self.answers = answers;
        self
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in one piece of output, if it comes in time, and says when it came.
    pub fn read(&mut self, patience: Duration) -> Option<Instant> {
        let (at, bytes) = self.output.recv_timeout(patience).ok()?;
        let start = self.written.len();
        self.written.extend(&bytes);
        for (question, answer) in self.answers {
            let answers = answer.repeat(self.count_since(start, question));
            // The program may have ended.
            let _ = self.input.write_all(answers.as_bytes());
        }
        for _ in 0..self.count_since(start, END_OF_FRAME) {
            self.frames.push(at);
        }
        self.parser.process(&bytes);
        Some(at)
    }

    /// How often the program has written this text, or the end of it, since its first `start` bytes.
    pub fn count_since(&self, start: usize, text: &str) -> usize {
        let recent = &self.written[start.saturating_sub(text.len() - 1)..];
        String::from_utf8_lossy(recent).matches(text).count()
    }

    /// Sends keys, and returns when the next frame was complete.
    #[track_caller]
    pub fn frame_after(&mut self, keys: &str) -> Instant {
        let before = self.frames.len();
        self.send(keys)
            .wait_until("a frame", |pty| pty.frames.len() > before);
        self.frames[before]
    }

    pub fn screen(&self) -> String {
        let screen = self.parser.screen();
        screen
            .rows(0, screen.size().1)
            .collect::<Vec<_>>()
            .join("\n")
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(
                Instant::now() < deadline,
                "never saw {what} in\n{}",
                self.screen()
            );
            self.read(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |pty| pty.screen().contains(text))
    }

    /// Clicks the first place that shows this text.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.wait_for(text).screen();
        let (y, (before, _)) = screen
            .lines()
            .enumerate()
            .find_map(|(y, line)| Some((y + 1, line.split_once(text)?)))
            .unwrap();
        let x = before.chars().count() + 1 + text.chars().count() / 2;
        self.click_at(x, y)
    }

    /// Clicks where the terminal's own cursor is.
    pub fn click_cursor(&mut self) -> &mut Self {
        while self.read(Duration::from_millis(50)).is_some() {}
        let (row, column) = self.parser.screen().cursor_position();
        self.click_at(usize::from(column) + 1, usize::from(row) + 1)
    }

    fn click_at(&mut self, x: usize, y: usize) -> &mut Self {
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// Every background colour on the screen.
    pub fn backgrounds(&self) -> impl Iterator<Item = vt100::Color> {
        let (rows, columns) = self.parser.screen().size();
        let cells = (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)));
        cells.filter_map(|(row, column)| Some(self.parser.screen().cell(row, column)?.bgcolor()))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn reports_clicks(&self) -> bool {
        self.parser.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    pub fn is_raw(&self) -> bool {
        format!("{:?}", self.master.get_termios()) != self.modes_at_start
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && !self.reports_clicks()
            && !self.is_raw()
    }

    /// Waits for the program to end, and returns its exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        while self.read(PATIENCE).is_some() {}
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(
                Instant::now() < deadline,
                "still running:\n{}",
                self.screen()
            );
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
