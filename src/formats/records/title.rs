//! The lines of prose that people put above a record.

use super::tokens;
use crate::formats::positions::aalina;
use crate::formats::prose::is_real_word;

/// The lines of title that a text starts with, and any blank lines and comments among them.
pub fn title(text: &str) -> &str {
    let is_above = |line: &&str| line.trim().is_empty() || is_comment(line) || is_title(line);
    let lines = text.split_inclusive('\n').take_while(is_above);
    &text[..lines.map(str::len).sum()]
}

/// Whether a title has a number or a hole's letter in it, and so may not be only a title.
pub fn may_hold_moves(title: &str) -> bool {
    let mut lines = title.lines().filter(|line| !is_comment(line));
    lines.any(|line| line.contains(char::is_numeric) || words(line).any(is_holes))
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['#', '%'])
}

fn is_title(line: &str) -> bool {
    let is_part_of_record = line.contains(['[', ']', '{', '}'])
        || tokens::starts_with_move_number(line)
        || aalina::starts(line);
    let is_underline = line.trim().chars().all(|c| "=-_".contains(c));
    is_underline || (!is_part_of_record && words(line).any(is_real_word))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
}

fn is_holes(word: &str) -> bool {
    word.chars().all(|c| matches!(c, 'a'..='f' | 'A'..='F'))
}
