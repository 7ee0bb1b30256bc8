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
        .all(|line| ruled_with(line.text).is_some());
    let may_be_ruled = is_ruled_off || lines.iter().any(|line| has_words(line.text));
    let is_ornament = |line: &str| match ruled_with(line) {
        Some(dash) if DASHES.contains(dash) => may_be_ruled && has_other_hole_mark(&used, dash),
        Some(_) => true,
        None => false,
    };
    let may_be_row = |line: &Line| !is_title(line.text, &used) && !is_ornament(line.text);
    let first = lines.iter().position(may_be_row)?;
    let last = lines.iter().rposition(may_be_row)?;

    let mut kept = lines[first..=last].to_vec();
    if let Some(above) = lines[..first].last() {
        kept[0].is_beside_words |= are_words_beside(above, &lines[first]);
    }
    if let Some(below) = lines.get(last + 1) {
        kept[last - first].is_beside_words |= are_words_beside(below, &lines[last]);
    }
    Some(kept)
}

/// Whether a line has words, and touches a row with no blank line between.
fn are_words_beside(line: &Line, row: &Line) -> bool {
    line.number.abs_diff(row.number) == 1 && has_words(line.text)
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
    let is_varied = letters
        .iter()
        .any(|letter| !letter.eq_ignore_ascii_case(&letters[0]));
    letters.len() >= marks && is_varied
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
    let is_number = |index: usize| {
        words
            .get(index)
            .is_some_and(|word| word.parse::<u32>().is_ok())
    };

    let mut digits = 0;
    for (index, word) in words.iter().enumerate() {
        if !is_all_marks(word) {
            continue;
        }
        if index == 0 {
            return true;
        }
        let mut next_two = words[index + 1..].iter().take(2);
        let is_dash = *word == "-" && next_two.any(|next| !is_all_marks(next));
        let is_times = *word == "x" && is_number(index - 1) && is_number(index + 1);
        if !(is_number(index) || is_dash || is_times) {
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
    let explains = line.contains('=') || words.contains(&"is");
    // An entry is a mark, and the words that follow it.
    let runs = words.chunk_by(|_, next| !is_all_marks(next));
    let mut entries = runs.filter(|run| is_all_marks(run[0]));
    explains && entries.all(|entry| is_true_entry(entry, used))
}

fn is_true_entry(entry: &[&str], used: &Used) -> bool {
    let mark = entry[0];
    let says = |start: &str| entry.iter().any(|word| word.starts_with(start));
    if mark.chars().count() != 1 || says("no") {
        return false;
    }
    let says_peg = says("peg") || says("marble");
    let says_empty = (says("hole") || says("empty")) && !says_peg;
    let are_rings_pegs = !used.iter().any(|&other| PEGS.contains(other));
    let is_peg = is_one_of(PEGS, mark) || (are_rings_pegs && is_one_of(RINGS, mark));
    if is_peg { says_peg } else { says_empty }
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
