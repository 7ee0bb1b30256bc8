//! A place among a list's tokens, which knows the move in hand and so can say where a fault is.

use std::fmt::Display;

use super::layout::{Kind, Nest, Token, quote};
use super::naming::Name;
use super::words::Words;
use crate::formats::Fault;

pub struct Cursor<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    /// The next token to be read.
    at: usize,
    /// The first token of the move in hand.
    first: usize,
    /// The number of the move in hand, from 1.
    number: usize,
    /// The brackets round the first hole that was played.
    nest: Option<Nest>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            tokens: &[],
            at: 0,
            first: 0,
            number: 1,
            nest: None,
        }
    }

    /// Goes on with these tokens.
    pub fn turn_to(&mut self, tokens: &'a [Token<'a>]) {
        self.tokens = tokens;
        self.at = 0;
        self.first = 0;
    }

    pub fn rest(&self) -> &'a [Token<'a>] {
        &self.tokens[self.at..]
    }

    pub fn peek(&self) -> Option<&'a Token<'a>> {
        self.rest().first()
    }

    /// The token that was read last.
    pub fn last(&self) -> Option<&'a Token<'a>> {
        self.tokens[..self.at].last()
    }

    pub fn skip(&mut self, tokens: usize) {
        self.at = self.tokens.len().min(self.at + tokens);
    }

    /// Passes over the next token if it is wanted.
    pub fn take(&mut self, is_wanted: impl Fn(&Token) -> bool) -> bool {
        let is_next = self.peek().is_some_and(is_wanted);
        if is_next {
            self.skip(1);
        }
        is_next
    }

    pub fn take_word(&mut self, words: Words) -> bool {
        self.take(|token| token.is_among(words))
    }

    /// Passes over one of these words, which may have a colon after it, as in `from: 4`.
    pub fn take_key(&mut self, words: Words) -> bool {
        let is_next = self.take_word(words);
        if is_next {
            self.take(|token| token.kind == Kind::Colon);
        }
        is_next
    }

    /// Reads a hole that is to be played. `otherwise` is the cause if the next token names none.
    pub fn hole(&mut self, otherwise: &str) -> Result<Name, Fault> {
        let token = self.peek();
        self.skip(1);
        let Some((name, nest)) = token.and_then(|token| Some((token.name?, token.nest))) else {
            return Err(self.fault(otherwise));
        };
        if *self.nest.get_or_insert(nest) != nest {
            return Err(self.fault(
                "only some moves are in brackets, so those may be a variation; leave them out",
            ));
        }
        Ok(name)
    }

    /// The next token is the first of this move, counted from 1.
    pub fn begin_move(&mut self, number: usize) {
        self.first = self.at;
        self.number = number;
    }

    /// Begins a jump that starts from the hole that the last one landed in.
    pub fn begin_move_from_last(&mut self, number: usize) {
        self.begin_move(number);
        self.first = self.at.saturating_sub(1);
    }

    /// A fault in the move in hand, which is quoted as far as it has been read.
    pub fn fault(&self, cause: impl Display) -> Fault {
        let first = self.first.min(self.at.saturating_sub(1));
        let tokens = self.tokens[first..self.at].iter();
        // A table's columns may be in any order.
        let start = tokens.clone().map(|token| token.start).min().unwrap_or(0);
        let end = tokens.map(|token| token.end).max().unwrap_or(0);
        let heading = heading(self.number, &quote(self.text, start, end));
        Fault::at(self.text, start, format!("{heading}{cause}"))
    }
}

fn heading(number: usize, quoted: &str) -> String {
    format!("move {number} (\"{quoted}\"): ")
}

/// A fault's cause, with no need to say which move it is in if that move is all that was typed.
pub fn without_only_move<'a>(cause: &'a str, typed: &str) -> &'a str {
    let typed = typed.trim();
    let heading = heading(1, &quote(typed, 0, typed.len()));
    cause.strip_prefix(&heading).unwrap_or(cause)
}
