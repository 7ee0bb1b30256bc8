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
    // The column and the line of each stop, in sowing order from Player 1's first hole.
    let spots: &[(usize, usize)] = match board {
        mancala::Board::Cross => &[
            (1, 4),
            (2, 3),
            (3, 2),
            (4, 1),
            (5, 0),
            (6, 2),
            (5, 4),
            (4, 3),
            (3, 2),
            (2, 1),
            (1, 0),
            (0, 2),
        ],
        mancala::Board::Kalah => &[
            (1, 2),
            (2, 2),
            (3, 2),
            (4, 2),
            (5, 2),
            (6, 2),
            (7, 1),
            (6, 0),
            (5, 0),
            (4, 0),
            (3, 0),
            (2, 0),
            (1, 0),
            (0, 1),
        ],
    };
    let stops =
        Player::BOTH.into_iter().flat_map(|side| board.row(side).chain([board.end_zone(side)]));
    let mut placed: Vec<_> = spots.iter().zip(stops).collect();
    placed.sort_by_key(|&(spot, _)| spot);
    placed.dedup_by_key(|&mut (spot, _)| spot);

    let mut rows = vec![String::new(); spots[0].1 + 1];
    for (&(x, y), stop) in placed {
        put(&mut rows[y], x * width, &mark(stop), width);
    }
    trimmed(rows)
}

fn put(line: &mut String, column: usize, text: &str, width: usize) {
    let room = (column + width).saturating_sub(line.chars().count());
    line.push_str(&format!("{text:>room$}"));
}

fn trimmed(rows: Vec<String>) -> Vec<String> {
    let indent = rows.iter().filter_map(|row| row.find(|c| c != ' ')).min().unwrap_or(0);
    rows.iter().map(|row| row.get(indent..).unwrap_or_default().to_owned()).collect()
}
