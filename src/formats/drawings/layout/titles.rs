//! Sets aside a title and a caption: lines of words above and below the board.
//!
//! A row that is passed over would leave another board, so any line that could hold a row stays,
//! to be read or refused.

use std::collections::BTreeSet;

use super::Line;
use super::frame::{BARS, is_box_drawing};
use crate::formats::drawings::marks::{DASHES, PEGS, RINGS, is_mark, is_one_of};
use crate::formats::drawings::tatham;

/// The marks that the lines without words use.
type Used = BTreeSet<char>;

/// The lines from the first that may be a row to the last.
pub fn between<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let texts = lines.iter().map(|line| line.text);
    let rows = texts.filter(|text| !has_words(text) && ruled_with(text).is_none());
    let used: Used = rows.flat_map(str::chars).filter(|&c| is_mark(c)).collect();

    // Dashes on one side of a bare board underline nothing and frame nothing.
    let is_ruled_off = [lines.first()?, lines.last()?]
        .iter()
        .all(|it| ruled_with(it.text).is_some());
    let may_be_ruled = is_ruled_off || lines.iter().any(|line| has_words(line.text));
    let is_ornament = |line: &str| match ruled_with(line) {
        Some(dash) if DASHES.contains(dash) => may_be_ruled && has_other_hole_mark(&used, dash),
        other => other.is_some(),
    };
    let may_be_row = |line: &Line| !is_title(line.text, &used) && !is_ornament(line.text);
    let first = lines.iter().position(may_be_row)?;
    let last = lines.iter().rposition(may_be_row)?;

    let touches = |index: usize, other: &Line| {
        other.number.abs_diff(lines[index].number) == 1 && has_words(other.text)
    };
    let mut kept = lines[first..=last].to_vec();
    kept[0].is_beside_words |= lines[..first].last().is_some_and(|it| touches(first, it));
    kept[last - first].is_beside_words |= lines.get(last + 1).is_some_and(|it| touches(last, it));
    Some(kept)
}

/// The runs of letters, digits and marks.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split(|c: char| !c.is_alphanumeric() && !is_mark(c));
    parts.filter(|word| !word.is_empty())
}

pub fn has_words(line: &str) -> bool {
    words(line).any(is_language)
}

/// Whether a word is mostly letters that are no marks, and not one letter over and over. A row with
/// a slip in it is not.
fn is_language(word: &str) -> bool {
    let is_letter = |c: &char| c.is_alphabetic() && !is_mark(*c);
    let letters: Vec<_> = word.chars().filter(is_letter).collect();
    let marks = word
        .chars()
        .filter(|&c| is_mark(c) && !c.is_ascii_digit())
        .count();
    letters.len() >= marks
        && letters
            .iter()
            .any(|it| !it.eq_ignore_ascii_case(&letters[0]))
}

fn is_all_marks(word: &str) -> bool {
    word.chars().all(is_mark)
}

fn is_title(line: &str, used: &Used) -> bool {
    let is_laid_out = line.contains(['[', ']']) || line.contains(BARS) || tatham::is_id(line);
    has_words(line) && !is_laid_out && (!may_hold_a_row(line, used) || is_true_key(line, used))
}

/// Marks are harmless among words only as a number, a dash, or the x of `4 x 4`.
fn may_hold_a_row(line: &str, used: &Used) -> bool {
    /// In a drawing made of digits, more ones and noughts than this may be a row.
    const MOST_DIGITS: usize = 2;
    let words: Vec<_> = words(line).collect();
    let is_number = |index: usize| words.get(index).is_some_and(|it| it.parse::<u32>().is_ok());

    let mut digits = 0;
    for (index, word) in words.iter().enumerate() {
        if !is_all_marks(word) {
            continue;
        }
        let is_times = |index| *word == "x" && is_number(index - 1) && is_number(index + 1);
        let is_dash = *word == "-"
            && words[index + 1..]
                .iter()
                .take(2)
                .any(|it| !is_all_marks(it));
        if index == 0 || !(is_number(index) || is_dash || is_times(index)) {
            return true;
        }
        digits += word.matches(['0', '1']).count();
    }
    used.contains(&'1') && digits > MOST_DIGITS
}

/// Whether a line such as `X = peg, . = empty` gives each mark the meaning that it will be read with.
fn is_true_key(line: &str, used: &Used) -> bool {
    let lower_case = line.to_lowercase();
    let words: Vec<_> = words(&lower_case).collect();
    let are_rings_pegs = !used.iter().any(|&mark| PEGS.contains(mark));
    let is_true = |entry: &[&str]| {
        let says = |start: &str| entry.iter().any(|word| word.starts_with(start));
        let says_peg = says("peg") || says("marble");
        let says_empty = (says("hole") || says("empty")) && !says_peg;
        let is_peg = is_one_of(PEGS, entry[0]) || (are_rings_pegs && is_one_of(RINGS, entry[0]));
        entry[0].chars().count() == 1 && !says("no") && if is_peg { says_peg } else { says_empty }
    };
    let entries = words.chunk_by(|_, next| !is_all_marks(next));
    let explains = line.contains('=') || words.contains(&"is");
    explains && entries.filter(|entry| is_all_marks(entry[0])).all(is_true)
}

/// Whether the board has both its marks without this dash, which then cannot be its empty holes.
fn has_other_hole_mark(used: &Used, dash: char) -> bool {
    used.len() > 1 && !used.contains(&dash)
}

/// The one character of an underline, or of a fence round code.
fn ruled_with(line: &str) -> Option<char> {
    const SHORTEST: usize = 3;
    let line = line.trim();
    let first = line.chars().next()?;
    let can_rule = DASHES.contains(first) || "=~`".contains(first) || is_box_drawing(first);
    let is_ruled = line.chars().all(|c| c == first) && line.chars().count() >= SHORTEST;
    (can_rule && is_ruled).then_some(first)
}
