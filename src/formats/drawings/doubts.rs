//! Drawings that can be read as they stand, but that people often make with something else in mind.
//!
//! A doubt never changes a reading. It only has the drawing refused until its format is named.

use super::NamedBoard;
use super::grid::{Grid, Row, built_in_with, count_up};
use super::marks::{DASHES, is_one_of};
use crate::formats::Fault;
use crate::pegs::{Board, Lattice};

/// A jump takes this many holes, so fewer rows or marks than this show no pattern.
const FEWEST: usize = 3;

/// The first doubt that the marks of a grid are the holes of this board.
pub fn about(grid: &Grid, board: Board, named: NamedBoard) -> Option<Fault> {
    if !board.is_custom() {
        return None;
    }
    let lookalike = if named.is_none() {
        misplaced_rows(grid).or_else(|| spaces_for_holes(grid))
    } else {
        None
    };
    lookalike
        .or_else(|| staircase(grid, board))
        .or_else(|| displaced_top_row(grid))
        .or_else(|| ruled_line(grid))
        .or_else(|| several_boards(grid))
}

/// A doubt about this row, if there are grounds for one.
pub fn doubt_if(has_grounds: bool, row: &Row, cause: impl Into<String>) -> Option<Fault> {
    has_grounds.then(|| row.fault(cause))
}

/// The English board with every row flush left, or the Triangle in the corner of an array.
fn misplaced_rows(grid: &Grid) -> Option<Fault> {
    let design = built_in_with(&grid.lengths())?.design();
    let cause = format!(
        "the rows are as long as those of {}, but do not lie like them; \
         if it is that board, give --board {}",
        design.phrase, design.id
    );
    doubt_if(grid.is_unbroken(), grid.top(), cause)
}

/// A built-in board with a space, where a dot was needed, for its empty hole.
fn spaces_for_holes(grid: &Grid) -> Option<Fault> {
    let widths = grid.widths();
    let design = built_in_with(&widths)?.design();
    let mut rows = grid.rows().iter().zip(widths);
    let (row, _) = rows.find(|(row, width)| row.marks.len() < *width)?;
    let cause = format!(
        "the gap in this row may be an empty hole of {}; if it is, draw a . there",
        design.phrase
    );
    let is_one_mark = grid.symbols().all(|symbol| symbol == row.first().symbol);
    doubt_if(is_one_mark, row, cause)
}

/// A triangle that is upside down or leans to one side, and so has lost its diagonals.
fn staircase(grid: &Grid, board: Board) -> Option<Fault> {
    let lengths = grid.lengths();
    let is_stepped = count_up(lengths.iter().copied()) || count_up(lengths.into_iter().rev());
    let is_square = board.lattice() == Lattice::Square;
    let cause = "this is a staircase with no diagonal jumps, but it may be meant for a triangle; \
                 if it is, stagger its rows";
    let is_staircase = is_stepped && is_square && grid.is_unbroken();
    doubt_if(is_staircase, grid.top(), cause)
}

/// A rectangle with a space typed after each slash, or pasted without its first line's indent.
fn displaced_top_row(grid: &Grid) -> Option<Fault> {
    let (top, below) = grid.rows().split_first()?;
    let left = grid.bottom().first().x;
    let is_in_line = |row: &Row| row.first().x == left && row.marks.len() == top.marks.len();
    let is_displaced = top.first().x < left && below.iter().all(is_in_line);
    let cause = "the first row starts further left than all the others, which may be a slip";
    doubt_if(is_displaced && grid.rows().len() >= FEWEST, top, cause)
}

/// Dashes that may underline a title, or rule the board off above and below.
fn ruled_line(grid: &Grid) -> Option<Fault> {
    let is_ruled = |row: &Row| row.marks.len() >= FEWEST && row.symbols().all(is_dash);
    let edges = [grid.top(), grid.bottom()];
    let dashes = grid.symbols().filter(|&symbol| is_dash(symbol)).count();
    let is_ruled_off = edges.into_iter().all(is_ruled)
        && dashes == grid.top().marks.len() + grid.bottom().marks.len();
    let row = edges
        .into_iter()
        .find(|row| is_ruled(row) && (is_ruled_off || row.line.is_beside_words))?;
    Some(row.fault("these dashes may be a ruled line, and not a row of empty holes"))
}

fn is_dash(symbol: &str) -> bool {
    is_one_of(DASHES, symbol)
}

/// Blocks of one height with blank lines between them, such as a start and a finish.
fn several_boards(grid: &Grid) -> Option<Fault> {
    let is_next = |above: &Row, below: &Row| below.line.number <= above.line.number + 1;
    let blocks: Vec<_> = grid.rows().chunk_by(is_next).collect();
    let second = blocks.get(1)?;
    let are_alike = blocks.iter().all(|block| block.len() == second.len());
    let cause = "a second board may start here";
    doubt_if(are_alike && second.len() >= FEWEST, &second[0], cause)
}
