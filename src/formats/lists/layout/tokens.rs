//! Splits a text into lines of numbers, words and marks. It drops only comments and decoration.

use super::brackets::Nest;
use crate::formats::lists::naming::Name;
use crate::formats::lists::words::{HOLE_NOUNS, STEP_NOUNS, Words};

const QUOTES_AND_BULLETS: &str = "\"'`“”‘’«»•·◦▪*";
/// These are bullets only at the start of a line.
const DASH_BULLETS: [char; 4] = ['-', '+', '>', '–'];
const LINKS: &str = "->=→⇒⟶➔➜➡‐‑–—−";
const RULES: &str = "-=_|+: ─";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number,
    Word,
    /// A letter and a number, as in `d2`.
    Square,
    /// A dash or an arrow.
    Link,
    /// The mark in `4x1`, `4*1`, `4/1` or `4:1`.
    Tie,
    /// A comma, a semicolon, a tab or a bar.
    Separator,
    Colon,
    /// The end of a sentence.
    Stop,
    /// A full stop with a digit straight after it.
    Point,
    Open,
    Close,
    /// A `)` that closes nothing, as in `2)`.
    LoneClose,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it stands in the whole text, in bytes.
    pub start: usize,
    pub end: usize,
    /// The brackets round it.
    pub nest: Nest,
    /// The hole that it stands for, once a naming has been asked.
    pub name: Option<Name>,
}

/// The tokens of one line. It is never empty.
pub type Line<'a> = Vec<Token<'a>>;

impl Token<'_> {
    pub fn number(&self) -> Option<u32> {
        match self.kind {
            Kind::Number => self.text.parse().ok(),
            _ => None,
        }
    }

    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    pub fn is_among(&self, words: Words) -> bool {
        words.iter().any(|word| self.is(word))
    }

    /// A token that the text only implies, in this one's place.
    pub fn implying(&self, kind: Kind, text: &'static str) -> Self {
        Self {
            kind,
            text,
            name: None,
            ..*self
        }
    }
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut offset = 0;
    for line in text.split('\n') {
        let tokens = split(line, offset);
        let is_blank = tokens.iter().all(|token| token.kind == Kind::Separator);
        if !is_blank && !is_rule(line) {
            lines.push(tokens);
        }
        offset += line.len() + 1;
    }
    lines
}

/// A line under a title, or across a table.
fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3 && line.chars().all(|mark| RULES.contains(mark))
}

fn split(line: &str, offset: usize) -> Line<'_> {
    let mut tokens: Line = Vec::new();
    let mut at = line.len() - without_bullet(line).len();
    while let Some(first) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        if first == '#' && !is_number_sign(tokens.last(), rest) {
            break;
        }
        let (kind, length) = next(before, first, rest);
        if let Some(kind) = kind {
            tokens.push(Token {
                kind,
                text: &rest[..length],
                start: offset + at,
                end: offset + at + length,
                nest: Nest::default(),
                name: None,
            });
        }
        at += length;
    }
    tokens
}

fn without_bullet(line: &str) -> &str {
    let line = line.trim_start();
    line.strip_prefix(DASH_BULLETS)
        .filter(|rest| rest.starts_with(char::is_whitespace))
        .unwrap_or(line)
}

/// As in `pit #3`. Any other `#` begins a comment.
fn is_number_sign(last: Option<&Token>, rest: &str) -> bool {
    let is_noun = |word: &Token| word.is_among(HOLE_NOUNS) || word.is_among(STEP_NOUNS);
    last.is_some_and(is_noun) && rest[1..].starts_with(is_digit)
}

/// The kind of token that `rest` begins with, unless it is only space or decoration, and its length.
fn next(before: &str, first: char, rest: &str) -> (Option<Kind>, usize) {
    let width = first.len_utf8();
    let has_digit_next = rest[width..].starts_with(is_digit);
    let is_between_digits = before.ends_with(is_digit) && has_digit_next;
    let run = |within: fn(char) -> bool| rest.len() - rest.trim_start_matches(within).len();
    let (kind, length) = match first {
        '0'..='9' => (Kind::Number, run(is_digit)),
        'x' | 'X' | '×' | '*' | '/' | ':' if is_between_digits => (Kind::Tie, width),
        'a'..='z' | 'A'..='Z' if has_digit_next => {
            let after = rest[width..].trim_start_matches(is_digit);
            (Kind::Square, rest.len() - after.len())
        }
        ',' | ';' | '\t' | '|' | '/' => (Kind::Separator, width),
        ':' => (Kind::Colon, width),
        '=' if before.ends_with(char::is_alphabetic) && has_digit_next => (Kind::Colon, width),
        '.' if has_digit_next => (Kind::Point, width),
        '.' | '!' => (Kind::Stop, width),
        '(' | '[' | '{' => (Kind::Open, width),
        ')' | ']' | '}' => (Kind::Close, width),
        '#' => return (None, width),
        _ if first.is_whitespace() || QUOTES_AND_BULLETS.contains(first) => return (None, width),
        _ if is_link(first) => (Kind::Link, run(is_link)),
        _ if first.is_alphabetic() => (Kind::Word, run(char::is_alphabetic)),
        _ => (Kind::Other, width),
    };
    (Some(kind), length)
}

fn is_digit(mark: char) -> bool {
    mark.is_ascii_digit()
}

fn is_link(mark: char) -> bool {
    LINKS.contains(mark)
}
