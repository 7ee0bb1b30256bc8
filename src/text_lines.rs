//! Lines of text from a person or a program, in bounded memory however long they are.

use std::collections::VecDeque;
use std::io::Read;

use crate::visible::LONGEST_TEXT;

/// A line of this many bytes will never end, so there is no waiting for the next.
const ENDLESS: usize = 16 << 20;
const BYTES_AT_A_TIME: usize = 4096;

#[derive(Debug, PartialEq)]
pub enum Input {
    Line(String),
    TooLong,
    Endless,
}

/// Lines in UTF-8, or in the encoding that a byte-order mark names, with any of the three line ends.
///
/// `encoding_rs_io` cannot do the decoding: it waits for three bytes to look for the mark, so a
/// first line of one digit would get no answer.
pub struct Lines<R> {
    source: R,
    decoder: encoding_rs::Decoder,
    decoded: VecDeque<char>,
    follows_carriage_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            decoder: encoding_rs::UTF_8.new_decoder(),
            decoded: VecDeque::new(),
            follows_carriage_return: false,
        }
    }

    /// Returns `None` at the end of the input.
    pub fn next_line(&mut self) -> Option<Input> {
        let mut line = String::new();
        let mut length = 0;
        while length < ENDLESS {
            let letter = match self.next_letter() {
                None if length == 0 => return None,
                None | Some('\n') if length > LONGEST_TEXT => return Some(Input::TooLong),
                None | Some('\n') => return Some(Input::Line(line)),
                Some(letter) => letter,
            };
            length += letter.len_utf8();
            if length <= LONGEST_TEXT {
                line.push(letter);
            }
        }
        Some(Input::Endless)
    }

    /// Gives every kind of line end as one `\n`, without waiting to see what follows a `\r`.
    fn next_letter(&mut self) -> Option<char> {
        let mut letter = self.next_decoded()?;
        if letter == '\n' && self.follows_carriage_return {
            letter = self.next_decoded()?;
        }
        self.follows_carriage_return = letter == '\r';
        match letter {
            '\r' => Some('\n'),
            letter => Some(letter),
        }
    }

    fn next_decoded(&mut self) -> Option<char> {
        while self.decoded.is_empty() {
            let text = self.decode_more()?;
            self.decoded.extend(text.chars());
        }
        self.decoded.pop_front()
    }

    /// The text is empty if only part of a letter has come. An error counts as the end of the input.
    fn decode_more(&mut self) -> Option<String> {
        let mut buffer = [0; BYTES_AT_A_TIME];
        let bytes = match self.source.read(&mut buffer) {
            Ok(0) | Err(_) => return None,
            Ok(count) => &buffer[..count],
        };
        let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(bytes.len())?);
        let is_last_piece = false;
        let _ = self
            .decoder
            .decode_to_string(bytes, &mut text, is_last_piece);
        Some(text)
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    fn line(text: &str) -> Option<Input> {
        Some(Input::Line(text.to_owned()))
    }

    /// Stands for a player who will type no more until there is an answer.
    struct Waiting;

    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("read past the end of the line");
        }
    }

    #[test]
    fn a_short_first_line_is_read_without_waiting_for_more() {
        for typed in ["3\n", "3\r"] {
            let mut lines = Lines::new(typed.as_bytes().chain(Waiting));
            assert_eq!(lines.next_line(), line("3"));
        }
    }

    #[test]
    fn each_kind_of_line_end_ends_one_line() {
        let mut lines = Lines::new("a\r\n\r\nb\r\rc\n\nd".as_bytes());
        for expected in ["a", "", "b", "", "c", "", "d"] {
            assert_eq!(lines.next_line(), line(expected));
        }
        assert_eq!(lines.next_line(), None);
    }
}
