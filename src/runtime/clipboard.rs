//! Puts text on the clipboard. A terminal that does not allow it gives no sign of that.

use std::env;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::thread;

use crossterm::Command as _;
use crossterm::clipboard::CopyToClipboard;

/// GNU screen drops a longer string than a few hundred bytes.
const PIECE_FOR_SCREEN: usize = 76;

/// Returns what must be sent to the terminal.
pub fn copy(text: &str) -> String {
    if env::var_os("TMUX").is_some() {
        let text = text.to_owned();
        let _ = thread::Builder::new().spawn(move || hand_to_tmux(&text));
    }
    if env::var_os("STY").is_some() {
        through_gnu_screen(&request(text))
    } else {
        request(text)
    }
}

/// The sequence OSC 52.
fn request(text: &str) -> String {
    let mut sequence = String::new();
    let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(&mut sequence);
    sequence
}

/// As it comes, tmux ignores that sequence from a program, but sends one of its own if it is asked.
fn hand_to_tmux(text: &str) -> io::Result<()> {
    let mut tmux = Command::new("tmux")
        .args(["load-buffer", "-w", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    if let Some(mut input) = tmux.stdin.take() {
        let _ = input.write_all(text.as_bytes());
    }
    tmux.wait().map(drop)
}

/// screen passes on whatever is inside a device control string.
fn through_gnu_screen(sequence: &str) -> String {
    // The usual ending would end screen's own string too.
    let ended_by_bell = sequence.replace("\x1b\\", "\x07");
    let pieces = ended_by_bell.as_bytes().chunks(PIECE_FOR_SCREEN);
    pieces
        .map(|piece| format!("\x1bP{}\x1b\\", String::from_utf8_lossy(piece)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_gnu_screen_passes_on_is_the_whole_request() {
        let sequence = request(&"boardgames-tui ".repeat(60));
        let wrapped = through_gnu_screen(&sequence);
        let pieces: Vec<&str> = wrapped.split_terminator("\x1b\\").collect();
        assert!(pieces.iter().all(|piece| piece.len() < 256));
        let passed_on: String = pieces.iter().map(|piece| &piece["\x1bP".len()..]).collect();
        assert_eq!(passed_on.replace('\x07', "\x1b\\"), sequence);
    }
}
