//! On two rows, numbers that run on round the board. Programs count from 0 or from 1, and may give
//! Player 1's end zone a number too. These are all the same four sowings:
//!
//! ```text
//! 3 6 8 7     1-12
//! 3 6 9 8     1-13
//! 2 5 7 6     0-11
//! 2 5 8 7     0-12
//! ```
//!
//! A list seldom shows which it is. All four recognise it, so that it is read only if just one of
//! them makes it legal.

use super::layout::Token;
use super::naming::{Name, remarked};
use super::{SowingFormat, sowings};
use crate::formats::{Fault, Format, Given, MancalaRecord};
use crate::mancala::{Board, Game, Player};

pub const ONE_TO_TWELVE: SowingFormat =
    format::<1, 0>("1-12", "a list with holes 1 to 6 and 7 to 12");
pub const ONE_TO_THIRTEEN: SowingFormat =
    format::<1, 1>("1-13", "a list with holes 1 to 6 and 8 to 13");
pub const ZERO_TO_ELEVEN: SowingFormat =
    format::<0, 0>("0-11", "a list with holes 0 to 5 and 6 to 11");
pub const ZERO_TO_TWELVE: SowingFormat =
    format::<0, 1>("0-12", "a list with holes 0 to 5 and 7 to 12");

/// Player 1's row begins with the number `FIRST`, and `SKIPPED` numbers lie between the rows.
const fn format<const FIRST: u32, const SKIPPED: u32>(
    name: &'static str,
    about: &'static str,
) -> SowingFormat {
    Format {
        name,
        about,
        recognises: |text, given| sowings::shows(text, given, numbers::<FIRST, SKIPPED>),
        read: read::<FIRST, SKIPPED>,
    }
}

fn read<const FIRST: u32, const SKIPPED: u32>(
    text: &str,
    given: &Given<Game>,
) -> Result<MancalaRecord, Fault> {
    let record = sowings::read(text, given, numbers::<FIRST, SKIPPED>)?;
    let board = given.game.position().board();
    let one = row(board, Player::One, FIRST, SKIPPED);
    let two = row(board, Player::Two, FIRST, SKIPPED);
    let about = format!(
        "a list with holes {} to {} and {} to {}",
        one.start,
        one.end - 1,
        two.start,
        two.end - 1
    );
    Ok(remarked(record, &about))
}

fn numbers<const FIRST: u32, const SKIPPED: u32>(board: Board, token: &Token) -> Vec<Name> {
    if board.rules().layout.shares_holes {
        return Vec::new();
    }
    let mut names = Vec::new();
    for player in Player::BOTH {
        let row = row(board, player, FIRST, SKIPPED);
        if let Some(number) = token.number()
            && row.contains(&number)
        {
            names.push(Name {
                number: number - row.start + 1,
                owner: Some(player),
            });
        }
    }
    names
}

/// The numbers of a player's holes.
fn row(board: Board, player: Player, first: u32, skipped: u32) -> std::ops::Range<u32> {
    let length = board.holes().count() as u32;
    let start = match player {
        Player::One => first,
        Player::Two => first + length + skipped,
    };
    start..start + length
}
