//! Boards as plain text, for the label panel and for whatever prints.

use crate::game::{Position, Seat, Variant};
use crate::mancala::{self, Opponent, Player, Waypoint};
use crate::pegs::{self, Lattice};

/// A peg board with `mark` for each hole, right-aligned in `width` columns.
pub fn pegs(board: pegs::Board, width: usize, mark: impl Fn(pegs::Hole) -> String) -> Vec<String> {
    let marks = board
        .spots()
        .map(|(hole, (x, y))| (usize::from(x) * width / 2 + width, y, mark(hole)));
    lay_out(marks.collect())
}

/// A Mancala board with `mark` for each waypoint, right-aligned in `width` columns. A hole that is two
/// waypoints is marked as the first.
pub fn mancala(
    board: mancala::Board,
    width: usize,
    mark: impl Fn(Waypoint) -> String,
) -> Vec<String> {
    let waypoints = board
        .waypoints()
        .filter(|&waypoint| board.is_first_pass(waypoint));
    let place = |waypoint| {
        let mancala::Coordinates { column: x, row: y } = board.coordinates(waypoint);
        (usize::from(x + 1) * width, y, mark(waypoint))
    };
    lay_out(waypoints.map(place).collect())
}

/// Each mark ends at its column, in its row.
fn lay_out(mut marks: Vec<(usize, u16, String)>) -> Vec<String> {
    marks.sort_unstable();
    let height = marks.iter().map(|&(_, y, _)| y + 1).max().unwrap_or(0);
    let mut rows = vec![String::new(); height.into()];
    for (end, y, mark) in marks {
        let row = &mut rows[usize::from(y)];
        let room = end.saturating_sub(row.chars().count());
        row.push_str(&format!("{mark:>room$}"));
    }
    let indent = rows
        .iter()
        .filter_map(|row| row.find(|c| c != ' '))
        .min()
        .unwrap_or(0);
    rows.iter()
        .map(|row| row.get(indent..).unwrap_or_default().trim_end().to_owned())
        .collect()
}

/// Each hole's label, in the board's own shape.
pub fn labels(variant: Variant, opponent: Option<Opponent>) -> Vec<String> {
    match variant {
        Variant::Mancala(board) => mancala_labels(board, opponent),
        // Four columns a label keep staggered rows centred.
        Variant::Pegs(board) => {
            let width = if board.lattice() == Lattice::Square {
                3
            } else {
                4
            };
            pegs(board, width, |hole| hole.to_string())
        }
    }
}

fn mancala_labels(board: mancala::Board, opponent: Option<Opponent>) -> Vec<String> {
    const WIDTH: usize = 17;
    let mancala::Coordinates {
        column: last_column,
        row: middle_row,
    } = board.coordinates(board.end_zone(Player::One));
    let pitch = (WIDTH - 4) / usize::from(last_column - 2);
    let indent = (WIDTH - 1 - pitch * usize::from(last_column - 2)) / 2;
    let place = |waypoint| {
        let mancala::Coordinates { column: x, row: y } = board.coordinates(waypoint);
        let Some(hole) = board.hole_at(waypoint) else {
            let name = Seat::of(board.side(waypoint), opponent)
                .short_name()
                .to_owned();
            return (if x == 0 { name.len() } else { WIDTH }, middle_row, name);
        };
        let end = indent + 1 + pitch * usize::from(x - 1);
        match board.shared_side(waypoint) {
            None => (end, y, hole.to_string()),
            Some(Player::One) => (end + 2, y, format!("{hole}→")),
            Some(Player::Two) => (end - 1, y, format!("←{hole}")),
        }
    };
    lay_out(board.waypoints().map(place).collect())
}

/// A position, with its labels beside it.
pub fn beside_labels(position: &Position, opponent: Option<Opponent>) -> Vec<String> {
    let picture = match position {
        Position::Mancala(position) => mancala(position.board(), 6, |waypoint| {
            let (board, marbles) = (position.board(), position.at(waypoint));
            match board.hole_at(waypoint) {
                Some(_) => format!("({marbles:>2})"),
                None => {
                    format!(
                        "{:>3} {marbles:<2}",
                        Seat::of(board.side(waypoint), opponent).short_name()
                    )
                }
            }
        }),
        Position::Pegs(position) => pegs(position.board(), 4, |hole| {
            if position.has_peg(hole) { "●" } else { "·" }.to_owned()
        }),
    };
    let width = picture
        .iter()
        .map(|line| line.chars().count() + 7)
        .max()
        .unwrap_or(0);
    let rows = picture.iter().zip(labels(position.variant(), opponent));
    rows.map(|(picture, labels)| format!("  {picture:<width$}{labels}"))
        .collect()
}

/// A Mancala position with each label in its hole, and a line that says so.
pub fn labelled(position: &mancala::Position) -> String {
    let board = position.board();
    let lines = mancala(board, 8, |waypoint| {
        let labels = board
            .sharing(waypoint)
            .filter_map(|waypoint| board.hole_at(waypoint));
        match board.hole_at(waypoint) {
            Some(_) => format!(
                "[{}] {:<2}",
                super::words::joined(labels, "/"),
                position.at(waypoint)
            ),
            None => format!(
                "P{}: {:<2}",
                board.side(waypoint).number(),
                position.at(waypoint)
            ),
        }
    });
    let key = "Each [label] is followed by its marbles. P1 and P2 are the end zones.";
    format!("{}\n\n{key}", lines.join("\n"))
}
