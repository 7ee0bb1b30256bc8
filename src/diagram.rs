//! Boards as plain text, for the label panel and the commands that print.

use crate::mancala::{self, Player, Stop};
use crate::pegs;

/// A peg board with `mark` for each hole, right-aligned in `width` columns.
pub(crate) fn pegs(
    board: pegs::Board,
    width: usize,
    mark: impl Fn(pegs::Hole) -> String,
) -> Vec<String> {
    let mut rows = vec![String::new(); board.extent().0];
    for (hole, (x, y)) in board.spots() {
        put(&mut rows[usize::from(y)], usize::from(x) * width / 2, &mark(hole), width);
    }
    trimmed(rows)
}

/// A Mancala board with `mark` for each stop. The Cross's centre is marked as the stop labelled 3.
pub(crate) fn mancala(
    board: mancala::Board,
    width: usize,
    mark: impl Fn(Stop) -> String,
) -> Vec<String> {
    let row = |player| board.row(player).collect::<Vec<_>>();
    let (one, two) = (row(Player::One), row(Player::Two));
    let (left, right) = (Some(board.end_zone(Player::Two)), Some(board.end_zone(Player::One)));
    let grid: Vec<Vec<Option<Stop>>> = match board {
        mancala::Board::Cross => {
            let arms = |inset: usize, left, right| {
                (0..7)
                    .map(|x| {
                        [left, right].into_iter().zip([inset, 6 - inset]).find(|arm| arm.1 == x)
                    })
                    .map(|arm| arm.map(|arm| arm.0))
                    .collect()
            };
            let middle = vec![left, None, None, Some(one[2]), None, None, right];
            vec![
                arms(1, two[4], one[4]),
                arms(2, two[3], one[3]),
                middle,
                arms(2, one[1], two[1]),
                arms(1, one[0], two[0]),
            ]
        }
        mancala::Board::Kalah => {
            let indented =
                |row: Vec<Stop>| [None].into_iter().chain(row.into_iter().map(Some)).collect();
            let middle = [left].into_iter().chain([None; 6]).chain([right]).collect();
            vec![indented(two.into_iter().rev().collect()), middle, indented(one)]
        }
    };
    let line = |stops: Vec<Option<Stop>>| {
        let mut line = String::new();
        for (x, stop) in stops.into_iter().enumerate() {
            if let Some(stop) = stop {
                put(&mut line, x * width, &mark(stop), width);
            }
        }
        line
    };
    trimmed(grid.into_iter().map(line).collect())
}

fn put(line: &mut String, column: usize, text: &str, width: usize) {
    let room = (column + width).saturating_sub(line.chars().count());
    line.push_str(&format!("{text:>room$}"));
}

fn trimmed(rows: Vec<String>) -> Vec<String> {
    let indent = rows.iter().filter_map(|row| row.find(|c| c != ' ')).min().unwrap_or(0);
    rows.iter().map(|row| row.get(indent..).unwrap_or_default().to_owned()).collect()
}
