//! Reads a board as people draw it in text, and draws one so that it reads back the same.

mod marks;

use marks::{Mark, PEGS, Rows, is_known, rows, symbols};

use super::shape::{Lattice, MOST_HOLES, ROWS, Shape};
use super::{BadDrawing, Board, Position};
use crate::visible::printable;

impl Position {
    /// The pegs and holes drawn in some text, a row to a line. `X x * ● 1 +` are pegs and
    /// `. · o O 0 ○ - _` are holes, except that beside only dots, `o` is a peg. Staggered rows, or
    /// rows of 1, 2, 3…, are a triangular lattice. A drawing that is all one symbol is a full board.
    ///
    /// ```
    /// use boardgames_tui::pegs::{Board, Position};
    ///
    /// let position = Position::from_drawing("X X .\nX . .\n. . .")?;
    /// assert_eq!((position.board().holes().count(), position.pegs().count()), (9, 3));
    /// let triangle = Position::from_drawing("o\noo\nooo\noooo\nooooo")?;
    /// assert_eq!(triangle.board(), Board::Triangle);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_drawing(drawing: &str) -> Result<Self, BadDrawing> {
        let rows = without_corners(rows(drawing)?);
        let (shape, pegs) = (shape(&rows)?, pegs(&rows)?);
        let board = Board::with_shape(shape);
        if board.jumps().next().is_none() {
            return Err(rows[0][0].fault("no three holes of this board are in a line"));
        }
        let holes = board.holes().zip(pegs).filter(|&(_, is_peg)| is_peg);
        Ok(holes
            .map(|(hole, _)| hole)
            .fold(Self::bare(board), Self::toggled)
            .counted_as_start())
    }
}

impl Board {
    /// The board of a drawing, as [`Position::from_drawing`] reads it. One with a built-in board's
    /// shape is that board. The limit is 64 holes, in 9 rows of 9.
    pub fn from_drawing(drawing: &str) -> Result<Self, BadDrawing> {
        Ok(Position::from_drawing(drawing)?.board())
    }
}

/// Leaves out a symbol that only pads the board to a rectangle.
fn without_corners(rows: Rows) -> Rows {
    let ends = |row: &[Mark]| [row[0], row[row.len() - 1]];
    let corners = [ends(&rows[0]), ends(&rows[rows.len() - 1])].concat();
    let is_rectangle = rows
        .iter()
        .flatten()
        .all(|mark| (corners[0].x..=corners[1].x).contains(&mark.x))
        && corners[2].x == corners[0].x
        && corners[3].x == corners[1].x;
    let (padding, symbols) = (corners[0].symbol, symbols(&rows).len());
    if !is_rectangle || symbols == 1 || corners.iter().any(|corner| corner.symbol != padding) {
        return rows;
    }
    let keeping = |is_kept: &dyn Fn(usize, usize, Mark) -> bool| -> Rows {
        let row = |(y, row): (usize, &Vec<Mark>)| {
            let kept = row
                .iter()
                .enumerate()
                .filter(|&(x, &mark)| mark.symbol != padding || is_kept(y, x, mark));
            kept.map(|(_, &mark)| mark).collect::<Vec<_>>()
        };
        rows.iter()
            .enumerate()
            .map(row)
            .filter(|row| !row.is_empty())
            .collect()
    };
    let bare = keeping(&|_, _, _| false);
    let built_in = |rows: &Rows| {
        shape(rows)
            .ok()
            .map(Board::with_shape)
            .filter(|board| !board.is_custom())
    };
    if symbols > 2 || !is_known(padding) || built_in(&bare).is_some() {
        return bare;
    }
    // The corners' symbol may stand for the empty holes too.
    let is_hole = pegs(&rows).is_ok_and(|pegs| !pegs[0]);
    let fitted = Board::all().filter(|_| is_hole).find_map(|board| {
        let inside = keeping(&|y, x, _| board.hole_at((y, x)).is_some());
        (board.far_corner().1 as usize + 1 == rows.len() && built_in(&inside) == Some(board))
            .then_some(inside)
    });
    fitted.unwrap_or(rows)
}

fn shape(rows: &Rows) -> Result<Shape, BadDrawing> {
    let marks = || {
        rows.iter()
            .enumerate()
            .flat_map(|(y, row)| row.iter().map(move |&mark| (y, mark)))
    };
    if let Some((_, mark)) = marks().find(|&(_, mark)| !is_known(mark.symbol)) {
        let symbol = printable(mark.symbol, 1);
        return Err(mark.fault(format!(
            "\"{symbol}\" is neither a peg (X x * ● 1 +) nor a hole (. · o O 0 ○ - _)"
        )));
    }
    let limit = format!("the limit is {MOST_HOLES} holes, in {ROWS} rows of {ROWS}");
    let past = marks()
        .enumerate()
        .find(|&(index, (y, _))| index >= MOST_HOLES || y >= ROWS);
    if let Some((_, (_, mark))) = past {
        return Err(mark.fault(limit));
    }

    // The distance between neighbours in a row.
    let gaps = rows
        .iter()
        .flat_map(|row| row.windows(2).map(|pair| pair[1].x - pair[0].x));
    let pitch = gaps.min().unwrap_or(2);
    if is_triangle(rows, pitch) {
        let spots = rows
            .iter()
            .enumerate()
            .flat_map(|(y, _)| (0..=y).map(move |x| (rows.len() - 1 - y + 2 * x, y)));
        return Ok(Shape::new(Lattice::Triangular, &spots.collect::<Vec<_>>()));
    }

    let left = marks().map(|(_, mark)| mark.x).min().unwrap_or(0);
    let half_holes = |mark: Mark| 2 * (mark.x - left) / pitch;
    let is_staggered = rows
        .get(1)
        .is_some_and(|row| (half_holes(row[0]) + half_holes(rows[0][0])) % 2 == 1);
    for (y, mark) in marks() {
        let stagger = half_holes(mark) + half_holes(rows[0][0]) + if is_staggered { y } else { 0 };
        if !(2 * (mark.x - left)).is_multiple_of(pitch) || stagger % 2 == 1 {
            return Err(mark.fault("its holes do not line up with the others; space them evenly"));
        } else if half_holes(mark) >= 2 * ROWS {
            return Err(mark.fault(limit));
        }
    }
    let spots: Vec<_> = marks().map(|(y, mark)| (half_holes(mark), y)).collect();
    Ok(Shape::new(
        if is_staggered {
            Lattice::Triangular
        } else {
            Lattice::Square
        },
        &spots,
    ))
}

/// Unbroken rows of 1, 2, 3…, however they are indented, unless they are flush right.
fn is_triangle(rows: &Rows, pitch: usize) -> bool {
    let end = |row: &Vec<Mark>| row[row.len() - 1].x;
    let is_in_turn =
        |(y, row): (usize, &Vec<Mark>)| row.len() == y + 1 && end(row) - row[0].x == y * pitch;
    rows.iter().enumerate().all(is_in_turn) && rows.iter().any(|row| end(row) != end(&rows[0]))
}

/// For each hole in order, whether it has a peg.
fn pegs(rows: &Rows) -> Result<Vec<bool>, BadDrawing> {
    let symbols = symbols(rows);
    let is_beside_dots = symbols.iter().all(|mark| "oO.·".contains(mark.symbol));
    let is_peg =
        |mark: &Mark| PEGS.contains(mark.symbol) || is_beside_dots && "oO".contains(mark.symbol);
    let mut marks = rows.iter().flatten();
    let first = rows[0][0];
    match marks.clone().find(|mark| mark.symbol != first.symbol) {
        None => Ok(marks.map(|_| true).collect()),
        Some(other) if marks.all(|mark| is_peg(mark) == is_peg(&first)) => {
            let kind = if is_peg(other) { "pegs" } else { "holes" };
            let both = printable(format!("{} and {}", first.symbol, other.symbol), 7);
            Err(other.fault(format!(
                "{both} both stand for {kind}; draw X for a peg and . for a hole"
            )))
        }
        Some(_) => Ok(rows.iter().flatten().map(is_peg).collect()),
    }
}

#[cfg(test)]
mod tests;
