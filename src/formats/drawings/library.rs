//! The library's way in. It is kept here so that the rules need know nothing of formats.

use crate::pegs::{BadDrawing, Board, Position};

impl Position {
    /// The pegs and holes drawn in some text, with a line end or `/` between rows. `X x * ● 1 +` are
    /// pegs and `. · o O 0 ○ - _` are holes, except that beside only dots, `o` is a peg. Staggered
    /// rows, or rows of 1, 2, 3…, are a triangular lattice. A drawing that is all one mark is a full
    /// board.
    ///
    /// Padded grids, grids with `-1`, labelled diagrams and the IDs of Simon Tatham's Pegs are read
    /// too. A drawing that could mean two positions is refused.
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
        super::read(drawing, None, &[]).map_err(|why| BadDrawing::new(why.line, why.cause))
    }
}

impl Board {
    /// The board of a drawing, as [`Position::from_drawing`] reads it. One with a built-in board's
    /// shape is that board. The limit is 64 holes, in 9 rows of 9.
    pub fn from_drawing(drawing: &str) -> Result<Self, BadDrawing> {
        Ok(Position::from_drawing(drawing)?.board())
    }
}
