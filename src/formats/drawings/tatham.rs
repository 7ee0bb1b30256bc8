//! `tatham`: a game ID from Pegs, in Simon Tatham's Portable Puzzle Collection.
//!
//! ```text
//! 5x4:OPPPOPPHPPPPPPHOOPPO
//! ```
//!
//! The width and the height are followed by a letter for each square, row by row: `P` for a peg,
//! `H` for an empty hole and `O` for no hole. The lattice is always square.

use winnow::ascii::{Caseless, dec_uint, space0};
use winnow::combinator::{alt, opt, preceded};
use winnow::token::one_of;
use winnow::{Parser, Result as Parsed};

use super::grid::{Grid, Mark, Row};
use super::layout::{self, Line};
use super::{Drawn, NamedBoard, marks};
use crate::formats::{Fault, Format};

/// Each letter, with the mark that a padded drawing has in its place.
const LETTERS: [(char, &str); 3] = [('P', "X"), ('H', "."), ('O', NO_HOLE)];
const NO_HOLE: &str = "#";

pub const FORMAT: Format<NamedBoard, Drawn> = Format {
    name: "tatham",
    about: "a game ID from Simon Tatham's Pegs",
    recognises: |text, _| text.lines().any(is_id),
    read,
};

struct Size {
    width: usize,
    height: usize,
}

/// Everything up to the squares. A lone number is the side of a square.
fn size(input: &mut &str) -> Parsed<Size> {
    let width = dec_uint.parse_next(input)?;
    let height = opt(preceded(one_of(['x', 'X']), dec_uint)).parse_next(input)?;
    let kind = alt((Caseless("cross"), Caseless("octagon"), Caseless("random")));
    (opt(kind), ':', space0).parse_next(input)?;
    Ok(Size {
        width,
        height: height.unwrap_or(width),
    })
}

/// Whether a line starts as an ID does, and goes on with one word. It may still have a slip in it.
pub fn is_id(line: &str) -> bool {
    let mut squares = line.trim();
    size(&mut squares).is_ok()
        && !squares.contains(char::is_whitespace)
        && squares.contains(['P', 'p'])
        && squares.starts_with(|letter| mark_for(letter).is_some())
}

fn mark_for(letter: char) -> Option<&'static str> {
    let capital = letter.to_ascii_uppercase();
    let (_, mark) = LETTERS.iter().find(|&&(known, _)| known == capital)?;
    Some(mark)
}

fn read(text: &str, _: &NamedBoard) -> Result<Drawn, Fault> {
    let lines = layout::lines(text)?;
    if let Some(second) = lines.get(1) {
        return Err(second.fault("a game ID takes one line, and only one is read at a time"));
    }
    let grid = squares(lines[0])?.with_spacing(1);
    if grid
        .symbols()
        .all(|symbol| !marks::is_one_of(marks::PEGS, symbol))
    {
        return Err(lines[0].fault("this game ID has no pegs"));
    }
    grid.without(NO_HOLE)?.position().map(Drawn::sure)
}

fn squares(line: Line) -> Result<Grid, Fault> {
    let mut letters = line.text.trim();
    let Ok(Size { width, height }) = size(&mut letters) else {
        return Err(line.fault("a game ID starts with its size and a colon, as in 7x7:"));
    };
    let mut symbols = Vec::new();
    for letter in letters.chars() {
        let cause =
            || format!("\"{letter}\" is not P for a peg, H for an empty hole or O for no hole");
        symbols.push(mark_for(letter).ok_or_else(|| line.fault(cause()))?);
    }
    if symbols.is_empty() || width.checked_mul(height) != Some(symbols.len()) {
        return Err(line.fault(format!(
            "{} letters do not make {height} rows of {width}",
            symbols.len()
        )));
    }

    let mut rows = Vec::new();
    for row in symbols.chunks(width) {
        let marks = (0..).zip(row).map(|(x, &symbol)| Mark { symbol, x });
        rows.push(Row {
            line,
            marks: marks.collect(),
        });
    }
    Grid::new(rows)
}
