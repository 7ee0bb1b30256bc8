//! Finds the rows of a board in a text, among titles, frames and blank lines.

use super::BadDrawing;
use crate::visible::is_invisible;

pub(super) const PEGS: &str = "Xx*●1+";
const HOLES: &str = ".·oO0○-_";
/// As good as a space, so that tables and arrays are drawings too.
const BLANKS: &str = ",;|[]\"'";

/// One symbol of a drawing.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub symbol: char,
    /// In characters from the left.
    pub x: usize,
    /// In the text, from 1.
    line: usize,
}

pub(super) type Rows = Vec<Vec<Mark>>;

impl Mark {
    pub(super) fn fault(self, cause: impl Into<String>) -> BadDrawing {
        BadDrawing::new(self.line, cause.into())
    }
}

pub(super) fn is_known(symbol: char) -> bool {
    PEGS.contains(symbol) || HOLES.contains(symbol)
}

/// The lines of the board, without blank ones, a title, a caption or a frame.
pub(super) fn rows(drawing: &str) -> Result<Rows, BadDrawing> {
    let lines = marks(drawing);
    let drawn: Vec<_> = lines
        .iter()
        .filter(|row| is_board(row) && !is_rule(row))
        .cloned()
        .collect();
    let symbols = symbols(&drawn);
    let is_drawn = |symbol| symbols.iter().any(|mark| mark.symbol == symbol);
    let is_row = |index: usize| match &lines[index][..] {
        [] => false,
        // A row of dashes is a row of holes only where no other symbol could be the hole.
        row if is_rule(row) => {
            let underlines =
                index > 0 && !lines[index - 1].is_empty() && !is_board(&lines[index - 1]);
            row.iter().all(|mark| is_drawn(mark.symbol))
                || symbols.len() < 2 && !underlines && row[0].symbol != '+'
        }
        row => is_board(row) || row.iter().all(|mark| is_drawn(mark.symbol)),
    };
    let mut kept = (0..lines.len()).filter(|&index| is_row(index));
    let Some(first) = kept.next() else {
        let line = lines.iter().flatten().next().map_or(1, |mark| mark.line);
        return Err(BadDrawing::new(
            line,
            "there is no board here; draw X for a peg and . for a hole".to_owned(),
        ));
    };
    // Words between two rows stay, to be refused.
    let between = (first..=kept.next_back().unwrap_or(first))
        .filter(|&index| is_row(index) || !lines[index].is_empty() && !is_rule(&lines[index]));
    Ok(between.map(|index| lines[index].clone()).collect())
}

/// Each line's symbols. In a table with empty cells, they are placed by their cell.
fn marks(drawing: &str) -> Rows {
    const CELL_ENDS: [char; 3] = ['\t', ',', ';'];
    const CELL_WIDTH: usize = 4;
    let is_blank = |symbol: char| symbol.is_whitespace() || BLANKS.contains(symbol);
    let mut text = drawing.replace("\r\n", "\n").replace(is_invisible, "");
    // A program's array may be on one line, and have -1 where there is no hole.
    if text.contains(',') {
        text = text
            .replace(", ", ",")
            .replace("],[", "]\n [")
            .replace("-1", "#");
    }
    let has_empty_cells = text.lines().any(|line| {
        line.starts_with(CELL_ENDS) && line.trim().trim_matches(CELL_ENDS).contains(CELL_ENDS)
    });
    let row = |(line, text): (usize, &str)| {
        let places = text.chars().scan(0, |x, symbol| {
            let mark = Mark {
                symbol,
                x: *x,
                line,
            };
            *x = match has_empty_cells {
                true if CELL_ENDS.contains(&symbol) => (*x / CELL_WIDTH + 1) * CELL_WIDTH,
                true if is_blank(symbol) => *x,
                _ => *x + 1,
            };
            Some(mark)
        });
        places.filter(|it| !is_blank(it.symbol)).collect()
    };
    (1..).zip(text.split(['\n', '\r'])).map(row).collect()
}

/// A row with a slip in it is still a row, and must be refused rather than passed over.
fn is_board(row: &[Mark]) -> bool {
    let strange: Vec<_> = row
        .iter()
        .map(|mark| mark.symbol)
        .filter(|&it| !is_known(it))
        .collect();
    let is_prose = 2 * strange.len() >= row.len()
        && strange
            .iter()
            .any(|&it| it.is_alphabetic() && it != strange[0]);
    let is_one_letter = row
        .iter()
        .all(|mark| mark.symbol.is_alphanumeric() && mark.symbol == row[0].symbol);
    !row.is_empty() && (is_one_letter || strange.len() < row.len() && !is_prose)
}

/// It may be an underline, or the edge of a frame.
fn is_rule(row: &[Mark]) -> bool {
    row.len() >= 3
        && row.iter().all(|mark| "-_+".contains(mark.symbol))
        && row.iter().any(|mark| mark.symbol != '+')
}

/// The different symbols, in either case, each with the first mark that has it.
pub(super) fn symbols(rows: &Rows) -> Vec<Mark> {
    let mut found: Vec<Mark> = Vec::new();
    for &mark in rows.iter().flatten() {
        if found.len() < 8
            && !found
                .iter()
                .any(|it| it.symbol.eq_ignore_ascii_case(&mark.symbol))
        {
            found.push(mark);
        }
    }
    found
}
