//! The words above and below a list, and a label at its start.
//!
//! ```text
//! Game 1, 2026-01-05
//! Moves: 3 6 2
//! Well played!
//! ```
//!
//! A line is passed over only if it cannot hold a move. So `Marbles: 4` is left to be refused.

use super::{Kind, Line, Moves, Token, fault_in};
use crate::formats::Fault;
use crate::formats::lists::naming::Name;
use crate::formats::lists::words::{DIRECTIONS, MOVING_VERBS, OVER, TO, Words};
use crate::formats::prose::is_real_word;

/// The number straight after one of these is part of a name, as in `Game 1`.
const NUMBERED_THINGS: Words = &["game", "match", "puzzle", "problem", "lesson", "page"];
const NUMBER_WORDS: Words = &[
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];
/// What a label such as `My moves:` is made of.
const LABEL_WORDS: Words = &[
    "a", "the", "my", "our", "best", "winning", "move", "moves", "jumps", "sowings", "solution",
    "line", "list", "sequence", "played", "so", "far",
];
const YEARS: std::ops::Range<u32> = 1900..2100;

/// The titles, and the lines of the list. One line alone is always the list.
pub(super) fn set_apart<'a>(
    text: &str,
    mut lines: Vec<Line<'a>>,
    moves: Moves,
    naming: &dyn Fn(&Token) -> Vec<Name>,
) -> (Vec<Line<'a>>, Vec<Line<'a>>) {
    let is_title = |line: &&Line| {
        is_prose(text, line, naming) && holes_in(text, line, naming) <= harmless_holes(line, moves)
    };
    let is_caption =
        |line: &Line| is_prose(text, line, naming) && holes_in(text, line, naming) == 0;

    let all_but_one = lines.len().saturating_sub(1);
    let titles = lines[..all_but_one].iter().take_while(is_title).count();
    let mut list = lines.split_off(titles);
    while list.len() > 1 && list.last().is_some_and(is_caption) {
        list.pop();
    }
    (lines, list)
}

/// How many holes a title may name. One is too few for a jump, as in "Solution for hole 1".
fn harmless_holes(line: &Line, moves: Moves) -> usize {
    let may_be_a_move = moves == Moves::Sowings || speaks_of_a_jump(line) || is_pair_of_cells(line);
    if may_be_a_move { 0 } else { 1 }
}

/// Takes `Moves:` or `Game 1:` from the start of the list.
pub(super) fn drop_label(text: &str, lines: &mut [Line]) -> Result<(), Fault> {
    let Some((first, others)) = lines.split_first_mut() else {
        return Ok(());
    };
    let Some(colon) = first.iter().position(|token| token.kind == Kind::Colon) else {
        return Ok(());
    };
    let is_label = match &first[..colon] {
        [] => false,
        [thing, number] if thing.is_among(NUMBERED_THINGS) => number.kind == Kind::Number,
        words => words.iter().all(|word| word.is_among(LABEL_WORDS)),
    };
    if !is_label {
        return Ok(());
    }
    let numbers = first[colon..]
        .iter()
        .filter(|token| token.kind == Kind::Number);
    if numbers.count() == 1 && !others.is_empty() {
        let cause = "may be a move or a count; put # before the line, or leave its label out";
        return Err(fault_in(text, first, cause));
    }
    first.drain(..=colon);
    Ok(())
}

/// Whether a line has a real word or a date. One in brackets is a record's tag or comment.
fn is_prose(text: &str, line: &Line, naming: &dyn Fn(&Token) -> Vec<Name>) -> bool {
    let is_word = |token: &Token| {
        token.kind == Kind::Word && is_real_word(token.text) && naming(token).is_empty()
    };
    let has_date = clumps(text, line).any(is_date);
    line[0].kind != Kind::Open && (has_date || line.iter().any(is_word))
}

/// How many things in a line may be holes, in this naming or in another.
fn holes_in(text: &str, line: &Line, naming: &dyn Fn(&Token) -> Vec<Name>) -> usize {
    let tokens: Vec<_> = clumps(text, line)
        .filter(|clump| !is_date(clump) && !is_time(clump))
        .flatten()
        .collect();
    let mut holes = 0;
    for (index, token) in tokens.iter().enumerate() {
        let follows_a_thing = index > 0 && tokens[index - 1].is_among(NUMBERED_THINGS);
        let is_numeric = token.text.contains(char::is_numeric) || token.is_among(NUMBER_WORDS);
        if !(is_numeric && follows_a_thing) {
            holes += naming(token).len().max(usize::from(is_numeric));
        }
    }
    let capitals = tokens.iter().filter(|token| is_lone_capital(token)).count();
    // One may be the word "A" or "I".
    if capitals > 1 {
        holes += capitals;
    }
    holes
}

fn is_lone_capital(token: &Token) -> bool {
    matches!(token.text.as_bytes(), [b'A'..=b'Z'])
}

/// A line with one number and such a word may be a jump with a slip in it.
fn speaks_of_a_jump(line: &Line) -> bool {
    let words = [TO, OVER, DIRECTIONS, MOVING_VERBS, &["from", "jump"]];
    let is_jumping = |token: &Token| words.iter().any(|words| token.is_among(words));
    let is_counted =
        |pair: &[Token]| pair[0].kind == Kind::Number && pair[1].is_among(&["moves", "jumps"]);
    let jumping = line.iter().filter(|token| is_jumping(token)).count();
    let counted = line.windows(2).filter(|pair| is_counted(pair)).count();
    jumping > counted || line.iter().any(|token| token.kind == Kind::Link)
}

/// `inf,1` is a table's row with one entry spoilt.
fn is_pair_of_cells(line: &Line) -> bool {
    matches!(line.as_slice(), [_, between, _] if between.kind == Kind::Separator)
}

/// The runs of tokens that have no space or separator between them.
fn clumps<'a, 'b>(text: &str, line: &'b Line<'a>) -> impl Iterator<Item = &'b [Token<'a>]> {
    let touch = |left: &Token, right: &Token| {
        let is_apart = left.kind == Kind::Separator || right.kind == Kind::Separator;
        !is_apart && text[left.end..right.start].is_empty()
    };
    line.chunk_by(touch)
}

/// `2026`, `2026-01-05` or `5/1/2026`.
fn is_date(clump: &[Token]) -> bool {
    let numbers: Vec<_> = clump.iter().filter_map(Token::number).collect();
    matches!(numbers.len(), 1 | 3) && numbers.iter().any(|number| YEARS.contains(number))
}

/// `14:05` or `9:05:30`, but not the jump `4:1`.
fn is_time(clump: &[Token]) -> bool {
    matches!(clump, [_, colon, minutes, ..] if colon.text == ":" && minutes.text.len() == 2)
        && clump.iter().filter_map(Token::number).count() <= 3
}
