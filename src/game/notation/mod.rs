//! Reads lists of moves as people write them, and plays them through the rules.

mod counts;
mod tokens;

use std::fmt::{self, Display};

pub use counts::{counts, rows};
use tokens::{Kind, Token, tokens};

use super::{History, Move, Position};
use crate::mancala;
use crate::pegs::{self, Lattice};

/// A move that cannot be read or played.
#[derive(Debug, thiserror::Error)]
pub struct BadMove {
    pub number: usize,
    text: String,
    pub cause: String,
    counts_from_zero: bool,
}

impl Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "move {} (\"{}\"): {}", self.number, self.text, self.cause)?;
        if self.counts_from_zero {
            write!(f, ". The list seems to count from 0, but holes are numbered from 1")?;
        }
        Ok(())
    }
}

impl BadMove {
    fn new(played: usize, list: &str, [first, last]: [&Token; 2], cause: impl Display) -> Self {
        let text = printable(&list[first.span.start..last.span.end], 30);
        Self { number: played + 1, text, cause: cause.to_string(), counts_from_zero: false }
    }
}

/// Text as editors and shells save it: UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Text from outside, made safe to show: no control codes, and at most `limit` characters.
pub fn printable(text: impl Display, limit: usize) -> String {
    let text = text.to_string();
    let safe = text.chars().map(|c| if c.is_control() { '?' } else { c });
    safe.take(limit).chain(text.chars().nth(limit).map(|_| '…')).collect()
}

/// Plays a list of moves on from a game of either kind.
pub fn moves(history: History, list: &str) -> Result<History, BadMove> {
    match *history.now() {
        Position::Mancala(position) => sowings(position.board(), &history, list),
        Position::Pegs(pegs) => {
            let mut history = history;
            let typed = jumps(pegs.board(), Some(pegs), list)?;
            typed.iter().flat_map(History::played).for_each(|&jump| _ = history.play(jump));
            Ok(history)
        }
    }
}

fn sowings(board: mancala::Board, so_far: &History, list: &str) -> Result<History, BadMove> {
    let read = |shift: u32| {
        let mut history = so_far.clone();
        for token in tokens(list) {
            let played = history.played().len() - so_far.played().len();
            let bad = |cause: &dyn Display| BadMove::new(played, list, [&token; 2], cause);
            let Kind::Number(label) = token.kind else {
                return Err(bad(&"a move is a hole's label, such as 3"));
            };
            let hole = board.hole(label.saturating_add(shift)).map_err(|why| bad(&why))?;
            history.play(Move::Sow(hole)).map_err(|why| bad(&why))?;
        }
        Ok(history)
    };
    // The Cross does have a hole 0.
    let has_no_zero = board.hole(0).is_err();
    read(0).map_err(|bad| BadMove { counts_from_zero: has_no_zero && read(1).is_ok(), ..bad })
}

/// Plays a list of jumps. With no start, the first jump's landing hole starts empty; with no
/// jumps either, there is no game yet.
pub fn jumps(
    board: pegs::Board,
    start: Option<pegs::Position>,
    list: &str,
) -> Result<Option<History>, BadMove> {
    let read = |start: Option<_>, shift| {
        JumpReader { board, list, shift, history: start.map(Position::Pegs).map(History::new) }
            .read()
    };
    read(start, 0).map_err(|bad| {
        // Whoever counts jumps from 0 may have counted the empty hole that way too.
        let shifted = start.and_then(|start| {
            let pegs = start.pegs().filter_map(|peg| board.hole(u32::from(peg.number()) + 1).ok());
            let top = start.first_empty().and(board.holes().next());
            pegs::Position::with_pegs(board, pegs.chain(top)).ok()
        });
        let counts_from_zero = [start, shifted.or(start)].iter().any(|&s| read(s, 1).is_ok());
        BadMove { counts_from_zero, ..bad }
    })
}

/// Reads a list of holes, as in `--pegs`.
pub fn holes(board: pegs::Board, list: &str) -> Result<Vec<pegs::Hole>, String> {
    let read = |token: &Token| peg_hole(board, list, token, 0);
    tokens(list).iter().map(read).collect()
}

fn peg_hole(
    board: pegs::Board,
    list: &str,
    token: &Token,
    shift: u32,
) -> Result<pegs::Hole, String> {
    let text = || printable(&list[token.span.clone()], 30);
    match token.kind {
        Kind::Number(number) => {
            board.hole(number.saturating_add(shift)).map_err(|why| why.to_string())
        }
        Kind::Square(column, row) if board.lattice() == Lattice::Square => {
            board.hole_at((row, column)).ok_or_else(|| format!("there is no hole at {}", text()))
        }
        Kind::Square(..) => Err(format!(
            "squares such as {} are for square boards, such as the English one",
            text()
        )),
        Kind::Link | Kind::Unreadable => Err(format!("\"{}\" is not a hole's number", text())),
    }
}

struct JumpReader<'a> {
    board: pegs::Board,
    list: &'a str,
    /// Added to every number.
    shift: u32,
    history: Option<History>,
}

impl JumpReader<'_> {
    fn read(mut self) -> Result<Option<History>, BadMove> {
        let tokens = tokens(self.list);
        let mut rest = &tokens[..];
        let is_link = |token: &Token| token.kind == Kind::Link;
        while let [from, after @ ..] = rest {
            let (to, tail) = match after {
                [a, over, b, to, ..] if is_link(a) && is_link(b) && self.spans(from, over, to) => {
                    (to, &after[3..])
                }
                [link, to, ..] if is_link(link) => (to, &after[1..]),
                // A bare number pairs with the next, unless that one begins a linked jump.
                [to, tail @ ..] if !is_link(to) && !tail.first().is_some_and(is_link) => {
                    (to, after)
                }
                _ => {
                    let cause = "a jump needs two holes, as in \"4 → 1\" or \"4 1\"".to_owned();
                    return Err(self.bad([from; 2], self.hole(from).err().unwrap_or(cause)));
                }
            };
            self.play(from, to).map_err(|cause| self.bad([from, to], cause))?;
            // In a chain, the landing hole begins the next jump.
            rest = if tail.get(1).is_some_and(is_link) { tail } else { &tail[1..] };
        }
        Ok(self.history)
    }

    fn hole(&self, token: &Token) -> Result<pegs::Hole, String> {
        peg_hole(self.board, self.list, token, self.shift)
    }

    /// Whether three holes are one jump written as from, over, to.
    fn spans(&self, from: &Token, over: &Token, to: &Token) -> bool {
        let [Ok(from), Ok(over), Ok(to)] = [from, over, to].map(|token| self.hole(token)) else {
            return false;
        };
        self.board.jump(from, to).is_ok_and(|jump| jump.over() == over)
    }

    fn play(&mut self, from: &Token, to: &Token) -> Result<(), String> {
        let (from, to) = (self.hole(from)?, self.hole(to)?);
        let start = pegs::Position::start(self.board, to).map_err(|why| why.to_string())?;
        let history = self.history.get_or_insert_with(|| History::new(Position::Pegs(start)));
        let jump = history.now().jump(from, to);
        jump.and_then(|jump| history.play(jump)).map(drop).map_err(|why| why.to_string())
    }

    fn bad(&self, ends: [&Token; 2], cause: String) -> BadMove {
        let played = self.history.as_ref().map_or(0, |history| history.played().len());
        BadMove::new(played, self.list, ends, cause)
    }
}

#[cfg(test)]
mod tests;
