//! `labelled`: a plain or padded drawing with labels for its columns, its rows or both.
//!
//! ```text
//!   a b c d
//! 1   X X
//! 2 X . X X
//! 3   X X
//! ```
//!
//! Labels are letters from `a`, or digits from 0 or 1, in order either way. They may be repeated on
//! the far side. The board is read as it is seen, whichever way they run.

use super::grid::{Grid, Row};
use super::marks::{are_labels, is_one_of};
use super::{Drawn, NamedBoard, layout, padded, plain};
use crate::formats::{Fault, Format};

pub const FORMAT: Format<NamedBoard, Drawn> = Format {
    name: "labelled",
    about: "a diagram with labelled rows and columns",
    recognises: |text, _| layout::grid(text).is_ok_and(|grid| has_labels(&grid)),
    read,
};

pub fn has_labels(grid: &Grid) -> bool {
    is_heading(grid.top()) || is_heading(grid.bottom()) || start_with_labels(grid.rows())
}

/// Whether a row holds the columns' labels.
fn is_heading(row: &Row) -> bool {
    are_labels(&row.symbols().collect::<Vec<_>>())
}

fn start_with_labels(rows: &[Row]) -> bool {
    let firsts: Vec<_> = rows.iter().map(|row| row.first().symbol).collect();
    are_labels(&firsts)
}

fn read(text: &str, named: &NamedBoard) -> Result<Drawn, Fault> {
    let whole = layout::grid(text)?;
    if !has_labels(&whole) {
        return Err(whole
            .top()
            .fault("there are no labels, such as a b c or 1 2 3"));
    }
    let mut rows = whole.rows().to_vec();
    let footing = rows.pop_if(|row| is_heading(row));
    let mut heading = None;
    if rows.first().is_some_and(is_heading) {
        heading = Some(rows.remove(0));
    }
    if start_with_labels(&rows) {
        remove_labels(&mut rows)?;
    }

    let mut grid = Grid::new(rows)?;
    if heading.is_none() && footing.is_none() {
        check_for_full_stops(&grid)?;
    }
    for columns in heading.iter().chain(&footing) {
        check_columns(&grid, columns)?;
        grid = grid.with_spacing(columns.gaps().min().unwrap_or(1));
    }
    if padded::is_clearly_padded(&grid, *named) {
        padded::drawn(&grid, *named)
    } else {
        plain::drawn(&grid, *named)
    }
}

/// Takes away each row's label, with any colon or bracket after it, and its twin on the right.
fn remove_labels(rows: &mut [Row]) -> Result<(), Fault> {
    let has_twin = |row: &Row| row.marks.len() > 1 && row.last().symbol == row.first().symbol;
    let are_repeated = rows.iter().all(has_twin);
    for row in rows {
        if are_repeated {
            row.marks.pop();
        }
        let has_colon = row
            .marks
            .get(1)
            .is_some_and(|mark| is_one_of(":)", mark.symbol));
        let label_length = if has_colon { 2 } else { 1 };
        row.marks.drain(..label_length);
        if row.marks.is_empty() {
            return Err(row.fault("this row has a label but no holes"));
        }
    }
    Ok(())
}

fn check_columns(grid: &Grid, columns: &Row) -> Result<(), Fault> {
    let is_labelled = |x| columns.marks.iter().any(|label| label.x == x);
    let is_astray = |row: &&Row| !row.marks.iter().all(|mark| is_labelled(mark.x));
    match grid.rows().iter().find(is_astray) {
        Some(row) => Err(row.fault("each hole must be in line with a column's label")),
        None => Ok(()),
    }
}

/// In `1. X X X`, only the columns' labels could show that the dot is no hole.
fn check_for_full_stops(grid: &Grid) -> Result<(), Fault> {
    let first = grid.top().first();
    let starts_alike = |row: &Row| row.first().symbol == first.symbol && row.first().x == first.x;
    if is_one_of(".-", first.symbol) && grid.rows().iter().all(starts_alike) {
        return Err(grid.top().fault(format!(
            "the {} after each label may be a hole or part of the label; \
             label the columns too, or leave the labels out",
            first.symbol
        )));
    }
    Ok(())
}
