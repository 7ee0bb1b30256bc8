//! `padded`: a rectangle, in which the mark in the four corners stands where there is no hole.
//!
//! ```text
//! ##XXX##
//! XXX.XXX
//! ##XXX##
//! ```
//!
//! The padding is a third mark, beside those for a peg and an empty hole. Round a built-in board it
//! may be the empty hole's own mark, since the board's shape tells the two apart.

use std::collections::BTreeSet;

use super::doubts::doubt_if;
use super::grid::{Grid, Mark, Row, row_lengths};
use super::{Drawn, NamedBoard, layout, marks};
use crate::formats::{Fault, Format};
use crate::pegs::{Board, Lattice, Position};

pub const FORMAT: Format<NamedBoard, Drawn> = Format {
    name: "padded",
    about: "a grid whose corner mark stands for no hole",
    recognises: |text, &named| layout::grid(text).is_ok_and(|grid| is_padded(&grid, named)),
    read: |text, &named| drawn(&layout::grid(text)?, named),
};

fn is_padded(grid: &Grid, named: NamedBoard) -> bool {
    let is_strange = |corner| !marks::is_known(corner);
    is_clearly_padded(grid, named)
        || grid.corner().is_some_and(is_strange)
        || (named.is_none() && !suspects(grid).is_empty())
}

/// Whether the corners have a third mark, or the grid shows the named board with padding round it.
pub fn is_clearly_padded(grid: &Grid, named: NamedBoard) -> bool {
    (grid.corner().is_some() && has_three_marks(grid)) || on_named_board(grid, named).is_some()
}

fn has_three_marks(grid: &Grid) -> bool {
    grid.symbols().collect::<BTreeSet<_>>().len() >= 3
}

pub fn drawn(grid: &Grid, named: NamedBoard) -> Result<Drawn, Fault> {
    if let Some(position) = on_named_board(grid, named) {
        return Ok(Drawn::sure(position));
    }
    let Some(padding) = grid.corner() else {
        let row = grid.uneven_row().unwrap_or(grid.top());
        return Err(row.fault("a padded grid is a rectangle with one mark in all four corners"));
    };
    if has_three_marks(grid) {
        let drawn = grid.without(padding)?.drawn(named)?;
        return Ok(drawn.or_doubt(padding_inside(grid, padding)));
    }
    if let Some(position) = suspects(grid)
        .into_iter()
        .find(|position| is_outlined(grid, position.board()))
    {
        return Ok(Drawn::sure(position));
    }
    if !marks::is_known(padding) {
        let cause = format!(
            "{} is taken for padding, but it may stand for pegs or for empty holes",
            marks::quoted(padding)
        );
        let drawn = grid.without(padding)?.drawn(named)?;
        return Ok(drawn.or_doubt(Some(grid.top().fault(cause))));
    }
    let no_third_mark = "the padding cannot be told from the holes; draw # where there is no hole";
    Err(Fault {
        // The whole grid has been read, so this outranks a plain drawing's fault.
        offset: grid.bottom().line.end(),
        ..suspicion(grid).unwrap_or_else(|| grid.top().fault(no_third_mark))
    })
}

/// A peg's or a hole's mark is surely padding only at the ends of the rows.
fn padding_inside(grid: &Grid, padding: &str) -> Option<Fault> {
    let row = grid
        .rows()
        .iter()
        .find(|row| is_padded_inside(row, padding))?;
    let cause = format!(
        "{} is taken for padding, but in this row it may stand for holes",
        marks::quoted(padding)
    );
    doubt_if(marks::is_known(padding), row, cause)
}

/// Whether a row has padding between two of its holes, or is nothing but padding.
fn is_padded_inside(row: &Row, padding: &str) -> bool {
    match between_padding(row, padding) {
        Some(marks) => marks.iter().any(|mark| mark.symbol == padding),
        None => true,
    }
}

/// A row's marks without the padding at either end, unless it is all padding.
fn between_padding<'a>(row: &'a Row, padding: &str) -> Option<&'a [Mark<'a>]> {
    let first = row.marks.iter().position(|mark| mark.symbol != padding)?;
    let last = row.marks.iter().rposition(|mark| mark.symbol != padding)?;
    Some(&row.marks[first..=last])
}

/// Why a rectangle of pegs and holes may be a built-in board with padding round it.
pub fn suspicion(grid: &Grid) -> Option<Fault> {
    let designs: Vec<_> = suspects(grid)
        .iter()
        .map(|position| position.board().design())
        .collect();
    let phrases: Vec<_> = designs.iter().map(|design| design.phrase).collect();
    let options: Vec<_> = designs
        .iter()
        .map(|design| format!("--board {}", design.id))
        .collect();
    let cause = format!(
        "the corners may be holes, or only padding round {}; if they are padding, give {}",
        phrases.join(" or "),
        options.join(" or ")
    );
    doubt_if(!designs.is_empty(), grid.top(), cause)
}

/// The positions on built-in boards that a rectangle may show.
fn suspects(grid: &Grid) -> Vec<Position> {
    let fitted = Board::all().filter_map(|board| fitted(grid, board));
    fitted.filter(is_likely).collect()
}

/// Half of any sparse square is empty, so a triangular board counts only when it is set out for the
/// start of a game.
fn is_likely(position: &Position) -> bool {
    position.board().lattice() == Lattice::Square
        || position.is_full()
        || position.first_empty().is_some()
}

pub fn on_named_board(grid: &Grid, named: NamedBoard) -> Option<Position> {
    fitted(grid, named?)
}

/// The position, if the grid is just as large as the board and has one mark wherever the board has
/// no hole. A triangular board leans to the left, as it does in a program's array.
fn fitted(grid: &Grid, board: Board) -> Option<Position> {
    let lengths = row_lengths(board);
    let width = *lengths.iter().max()?;
    if grid.uneven_row().is_some() || grid.lengths() != vec![width; lengths.len()] {
        return None;
    }
    let padding = grid.top().last().symbol;
    let mut rows = grid.rows().to_vec();
    for (y, row) in rows.iter_mut().enumerate() {
        let mut holes = Vec::new();
        for (column, &mark) in row.marks.iter().enumerate() {
            match board.hole_at((y, column)) {
                Some(_) => holes.push(mark),
                None if mark.symbol == padding => {}
                None => return None,
            }
        }
        row.marks = holes;
    }

    let inside = Grid::new(rows).ok()?;
    let pegs = marks::pegs(&inside).ok()?;
    let mut meanings = inside.symbols().zip(&pegs);
    let is_padded_with_pegs = meanings.any(|(symbol, &is_peg)| is_peg && symbol == padding);
    if is_padded_with_pegs {
        return None;
    }
    Some(Position::as_drawn(board, pegs.iter().copied()))
}

/// Whether the padding stops just where each row of a board that fits begins and ends.
fn is_outlined(grid: &Grid, board: Board) -> bool {
    let padding = grid.top().last().symbol;
    let width = |row: &Row| between_padding(row, padding).map(|marks| marks.len());
    let widths = grid.rows().iter().map(width);
    widths.eq(row_lengths(board).into_iter().map(Some))
}
