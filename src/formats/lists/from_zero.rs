//! Numbers that are one less than our labels.
//!
//! ```text
//! 2 5 1 0
//! 3-0 5-3
//! ```
//!
//! Such a list looks like an ordinary one with a slip or two, so only `--format` chooses this.

use super::layout::Token;
use super::naming::Name;
use super::{JumpFormat, SowingFormat, jumps, sowings};
use crate::formats::Format;

const NAME: &str = "from-0";
const ABOUT: &str = "a list with holes counted from 0";

pub const SOWINGS: SowingFormat = Format {
    name: NAME,
    about: ABOUT,
    recognises: |_, _| false,
    read: |text, given| sowings::read(text, given, one_less),
};

pub const JUMPS: JumpFormat = Format {
    name: NAME,
    about: ABOUT,
    recognises: |_, _| false,
    read: |text, given| jumps::read(text, given, one_less),
};

fn one_less<Board>(_: Board, token: &Token) -> Vec<Name> {
    let ours = token.number().map(|number| number.saturating_add(1));
    Vec::from_iter(ours.map(Name::numbered))
}
