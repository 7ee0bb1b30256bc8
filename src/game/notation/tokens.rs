//! The one tokeniser: splits a list into holes and the words between them, and drops the decoration.

use std::ops::Range;

use super::words::{COUNTED_WORDS, PLAIN_WORDS, is_among, is_prose, meaning};
use crate::mancala::Player;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Number(u32),
    /// `d2`: a column and a row, both from 0.
    Square(usize, usize),
    /// One letter of a word that means nothing else.
    Letter(u8),
    /// A hole that a naming puts in one player's row.
    Owned(Player, u32),
    /// A dash, an arrow or `to`.
    Link,
    Over,
    From,
    /// `up` or `left`: rows down, and columns right.
    Towards(isize, isize),
    /// `P1` or `North`: whose sowing comes next.
    Mover(Player),
    /// `2.` or `2)`, until it is checked and dropped.
    Step(u32),
    Unreadable,
    /// With why it cannot be read.
    Doubtful(&'static str),
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

const SEPARATORS: &str = ",;:/|()[]{}\"'`“”‘’«»•·◦▪!\u{feff}";
const LINKS: &str = "->=→⇒⟶➔➜➡‐‑–—−";
const DECIMAL: &str = "that is not a hole, but a decimal number";

fn is_separator(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(c)
}

fn run(text: &str, within: impl Fn(char) -> bool) -> usize {
    text.find(|c| !within(c)).unwrap_or(text.len())
}

fn line(text: &str) -> &str {
    &text[..run(text, |c| c != '\n' && c != '\r')]
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut reader = Tokeniser {
        text,
        at: 0,
        tokens: Vec::new(),
        brackets: 0,
        is_line_start: true,
    };
    while let Some(first) = text[reader.at..].chars().next() {
        let (length, kinds) = reader.next(first);
        let span = reader.at..reader.at + length;
        reader.tokens.extend(kinds.into_iter().map(|kind| Token {
            kind,
            span: span.clone(),
        }));
        reader.is_line_start =
            matches!(first, '\n' | '\r') || reader.is_line_start && first.is_whitespace();
        reader.at = span.end;
    }
    without_steps(text, reader.tokens)
}

struct Tokeniser<'a> {
    text: &'a str,
    at: usize,
    tokens: Vec<Token>,
    /// How many round brackets are open.
    brackets: usize,
    is_line_start: bool,
}

impl Tokeniser<'_> {
    /// The length of what comes next, and what it stands for, if anything.
    fn next(&mut self, first: char) -> (usize, Vec<Kind>) {
        let (before, rest) = self.text.split_at(self.at);
        let (after, is_digit) = (&rest[first.len_utf8()..], |c: char| c.is_ascii_digit());
        let ends_word = after.chars().next().is_none_or(is_separator);
        let opens_with_bullet =
            || self.tokens.is_empty() || self.text.trim_start().starts_with(first);
        if let Some(step) = (first == '(').then(|| self.bracketed_step(after)).flatten() {
            return step;
        }
        match first {
            '-' | '*' | '+' | '>' | '–'
                if self.is_line_start && after.starts_with([' ', '\t']) && opens_with_bullet() =>
            {
                (first.len_utf8(), vec![])
            }
            '*' | 'x' | '×' | ':' if before.ends_with(is_digit) && after.starts_with(is_digit) => {
                (first.len_utf8(), vec![Kind::Link])
            }
            '*' => (1, vec![]),
            '.' if ends_word => (1, vec![]),
            '#' if after.starts_with(is_digit) && self.is_number_sign(before) => (1, vec![]),
            '#' => (line(rest).len(), vec![]),
            // As in `to=1`, and in the `a+2` of a capture.
            '=' | '+' if before.ends_with(char::is_alphabetic) && after.starts_with(is_digit) => (
                if first == '+' {
                    1 + run(after, is_digit)
                } else {
                    1
                },
                vec![],
            ),
            '(' | ')' => {
                self.brackets =
                    self.brackets
                        .saturating_add_signed(if first == '(' { 1 } else { -1 });
                (1, vec![])
            }
            _ if is_separator(first) => (first.len_utf8(), vec![]),
            _ if LINKS.contains(first) => (run(rest, |c| LINKS.contains(c)), vec![Kind::Link]),
            '0'..='9' => self.number(rest),
            _ => self.word(rest),
        }
    }

    fn is_numbered(&self) -> bool {
        matches!(
            self.tokens.first(),
            Some(Token {
                kind: Kind::Step(_),
                ..
            })
        )
    }

    /// Rather than a comment: after a word, or where there would be nothing but comments.
    fn is_number_sign(&self, before: &str) -> bool {
        before.trim_end_matches(' ').ends_with(char::is_alphabetic)
            || self.text.lines().all(|line| line.starts_with('#'))
    }

    /// `(2) 6-4`, from after its opening bracket.
    fn bracketed_step(&self, rest: &str) -> Option<(usize, Vec<Kind>)> {
        let (number, after) = rest.split_at(run(rest, |c| c.is_ascii_digit()));
        let has_move = after.strip_prefix(") ")?.starts_with(char::is_alphanumeric);
        let is_step = has_move && (self.is_numbered() || self.tokens.is_empty() && number == "1");
        is_step.then_some((number.len() + 2, vec![Kind::Step(number.parse().ok()?)]))
    }

    fn number(&self, rest: &str) -> (usize, Vec<Kind>) {
        let (digits, after) = rest.split_at(run(rest, |c| c.is_ascii_digit()));
        let Ok(number) = digits.parse() else {
            return (digits.len(), vec![Kind::Unreadable]);
        };
        let (word, beyond) = after
            .trim_start_matches(' ')
            .split_at(run(after.trim_start_matches(' '), char::is_alphabetic));
        if is_among(COUNTED_WORDS, word) && line(beyond).trim_start_matches([')', '.']).is_empty() {
            return (rest.len() - beyond.len(), vec![]);
        } else if after.starts_with(word) && is_among("st nd rd th", word) {
            return (digits.len() + 2, vec![Kind::Step(number)]);
        }
        let decimals = after
            .strip_prefix('.')
            .map_or(0, |it| run(it, |c| c.is_ascii_digit()));
        match decimals {
            _ if self.is_step(number, after) => (digits.len() + 1, vec![Kind::Step(number)]),
            0 => (digits.len(), vec![Kind::Number(number)]),
            _ => (digits.len() + 1 + decimals, vec![Kind::Doubtful(DECIMAL)]),
        }
    }

    /// Only a list that opens with a step number has them, so that the full stop of `3 5 7.` never swallows a hole.
    fn is_step(&self, number: u32, after: &str) -> bool {
        let Some(rest) = after.strip_prefix(['.', ')', ':']) else {
            return false;
        };
        let is_spaced = rest.starts_with(char::is_whitespace);
        // Not the likes of `4:1` or `(4,1)`.
        let is_label = match &after[..1] {
            ":" => is_spaced,
            ")" => self.brackets == 0,
            _ => true,
        };
        let has_move = rest
            .trim_start_matches([' ', '\t'])
            .starts_with(|c| c != '\n' && c != '\r');
        let may_come = match self.tokens.last() {
            None => number == 1 || is_spaced,
            Some(last) => self.is_numbered() && !matches!(last.kind, Kind::Link | Kind::Over),
        };
        is_label && has_move && may_come
    }

    fn word(&self, rest: &str) -> (usize, Vec<Kind>) {
        let (word, after) = rest.split_at(run(rest, |c| c.is_ascii_alphabetic()));
        let spaced = after.trim_start_matches([' ', '#']);
        let (digits, beyond) = spaced.split_at(run(spaced, |c| c.is_ascii_digit()));
        let (with_number, is_joined) = (rest.len() - beyond.len(), after.len() == spaced.len());
        let unreadable = (run(rest, |c| !is_separator(c)), vec![Kind::Unreadable]);
        // In "extra turn 6", the 6 is a hole.
        let counts_steps = is_among("step", word)
            || is_among("turn", word) && (self.is_line_start || beyond.starts_with(':'));
        let kinds = match (word.as_bytes(), digits.parse::<u32>(), meaning(word)) {
            ([], ..) => return unreadable,
            (_, Ok(player @ (1 | 2)), _)
                if is_among("player", word) || is_among("p", word) && is_joined =>
            {
                return (
                    with_number,
                    vec![Kind::Mover(Player::BOTH[player as usize - 1])],
                );
            }
            (_, Ok(step), _) if counts_steps => {
                return (with_number, vec![Kind::Step(step)]);
            }
            (&[column], Ok(row @ 1..=9), _) if is_joined && digits.len() == 1 => {
                return (
                    2,
                    vec![Kind::Square(
                        (column.to_ascii_lowercase() - b'a').into(),
                        row as usize - 1,
                    )],
                );
            }
            _ if is_among(PLAIN_WORDS, word) || self.is_line_start && is_among("take", word) => {
                vec![]
            }
            (.., Some(kind)) => vec![kind],
            _ if after.starts_with(char::is_alphanumeric) => return unreadable,
            _ if is_prose(word) => {
                return self
                    .heading(rest)
                    .map_or(unreadable, |length| (length, vec![]));
            }
            (letters, ..) => letters.iter().copied().map(Kind::Letter).collect(),
        };
        (word.len(), kinds)
    }

    /// The length of the likes of `Solution:` at the start of a line. Only the first may hold a number.
    fn heading(&self, rest: &str) -> Option<usize> {
        let (heading, after) = line(rest).split_once(':')?;
        let is_clear = self.tokens.is_empty() || !heading.contains(|c: char| c.is_ascii_digit());
        (self.is_line_start && is_clear && after.chars().next().is_none_or(char::is_whitespace))
            .then_some(heading.len())
    }
}

/// Drops the step numbers, unless they could as well be holes.
fn without_steps(text: &str, mut tokens: Vec<Token>) -> Vec<Token> {
    let steps = tokens
        .iter()
        .filter(|it| matches!(it.kind, Kind::Step(_)))
        .count();
    for index in 0..tokens.len() {
        let (Kind::Step(_), Some(next)) = (tokens[index].kind, tokens.get(index + 1).cloned())
        else {
            continue;
        };
        let is_decimal = text[..next.span.start].ends_with('.')
            && (next.kind == Kind::Number(0) && steps == 1 || tokens.len() == 2);
        if is_decimal {
            tokens[index] = Token {
                kind: Kind::Doubtful(DECIMAL),
                span: tokens[index].span.start..next.span.end,
            };
        } else if matches!(next.kind, Kind::Step(_)) {
            tokens[index].kind = Kind::Doubtful(
                "these may be step numbers or holes; leave out the marks after holes",
            );
        }
    }
    tokens.retain(|token| !matches!(token.kind, Kind::Step(_)));
    tokens
}
