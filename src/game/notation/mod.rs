//! Reads lists of moves as people write them, and plays them through the rules.
//!
//! `excerpt` finds the list, `tokens` splits it, and `grammar` plays it. If that fails, and not by
//! a mere slip, each of the other `namings` of a hole gets a try.

mod counts;
mod excerpt;
mod grammar;
mod namings;
mod tokens;
mod words;

pub use counts::{counts, rows};
use grammar::Fault;
use namings::NAMINGS;
use tokens::{Kind, Token, tokens};

use super::{History, Position};
use crate::pegs;
use crate::visible::printable;

#[derive(Debug)]
pub struct Reading {
    pub history: History,
    /// A sentence on how holes were named, if not as usual.
    pub note: Option<String>,
}

/// A move that cannot be read or played.
#[derive(Debug, thiserror::Error)]
#[error("move {number} (\"{text}\"): {cause}")]
pub struct BadMove {
    pub number: usize,
    text: String,
    pub cause: String,
}

/// Plays a list of moves on from a game of either kind. On a full board of pegs, the first jump's
/// landing hole starts empty.
pub fn moves(so_far: &History, text: &str) -> Result<Reading, BadMove> {
    let text = excerpt::excerpt(text);
    let mut list = List {
        so_far,
        text: &text,
        tokens: tokens(&text),
    };
    list.tokens
        .retain(|token| so_far.mancala().is_some() || !matches!(token.kind, Kind::Mover(_)));
    let noted = |history, note: &str| {
        Ok(Reading {
            history,
            note: Some(note.to_owned()),
        })
    };
    let is_bare = !text.contains(|c: char| c.is_alphabetic() || c == '#');
    match (list.play(), list.as_numbered_table()) {
        (Ok(history), None) => Ok(Reading {
            history,
            note: None,
        }),
        (Ok(history), Some(_)) if is_bare => noted(
            history,
            "The first number of each line was read as a hole. If it counts the steps, put a full stop after it.",
        ),
        (Err(fault), None) => list.otherwise(fault),
        (Err(fault), Some(_)) if is_bare && list.is_slip(&fault) => Err(list.refuse(&fault, "")),
        (_, Some(history)) => noted(
            history,
            "The first number of each line was read as a step number.",
        ),
    }
}

#[derive(Clone)]
struct List<'a> {
    so_far: &'a History,
    text: &'a str,
    tokens: Vec<Token>,
}

impl List<'_> {
    fn play(&self) -> Result<History, Fault> {
        grammar::play(self.so_far, self.text, &self.tokens)
    }

    /// The game, if the lines open with 1, 2, 3… and it is legal without those.
    fn as_numbered_table(&self) -> Option<History> {
        let rows: Vec<_> = self
            .tokens
            .chunk_by(|a, b| {
                self.text
                    .get(a.span.end..b.span.start)
                    .is_none_or(|gap| !gap.contains('\n'))
            })
            .collect();
        let is_numbered = (1..)
            .zip(&rows)
            .all(|(number, row)| row.len() > 1 && row[0].kind == Kind::Number(number));
        if !is_numbered || rows.len() < 2 {
            return None;
        }
        let tokens = rows.iter().flat_map(|row| &row[1..]).cloned().collect();
        let history = List { tokens, ..*self }.play().ok()?;
        (history.played().len() >= self.so_far.played().len() + rows.len()).then_some(history)
    }

    fn refuse(&self, fault: &Fault, advice: &str) -> BadMove {
        let tokens = &self.tokens[fault.tokens.clone()];
        let text = printable(
            &self.text[tokens[0].span.start..tokens[tokens.len() - 1].span.end],
            30,
        );
        BadMove {
            number: fault.played + 1,
            text,
            cause: format!("{}{advice}", fault.cause),
        }
    }

    /// Tries the other namings on a list that the usual one could not play.
    fn otherwise(&self, fault: Fault) -> Result<Reading, BadMove> {
        let (mut games, mut faults) = (Vec::new(), Vec::new());
        for naming in NAMINGS {
            let Some(tokens) = naming.rename(self.so_far.now().variant(), &self.tokens) else {
                continue;
            };
            let renamed = List { tokens, ..*self };
            match renamed.play() {
                Ok(history) => games.push((naming.how, history)),
                Err(fault) => faults.push((naming.how, renamed, fault)),
            }
        }
        // A lone letter or square means nothing in the usual naming, so its own tells more.
        let first = &self.tokens[fault.tokens.start];
        let is_foreign =
            matches!(first.kind, Kind::Letter(_) | Kind::Square(..)) && first.span.len() <= 2;
        faults.retain(|(.., other)| {
            other.played > fault.played || is_foreign && other.played == fault.played
        });
        let may_differ = !games.is_empty() || !faults.is_empty();
        if !may_differ || self.is_slip(&fault) {
            let advice = if self.counts_from_zero() {
                ". The list seems to count from 0, but holes are numbered from 1"
            } else {
                ""
            };
            return Err(self.refuse(&fault, advice));
        }

        let mut games = games.into_iter();
        let Some((how, history)) = games.next() else {
            let furthest = faults.iter().rev().max_by_key(|(.., fault)| fault.played);
            return Err(furthest.map_or_else(
                || self.refuse(&fault, ""),
                |(how, list, fault)| list.refuse(fault, &format!(", in a list read with {how}")),
            ));
        };
        match games.find(|(_, other)| *other != history) {
            None => Ok(Reading {
                history,
                note: Some(format!("The list was read with {how}.")),
            }),
            Some((other, _)) => {
                let cause = format!(
                    "the list may be read with {how}, or with {other}, and those are different games"
                );
                Err(self.refuse(&Fault { cause, ..fault }, ""))
            }
        }
    }

    /// Whether one wrong hole in the move at fault is all that is wrong. One jump alone is too
    /// little to tell, unless it names two usual holes.
    fn is_slip(&self, fault: &Fault) -> bool {
        let highest = self.so_far.now().variant().highest_label().into();
        let is_usual = |token: &Token| {
            matches!(token.kind, Kind::Number(number) if (1..=highest).contains(&number))
                || token.kind == Kind::Link
        };
        let fewest = if self.so_far.mancala().is_some() || self.tokens.iter().all(is_usual) {
            1
        } else {
            2
        };
        let mends = |(index, number): (usize, u32)| {
            let mut mended = self.clone();
            mended.tokens[index].kind = Kind::Number(number);
            mended
                .play()
                .is_ok_and(|history| history.played().len() >= self.so_far.played().len() + fewest)
        };
        fault
            .tokens
            .clone()
            .flat_map(|index| (0..=highest).map(move |number| (index, number)))
            .any(mends)
    }

    fn counts_from_zero(&self) -> bool {
        let shifted = |so_far: &History, splits_digits: bool| {
            let numbers = |token: &Token| match token.kind {
                Kind::Number(_) if splits_digits => self.text[token.span.clone()]
                    .bytes()
                    .map(|digit| Kind::Number(u32::from(digit - b'0') + 1))
                    .collect(),
                Kind::Number(number) => vec![Kind::Number(number.saturating_add(1))],
                kind => vec![kind],
            };
            let tokens = self.tokens.iter().flat_map(|token| {
                numbers(token).into_iter().map(|kind| Token {
                    kind,
                    ..token.clone()
                })
            });
            List {
                so_far,
                text: self.text,
                tokens: tokens.collect(),
            }
            .play()
            .is_ok()
        };
        match *self.so_far.now() {
            // The Cross does have a hole 0. Papers on Kalah run a turn's holes together.
            Position::Mancala(position) => {
                position.board().hole(0).is_err()
                    && self.text.contains('0')
                    && shifted(self.so_far, true)
            }
            // Whoever counts jumps from 0 may have counted the empty hole that way too.
            Position::Pegs(position) => {
                let full = History::new(Position::Pegs(pegs::Position::full(position.board())));
                shifted(self.so_far, false)
                    || position.first_empty().is_some()
                        && !self.so_far.has_moves()
                        && shifted(&full, false)
            }
        }
    }
}

/// Reads a list of holes and ranges, as in `--pegs 1-6,9`.
pub fn holes(board: pegs::Board, text: &str) -> Result<Vec<pegs::Hole>, String> {
    let text = excerpt::excerpt(text);
    let (tokens, hole) = (tokens(&text), |token| {
        grammar::peg_hole(board, &text, token)
    });
    let (mut rest, mut holes) = (&tokens[..], Vec::new());
    loop {
        rest = match rest {
            [] => return Ok(holes),
            [
                first,
                Token {
                    kind: Kind::Link, ..
                },
                last,
                rest @ ..,
            ] => {
                let (first, last) = (hole(first)?, hole(last)?);
                if first > last {
                    return Err(format!("the range from {first} to {last} runs backwards"));
                }
                holes.extend(board.holes().filter(|hole| (first..=last).contains(hole)));
                rest
            }
            [only, rest @ ..] => {
                holes.push(hole(only)?);
                rest
            }
        };
    }
}

#[cfg(test)]
mod tests;
