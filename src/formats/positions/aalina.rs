//! A position as the Oware engine Aalina writes it: South's holes, North's, the captures of each,
//! and `S` or `N` for who is to move. South is Player 1.
//!
//! ```text
//! 0-10-2-1-1-2-0-9-2-10-2-2-5-2-N
//! ```
//!
//! Our other boards are written in the same way, with as many holes as they have, and `T` for a tuzdyk.

use super::cell::{Cell, marbles_in, tuzdyk_in};
use super::lines::{count, lines, only_line};
use super::{Counts, Expected, player_lettered};
use crate::formats::{Fault, Format};
use crate::mancala::{Board, Hole, Player, Position};

pub const FORMAT: Format<Expected, Counts> = Format {
    name: "aalina",
    about: "Aalina's position",
    recognises: |text, _| lines(text).first().is_some_and(|line| starts(line.text)),
    read,
};

const TUZDYK: &str = "T";
const SHAPE: &str = "such a position is each hole, 2 scores and S or N, joined by dashes";

/// Whether a line starts with counts joined by dashes, and then a letter for who is to move.
pub fn starts(line: &str) -> bool {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    let Some((counts, mover)) = first_word.rsplit_once('-') else {
        return false;
    };
    let is_counts = counts
        .chars()
        .all(|c| c.is_ascii_digit() || c == '-' || TUZDYK.contains(c));
    is_counts && counts.contains('-') && player_lettered(mover).is_some()
}

fn read(text: &str, expected: &Expected) -> Result<Counts, Fault> {
    let line = only_line(text)?;
    if line.text.to_lowercase().split_whitespace().nth(1) == Some("moves") {
        return Err(line.fault("this position has moves after it; give it to --moves or --file"));
    }
    // The counts mean the same on any board with as many holes.
    let board = if expected.is_board_named {
        expected.board
    } else {
        Board::Oware
    };
    counts(line.text, board).map_err(|cause| line.fault(cause))
}

fn counts(text: &str, board: Board) -> Result<Counts, String> {
    let (fields, mover) = text.rsplit_once('-').ok_or(SHAPE)?;
    let to_move = player_lettered(mover).ok_or(SHAPE)?;
    let fields = Vec::from_iter(fields.split('-'));
    let row_length = board.row(Player::One).count();
    let Some((holes, &[south, north])) = fields.split_at_checked(2 * row_length) else {
        return Err(format!(
            "on {}, such a position is {} holes, 2 scores and S or N, joined by dashes",
            board.rules().phrase,
            2 * row_length
        ));
    };
    let cells: Vec<Cell> = holes.iter().copied().map(cell).collect::<Result<_, _>>()?;
    let (south_row, north_row) = cells.split_at(row_length);
    Ok(Counts {
        board,
        rows: [marbles_in(south_row), marbles_in(north_row)],
        end_zones: Some([count(south)?, count(north)?]),
        tuzdyks: [tuzdyk_in(north_row)?, tuzdyk_in(south_row)?],
        to_move: Some(to_move),
    })
}

fn cell(field: &str) -> Result<Cell, String> {
    if field == TUZDYK {
        Ok(Cell::Tuzdyk)
    } else {
        count(field).map(Cell::Marbles)
    }
}

/// Reads a position that is known to be on this board.
pub fn position(text: &str, board: Board) -> Result<Position, String> {
    let counts = counts(text, board)?;
    counts.position().map_err(|why| why.to_string())
}

/// A finished game has `X` for who is to move.
pub fn written(position: &Position) -> String {
    let mut counts = Vec::new();
    for player in Player::BOTH {
        let tuzdyk = position.tuzdyk(player.other()).map(Hole::label);
        for (label, marbles) in (1..).zip(position.row(player)) {
            counts.push(if tuzdyk == Some(label) {
                TUZDYK.to_owned()
            } else {
                marbles.to_string()
            });
        }
    }
    counts.extend(Player::BOTH.map(|player| position.end_zone(player).to_string()));
    let mover = match position.to_move() {
        Some(Player::One) => 'S',
        Some(Player::Two) => 'N',
        None => 'X',
    };
    format!("{}-{mover}", counts.join("-"))
}
