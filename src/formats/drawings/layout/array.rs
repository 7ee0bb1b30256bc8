//! An array, as JSON or Python has it. Each row is a list of cells, or a string of marks.
//!
//! ```text
//! [[1, 1, 0],        board = ["  XXX",
//!  [1, 1, 1]]                 "XXX.XXX"]
//! ```
//!
//! The outer brackets may be left out where each row has a line to itself.

use winnow::ascii::{multispace0, multispace1, space0};
use winnow::combinator::{alt, delimited, opt, separated, terminated};
use winnow::token::{take_till, take_while};
use winnow::{LocatingSlice, Parser, Result as Parsed};

use super::{Line, spaced, table};
use crate::formats::Fault;
use crate::formats::drawings::grid::{Row, built_in_with, count_up};

type Input<'a> = LocatingSlice<&'a str>;

const GRAMMAR: &str = "an array is a list of rows in brackets, as in [[1, 1, 0], [1, 1, 1]]";

enum Written<'a> {
    Cells(Vec<&'a str>),
    Text(&'a str),
}

/// A row, and how many bytes of the array come before it.
type Placed<'a> = (Written<'a>, usize);

pub fn rows<'a>(text: &'a str, lines: &[Line<'a>]) -> Result<Vec<Row<'a>>, Fault> {
    let start = lines[0].offset;
    let array = &text[start..lines[lines.len() - 1].end()];
    let line_at = |offset: usize| line_holding(lines, start + offset);

    let written = match in_brackets.parse(Input::new(array)) {
        Ok(written) => written,
        Err(error) => {
            a_row_to_a_line(lines).ok_or_else(|| line_at(error.offset()).fault(GRAMMAR))?
        }
    };

    let mut rows = Vec::new();
    let mut cell_counts = Vec::new();
    for (row, offset) in written {
        let marks = match row {
            Written::Text(text) => spaced::characters(text, char::is_whitespace),
            Written::Cells(cells) => {
                cell_counts.push(cells.len());
                table::cells(cells.into_iter().map(blank_if_null))
            }
        };
        let line = line_at(offset);
        rows.push(Row { line, marks });
    }
    if !cell_counts.is_empty() && (cell_counts.len() < rows.len() || is_ragged(&cell_counts)) {
        return Err(lines[0].fault(
            "the rows of this array are not alike in length, so its shape is unknown; \
             fill them out with -1 where there is no hole",
        ));
    }
    Ok(rows)
}

/// The line that this byte of the text is in, or the last one before it.
fn line_holding<'a>(lines: &[Line<'a>], offset: usize) -> Line<'a> {
    let lines_begun = lines.partition_point(|line| line.offset <= offset);
    lines[lines_begun - 1]
}

fn blank_if_null(cell: &str) -> &str {
    if cell == "null" { "" } else { cell }
}

/// Rows of different lengths do not show where each begins, except on a board that is known.
fn is_ragged(lengths: &[usize]) -> bool {
    lengths.iter().any(|&length| length != lengths[0])
        && !count_up(lengths.iter().copied())
        && built_in_with(lengths).is_none()
}

fn in_brackets<'a>(input: &mut Input<'a>) -> Parsed<Vec<Placed<'a>>> {
    let name = take_while(1.., |c: char| c.is_alphanumeric() || c == '_');
    (space0, opt((name, space0, '=', space0)), '[', multispace0).parse_next(input)?;
    let placed = row.with_span().map(|(row, span)| (row, span.start));
    let rows = separated(1.., placed, between_items).parse_next(input)?;
    (opt(between_items), ']', opt(';')).parse_next(input)?;
    Ok(rows)
}

fn a_row_to_a_line<'a>(lines: &[Line<'a>]) -> Option<Vec<Placed<'a>>> {
    let placed = |line: &Line<'a>| {
        let cells = terminated(cells, opt(',')).parse(Input::new(line.text.trim()));
        Some((Written::Cells(cells.ok()?), line.offset - lines[0].offset))
    };
    lines.iter().map(placed).collect()
}

fn row<'a>(input: &mut Input<'a>) -> Parsed<Written<'a>> {
    alt((cells.map(Written::Cells), string.map(Written::Text))).parse_next(input)
}

fn cells<'a>(input: &mut Input<'a>) -> Parsed<Vec<&'a str>> {
    let bare = take_till(1.., |c: char| c.is_whitespace() || "[],\"'".contains(c));
    let list = separated(1.., alt((string, bare)), between_items);
    delimited(('[', multispace0), list, (opt(between_items), ']')).parse_next(input)
}

fn string<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    let in_quotes = |quote: char| delimited(quote, take_till(0.., [quote, '\n', '\t']), quote);
    alt((in_quotes('"'), in_quotes('\''))).parse_next(input)
}

fn between_items(input: &mut Input) -> Parsed<()> {
    alt(((multispace0, ',', multispace0).void(), multispace1.void())).parse_next(input)
}
