//! The words that people put among their moves.

use super::tokens::Kind;
use crate::mancala::Player;

/// The plain words of a move, and those that this program prints beside one.
pub(super) const PLAIN_WORDS: &str = "and then the of in at move moves moved peg pegs hole holes position pos pit jump jumped sow sows \
    sowed play plays pick picks chooses it row col column goes again extra turn fullest nearest grand slam";
const OVER_WORDS: &str =
    "over jumps jumping take takes taking captures capturing remove removes removing banks";
/// A number before one of these, at the end of a line or a bracket, is no hole.
pub(super) const COUNTED_WORDS: &str = "moves jumps pegs marbles seeds stones";
const MEANINGS: [(&str, Kind); 9] = [
    ("to into onto", Kind::Link),
    ("from", Kind::From),
    (OVER_WORDS, Kind::Over),
    ("up", Kind::Towards(-1, 0)),
    ("down", Kind::Towards(1, 0)),
    ("left", Kind::Towards(0, -1)),
    ("right", Kind::Towards(0, 1)),
    ("you south", Kind::Mover(Player::One)),
    ("computer cpu north", Kind::Mover(Player::Two)),
];

pub(super) fn meaning(word: &str) -> Option<Kind> {
    MEANINGS
        .iter()
        .find(|(words, _)| is_among(words, word))
        .map(|&(_, kind)| kind)
}

pub(super) fn is_among(words: &str, word: &str) -> bool {
    words
        .split(' ')
        .any(|known| known.eq_ignore_ascii_case(word))
}

/// A word, and not letters that may name holes, even with a slip or two among them.
pub(super) fn is_prose(word: &str) -> bool {
    let is_cased_as_word = !word.chars().skip(1).any(char::is_uppercase)
        || !word.chars().any(char::is_lowercase) && word.len() > 4;
    is_cased_as_word
        && word.chars().count() >= 3
        && word
            .chars()
            .filter(|c| !"abcdefABCDEF".contains(*c))
            .count()
            >= 2
}
