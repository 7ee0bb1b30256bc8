//! A board of two rows as Player 1 sees it. The far row is on top, and runs from right to left.
//!
//! ```text
//!      2  6  2  7  0  6
//!  3                      2
//!      0  7  7  6  0  0
//! ```
//!
//! Player 2's end zone is on the left, and Player 1's on the right. That line may be left out.

use super::lines::{Line, lines, no_counts};
use super::{Counts, Expected, json, rows};
use crate::formats::{Fault, Format};

pub const FORMAT: Format<Expected, Counts> = Format {
    name: "as-seen",
    about: "a board as it is seen, with Player 2's row on top",
    recognises,
    read,
};

/// With no end zones between them, two rows are never sure to be this format. They are recognised
/// only where `rows` reads them too, so that they are refused unless both come to the same.
fn recognises(text: &str, expected: &Expected) -> bool {
    has_end_zones(text) || are_stacked_rows(text, expected)
}

fn are_stacked_rows(text: &str, expected: &Expected) -> bool {
    lines_of_board(text).len() == 2
        && !(json::FORMAT.recognises)(text, expected)
        && (rows::FORMAT.read)(text, expected).is_ok()
}

/// Whether the text is three lines, with two counts on the middle one.
pub fn has_end_zones(text: &str) -> bool {
    match lines_of_board(text)[..] {
        // An array that runs on over the lines is no picture of a board.
        [far, _, _] if far.text.matches('[').count() > far.text.matches(']').count() => false,
        [_, middle, _] => middle.counts().is_ok_and(|counts| counts.len() == 2),
        _ => false,
    }
}

/// The lines of the text, without those of a frame.
fn lines_of_board(text: &str) -> Vec<Line<'_>> {
    let mut lines = lines(text);
    lines.retain(|line| line.text.contains(char::is_alphanumeric));
    lines
}

fn read(text: &str, expected: &Expected) -> Result<Counts, Fault> {
    let (far, middle, near) = match lines_of_board(text)[..] {
        [] => return Err(no_counts(text)),
        [far, near] => (far, None, near),
        [far, middle, near] => (far, Some(middle), near),
        [.., last] => {
            let cause = "a board as it is seen is two rows, with a line of end zones between them";
            return Err(last.fault(cause));
        }
    };
    if expected.board.rules().layout.shares_holes {
        return Err(far.fault(expected.with_hint("the Cross is not seen as two rows")));
    }
    let mut far_row = far.counts()?;
    far_row.reverse();
    let end_zones = middle.map(end_zones).transpose()?;
    let rows = [near.counts()?, far_row];
    let counts = expected.fit(rows).map_err(|cause| near.fault(cause))?;
    Ok(Counts {
        end_zones,
        ..counts
    })
}

fn end_zones(line: Line) -> Result<[u8; 2], Fault> {
    match line.counts()?[..] {
        [left, right] => Ok([right, left]),
        _ => Err(line.fault("the line between the rows holds the two end zones")),
    }
}
