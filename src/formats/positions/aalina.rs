//! A position as the Oware engine Aalina writes it: South's holes, North's, the captures of each,
//! and `S` or `N` for who is to move. South is Player 1.
//!
//! ```text
//! 0-10-2-1-1-2-0-9-2-10-2-2-5-2-N
//! ```

use super::lines::{count, lines, only_line};
use super::{Counts, Expected, player_lettered};
use crate::formats::{Fault, Format};
use crate::mancala::{Board, Player, Position};

pub const FORMAT: Format<Expected, Counts> = Format {
    name: "aalina",
    about: "Aalina's position",
    recognises: |text, _| lines(text).first().is_some_and(|line| starts(line.text)),
    read,
};

const ROW_LENGTH: usize = 6;
const SHAPE: &str = "Aalina's position is 12 holes, 2 scores and S or N, joined by dashes";

/// Whether a line starts with counts joined by dashes, and then a letter for who is to move.
pub fn starts(line: &str) -> bool {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    let Some((counts, mover)) = first_word.rsplit_once('-') else {
        return false;
    };
    let is_counts = counts.chars().all(|c| c.is_ascii_digit() || c == '-');
    is_counts && counts.contains('-') && player_lettered(mover).is_some()
}

fn read(text: &str, expected: &Expected) -> Result<Counts, Fault> {
    let line = only_line(text)?;
    if line.text.to_lowercase().split_whitespace().nth(1) == Some("moves") {
        return Err(line.fault("this position has moves after it; give it to --moves or --file"));
    }
    // The counts mean the same on any board of two rows of six.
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
    let fields: Result<Vec<_>, _> = fields.split('-').map(count).collect();
    let fields = fields?;
    let Some((holes, &[south, north])) = fields.split_at_checked(2 * ROW_LENGTH) else {
        return Err(SHAPE.to_owned());
    };
    let (south_row, north_row) = holes.split_at(ROW_LENGTH);
    let expected = Expected {
        board,
        is_board_named: true,
    };
    Ok(Counts {
        end_zones: Some([south, north]),
        to_move: Some(to_move),
        ..expected.fit([south_row.to_vec(), north_row.to_vec()])?
    })
}

/// Reads the start of a record.
pub fn oware(text: &str) -> Result<Position, String> {
    let counts = counts(text, Board::Oware)?;
    counts.position().map_err(|why| why.to_string())
}

pub fn written(position: &Position) -> String {
    let holes = Player::BOTH
        .into_iter()
        .flat_map(|player| position.row(player));
    let scores = Player::BOTH.map(|player| position.end_zone(player));
    let counts: Vec<_> = holes.chain(scores).map(|count| count.to_string()).collect();
    let mover = match position.to_move() {
        Some(Player::Two) => 'N',
        _ => 'S',
    };
    format!("{}-{mover}", counts.join("-"))
}
