//! Text from outside: what a reader may ignore in it, and how to show it safely.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// The most bytes in a list, a drawing or a typed line. The messages call it 64 KiB.
pub const LONGEST_TEXT: usize = 64 << 10;
/// The most characters of a path that are shown.
const LONGEST_PATH: usize = 500;

/// Reads text as editors and shells save it: UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}

/// Whether this is one of the unseen characters that come along with pasted text.
pub fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' // a soft hyphen
        | '\u{200b}'..='\u{200f}' // a zero-width space, joiners, and marks of direction
        | '\u{202a}'..='\u{202e}' // changes of direction
        | '\u{2060}'..='\u{2069}' // a word joiner, unseen operators, and isolates
        | '\u{fe0e}'..='\u{fe0f}' // the choice between text and emoji
        | '\u{feff}' // a byte-order mark
    )
}

/// The text with `?` for each control code, cut short with `…` after `limit` characters.
pub fn printable(text: impl Display, limit: usize) -> String {
    let mut shown = String::new();
    for (index, letter) in text.to_string().chars().enumerate() {
        if index == limit {
            shown.push('…');
            break;
        }
        let is_unsafe = letter.is_control() || is_invisible(letter);
        shown.push(if is_unsafe { '?' } else { letter });
    }
    shown
}

pub fn printable_path(path: &Path) -> String {
    printable(path.display(), LONGEST_PATH)
}

/// Why a file could not be used, as a clause: "no space left on device".
pub fn cause_of(error: &io::Error) -> String {
    let mut cause = error.to_string();
    if let Some(start_of_code) = cause.find(" (os error") {
        cause.truncate(start_of_code);
    }
    if let Some(initial) = cause.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    cause
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outside_text_is_cut_short_and_holds_no_control_codes() {
        assert_eq!(printable("\x1b[2J\u{9b}abc", 6), "?[2J?a…");
    }

    #[test]
    fn text_that_just_fits_is_left_whole() {
        assert_eq!(printable("abc", 3), "abc");
    }
}
