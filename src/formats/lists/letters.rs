//! Letters for holes, where A is 1. Sowings may run together, and so may the two ends of a jump.
//!
//! ```text
//! cfba
//! D-A, F-D
//! da fd
//! ```

use super::layout::Token;
use super::naming::{self, Name, place_in_alphabet, remarked};
use super::{JumpFormat, SowingFormat, jumps, sowings};
use crate::formats::{Format, Given};
use crate::{mancala, pegs};

const NAME: &str = "letters";
const ABOUT: &str = "a list with letters for holes, where A is 1";

pub const SOWINGS: SowingFormat = Format {
    name: NAME,
    about: ABOUT,
    recognises: recognises_sowings,
    read: |text, given| Ok(remarked(sowings::read(text, given, sowing_letters)?, ABOUT)),
};

pub const JUMPS: JumpFormat = Format {
    name: NAME,
    about: ABOUT,
    recognises: |text, given| jumps::shows(text, given, jump_letters),
    read: |text, given| Ok(remarked(jumps::read(text, given, jump_letters)?, ABOUT)),
};

/// Where both cases occur they tell the players apart, which the format `sides` checks.
fn recognises_sowings(text: &str, given: &Given<mancala::Game>) -> bool {
    let lines = sowings::lines(text, given, sowing_letters).unwrap_or_default();
    let mut names: Vec<_> = lines
        .iter()
        .flatten()
        .filter(|token| token.name.is_some())
        .collect();
    // A run of letters is there once for each of them.
    names.dedup_by_key(|token| token.start);
    let has =
        |is_of_case: fn(char) -> bool| names.iter().any(|token| token.text.contains(is_of_case));
    let has_both_cases = has(char::is_uppercase) && has(char::is_lowercase);
    !has_both_cases && sowings::shows(text, given, sowing_letters)
}

fn sowing_letters(board: mancala::Board, token: &Token) -> Vec<Name> {
    let holes = board.holes().count() as u32;
    let name = |&letter: &u8| {
        let place = place_in_alphabet(letter).filter(|&place| place <= holes);
        place.map(Name::numbered)
    };
    let names: Option<_> = naming::letters(token).iter().map(name).collect();
    names.unwrap_or_default()
}

fn jump_letters(board: pegs::Board, token: &Token) -> Vec<Name> {
    hole_or_jump(board, token, place_in_alphabet)
}

/// One letter is a hole. Two are a jump if the board has room for it, and otherwise a word such as "to".
pub fn hole_or_jump(board: pegs::Board, token: &Token, number: fn(u8) -> Option<u32>) -> Vec<Name> {
    let hole = |letter| board.hole(number(letter)?).ok();
    let ends = |from, to| {
        let jump = board.jump(hole(from)?, hole(to)?).ok()?;
        Some(vec![jump.from(), jump.to()])
    };
    let holes = match *naming::letters(token) {
        _ if jumps::is_link(token) => Vec::new(),
        [letter] => Vec::from_iter(hole(letter)),
        [from, to] => ends(from, to).unwrap_or_default(),
        _ => Vec::new(),
    };
    holes.into_iter().map(Name::from).collect()
}
