//! An Oware position as playstrategy.org writes it: North's row, South's, the score of South and of
//! North, who is to move, and the number of the move.
//!
//! ```text
//! 3S,4S,1S,9S,1S,12S/2S,2,3S,3S,4S 3 3 N 8
//! ```
//!
//! Both rows run from South's left, so North's is listed last hole first. `7S` is seven seeds, and
//! a bare number is that many empty holes.

use super::lines::{count, lines, only_line};
use super::{Counts, Expected, player_lettered};
use crate::formats::{Fault, Format};
use crate::mancala::{Board, Position};

pub const FORMAT: Format<Expected, Counts> = Format {
    name: "fen",
    about: "PlayStrategy's FEN",
    recognises,
    read,
};

pub const TOGUZ: &str = "Toguz Kumalak";
pub const BESTEMSHE: &str = "Bestemshe";

const OWARE_SEEDS: u16 = 48;
const LONGEST_ROW: u8 = 9;
const SHAPE: &str = "a FEN is two rows, two scores, S or N, and a move number";

/// Why a game of PlayStrategy's that is not Oware is refused.
pub fn not_played(game: &str) -> String {
    format!("this is a game of {game}, which this version does not play")
}

fn recognises(text: &str, _: &Expected) -> bool {
    lines(text)
        .first()
        .is_some_and(|line| has_rows_and_mover(line.text))
}

fn has_rows_and_mover(line: &str) -> bool {
    let mut fields = line.split_whitespace();
    let has_rows = fields.next().is_some_and(|rows| rows.contains('/'));
    has_rows && fields.any(|field| player_lettered(field).is_some())
}

fn read(text: &str, expected: &Expected) -> Result<Counts, Fault> {
    let line = only_line(text)?;
    let counts = counts(line.text).map_err(|cause| line.fault(cause))?;
    expected
        .on(counts.board)
        .map_err(|cause| line.fault(cause))?;
    Ok(counts)
}

/// Reads the start of a record.
pub fn oware(text: &str) -> Result<Position, String> {
    counts(text)?.position().map_err(|why| why.to_string())
}

fn counts(text: &str) -> Result<Counts, String> {
    let fields: Vec<_> = text.split_whitespace().collect();
    let (rows, south_score, north_score, mover) = match fields[..] {
        [rows, south, north, mover] => (rows, south, north, mover),
        [rows, south, north, mover, number] if number.parse::<u32>().is_ok() => {
            (rows, south, north, mover)
        }
        _ => return Err(SHAPE.to_owned()),
    };
    let (north, south) = rows.split_once('/').ok_or(SHAPE)?;
    let mut north = row(north)?;
    north.reverse();
    let south = row(south)?;
    let mut rows = match (south.len(), north.len()) {
        (6, 6) => [south, north],
        (9, 9) => return Err(not_played(TOGUZ)),
        (5, 5) => return Err(not_played(BESTEMSHE)),
        (south, north) => {
            return Err(format!(
                "Oware has two rows of 6 holes, not of {north} and {south}"
            ));
        }
    };
    let scores = [count(south_score)?, count(north_score)?];
    // At the end of a game the scores may already include the seeds that are still shown.
    if u16::from(scores[0]) + u16::from(scores[1]) == OWARE_SEEDS {
        for row in &mut rows {
            row.fill(0);
        }
    }
    Ok(Counts {
        board: Board::Oware,
        rows,
        end_zones: Some(scores),
        to_move: Some(player_lettered(mover).ok_or(SHAPE)?),
    })
}

fn row(text: &str) -> Result<Vec<u8>, String> {
    let mut holes = Vec::new();
    for cell in text.strip_suffix(',').unwrap_or(text).split(',') {
        if cell.eq_ignore_ascii_case("t") {
            // A t marks a hole that a player has claimed, which happens only in Toguz.
            return Err(not_played(TOGUZ));
        }
        match cell.strip_suffix(['S', 's']) {
            Some(seeds) => holes.push(count(seeds)?),
            None => holes.extend(vec![0; count(cell)?.into()]),
        }
        if holes.len() > LONGEST_ROW.into() {
            return Err("a row is too long; write seven seeds as 7S".to_owned());
        }
    }
    Ok(holes)
}
