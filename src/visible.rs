//! Text from outside: what a reader may ignore in it, and how to show it safely.

use std::fmt::Display;

/// Of a list, a drawing or a typed line: the 64 KiB that the messages name.
pub const LONGEST_TEXT: usize = 64 << 10;

/// Text as editors and shells save it: UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Soft hyphens, zero-width spaces and marks of direction, which come along with pasted text.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// With no control codes, and at most `limit` characters.
pub fn printable(text: impl Display, limit: usize) -> String {
    let text = text.to_string();
    let safe = text.chars().map(|c| {
        if c.is_control() || is_invisible(c) {
            '?'
        } else {
            c
        }
    });
    safe.take(limit)
        .chain(text.chars().nth(limit).map(|_| '…'))
        .collect()
}

/// Why a file could not be used, as a clause: "no space left on device".
pub fn cause_of(error: &std::io::Error) -> String {
    let message = error.to_string();
    let mut cause = message
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_owned();
    if let Some(initial) = cause.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    cause
}

#[cfg(test)]
mod tests {
    #[test]
    fn outside_text_is_cut_short_and_holds_no_control_codes() {
        assert_eq!(super::printable("\x1b[2J\u{9b}abc", 6), "?[2J?a…");
    }
}
