//! Our own form of record, which holds the whole start of any game on any board.
//!
//! The tags `Game` and `Board` name the board. The tags of the start, and the moves, depend on the
//! game: see [`mancala`] and [`pegs`].

pub mod mancala;
pub mod pegs;

use super::layout::Page;
use super::syntax::{Sheet, Tag, quoted};
use super::{AnyRecord, Writer};
use crate::formats::{Fault, Tags};

const NAME: &str = "pgn";

pub(super) const WRITER: Writer = Writer {
    name: NAME,
    extension: "pgn",
    holds: "games of Mancala and peg solitaire",
    write: |record| Some(write(record)),
};

/// The tags that a record of either game may have.
const COMMON_TAGS: [&str; 10] = [
    "Game",
    "Board",
    "Event",
    "Site",
    "Date",
    "Round",
    "Player1",
    "Player2",
    "Annotator",
    "Result",
];

fn write(record: &AnyRecord) -> String {
    match record {
        AnyRecord::Mancala(record) => mancala::write(record),
        AnyRecord::Pegs(record) => pegs::write(record),
    }
}

pub(super) fn is_ours(opening: &Sheet) -> bool {
    let has = |name| opening.tag(name).is_some();
    (has("Game") || has("Board")) && !has("Variant")
}

/// Whether the tag `Game` has this value.
pub(super) fn is_of_game(sheet: &Sheet, game: &str) -> bool {
    let tag = sheet.tag("Game");
    tag.is_some_and(|tag| tag.value.eq_ignore_ascii_case(game))
}

/// Checks the tags of a record of `game`, and gives the one that names its board. A tag that is not
/// known is refused, because it may be a misspelt part of the start.
fn board_tag<'a>(sheet: &'a Sheet, game: &str, start_tags: &[&str]) -> Result<&'a Tag<'a>, Fault> {
    if !is_of_game(sheet, game) {
        let cause = format!("this is not a record of {game}, which has the tag [Game \"{game}\"]");
        return Err(sheet.fault_in_start(cause));
    }
    let is_known = |tag: &&Tag| {
        let mut names = COMMON_TAGS.iter().chain(start_tags);
        names.any(|name| name.eq_ignore_ascii_case(tag.name))
    };
    if let Some(tag) = sheet.tags.iter().find(|tag| !is_known(tag)) {
        let cause = format!("a record of {game} has no tag {}", quoted(tag.name));
        return Err(sheet.fault(tag.offset, cause));
    }
    let missing = || sheet.fault_in_start("the tag Board is missing");
    sheet.tag("Board").ok_or_else(missing)
}

/// Reads the value of a tag, if the record has it.
fn value_of<T>(
    sheet: &Sheet,
    name: &str,
    read: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, Fault> {
    let value = |tag: &Tag| read(&tag.value).map_err(|cause| sheet.bad_tag(tag, cause));
    sheet.any_tag(name).map(value).transpose()
}

/// A page with the tags that come before the start.
fn headed(game: &str, board: &str, tags: &Tags) -> Page {
    let mut page = Page::default();
    page.tag("Game", game);
    page.tag("Board", board);
    let described = [
        ("Event", &tags.event),
        ("Date", &tags.date),
        ("Player1", &tags.players[0]),
        ("Player2", &tags.players[1]),
    ];
    for (name, value) in described {
        if value.is_some() {
            page.text_tag(name, value.as_deref());
        }
    }
    page
}

fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(between)
}
