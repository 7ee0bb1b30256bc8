//! The one exact way in which this program draws a board: a row to a line, a character to each
//! half-hole, and `o` for a hole with a peg. The built-in boards and problems add `.` for an empty one.
//!
//! Nothing is guessed here. What people and other programs draw is read in `formats::drawings`.

use super::Board;
use super::shape::Misfit;

const PEG: char = 'o';
const EMPTY: char = '.';

/// Why a drawing is no board. Its message names the line and the cause, and holds no control codes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadDrawing {
    line: usize,
    cause: String,
}

impl BadDrawing {
    /// The line counts from 1, and the cause must be safe to show.
    pub(crate) fn new(line: usize, cause: String) -> Self {
        Self { line, cause }
    }
}

impl From<Misfit> for BadDrawing {
    fn from(misfit: Misfit) -> Self {
        Self::new(misfit.row + 1, misfit.cause.to_string())
    }
}

impl Board {
    /// The board's rows, with `o` for every hole. Saves hold this, so it never changes.
    pub(crate) fn drawing(self) -> Vec<String> {
        let (_, bottom) = self.far_corner();
        let mut rows = vec![String::new(); usize::from(bottom) + 1];
        for (_, (x, y)) in self.spots() {
            let row = &mut rows[usize::from(y)];
            row.push_str(&" ".repeat(usize::from(x) - row.len()));
            row.push(PEG);
        }
        rows
    }

    /// The board whose [`Board::drawing`] is exactly these rows.
    pub(crate) fn from_own_drawing(rows: &[String]) -> Result<Self, BadDrawing> {
        let drawn = DrawnHoles::read(rows.iter().map(String::as_str));
        let board = Self::from_spots(&drawn.spots)?;
        let redrawn = board.drawing();
        for (index, row) in rows.iter().enumerate() {
            if redrawn.get(index) != Some(row) {
                let cause = "a row holds only an o for each hole, with spaces before it";
                return Err(BadDrawing::new(index + 1, cause.to_owned()));
            }
        }
        Ok(board)
    }
}

/// The holes of a drawing, in order.
#[derive(Default)]
pub(super) struct DrawnHoles {
    /// Where each hole is.
    pub spots: Vec<(usize, usize)>,
    /// Whether each hole has a peg.
    pub pegs: Vec<bool>,
}

impl DrawnHoles {
    pub fn read<'a>(rows: impl Iterator<Item = &'a str>) -> Self {
        let mut drawn = Self::default();
        for (y, row) in rows.enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                if symbol != ' ' {
                    drawn.spots.push((x, y));
                    drawn.pegs.push(symbol != EMPTY);
                }
            }
        }
        drawn
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::pegs::Lattice;

    fn read(rows: &str) -> Result<Board, String> {
        let rows: Vec<_> = rows.split('/').map(str::to_owned).collect();
        Board::from_own_drawing(&rows).map_err(|bad| bad.to_string())
    }

    #[test]
    fn each_built_in_board_reads_back_as_itself() {
        for board in Board::all() {
            assert_eq!(Board::from_own_drawing(&board.drawing()), Ok(board));
        }
    }

    #[test]
    fn a_staircase_is_not_taken_for_a_triangle() {
        assert_eq!(read("o/o o/o o o").unwrap().lattice(), Lattice::Square);
        assert_eq!(
            read("  o/ o o/o o o").unwrap().lattice(),
            Lattice::Triangular
        );
    }

    #[test]
    fn rows_that_this_program_would_not_write_are_refused() {
        for (rows, message) in [
            ("", "line 1: there is no board here"),
            ("o o o/o . o", "line 2: a row holds only an o"),
            ("o o o/o \x1b o", "line 2: a row holds only an o"),
            ("  o o o", "line 1: a row holds only an o"),
            ("o o o/", "line 2: a row holds only an o"),
            ("ooo", "line 1: its holes do not line up"),
            ("o o o//o o o", "line 2: this row has no hole"),
            ("o o/o o", "line 1: no three holes"),
            ("o o o o o o o o o o", "line 1: the limit"),
        ] {
            let refusal = read(rows).unwrap_err();
            assert!(refusal.starts_with(message), "{rows}: {refusal}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]
        #[test]
        fn any_shape_of_either_lattice_reads_back_the_same(
            rows in prop::collection::vec(1..512_usize, 2..=9),
            is_staggered in any::<bool>(),
        ) {
            let mut spots = Vec::new();
            for (y, columns) in rows.iter().enumerate() {
                let indent = if is_staggered { y % 2 } else { 0 };
                let with_holes = (0..9).filter(|column| columns & (1 << column) != 0);
                spots.extend(with_holes.map(|column| (2 * column + indent, y)));
            }
            let board = Board::from_spots(&spots);
            prop_assume!(board.is_ok());
            let board = board.unwrap();
            prop_assert_eq!(usize::from(board.size()), spots.len());
            prop_assert_eq!(board.lattice() == Lattice::Triangular, is_staggered);
            prop_assert_eq!(Board::from_own_drawing(&board.drawing()), Ok(board));
        }
    }
}
