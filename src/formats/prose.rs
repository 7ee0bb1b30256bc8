//! Tells the words of a title from runs of letters that may be moves.

/// Whether a word cannot be holes from A to F, such as `CFba`, even with a slip or two in it.
pub fn is_real_word(word: &str) -> bool {
    let is_beyond_f = |letter: &char| !('a'..='f').contains(&letter.to_ascii_lowercase());
    let has_inner_capital = word.chars().skip(1).any(char::is_uppercase);
    let is_mixed = has_inner_capital && word.chars().any(char::is_lowercase);
    word.len() >= 3 && !is_mixed && word.chars().filter(is_beyond_f).count() >= 2
}
