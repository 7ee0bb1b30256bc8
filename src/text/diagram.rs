//! Boards as plain text, for the label panel and for whatever prints.

use super::{mancala, pegs};
use crate::game::Picture;
use crate::view::View;

/// The columns between a position and the labels beside it.
const GAP: usize = 7;

/// A word in a diagram.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word {
    /// The column just after its last letter.
    pub end: usize,
    pub row: u16,
    pub text: String,
}

/// Puts each word in its place, and takes away any indent that all the rows share.
pub(super) fn lay_out(mut words: Vec<Word>) -> Vec<String> {
    words.sort();
    let height = words.iter().map(|word| word.row + 1).max().unwrap_or(0);
    let mut rows = vec![String::new(); height.into()];
    for Word { end, row, text } in words {
        let row = &mut rows[usize::from(row)];
        let room = end.saturating_sub(row.chars().count());
        row.push_str(&format!("{text:>room$}"));
    }
    let indents = rows
        .iter()
        .filter_map(|row| row.find(|letter| letter != ' '));
    let indent = indents.min().unwrap_or(0);
    let unindented = |row: &String| row.get(indent..).unwrap_or_default().trim_end().to_owned();
    rows.iter().map(unindented).collect()
}

/// Each hole's label, in the board's own shape.
pub fn labels(picture: &Picture, view: View) -> Vec<String> {
    match picture {
        Picture::Mancala(position, seats) => {
            mancala::diagram::labels(position.board(), *seats, view)
        }
        Picture::Pegs(position) => pegs::diagram::labels(position.board()),
    }
}

/// A position, with its labels beside it.
pub fn beside_labels(picture: &Picture, view: View) -> Vec<String> {
    let pieces = match picture {
        Picture::Mancala(position, seats) => mancala::diagram::marbles(position, *seats, view),
        Picture::Pegs(position) => pegs::diagram::pegs(position),
    };
    let widest = pieces.iter().map(|row| row.chars().count()).max();
    let width = widest.unwrap_or(0) + GAP;
    let rows = pieces.iter().zip(labels(picture, view));
    rows.map(|(pieces, labels)| format!("  {pieces:<width$}{labels}"))
        .collect()
}

/// A position in words, a row at a time.
pub fn read_out(picture: &Picture) -> Vec<String> {
    match picture {
        Picture::Mancala(position, seats) => mancala::diagram::read_out(position, *seats),
        Picture::Pegs(position) => pegs::diagram::read_out(position),
    }
}

/// What is to be said under a position, however it is shown.
pub fn footnote(picture: &Picture) -> Option<String> {
    match picture {
        Picture::Mancala(position, seats) => mancala::diagram::if_swept(position, *seats)
            .or_else(|| mancala::diagram::tuzdyks(position, *seats)),
        Picture::Pegs(position) => pegs::goal::pattern(position.goal()),
    }
}
