//! Splits a list into holes and the links between them, dropping what is only decoration.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Number(u32),
    /// `d2`: a column and a row, both from 0.
    Square(usize, usize),
    /// A dash, an arrow or `to`.
    Link,
    Unreadable,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

fn is_separator(c: char) -> bool {
    // Brackets and quotes let a list be pasted from JSON.
    c.is_whitespace() || ",;[]\"'\u{feff}".contains(c)
}

fn is_link(c: char) -> bool {
    "->→‐‑–—−".contains(c)
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut numbered = false;
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let run = |within: &dyn Fn(char) -> bool| rest.find(|c| !within(c)).unwrap_or(rest.len());
        let digits = run(&|c| c.is_ascii_digit());
        let (length, kind) = if is_separator(first) {
            (first.len_utf8(), None)
        } else if first == '#' {
            (run(&|c| c != '\n' && c != '\r'), None)
        } else if first == '.' && rest[1..].chars().next().is_none_or(|c| c == '\n' || c == '\r') {
            (1, None)
        } else if is_link(first) {
            (run(&is_link), Some(Kind::Link))
        } else if digits > 0 && is_step(&rest[..digits], &rest[digits..], numbered, &tokens) {
            numbered = true;
            (digits + 1, None)
        } else if digits > 0 {
            (digits, Some(rest[..digits].parse().map_or(Kind::Unreadable, Kind::Number)))
        } else {
            word(rest)
        };
        tokens.extend(kind.map(|kind| Token { kind, span: at..at + length }));
        at += length;
    }
    tokens
}

/// Whether a number such as `2.` or `2)` counts a step. Only a list that opens with one has them,
/// so that `3.5` and the full stop of `3 5 7.` never swallow a hole.
fn is_step(number: &str, after: &str, numbered: bool, before: &[Token]) -> bool {
    let Some(rest) = after.strip_prefix(['.', ')']) else { return false };
    let has_move = rest.trim_start_matches([' ', '\t']).starts_with(|c| c != '\n' && c != '\r');
    match before.last() {
        None => has_move && (number == "1" || rest.starts_with(char::is_whitespace)),
        Some(last) => has_move && numbered && last.kind != Kind::Link,
    }
}

fn word(rest: &str) -> (usize, Option<Kind>) {
    match rest.as_bytes() {
        [b't' | b'T', b'o' | b'O', next, ..] if !next.is_ascii_alphabetic() => {
            (2, Some(Kind::Link))
        }
        [column, row @ b'1'..=b'9', tail @ ..]
            if column.is_ascii_alphabetic() && !tail.first().is_some_and(u8::is_ascii_digit) =>
        {
            let column = column.to_ascii_lowercase() - b'a';
            (2, Some(Kind::Square(column.into(), (row - b'1').into())))
        }
        _ => (rest.find(is_separator).unwrap_or(rest.len()), Some(Kind::Unreadable)),
    }
}
