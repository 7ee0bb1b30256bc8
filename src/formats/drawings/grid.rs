//! The marks of a drawing, row by row, and the board that they make.

use super::layout::Line;
use super::{Drawn, NamedBoard, doubts, marks};
use crate::formats::Fault;
use crate::pegs::{Board, MisfitCause, Position};

/// One character of a drawing, or one cell of a table.
#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub symbol: &'a str,
    /// How many characters or cells it is from the left.
    pub x: usize,
}

/// A row has at least one mark. They run from left to right.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub marks: Vec<Mark<'a>>,
}

/// A grid has at least one row. They run from top to bottom.
#[derive(Clone)]
pub struct Grid<'a> {
    rows: Vec<Row<'a>>,
    /// How far a hole is from the next one in its row.
    spacing: usize,
}

impl<'a> Row<'a> {
    pub fn first(&self) -> Mark<'a> {
        self.marks[0]
    }

    pub fn last(&self) -> Mark<'a> {
        self.marks[self.marks.len() - 1]
    }

    pub fn symbols(&self) -> impl Iterator<Item = &'a str> {
        self.marks.iter().map(|mark| mark.symbol)
    }

    /// The distance between each mark and the next.
    pub fn gaps(&self) -> impl Iterator<Item = usize> {
        self.marks.windows(2).map(|pair| pair[1].x - pair[0].x)
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        self.line.fault(cause)
    }
}

impl<'a> Grid<'a> {
    /// Leaves out rows with no marks. The two closest marks are taken to be neighbours.
    pub fn new(mut rows: Vec<Row<'a>>) -> Result<Self, Fault> {
        /// With one mark to a row, a row that is indented by one space is staggered.
        const USUAL_SPACING: usize = 2;
        let first_line = rows.first().map(|row| row.line).unwrap_or_default();
        rows.retain(|row| !row.marks.is_empty());
        if rows.is_empty() {
            return Err(first_line.no_board());
        }
        let closest = rows.iter().flat_map(Row::gaps).min();
        Ok(Self {
            rows,
            spacing: closest.unwrap_or(USUAL_SPACING),
        })
    }

    pub fn with_spacing(self, spacing: usize) -> Self {
        Self { spacing, ..self }
    }

    pub fn rows(&self) -> &[Row<'a>] {
        &self.rows
    }

    pub fn top(&self) -> &Row<'a> {
        &self.rows[0]
    }

    pub fn bottom(&self) -> &Row<'a> {
        &self.rows[self.rows.len() - 1]
    }

    pub fn symbols(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flat_map(Row::symbols)
    }

    /// How many marks each row has.
    pub fn lengths(&self) -> Vec<usize> {
        self.rows.iter().map(|row| row.marks.len()).collect()
    }

    /// How many holes each row would have, if the gaps inside it were holes too.
    pub fn widths(&self) -> Vec<usize> {
        let width = |row: &Row| (row.last().x - row.first().x) / self.spacing + 1;
        self.rows.iter().map(width).collect()
    }

    /// Whether no row has a gap inside it.
    pub fn is_unbroken(&self) -> bool {
        let mut gaps = self.rows.iter().flat_map(Row::gaps);
        gaps.all(|gap| gap == self.spacing)
    }

    /// The first row that keeps the marks from filling a rectangle.
    pub fn uneven_row(&self) -> Option<&Row<'a>> {
        self.rows.iter().find(|row| !self.is_even(row))
    }

    /// Whether a row is unbroken, and lines up with the top one at both ends.
    fn is_even(&self, row: &Row) -> bool {
        row.first().x == self.top().first().x
            && row.marks.len() == self.top().marks.len()
            && row.gaps().all(|gap| gap == self.spacing)
    }

    /// The symbol that is in all four corners of a rectangle.
    pub fn corner(&self) -> Option<&'a str> {
        let symbol = self.top().first().symbol;
        let others = [
            self.top().last(),
            self.bottom().first(),
            self.bottom().last(),
        ];
        let is_shared = others.iter().all(|mark| mark.symbol == symbol);
        (is_shared && self.uneven_row().is_none()).then_some(symbol)
    }

    /// The same grid with no hole wherever this symbol is.
    pub fn without(&self, padding: &str) -> Result<Self, Fault> {
        let mut rows = self.rows.clone();
        for row in &mut rows {
            row.marks.retain(|mark| mark.symbol != padding);
        }
        let has_holes = |row: &Row| !row.marks.is_empty();
        let top = rows.iter().position(has_holes).unwrap_or(0);
        let bottom = rows.iter().rposition(has_holes).unwrap_or(0);
        if let Some(row) = rows[top..bottom].iter().find(|row| !has_holes(row)) {
            return Err(row.fault(MisfitCause::EmptyRow.to_string()));
        }
        Ok(Self::new(rows)?.with_spacing(self.spacing))
    }

    /// The board with a hole just where each mark is.
    pub fn board(&self) -> Result<Board, Fault> {
        let left = self.rows.iter().map(|row| row.first().x).min().unwrap_or(0);
        let mut spots = Vec::new();
        for (y, row) in self.rows.iter().enumerate() {
            for mark in &row.marks {
                let doubled = 2 * (mark.x - left);
                if !doubled.is_multiple_of(self.spacing) {
                    return Err(row.fault(MisfitCause::OffTheLattice.to_string()));
                }
                spots.push((doubled / self.spacing, y));
            }
        }
        self.board_with(&spots)
    }

    /// The board with the marks at these spots, each given as half-holes from the left and its row.
    pub fn board_with(&self, spots: &[(usize, usize)]) -> Result<Board, Fault> {
        Board::from_spots(spots)
            .map_err(|misfit| self.rows[misfit.row].fault(misfit.cause.to_string()))
    }

    /// The position, where every mark is a peg or an empty hole just where it is drawn.
    pub fn position(&self) -> Result<Position, Fault> {
        let pegs = marks::pegs(self)?;
        Ok(Position::as_drawn(self.board()?, pegs))
    }

    /// The position, with any doubt about it. Rows as long as those of a named board are that board's
    /// rows, however they are indented.
    pub fn drawn(&self, named: NamedBoard) -> Result<Drawn, Fault> {
        let is_match = |board: &Board| self.is_unbroken() && row_lengths(*board) == self.lengths();
        if let Some(board) = named.filter(is_match) {
            return Ok(Drawn::sure(Position::as_drawn(board, marks::pegs(self)?)));
        }
        let position = self.position()?;
        let doubt = doubts::about(self, position.board(), named);
        Ok(Drawn { position, doubt })
    }
}

/// How many holes each row of a board has.
pub fn row_lengths(board: Board) -> Vec<usize> {
    let rows: Vec<_> = board.spots().map(|(_, (_, row))| row).collect();
    let by_row = rows.chunk_by(|row, next| row == next);
    by_row.map(|holes| holes.len()).collect()
}

/// The built-in board whose rows have these lengths.
pub fn built_in_with(lengths: &[usize]) -> Option<Board> {
    Board::all().find(|&board| row_lengths(board) == lengths)
}

/// Whether some lengths run 1, 2, 3…
pub fn count_up(lengths: impl IntoIterator<Item = usize>) -> bool {
    (1..).zip(lengths).all(|(wanted, length)| length == wanted)
}
