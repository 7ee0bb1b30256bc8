//! Which mark is a peg, and which an empty hole. A drawing has one mark for each.

use super::grid::{Grid, Row};
use crate::formats::Fault;
use crate::visible::printable;

pub const PEGS: &str = "Xx*●1+";
const HOLES: &str = ".·oO0○-_";
const DOTS: &str = ".·";
/// These are holes beside a peg's mark, and pegs beside a dot.
pub const RINGS: &str = "oO";
/// These also draw lines.
pub const DASHES: &str = "-_";

/// The most characters of a cell that a message quotes.
const LONGEST_QUOTE: usize = 12;

pub fn is_mark(character: char) -> bool {
    PEGS.contains(character) || HOLES.contains(character)
}

pub fn is_one_of(marks: &str, symbol: &str) -> bool {
    symbol
        .parse::<char>()
        .is_ok_and(|mark| marks.contains(mark))
}

pub fn is_known(symbol: &str) -> bool {
    symbol.parse().is_ok_and(is_mark)
}

pub fn quoted(symbol: &str) -> String {
    format!("\"{}\"", printable(symbol, LONGEST_QUOTE))
}

/// Whether some symbols count up or down from the start of the digits or of the alphabet, and so
/// can only be labels.
pub fn are_labels(symbols: &[&str]) -> bool {
    const RUNS: [&str; 3] = ["0123456789", "123456789", "abcdefghi"];
    let up = symbols.concat().to_ascii_lowercase();
    let down: String = up.chars().rev().collect();
    let is_run = |run: &&str| run.starts_with(&up) || run.starts_with(&down);
    symbols.len() > 1
        && up.len() == symbols.len()
        && RUNS.iter().any(is_run)
        && !symbols.iter().all(|symbol| is_known(symbol))
}

/// For each mark in order, whether it is a peg. A drawing that is all one mark is a full board.
pub fn pegs(grid: &Grid) -> Result<Vec<bool>, Fault> {
    let used = first_uses(grid)?;
    let is_rings_and_dots = used
        .iter()
        .all(|(symbol, _)| is_one_of(RINGS, symbol) || is_one_of(DOTS, symbol));
    let peg_marks = if is_rings_and_dots { RINGS } else { PEGS };
    let is_peg = |symbol: &str| used.len() == 1 || is_one_of(peg_marks, symbol);

    let has_holes = used.iter().any(|(symbol, _)| !is_peg(symbol));
    for (index, &(symbol, row)) in used.iter().enumerate() {
        // A capital X among small ones is only a matter of typing. O and o often differ in meaning.
        let is_retyped =
            |other: &str| has_holes && is_one_of("Xx", symbol) && is_one_of("Xx", other);
        let is_rival = |other: &&str| is_peg(other) == is_peg(symbol) && !is_retyped(other);
        if let Some(rival) = used[..index].iter().map(|&(other, _)| other).find(is_rival) {
            let kind = if is_peg(symbol) { "pegs" } else { "holes" };
            return Err(row.fault(format!(
                "{rival} and {symbol} both stand for {kind}; draw X for a peg, . for an empty hole \
                 and a space where there is no hole"
            )));
        }
    }
    Ok(grid.symbols().map(is_peg).collect())
}

/// Each different mark, with the first row that has it.
fn first_uses<'g>(grid: &'g Grid) -> Result<Vec<(&'g str, &'g Row<'g>)>, Fault> {
    let mut used = Vec::new();
    for row in grid.rows() {
        for symbol in row.symbols() {
            if !is_known(symbol) {
                return Err(row.fault(format!(
                    "{} is neither a peg (X x * ● 1 +) nor a hole (. · o O 0 ○ - _)",
                    quoted(symbol)
                )));
            }
            if used.iter().all(|&(other, _)| other != symbol) {
                used.push((symbol, row));
            }
        }
    }
    Ok(used)
}
