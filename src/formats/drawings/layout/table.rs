//! A table, as a spreadsheet saves it. Each cell holds a mark, or nothing where there is no hole.
//!
//! ```text
//! ,X,X,X,
//! X,X,.,X,X
//! ```

use super::{Line, spaced};
use crate::formats::Fault;
use crate::formats::drawings::grid::{Mark, Row};
use crate::formats::drawings::numbers::NO_HOLE;

/// What divides the cells, if these lines are a table.
pub fn separator(lines: &[Line]) -> Option<char> {
    let divides = |separator: &char| {
        lines
            .iter()
            .any(|line| line.text.trim().contains(*separator))
    };
    [',', ';', '\t'].into_iter().find(divides)
}

pub fn rows<'a>(lines: &[Line<'a>], separator: char) -> Result<Vec<Row<'a>>, Fault> {
    let row = |&line: &Line<'a>| Row {
        line,
        marks: cells(line.text.split(separator)),
    };
    let rows: Vec<_> = lines.iter().map(row).collect();
    if is_shaped_by_indents(&rows) {
        return spaced::rows(lines, |c| c.is_whitespace() || c == ',' || c == ';');
    }
    Ok(rows)
}

/// Whether spaces before the rows, and not empty cells or `-1`, give the board its shape.
fn is_shaped_by_indents(rows: &[Row]) -> bool {
    rows.iter().all(is_all_holes) && rows.iter().any(|row| indent(row) != indent(&rows[0]))
}

/// How many spaces a row starts with. A tab is no space here, since it may divide two cells.
fn indent(row: &Row) -> usize {
    let is_space = |c: &char| *c != '\t' && c.is_whitespace();
    row.line.text.chars().take_while(is_space).count()
}

fn is_all_holes(row: &Row) -> bool {
    let mut places = row.marks.iter().enumerate();
    places.all(|(place, mark)| mark.x == place && mark.symbol != NO_HOLE)
}

/// Each cell that is not empty, with its place.
pub fn cells<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<Mark<'a>> {
    let marks = cells.enumerate().map(|(x, cell)| Mark {
        symbol: symbol(cell),
        x,
    });
    marks.filter(|mark| !mark.symbol.is_empty()).collect()
}

/// What a cell holds, without the spaces or quotes round it.
pub fn symbol(cell: &str) -> &str {
    const WITH_A_MINUS_SIGN: &str = "−1";
    let cell = cell.trim();
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    match inside('"').or_else(|| inside('\'')).unwrap_or(cell).trim() {
        WITH_A_MINUS_SIGN => NO_HOLE,
        symbol => symbol,
    }
}
