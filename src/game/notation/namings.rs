//! The other ways that people name a hole. Each turns its names into the usual numbers.

use super::tokens::{Kind, Token};
use crate::game::Variant;
use crate::mancala::Player;
use crate::pegs::{self, Lattice};

pub(super) struct Naming {
    /// Completes "The list was read with…".
    pub how: &'static str,
    /// How many tokens make one name.
    width: usize,
    name: fn(Variant, &[Kind]) -> Option<Kind>,
}

pub(super) static NAMINGS: &[Naming] = &[
    Naming {
        how: "letters for holes, where A is 1",
        width: 1,
        name: |_, name| letter(name, b'A'..=b'Z').map(Kind::Number),
    },
    Naming {
        how: "letters for holes, where a is 1",
        width: 1,
        name: |_, name| letter(name, b'a'..=b'z').map(Kind::Number),
    },
    Naming {
        how: "A to F for Player 1's holes, and a to f for Player 2's",
        width: 1,
        name: |variant, name| {
            let one = letter(name, b'A'..=b'F').map(|label| Kind::Owned(Player::One, label));
            one.or(letter(name, b'a'..=b'f').map(|label| Kind::Owned(Player::Two, label)))
                .filter(|_| has_own_rows(variant))
        },
    },
    Naming {
        how: "a to p for the English board's first holes, x for its centre, and P to A for the rest",
        width: 1,
        name: |variant, name| match (variant, name) {
            (Variant::Pegs(pegs::Board::English), &[Kind::Letter(letter)]) => (1..)
                .zip(b"abcdefghijklmnopxPONMLKJIHGFEDCBA")
                .find(|it| *it.1 == letter)
                .map(|it| Kind::Number(it.0)),
            _ => None,
        },
    },
    Naming {
        how: "Player 2's holes as 8 to 13",
        width: 1,
        name: |variant, name| second_row_from(8, variant, name),
    },
    Naming {
        how: "Player 2's holes as 7 to 12",
        width: 1,
        name: |variant, name| second_row_from(7, variant, name),
    },
    Naming {
        how: "a letter for the place in a row, and a number for the row",
        width: 1,
        name: |variant, name| match *name {
            [Kind::Square(column, row)] => at(variant, row as u32, column as u32),
            _ => None,
        },
    },
    Naming {
        how: "two digits for the row and the column, from 1",
        width: 1,
        name: |variant, name| match *name {
            [Kind::Number(digits @ 11..=99)] => {
                at(variant, digits / 10 - 1, (digits % 10).checked_sub(1)?)
            }
            _ => None,
        },
    },
    Naming {
        how: "pairs of row and column, from 0",
        width: 2,
        name: |variant, name| pair(0, variant, name),
    },
    Naming {
        how: "pairs of row and column, from 1",
        width: 2,
        name: |variant, name| pair(1, variant, name),
    },
];

impl Naming {
    /// `None` unless it can name the first hole.
    pub fn rename(&self, variant: Variant, mut tokens: &[Token]) -> Option<Vec<Token>> {
        let mut renamed: Vec<Token> = Vec::new();
        let is_word = |token: &Token| {
            matches!(
                token.kind,
                Kind::Link | Kind::Over | Kind::From | Kind::Towards(..) | Kind::Mover(_)
            )
        };
        while let [first, ..] = tokens {
            let name;
            (name, tokens) = tokens.split_at(if is_word(first) {
                1
            } else {
                self.width.min(tokens.len())
            });
            let kinds: Vec<_> = name.iter().map(|token| token.kind).collect();
            let kind = match (self.name)(variant, &kinds) {
                _ if is_word(first) => first.kind,
                None if renamed.iter().all(is_word) => return None,
                kind => kind.unwrap_or(Kind::Doubtful("that names no hole")),
            };
            renamed.push(Token {
                kind,
                span: first.span.start..name[name.len() - 1].span.end,
            });
        }
        Some(renamed)
    }
}

fn letter(name: &[Kind], alphabet: std::ops::RangeInclusive<u8>) -> Option<u32> {
    match *name {
        [Kind::Letter(letter)] if alphabet.contains(&letter) => {
            Some(u32::from(letter - alphabet.start()) + 1)
        }
        _ => None,
    }
}

fn has_own_rows(variant: Variant) -> bool {
    matches!(variant, Variant::Mancala(board) if !board.rules().layout.shares_holes)
}

fn second_row_from(first: u32, variant: Variant, name: &[Kind]) -> Option<Kind> {
    match *name {
        _ if !has_own_rows(variant) => None,
        [Kind::Number(label @ 1..=6)] => Some(Kind::Owned(Player::One, label)),
        [Kind::Number(number)] if (first..first + 6).contains(&number) => {
            Some(Kind::Owned(Player::Two, number - first + 1))
        }
        _ => None,
    }
}

fn pair(first: u32, variant: Variant, name: &[Kind]) -> Option<Kind> {
    let [Kind::Number(row), Kind::Number(column)] = *name else {
        return None;
    };
    at(variant, row.checked_sub(first)?, column.checked_sub(first)?)
}

/// Both count from 0. Staggered rows have no columns, so there it is the place in the row.
fn at(variant: Variant, row: u32, column: u32) -> Option<Kind> {
    let Variant::Pegs(board) = variant else {
        return None;
    };
    let in_row = |&(_, (_, y)): &(pegs::Hole, (u16, u16))| u32::from(y) == row;
    let hole = match board.lattice() {
        Lattice::Square => board.hole_at((row as usize, column as usize))?,
        Lattice::Triangular => board.spots().filter(in_row).nth(column as usize)?.0,
    };
    Some(Kind::Number(hole.number().into()))
}
