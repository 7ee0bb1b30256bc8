//! Finds the marks of a drawing, whether it is bare text, a table, an array or in a frame.
//!
//! The punctuation of a layout is never a mark, so there is no doubt about which layout a text has.

mod array;
mod frame;
mod spaced;
mod table;
mod titles;

pub use spaced::characters;

use super::grid::Grid;
use crate::formats::Fault;

/// A line of the text that is not blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// Lines count from 1.
    pub number: usize,
    /// How many bytes come before it.
    offset: usize,
    /// Whether a title is just above it, or a caption just below.
    pub is_beside_words: bool,
}

impl Default for Line<'_> {
    fn default() -> Self {
        Self {
            text: "",
            number: 1,
            offset: 0,
            is_beside_words: false,
        }
    }
}

impl Line<'_> {
    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }

    pub fn fault(self, cause: impl Into<String>) -> Fault {
        Fault {
            line: self.number,
            offset: self.offset,
            cause: cause.into(),
        }
    }

    pub fn no_board(self) -> Fault {
        self.fault("there is no board here; draw X for a peg and . for a hole")
    }
}

/// The text with a line end for each slash between two rows.
pub fn a_row_to_a_line(text: &str) -> String {
    let is_one_line = !text.trim().contains('\n');
    let mut rows = String::new();
    for line in text.split_inclusive('\n') {
        if is_one_line || !titles::has_words(line) {
            rows += &split_at_slashes(line);
        } else {
            rows += line;
        }
    }
    rows
}

fn split_at_slashes(line: &str) -> String {
    // Spaces on both sides of every slash are only for the eye.
    let is_spaced = line.matches(" / ").count() == line.matches('/').count();
    let slash = if is_spaced { " / " } else { "/" };
    line.replace(slash, "\n")
}

/// The lines between any title and any caption. There is at least one.
pub fn lines(text: &str) -> Result<Vec<Line<'_>>, Fault> {
    let mut lines = Vec::new();
    let mut offset = 0;
    for (number, line) in (1..).zip(text.split('\n')) {
        if !line.trim().is_empty() {
            lines.push(Line {
                text: line.trim_end(),
                number,
                offset,
                is_beside_words: false,
            });
        }
        offset += line.len() + 1;
    }
    titles::between(&lines).ok_or_else(|| lines.first().copied().unwrap_or_default().no_board())
}

pub fn grid(text: &str) -> Result<Grid<'_>, Fault> {
    let lines = lines(text)?;
    let rows = if lines.iter().any(|line| line.text.contains('[')) {
        array::rows(text, &lines)
    } else if lines.iter().any(|line| line.text.contains(frame::BARS)) {
        frame::rows(&lines)
    } else if let Some(separator) = table::separator(&lines) {
        table::rows(&lines, separator)
    } else {
        spaced::rows(&lines, char::is_whitespace)
    };
    Grid::new(rows?)
}
