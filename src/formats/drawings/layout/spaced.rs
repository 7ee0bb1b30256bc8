//! Bare text, in which each character is a mark and stands where it is seen.
//!
//! ```text
//!   X X X
//! X X . X X
//! ```
//!
//! A `-1` is wider than the numbers beside it, so in a text that has one each word is a cell.

use super::{Line, table, titles};
use crate::formats::Fault;
use crate::formats::drawings::grid::{Mark, Row};
use crate::formats::drawings::numbers::NO_HOLE;

/// `is_blank` says which characters only keep the marks apart.
pub fn rows<'a>(lines: &[Line<'a>], is_blank: fn(char) -> bool) -> Result<Vec<Row<'a>>, Fault> {
    let words = |line: &Line<'a>| line.text.split(is_blank).filter(|word| !word.is_empty());
    let has_numbers = lines
        .iter()
        .flat_map(words)
        .any(|word| table::symbol(word) == NO_HOLE);
    let shared_tabs = lines.iter().map(leading_tabs).min().unwrap_or(0);

    let mut rows = Vec::new();
    for &line in lines {
        let text = &line.text[shared_tabs..];
        if titles::has_words(text) {
            return Err(line.fault(
                "words may stand only above or below the board, on a line with no pegs or holes",
            ));
        }
        let marks = if has_numbers {
            table::cells(words(&line))
        } else if text.contains('\t') {
            return Err(line.fault("a tab has no fixed width; indent the rows with spaces"));
        } else {
            characters(text, is_blank)
        };
        rows.push(Row { line, marks });
    }
    Ok(rows)
}

fn leading_tabs(line: &Line) -> usize {
    line.text.len() - line.text.trim_start_matches('\t').len()
}

/// Each character that is not blank, with its place.
pub fn characters(text: &str, is_blank: fn(char) -> bool) -> Vec<Mark<'_>> {
    let mut marks = Vec::new();
    for (x, (start, character)) in text.char_indices().enumerate() {
        if !is_blank(character) {
            let symbol = &text[start..start + character.len_utf8()];
            marks.push(Mark { symbol, x });
        }
    }
    marks
}
