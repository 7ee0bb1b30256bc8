//! A table whose header names its columns, in any order.
//!
//! ```text
//! player,hole        | Step | From | To |
//! 1,3                |------|------|----|
//! 1,6                | 1    | 4    | 1  |
//! ```

use super::{Kind, Line, Token, fault_in};
use crate::formats::Fault;
use crate::formats::lists::words::Words;

/// The columns are listed in the order in which a move is said.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Step,
    Player,
    /// A whole move: a hole to sow, or the likes of `4-1`.
    Move,
    From,
    Over,
    To,
}

const HEADS: [(Words, Column); 6] = [
    (
        &["step", "turn", "ply", "number", "no", "n", "index"],
        Column::Step,
    ),
    (&["player", "side"], Column::Player),
    (&["hole", "pit", "house", "move", "jump"], Column::Move),
    (&["from", "start"], Column::From),
    (&["over", "jumped"], Column::Over),
    (&["to", "end"], Column::To),
];

/// A column with one of these heads holds only part of each move.
const NEVER_ALONE: Words = &["player", "side", "from", "over", "to"];

/// The columns, if one of the titles is a header. A header that is not understood is refused,
/// since its rows would otherwise read as moves from end to end.
pub(super) fn columns(
    text: &str,
    titles: &[Line],
    rows: &[Line],
) -> Result<Option<Vec<Column>>, Fault> {
    let width = rows.first().map_or(0, |row| cells(row).len());
    let mut unknown = None;
    for title in titles.iter().rev() {
        let heads = cells(title);
        if matches!(heads[..], [[head]] if head.is_among(NEVER_ALONE)) && width == 1 {
            return Err(fault_in(
                text,
                title,
                "heads a table that lacks its other columns",
            ));
        }
        if heads.len() < 2 {
            continue;
        }
        if let Some(columns) = understood(&heads) {
            return Ok(Some(columns));
        }
        let is_ruled_alike = has_separators(title) && has_separators(&rows[0]);
        if heads.len() == width && (is_ruled_alike || heads.iter().any(|head| is_telling(head))) {
            unknown = Some(title);
        }
    }
    let cause =
        "seems to head a table, whose columns can only be step, player, hole, from, over and to";
    match unknown {
        Some(title) => Err(fault_in(text, title, cause)),
        None => Ok(None),
    }
}

/// Whether a head is a word that a title would hardly have, unless it headed a table.
fn is_telling(head: &[Token]) -> bool {
    matches!(
        column(head),
        Some(Column::Step | Column::Player | Column::From)
    )
}

/// Each row as its move would be written in a plain list.
pub(super) fn moves<'a>(
    text: &str,
    columns: &[Column],
    rows: &[Line<'a>],
) -> Result<Vec<Line<'a>>, Fault> {
    let mut lines = Vec::new();
    let mut last_step = None;
    for row in rows {
        let cells = cells_of_width(row, columns.len())
            .ok_or_else(|| fault_in(text, row, "does not have one entry for each column"))?;
        let mut cells: Vec<_> = columns.iter().copied().zip(cells).collect();
        cells.sort_by_key(|&(column, _)| column);
        let mut line = Vec::new();
        for (column, cell) in cells {
            match (column, cell) {
                (Column::Step, _) => {
                    last_step = Some(step(text, cell, last_step)?);
                    continue;
                }
                (Column::Player, [number]) if number.kind == Kind::Number => {
                    line.push(number.implying(Kind::Word, "player"));
                }
                (Column::Over, _) => line.push(cell[0].implying(Kind::Word, "over")),
                (Column::To, _) => line.push(cell[0].implying(Kind::Word, "to")),
                _ => {}
            }
            line.extend(cell);
        }
        lines.push(line);
    }
    Ok(lines)
}

/// Both players' rows may have the same number, but a table that is out of order is no game.
fn step(text: &str, cell: &[Token], last: Option<u32>) -> Result<u32, Fault> {
    let follows =
        |&number: &u32| last.is_none_or(|last| matches!(number.checked_sub(last), Some(0 | 1)));
    let number = match cell {
        [number] => number.number().filter(follows),
        _ => None,
    };
    number.ok_or_else(|| fault_in(text, cell, "is not the next step's number"))
}

fn understood(heads: &[&[Token]]) -> Option<Vec<Column>> {
    let mut columns: Vec<_> = heads
        .iter()
        .map(|head| column(head))
        .collect::<Option<_>>()?;
    // Beside another column of holes, "move" counts the moves.
    let is_holes = |column: &&Column| matches!(column, Column::Move | Column::From);
    if columns.iter().filter(is_holes).count() > 1 && heads[0][0].is_among(&["move", "jump"]) {
        columns[0] = Column::Step;
    }
    let mut sorted = columns.clone();
    sorted.sort_unstable();
    let of_the_move = sorted.strip_prefix(&[Column::Step]).unwrap_or(&sorted);
    let of_the_move = of_the_move
        .strip_prefix(&[Column::Player])
        .unwrap_or(of_the_move);
    let is_one_move = matches!(
        of_the_move,
        [Column::Move] | [Column::From, Column::To] | [Column::From, Column::Over, Column::To]
    );
    is_one_move.then_some(columns)
}

fn column(head: &[Token]) -> Option<Column> {
    let [word] = head else {
        return None;
    };
    let known = HEADS.iter().find(|(words, _)| word.is_among(words));
    known.map(|&(_, column)| column)
}

fn has_separators(line: &[Token]) -> bool {
    line.iter().any(|token| token.kind == Kind::Separator)
}

/// Splits a line at its separators, or else at every token.
fn cells<'a, 'b>(line: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    if !has_separators(line) {
        return line.chunks(1).collect();
    }
    line.split(|token| token.kind == Kind::Separator)
        .filter(|cell| !cell.is_empty())
        .collect()
}

/// Where only spaces part the cells, the last may be a jump such as `4-1`.
fn cells_of_width<'a, 'b>(row: &'b [Token<'a>], width: usize) -> Option<Vec<&'b [Token<'a>]>> {
    let mut cells = cells(row);
    let ends_in_a_jump = row.get(width).is_some_and(|token| token.kind == Kind::Link);
    if ends_in_a_jump && !has_separators(row) {
        cells.truncate(width - 1);
        cells.push(&row[width - 1..]);
    }
    (cells.len() == width).then_some(cells)
}
