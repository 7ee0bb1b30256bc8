//! The one tokeniser: splits a list into holes and the words between them, and drops the decoration.

use std::ops::Range;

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
const LINKS: &str = "->=→⇒⟶➔➜‐‑–—−";
/// The plain words of a move, and those that this program prints beside one.
const PLAIN_WORDS: &str = "and then the of in at move moves moved peg pegs hole holes position pos pit jump jumped sow sows \
    sowed goes again you computer cpu p1 p2 fullest nearest grand slam";
const OVER_WORDS: &str =
    "over jumps jumping taking takes captures capturing removing removes banks";
/// Each is followed by a number that is no hole.
const COUNTING_WORDS: &str = "step turn player";

fn is_separator(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(c)
}

fn run(text: &str, within: impl Fn(char) -> bool) -> usize {
    text.find(|c| !within(c)).unwrap_or(text.len())
}

fn line(text: &str) -> &str {
    &text[..run(text, |c| c != '\n' && c != '\r')]
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut reader =
        Tokeniser { text, at: 0, tokens: Vec::new(), brackets: 0, is_line_start: true };
    while let Some(first) = text[reader.at..].chars().next() {
        let (length, kinds) = reader.next(first);
        let span = reader.at..reader.at + length;
        reader.tokens.extend(kinds.into_iter().map(|kind| Token { kind, span: span.clone() }));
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
            '#' => (line(rest).len(), vec![]),
            '(' | ')' => {
                self.brackets =
                    self.brackets.saturating_add_signed(if first == '(' { 1 } else { -1 });
                (1, vec![])
            }
            _ if is_separator(first) => (first.len_utf8(), vec![]),
            _ if LINKS.contains(first) => (run(rest, |c| LINKS.contains(c)), vec![Kind::Link]),
            '0'..='9' => self.number(rest),
            _ => self.word(rest),
        }
    }

    fn is_numbered(&self) -> bool {
        matches!(self.tokens.first(), Some(Token { kind: Kind::Step(_), .. }))
    }

    /// `(2) 6-4`, from after its opening bracket.
    fn bracketed_step(&self, rest: &str) -> Option<(usize, Vec<Kind>)> {
        let (number, after) = rest.split_at(run(rest, |c| c.is_ascii_digit()));
        let has_move = after.strip_prefix(") ")?.starts_with(char::is_alphanumeric);
        let is_step = has_move && (self.is_numbered() || self.tokens.is_empty() && number == "1");
        is_step.then_some((number.len() + 2, vec![Kind::Step(number.parse().ok()?)]))
    }

    /// Only a list that opens with a step number has them, so that the full stop of `3 5 7.` never swallows a hole.
    fn number(&self, rest: &str) -> (usize, Vec<Kind>) {
        let (digits, after) = rest.split_at(run(rest, |c| c.is_ascii_digit()));
        let Ok(number) = digits.parse() else { return (digits.len(), vec![Kind::Unreadable]) };
        let label = after.strip_prefix(['.', ')', ':']).filter(|label| {
            let is_spaced = label.starts_with(char::is_whitespace);
            let is_mark = after.starts_with('.')
                || if after.starts_with(':') { is_spaced } else { self.brackets == 0 };
            let has_move = !label.trim_start_matches([' ', '\t']).starts_with(['\n', '\r'])
                && !label.trim_end().is_empty();
            let may_come = match self.tokens.last() {
                None => number == 1 || is_spaced,
                Some(last) => self.is_numbered() && !matches!(last.kind, Kind::Link | Kind::Over),
            };
            is_mark && has_move && may_come
        });
        let decimals = after.strip_prefix('.').map_or(0, |it| run(it, |c| c.is_ascii_digit()));
        match label {
            Some(_) => (digits.len() + 1, vec![Kind::Step(number)]),
            None if decimals > 0 => (digits.len() + 1 + decimals, vec![Kind::Doubtful(DECIMAL)]),
            None => (digits.len(), vec![Kind::Number(number)]),
        }
    }

    fn word(&self, rest: &str) -> (usize, Vec<Kind>) {
        let (word, after) = rest.split_at(run(rest, |c| c.is_ascii_alphabetic()));
        let digits = run(after, |c| c.is_ascii_digit());
        let heading = || {
            line(rest).split_inclusive(':').next().filter(|it| {
                it.ends_with(':') && rest[it.len()..].chars().next().is_none_or(char::is_whitespace)
            })
        };
        let kinds = match (word.as_bytes(), after.as_bytes()) {
            _ if word.is_empty() => {
                return (run(rest, |c| !is_separator(c)), vec![Kind::Unreadable]);
            }
            _ if is_among(PLAIN_WORDS, &rest[..word.len() + digits]) => {
                return (word.len() + digits, vec![]);
            }
            (&[column], &[row @ b'1'..=b'9', ..]) if digits == 1 => {
                return (
                    2,
                    vec![Kind::Square(
                        (column.to_ascii_lowercase() - b'a').into(),
                        (row - b'1').into(),
                    )],
                );
            }
            _ if is_among(COUNTING_WORDS, word) => {
                let spaces = run(after, |c| c == ' ' || c == '#');
                return (
                    word.len() + spaces + run(&after[spaces..], |c| c.is_ascii_digit()),
                    vec![],
                );
            }
            _ if is_among(PLAIN_WORDS, word) => vec![],
            _ if is_among("to into onto", word) => vec![Kind::Link],
            _ if is_among("from", word) => vec![Kind::From],
            _ if is_among(OVER_WORDS, word) => vec![Kind::Over],
            _ if self.is_line_start && word.len() > 2 && heading().is_some() => {
                return (heading().map_or(0, str::len), vec![]);
            }
            _ if after.starts_with(char::is_alphanumeric) => {
                return (run(rest, |c| !is_separator(c)), vec![Kind::Unreadable]);
            }
            (letters, _) => letters.iter().copied().map(Kind::Letter).collect(),
        };
        (word.len(), kinds)
    }
}

const DECIMAL: &str = "that is not a hole, but a decimal number";

/// Drops the step numbers, unless they could as well be holes.
fn without_steps(text: &str, mut tokens: Vec<Token>) -> Vec<Token> {
    let steps: Vec<_> = tokens
        .iter()
        .filter_map(|it| if let Kind::Step(number) = it.kind { Some(number) } else { None })
        .collect();
    let counts_up =
        steps.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]) || pair == [1, 1]);
    let is_plain = counts_up && (steps.len() > 1 || steps.iter().all(|&step| step <= 1))
        || tokens.iter().any(|it| it.kind == Kind::Link);
    for index in 0..tokens.len() {
        let (Kind::Step(_), Some(next)) = (tokens[index].kind, tokens.get(index + 1).cloned())
        else {
            continue;
        };
        let is_decimal = text[..next.span.start].ends_with('.')
            && (next.kind == Kind::Number(0) && steps.len() == 1 || tokens.len() == 2);
        if is_decimal {
            tokens[index] = Token {
                kind: Kind::Doubtful(DECIMAL),
                span: tokens[index].span.start..next.span.end,
            };
        } else if !is_plain || matches!(next.kind, Kind::Step(_)) {
            tokens[index].kind = Kind::Doubtful(
                "these may be step numbers or holes; leave out the marks after holes",
            );
        }
    }
    tokens.retain(|token| !matches!(token.kind, Kind::Step(_)));
    tokens
}
