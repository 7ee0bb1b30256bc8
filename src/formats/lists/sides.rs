//! On two rows, A to F for Player 1's holes and a to f for Player 2's, each in sowing order.
//!
//! ```text
//! CFba
//! ```

use super::layout::Token;
use super::naming::{self, Name, place_in_alphabet, remarked};
use super::{SowingFormat, sowings};
use crate::formats::Format;
use crate::mancala::{Board, Player};

const ABOUT: &str = "a list with A to F for Player 1's holes, and a to f for Player 2's";

pub const SOWINGS: SowingFormat = Format {
    name: "sides",
    about: ABOUT,
    recognises: |text, given| sowings::shows(text, given, cased_letters),
    read: |text, given| Ok(remarked(sowings::read(text, given, cased_letters)?, ABOUT)),
};

fn cased_letters(board: Board, token: &Token) -> Vec<Name> {
    if board.rules().layout.shares_holes {
        return Vec::new();
    }
    let letters = naming::letters(token).iter();
    let names: Option<_> = letters.map(|&letter| name(board, letter)).collect();
    names.unwrap_or_default()
}

fn name(board: Board, letter: u8) -> Option<Name> {
    let number = place_in_alphabet(letter).filter(|&place| board.hole(place).is_ok())?;
    let owner = if letter.is_ascii_uppercase() {
        Player::One
    } else {
        Player::Two
    };
    Some(Name {
        number,
        owner: Some(owner),
    })
}
