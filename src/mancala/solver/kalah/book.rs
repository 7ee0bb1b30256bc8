//! The opening book for Kalah with four marbles, which `examples/book.rs` writes.
//!
//! A line such as `36: -8 2` gives the holes sown from the start, the final margin of the player
//! who is then to move, and their best hole.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::row::{self, Landing, Row, Sown};

const TEXT: &str = include_str!("../../../../assets/kalah-book.txt");

/// By a position's key, what the mover gains on the opponent, and by which hole if the book says.
pub(super) struct Book(HashMap<u64, (i32, Option<u8>)>);

/// One line, with the holes counted from 0.
struct Entry {
    own: Row,
    other: Row,
    gain: i32,
    best: u8,
}

impl Entry {
    fn read(line: &str) -> Option<Self> {
        let hole = |label: u8| (b'1'..=b'6').contains(&label).then(|| label - b'1');
        let (moves, verdict) = line.split_once(": ")?;
        let (margin, best) = verdict.split_once(' ')?;
        let start = Row::new([4; 6].into_iter());
        let (mut own, mut other, mut lead) = (start, start, 0);
        for label in moves.bytes() {
            let sown = Sown::new(own, other, hole(label)?, Landing::Captures);
            lead = if sown.again {
                lead + sown.gain
            } else {
                -lead - sown.gain
            };
            (own, other) = sown.next();
        }
        Some(Self {
            own,
            other,
            gain: margin.parse::<i32>().ok()? - lead,
            best: hole(best.bytes().next()?)?,
        })
    }
}

impl Book {
    /// It is read when a search first asks for it.
    pub fn open() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(Book::read);
        &BOOK
    }

    fn read() -> Self {
        let mut book = HashMap::new();
        for Entry {
            own,
            other,
            gain,
            best,
        } in TEXT.lines().filter_map(Entry::read)
        {
            book.insert(row::key(own, other), (gain, Some(best)));
            // The best move keeps the margin, so the position after it is known too.
            let sown = Sown::new(own, other, best, Landing::Captures);
            let ((next, waiting), rest) = (sown.next(), gain - sown.gain);
            book.entry(row::key(next, waiting))
                .or_insert((if sown.again { rest } else { -rest }, None));
        }
        Self(book)
    }

    pub fn gain(&self, own: Row, other: Row) -> Option<i32> {
        Some(self.0.get(&row::key(own, other))?.0)
    }

    pub fn best(&self, own: Row, other: Row) -> Option<u8> {
        self.0.get(&row::key(own, other))?.1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_in_the_book_beats_its_positions_margin_and_the_best_keeps_it() {
        assert!(TEXT.len() < 200_000);
        let (book, mut compared) = (Book::open(), 0);
        for line in TEXT.lines() {
            let Entry {
                own,
                other,
                gain,
                best,
            } = Entry::read(line).expect(line);
            assert!(
                own.at(best) > 0 && book.gain(own, other) == Some(gain),
                "{line}"
            );
            for sown in own
                .holes()
                .map(|hole| Sown::new(own, other, hole, Landing::Captures))
            {
                let (next, waiting) = sown.next();
                let Some(rest) = book.gain(next, waiting) else {
                    continue;
                };
                let reached = sown.gain + if sown.again { rest } else { -rest };
                assert!(
                    reached <= gain && (sown.hole != best || reached == gain),
                    "{line}"
                );
                compared += usize::from(sown.hole != best);
            }
        }
        assert!(compared > 180);
    }
}
