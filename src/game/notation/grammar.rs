//! How holes make moves. It plays a list whose holes have their usual names, and stops at the first fault.

use std::fmt::Display;
use std::ops::Range;

use super::tokens::{Kind, Token};
use crate::game::{History, Move, Position};
use crate::visible::printable;
use crate::{mancala, pegs};

/// Why a list stopped.
pub(super) struct Fault {
    /// How many moves were played before it.
    pub played: usize,
    /// The tokens of the move.
    pub tokens: Range<usize>,
    pub cause: String,
}

pub(super) fn play(so_far: &History, text: &str, tokens: &[Token]) -> Result<History, Fault> {
    let reader = || Reader {
        history: so_far.clone(),
        began: so_far.played().len(),
        text,
        tokens,
        first: 0,
        at: 0,
    };
    match *so_far.now() {
        Position::Mancala(position) => reader().sowings(position.board()),
        Position::Pegs(position) => reader().jumps(position.board(), false).or_else(|in_twos| {
            // The gaps tell which of the two was meant, where neither can be played.
            let gap = |index: usize| {
                text.get(tokens.get(index)?.span.end..tokens.get(index + 1)?.span.start)
            };
            let is_in_threes = gap(0) == gap(1) && gap(1) != gap(2);
            reader()
                .jumps(position.board(), true)
                .map_err(|fault| if is_in_threes { fault } else { in_twos })
        }),
    }
}

/// The peg hole that a token names in the usual way.
pub(super) fn peg_hole(
    board: pegs::Board,
    text: &str,
    token: &Token,
) -> Result<pegs::Hole, String> {
    let written = || printable(&text[token.span.clone()], 30);
    match token.kind {
        Kind::Number(number) => board.hole(number).map_err(|why| why.to_string()),
        Kind::Square(column, row) if board.lattice() == pegs::Lattice::Square => board
            .hole_at((row, column))
            .ok_or_else(|| format!("there is no hole at {}", written())),
        Kind::Doubtful(cause) => Err(cause.to_owned()),
        _ => Err(format!("\"{}\" is not a hole's number", written())),
    }
}

struct Reader<'a> {
    history: History,
    began: usize,
    text: &'a str,
    tokens: &'a [Token],
    /// The first token of the move in hand, and the next to be read.
    first: usize,
    at: usize,
}

impl Reader<'_> {
    fn fault(&self, cause: impl Display) -> Fault {
        let played = self.history.played().len() - self.began;
        Fault {
            played,
            tokens: self.first..self.at.max(self.first + 1),
            cause: cause.to_string(),
        }
    }

    fn peek(&self, ahead: usize) -> Option<Kind> {
        self.tokens.get(self.at + ahead).map(|token| token.kind)
    }

    /// Passes over the next token if it is this.
    fn take(&mut self, kind: Kind) -> bool {
        let is_next = self.peek(0) == Some(kind);
        self.at += usize::from(is_next);
        is_next
    }

    fn sowings(mut self, board: mancala::Board) -> Result<History, Fault> {
        let mut named = None;
        while let Some(kind) = self.peek(0) {
            (self.first, self.at) = (self.at, self.at + 1);
            let (owner, label) = match kind {
                Kind::Number(label) => (named.take(), label),
                Kind::Mover(player) => {
                    named = Some(player);
                    continue;
                }
                Kind::Owned(player, label) => (Some(player), label),
                Kind::From => continue,
                Kind::Link if self.joins_two_sowings() => continue,
                // "Captures 5" counts marbles.
                Kind::Over if matches!(self.peek(0), Some(Kind::Number(_))) => {
                    self.at += 1;
                    continue;
                }
                Kind::Doubtful(cause) => return Err(self.fault(cause)),
                _ => return Err(self.fault("a move is a hole's label, such as 3")),
            };
            if let Some((owner, mover)) = owner
                .zip(self.history.now().to_move())
                .filter(|(a, b)| a != b)
            {
                return Err(self.fault(format!(
                    "that is Player {}'s sowing, and Player {} is to move",
                    owner.number(),
                    mover.number()
                )));
            }
            let hole = board.hole(label).map_err(|why| self.fault(why))?;
            self.history
                .play(Move::Sow(hole))
                .map_err(|why| self.fault(why))?;
        }
        Ok(self.history)
    }

    /// As in `3-6`, and not as in `3 -1` or `1 to 6`.
    fn joins_two_sowings(&self) -> bool {
        let Some([before, link, after]) = self
            .first
            .checked_sub(1)
            .and_then(|from| self.tokens.get(from..from + 3))
        else {
            return false;
        };
        let is_sign = before.span.end < link.span.start && link.span.end == after.span.start;
        !is_sign && !self.text[link.span.clone()].contains(char::is_alphabetic)
    }

    /// With `in_threes`, bare numbers are from, over, to.
    fn jumps(mut self, board: pegs::Board, in_threes: bool) -> Result<History, Fault> {
        while self.peek(0).is_some() {
            self.first = self.at;
            self.take(Kind::From);
            let (opening, before) = (self.first, self.history.played().len() - self.began);
            let (mut from, mut passed) = (self.hole(board)?, Vec::new());
            // In a chain, the landing hole begins the next jump.
            loop {
                let says_over =
                    self.peek(0) == Some(Kind::Over) && self.peek(1) != Some(Kind::Link);
                let jump = self.jump(board, from, in_threes)?;
                passed.push(jump.over());
                from = jump.to();
                if !(self.peek(0) == Some(Kind::Link)
                    || says_over && self.peek(0) == Some(Kind::Over))
                {
                    break;
                }
                self.first = self.at - 1;
            }
            if self.take(Kind::Over) {
                for (played, over) in (before..).zip(passed) {
                    if self.hole(board)? != over {
                        return Err(Fault {
                            played,
                            tokens: opening..self.at,
                            cause: wrong_middle(over).to_string(),
                        });
                    }
                }
            }
        }
        Ok(self.history)
    }

    /// Reads the rest of one jump, and plays it.
    fn jump(
        &mut self,
        board: pegs::Board,
        from: pegs::Hole,
        in_threes: bool,
    ) -> Result<pegs::Jump, Fault> {
        if let Some(Kind::Towards(down, right)) = self.peek(0) {
            self.at += 1;
            let to = towards(board, from, (down, right)).map_err(|cause| self.fault(cause))?;
            return self.legal(from, to).and_then(|jump| self.make(jump));
        }
        let says_over = self.take(Kind::Over) && self.peek(0) != Some(Kind::Link);
        while says_over && self.take(Kind::Over) {}
        let is_linked = self.take(Kind::Link);
        // A bare number pairs with the next, unless that one begins a jump of its own.
        let is_bare = !is_linked && !says_over;
        if self.peek(0).is_none_or(|kind| kind == Kind::From)
            || is_bare && !in_threes && self.peek(1) == Some(Kind::Link)
        {
            return Err(self.fault("a jump needs two holes, as in \"4 → 1\" or \"4 1\""));
        }
        let second = self.hole(board)?;
        let beyond = board
            .jumps()
            .find(|jump| jump.from() == from && jump.over() == second)
            .map(pegs::Jump::to);
        let third = self
            .tokens
            .get(self.at + usize::from(self.peek(0) == Some(Kind::Link)));
        let lands_beyond =
            beyond.is_some() && third.and_then(|it| peg_hole(board, self.text, it).ok()) == beyond;
        let is_middle = match self.peek(0) {
            Some(Kind::Link) => says_over || lands_beyond,
            _ => says_over && lands_beyond || is_bare && in_threes,
        };
        let to = match beyond {
            _ if is_middle => {
                self.take(Kind::Link);
                self.hole(board)?
            }
            Some(beyond) if says_over => beyond,
            _ => second,
        };
        let jump = self.legal(from, to)?;
        if (is_middle || says_over) && jump.over() != second {
            return Err(self.fault(wrong_middle(jump.over())));
        }
        self.make(jump)
    }

    fn make(&mut self, jump: pegs::Jump) -> Result<pegs::Jump, Fault> {
        self.history
            .play(Move::Jump(jump))
            .map_err(|why| self.fault(why))?;
        Ok(jump)
    }

    /// On a full board, the first jump's landing hole starts empty.
    fn legal(&mut self, from: pegs::Hole, to: pegs::Hole) -> Result<pegs::Jump, Fault> {
        let Position::Pegs(mut position) = *self.history.now() else {
            return Err(self.fault("that is a jump"));
        };
        if position.is_full() {
            position = position.toggled(to).counted_as_start();
            self.history = History::new(Position::Pegs(position));
        }
        position.jump(from, to).map_err(|why| self.fault(why))
    }

    fn hole(&mut self, board: pegs::Board) -> Result<pegs::Hole, Fault> {
        let Some(token) = self.tokens.get(self.at) else {
            return Err(self.fault("the list ends in the middle of a jump"));
        };
        self.at += 1;
        peg_hole(board, self.text, token).map_err(|cause| self.fault(cause))
    }
}

/// Where a jump in this direction lands.
fn towards(
    board: pegs::Board,
    from: pegs::Hole,
    (down, right): (isize, isize),
) -> Result<pegs::Hole, &'static str> {
    if down != 0 && board.lattice() != pegs::Lattice::Square {
        return Err("staggered rows have two ways up and two down; name the landing hole");
    }
    let beyond = |(row, column): (usize, usize)| {
        board.hole_at((
            row.checked_add_signed(2 * down)?,
            column.checked_add_signed(2 * right)?,
        ))
    };
    board
        .cell(from)
        .and_then(beyond)
        .ok_or("there is no hole to land in that way")
}

fn wrong_middle(over: pegs::Hole) -> String {
    format!("that jump goes over hole {over}")
}
