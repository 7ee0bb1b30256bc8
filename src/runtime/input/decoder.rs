//! Cuts the terminal's bytes into keys, clicks and answers, however a slow link has split them.
//!
//! An arrow key is Esc, `[`, `A`. If the Esc arrives alone it looks like the key that quits, so it
//! is held for a moment to see whether the rest follows.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use super::{Heard, answers};

const HOLD: Duration = Duration::from_millis(50);
/// Once a sequence has certainly begun, there is no hurry.
const PATIENCE: Duration = Duration::from_millis(500);
/// The terminal never fails to finish an answer, and no key starts as one does.
const PATIENCE_WITH_ANSWER: Duration = Duration::from_secs(3);
/// Nothing that the app understands is longer.
const LONGEST_SEQUENCE: usize = 256;
const LONGEST_PASTE: usize = 4096;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// How the answers that are strings of text begin and end.
const STRING_STARTS: [&[u8]; 3] = [b"\x1b_G", b"\x1bP>", b"\x1b]1"];
const STRING_END: &[u8] = b"\x1b\\";

#[derive(Default)]
pub struct Decoder {
    /// The start of a key or a sequence, or the end of a paste so far.
    pending: Vec<u8>,
    is_in_paste: bool,
    pasted: Vec<u8>,
    deadline: Option<Instant>,
}

/// What the pending bytes amount to.
enum Progress {
    Unfinished,
    Finished,
    /// The last byte cannot belong to what came before it.
    Broken,
}

impl Decoder {
    /// When to call `expire`.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Nothing followed in time, so a held Esc was the key itself.
    pub fn expire(&mut self) -> Option<Heard> {
        let expired = std::mem::take(self);
        if expired.is_in_paste {
            let text = expired
                .pasted
                .strip_suffix(PASTE_END)
                .unwrap_or(&expired.pasted);
            Some(Heard::Paste(String::from_utf8_lossy(text).into_owned()))
        } else {
            (expired.pending == [ESC]).then(|| Heard::Key(KeyCode::Esc.into()))
        }
    }

    /// All that these bytes, which were read together, complete.
    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Heard> {
        let mut heard = Vec::new();
        // With Alt, Esc and a key come together. After a gap, Esc was a key of its own.
        let continues_sequence = matches!(bytes, [b'[' | b'O' | b'_' | b'P' | b']', ..]);
        if self.pending == [ESC] && !self.is_in_paste && !continues_sequence {
            heard.extend(self.expire());
        }
        for &byte in bytes {
            if self.is_in_paste {
                self.take_paste(byte, &mut heard);
            } else {
                self.take(byte, &mut heard);
            }
        }
        self.deadline = self.patience().map(|patience| now + patience);
        heard
    }

    fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            _ if self.is_in_paste => Some(PATIENCE),
            [] => None,
            [ESC] => Some(HOLD),
            [ESC, b'[', b'?', ..] => Some(PATIENCE_WITH_ANSWER),
            _ if is_string(&self.pending) => Some(PATIENCE_WITH_ANSWER),
            _ => Some(PATIENCE),
        }
    }

    fn take_paste(&mut self, byte: u8, heard: &mut Vec<Heard>) {
        if self.pasted.len() < LONGEST_PASTE {
            self.pasted.push(byte);
        }
        if self.pending.len() == PASTE_END.len() {
            self.pending.remove(0);
        }
        self.pending.push(byte);
        if self.pending == PASTE_END {
            heard.extend(self.expire());
        }
    }

    fn take(&mut self, byte: u8, heard: &mut Vec<Heard>) {
        if self.pending.len() == LONGEST_SEQUENCE {
            // Its start still says what it is, and its end is still watched for.
            self.pending.remove(LONGEST_SEQUENCE / 2);
        }
        self.pending.push(byte);
        match progress(&self.pending) {
            Progress::Unfinished => {}
            Progress::Finished if self.pending == PASTE_START => self.is_in_paste = true,
            Progress::Finished => heard.extend(meaning(&std::mem::take(&mut self.pending))),
            Progress::Broken => {
                self.pending.clear();
                self.take(byte, heard);
            }
        }
    }
}

fn is_string(bytes: &[u8]) -> bool {
    STRING_STARTS.iter().any(|start| bytes.starts_with(start))
}

fn finished_if(is_finished: bool) -> Progress {
    if is_finished {
        Progress::Finished
    } else {
        Progress::Unfinished
    }
}

fn progress(bytes: &[u8]) -> Progress {
    match *bytes {
        _ if is_string(bytes) => {
            finished_if(bytes.ends_with(STRING_END) || bytes.ends_with(&[BELL]))
        }
        [ESC] | [ESC, b'[' | b'O' | b'_' | b'P' | b']'] => Progress::Unfinished,
        // It was a key with Alt, and not the start of an answer.
        [ESC, b'_' | b'P' | b']', _] => Progress::Broken,
        // An old terminal reports a click in three more bytes, of any value.
        [ESC, b'[', b'M', ref click @ ..] => finished_if(click.len() == 3),
        // The Linux console's function keys have a second bracket.
        [ESC, b'[', b'['] => Progress::Unfinished,
        [ESC, b'[' | b'O', .., last] => match last {
            // rxvt ends some keys with `$`.
            b'@'..=b'~' | b'$' => Progress::Finished,
            b' '..=b'?' => Progress::Unfinished,
            _ => Progress::Broken,
        },
        [ESC, ESC] => Progress::Broken,
        [ESC, ref letter @ ..] | ref letter => progress_of_letter(letter),
    }
}

fn progress_of_letter(bytes: &[u8]) -> Progress {
    match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => Progress::Unfinished,
        Err(_) if bytes.len() > 1 => Progress::Broken,
        _ => Progress::Finished,
    }
}

fn meaning(sequence: &[u8]) -> Option<Heard> {
    if let Some(answer) = answers::read(sequence) {
        return Some(Heard::Answer(answer));
    }
    if is_string(sequence) {
        return None;
    }
    let event = terminput::Event::parse_from(sequence).ok()??;
    Heard::of(terminput_crossterm::to_crossterm(event).ok()?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ui::PixelSize;
    use crate::ui::graphics::Answer;

    fn key(code: KeyCode) -> Heard {
        Heard::Key(code.into())
    }

    fn heard_in_pieces(bytes: &[u8], length: usize) -> Vec<Heard> {
        let mut decoder = Decoder::default();
        let mut heard = Vec::new();
        for piece in bytes.chunks(length) {
            heard.extend(decoder.decode(piece, Instant::now()));
        }
        heard.extend(decoder.expire());
        heard
    }

    #[track_caller]
    fn is_heard_however_it_is_split(text: &str, expected: &[Heard]) {
        for length in 1..=text.len() {
            assert_eq!(heard_in_pieces(text.as_bytes(), length), expected);
        }
    }

    #[test]
    fn keys_are_put_together() {
        let keys = [
            KeyCode::Up,
            KeyCode::Left,
            KeyCode::Char('й'),
            KeyCode::PageDown,
        ];
        is_heard_however_it_is_split("\x1b[A\x1bODй\x1b[6~", &keys.map(key));
    }

    #[test]
    fn a_paste_is_not_played() {
        let heard = [
            Heard::Paste("3 5\x1b q".to_owned()),
            key(KeyCode::Char('4')),
        ];
        is_heard_however_it_is_split("\x1b[200~3 5\x1b q\x1b[201~4", &heard);
    }

    #[test]
    fn esc_and_then_a_key_are_two_keys() {
        let keys = [KeyCode::Esc, KeyCode::Char('5'), KeyCode::Esc];
        assert_eq!(heard_in_pieces(b"\x1b5\x1b", 1), keys.map(key));
    }

    #[test]
    fn answers_are_never_taken_for_keys_and_lose_none() {
        let text = "3\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;23;11t5\
            \x1b]11;rgb:1d1d/1f1f/2121\x07\x1b[?1;0;256S\x1b[0n\x1b[?62;4;22c\
            \x1b_Gi=31;ENOTSUPPORTED:quit\x1b\\\x1b[?1;3;0S7";
        let heard = [
            key(KeyCode::Char('3')),
            Heard::Answer(Answer::HasKitty),
            Heard::Answer(Answer::Name("kitty(0.26.5)".to_owned())),
            Heard::Answer(Answer::Cell(PixelSize::new(11, 23))),
            key(KeyCode::Char('5')),
            Heard::Answer(Answer::Background([0x1d, 0x1f, 0x21])),
            Heard::Answer(Answer::SixelColours(256)),
            Heard::Answer(Answer::Well),
            Heard::Answer(Answer::Features { has_sixel: true }),
            key(KeyCode::Char('7')),
        ];
        is_heard_however_it_is_split(text, &heard);
    }

    #[test]
    fn a_click_at_column_zero_is_no_key() {
        let heard = heard_in_pieces(b"\x1b[<0;0;0M\x1b[M   \x1b[32;0;0M4", 1);
        let keys: Vec<&Heard> = heard
            .iter()
            .filter(|heard| matches!(heard, Heard::Key(_)))
            .collect();
        assert_eq!(keys, [&key(KeyCode::Char('4'))]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn whatever_came_before_a_pause_the_next_key_is_heard(
            noise in "([\x1b]\\[?[<?M_P\\]O]?[0-9;:]{0,9}[ -~é]?){0,6}"
        ) {
            let mut decoder = Decoder::default();
            decoder.decode(noise.as_bytes(), Instant::now());
            decoder.expire();
            prop_assert_eq!(decoder.decode(b"3", Instant::now()), [key(KeyCode::Char('3'))]);
        }
    }
}
