//! Our own form: Player 1's row, then Player 2's, each in sowing order.
//!
//! ```text
//! 4 4 0 5 5 5 / 4 4 4 4 4 4
//! ```
//!
//! The rows may also run together, or stand in brackets or on a line each. Rows on a line each may
//! be a board [as it is seen](super::as_seen) too, and then `--format` has to say which.

use super::lines::{Line, counts, lines, no_counts};
use super::{Counts, Expected, aalina, as_seen, fen, json};
use crate::formats::{Fault, Format};

pub const FORMAT: Format<Expected, Counts> = Format {
    name: "rows",
    about: "Player 1's row and then Player 2's, in sowing order",
    recognises,
    read,
};

/// Recognises anything that does not show the marks of another format.
fn recognises(text: &str, expected: &Expected) -> bool {
    let others = [json::FORMAT, aalina::FORMAT, fen::FORMAT];
    let is_another = others
        .iter()
        .any(|other| (other.recognises)(text, expected));
    !is_another && !as_seen::has_end_zones(text)
}

fn read(text: &str, expected: &Expected) -> Result<Counts, Fault> {
    let lines = lines(text);
    let last = lines.last().ok_or_else(|| no_counts(text))?;
    let mut groups = Vec::new();
    for line in &lines {
        groups.push(counts(&line.text.replace('/', " ")).map_err(|cause| line.fault(cause))?);
    }
    groups.retain(|group| !group.is_empty());

    let rows = if lines.iter().any(|line| line.text.contains('/')) {
        let texts: Vec<_> = lines.iter().map(|line| line.text).collect();
        either_side_of_slash(&texts.join(" "))
    } else if let [line] = &lines[..] {
        two_rows(groups_on(line)?, expected)
    } else {
        two_rows(groups, expected)
    };
    rows.and_then(|rows| expected.fit(rows))
        .map_err(|cause| last.fault(cause))
}

pub fn either_side_of_slash(text: &str) -> Result<[Vec<u8>; 2], String> {
    match text.split('/').collect::<Vec<_>>()[..] {
        [one, two] => Ok([counts(one)?, counts(two)?]),
        _ => Err("give two rows, with one / between them".to_owned()),
    }
}

/// The counts on a line, in the groups that bars, semicolons or brackets set apart.
fn groups_on(line: &Line) -> Result<Vec<Vec<u8>>, Fault> {
    let groups = line.text.split(['|', ';', ']', ')']).map(counts);
    let groups: Result<Vec<_>, _> = groups.collect();
    let mut groups = groups.map_err(|cause| line.fault(cause))?;
    groups.retain(|group| !group.is_empty());
    Ok(groups)
}

/// Two groups are the rows. So are the halves of one group, or of counts that each stand alone.
fn two_rows(groups: Vec<Vec<u8>>, expected: &Expected) -> Result<[Vec<u8>; 2], String> {
    let groups = match <[_; 2]>::try_from(groups) {
        Ok(rows) => return Ok(rows),
        Err(groups) => groups,
    };
    let length = expected.row_length();
    let all = groups.concat();
    if all.len() != 2 * length {
        return Err(expected.with_hint(format!(
            "{} needs two rows of {length} counts, without the end zones, and that is {} in all",
            expected.board.rules().phrase,
            all.len()
        )));
    }
    if groups.len() != 1 && groups.len() != all.len() {
        let found = groups.len();
        return Err(format!(
            "these counts are in {found} groups, not in two rows"
        ));
    }
    Ok([all[..length].to_vec(), all[length..].to_vec()])
}
