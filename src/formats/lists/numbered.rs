//! Our own labels, after a first column that counts the lines and has no mark to show it.
//!
//! ```text
//! 1  4-1
//! 2  6-4
//! ```

use super::layout::Line;
use super::naming::remarked;
use super::{JumpFormat, SowingFormat, jumps, labels, sowings};
use crate::formats::{Fault, Format, Given, MancalaRecord, PegRecord};
use crate::{mancala, pegs};

const NAME: &str = "numbered";
const ABOUT: &str = "a list whose first column counts its lines";
/// A step's number and a hole.
const SHORTEST_SOWING_LINE: usize = 2;
/// A step's number and two holes.
const SHORTEST_JUMP_LINE: usize = 3;

pub const SOWINGS: SowingFormat = Format {
    name: NAME,
    about: ABOUT,
    recognises: recognises_sowings,
    read: read_sowings,
};

pub const JUMPS: JumpFormat = Format {
    name: NAME,
    about: ABOUT,
    recognises: |text, given| jump_lines(text, given).is_ok_and(|lines| lines.len() > 1),
    read: read_jumps,
};

/// Two lines of sowings often begin with 1 and 2 by chance. That is enough to put a legal list in
/// doubt, but not to explain away a slip.
fn recognises_sowings(text: &str, given: &Given<mancala::Game>) -> bool {
    match sowing_lines(text, given).map_or(0, |lines| lines.len()) {
        0 | 1 => false,
        2 => (labels::SOWINGS.read)(text, given).is_ok(),
        _ => true,
    }
}

fn read_sowings(text: &str, given: &Given<mancala::Game>) -> Result<MancalaRecord, Fault> {
    let record = sowings::play(text, &sowing_lines(text, given)?, &given.game)?;
    Ok(remarked(record, ABOUT))
}

fn read_jumps(text: &str, given: &Given<pegs::Position>) -> Result<PegRecord, Fault> {
    let record = jumps::play(text, &jump_lines(text, given)?.concat(), given.game)?;
    Ok(remarked(record, ABOUT))
}

fn sowing_lines<'a>(text: &'a str, given: &Given<mancala::Game>) -> Result<Vec<Line<'a>>, Fault> {
    let lines = sowings::lines(text, given, labels::label)?;
    without_first_column(text, lines, SHORTEST_SOWING_LINE)
}

fn jump_lines<'a>(text: &'a str, given: &Given<pegs::Position>) -> Result<Vec<Line<'a>>, Fault> {
    let lines = jumps::lines(text, given, labels::number_or_square)?;
    without_first_column(text, lines, SHORTEST_JUMP_LINE)
}

fn without_first_column<'a>(
    text: &str,
    mut lines: Vec<Line<'a>>,
    shortest: usize,
) -> Result<Vec<Line<'a>>, Fault> {
    for (number, line) in (1..).zip(&mut lines) {
        let first = line[0];
        if first.number() != Some(number) || line.len() < shortest || jumps::is_link(&line[1]) {
            let cause = format!("the line is not the step number {number} and then a move");
            return Err(Fault::at(text, first.start, cause));
        }
        line.remove(0);
    }
    Ok(lines)
}
