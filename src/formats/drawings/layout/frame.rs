//! A frame round the board, or round each of its holes.
//!
//! ```text
//! +-------+     |   | X |   |
//! |  XXX  |     |---|---|---|
//! |XXX.XXX|     | X | . | X |
//! +-------+     |   | X |   |
//! ```
//!
//! Every row has a bar in it. That tells a row of `+` and `-` from an edge of the frame.

use super::{Line, spaced, table};
use crate::formats::Fault;
use crate::formats::drawings::grid::Row;
use crate::formats::drawings::marks::are_labels;

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub fn rows<'a>(lines: &[Line<'a>]) -> Result<Vec<Row<'a>>, Fault> {
    let lines: Vec<_> = lines
        .iter()
        .copied()
        .filter(|line| !is_edge(line.text))
        .collect();
    if let Some(line) = lines.iter().find(|line| is_outside(line.text)) {
        return Err(line.fault("this line is outside the frame"));
    }
    if is_table(&lines) {
        let row = |line: Line<'a>| Row {
            line,
            marks: table::cells(line.text.split(BARS)),
        };
        return Ok(lines.into_iter().map(row).collect());
    }
    if let Some(line) = lines.iter().find(|line| line.text.contains("||")) {
        return Err(
            line.fault("with an empty cell, every row must have as many cells as the others")
        );
    }
    spaced::rows(&lines, |c| c.is_whitespace() || BARS.contains(&c))
}

pub fn is_box_drawing(character: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&character)
}

fn is_edge(line: &str) -> bool {
    if line.chars().all(|c| c.is_whitespace() || is_box_drawing(c)) {
        return true;
    }
    if !line.contains(BARS) {
        return line
            .chars()
            .all(|c| c.is_whitespace() || "+-_=".contains(c));
    }
    // The line under a Markdown table's first row has several dashes to a cell.
    let cells: Vec<_> = line
        .trim()
        .trim_matches('|')
        .split('|')
        .map(str::trim)
        .collect();
    let is_ruled = |cell: &&str| cell.len() > 1 && cell.chars().all(|c| "-:".contains(c));
    cells.len() > 1 && cells.iter().all(is_ruled)
}

/// Only the columns' labels may stand outside.
fn is_outside(line: &str) -> bool {
    !line.contains(BARS) && !are_labels(&line.split_whitespace().collect::<Vec<_>>())
}

/// Whether the rows are indented alike, and have as many cells as each other with a mark to a cell.
fn is_table(lines: &[Line]) -> bool {
    let are_alike = |pair: &[Line]| {
        indent(&pair[0]) == indent(&pair[1]) && count_bars(&pair[0]) == count_bars(&pair[1])
    };
    lines.iter().any(has_inner_bars)
        && lines.iter().all(has_single_marks)
        && lines.windows(2).all(are_alike)
}

fn indent(line: &Line) -> usize {
    line.text.len() - line.text.trim_start().len()
}

fn count_bars(line: &Line) -> usize {
    line.text.matches(BARS).count()
}

fn has_inner_bars(line: &Line) -> bool {
    line.text.trim().trim_matches(BARS).contains(BARS)
}

fn has_single_marks(line: &Line) -> bool {
    let mut symbols = line.text.split(BARS).map(table::symbol);
    symbols.all(|symbol| symbol.chars().count() <= 1)
}
