//! A game of Oware as playstrategy.org exports it. The tags may be left out.
//!
//! ```text
//! [Variant "Oware"]
//!
//! 1. f1c2 { [%clk 0:05:00] } 1... a2d1 2. b1f2 *
//! ```
//!
//! A move is the square that is sown, and then the square where its last seed falls. Rank 1 is
//! South's and rank 2 North's. Both run from `a` on South's left, so North's first hole is `f2`.

use super::layout::Page;
use super::replay::{Replay, moves_on, sowings};
use super::result::StatedResult;
use super::syntax::{Sheet, Word};
use super::{AnyRecord, Writer, ogn, pgn, unplayed};
use crate::formats::positions::fen;
use crate::formats::{Fault, Format, Given, MancalaRecord};
use crate::mancala::{Board, Game, Position, Sowing, Waypoint};

pub const FORMAT: Format<Given<Game>, MancalaRecord> = Format {
    name: "playstrategy",
    about: "an Oware record from PlayStrategy",
    recognises: |text, _| is_theirs(&Sheet::opening(text)),
    read,
};

pub(super) const WRITER: Writer = Writer {
    name: FORMAT.name,
    extension: "pgn",
    holds: "Oware from the usual start",
    write,
};

/// The square of each of Oware's holes, in sowing order.
const SQUARES: [&str; 12] = [
    "a1", "b1", "c1", "d1", "e1", "f1", "f2", "e2", "d2", "c2", "b2", "a2",
];

pub(super) fn is_theirs(opening: &Sheet) -> bool {
    let has_their_moves = match moves_on(opening).first() {
        Some(first) => is_two_squares(first),
        None => opening.any_tag("P1").is_some(),
    };
    has_their_moves && !pgn::is_ours(opening)
}

fn is_two_squares(word: &Word) -> bool {
    match word.text.as_bytes() {
        [from, b'1' | b'2', to, b'1' | b'2'] => {
            from.is_ascii_alphabetic() && to.is_ascii_alphabetic()
        }
        _ => false,
    }
}

fn read(text: &str, given: &Given<Game>) -> Result<MancalaRecord, Fault> {
    let sheet = Sheet::read(text)?;
    let mut replay = Replay::new(&sheet, stated_start(&sheet, given)?, given)?;
    let moves = moves_on(&sheet);
    for word in moves {
        sow(&mut replay, word)?;
    }
    sheet.check_numbering(moves, 2)?;
    replay.finish()
}

fn stated_start(sheet: &Sheet, given: &Given<Game>) -> Result<Option<Position>, Fault> {
    let names_oware = unplayed::names_oware(sheet)?;
    if let Some(tag) = sheet.tag("FEN") {
        let start = fen::oware(&tag.value).map_err(|cause| sheet.bad_tag(tag, cause))?;
        return Ok(Some(start));
    }
    let continues_given = !names_oware && given.game.position().board() == Board::Oware;
    if continues_given {
        return Ok(None);
    }
    Ok(Some(ogn::usual_start()))
}

fn sow(replay: &mut Replay, word: &Word) -> Result<(), Fault> {
    let board = Board::Oware;
    let not_a_move = || replay.fault(word, "a move is two squares from a1 to f2, as in f1c2");
    let (from, to) = word.text.split_at_checked(2).ok_or_else(not_a_move)?;
    let from = waypoint_at(from).ok_or_else(not_a_move)?;
    let to = waypoint_at(to).ok_or_else(not_a_move)?;
    let hole = board.hole_at(from).ok_or_else(not_a_move)?;
    match replay.sow_own(word, board.side(from), hole.label().into())? {
        Some(sowing) if sowing.last != to => {
            let cause = format!(
                "its last seed falls on {}, not {}",
                square(sowing.last),
                square(to)
            );
            Err(replay.fault_in_last(word, cause))
        }
        _ => Ok(()),
    }
}

fn squares() -> impl Iterator<Item = (Waypoint, &'static str)> {
    Board::Oware.hole_waypoints().zip(SQUARES)
}

fn waypoint_at(square: &str) -> Option<Waypoint> {
    let found = squares().find(|(_, name)| name.eq_ignore_ascii_case(square));
    found.map(|(waypoint, _)| waypoint)
}

fn square(waypoint: Waypoint) -> &'static str {
    let found = squares().find(|&(other, _)| other == waypoint);
    found.map_or("an end zone", |(_, name)| name)
}

fn write(record: &AnyRecord) -> Option<String> {
    let record = record.oware()?;
    if record.start != ogn::usual_start() {
        return None;
    }
    let sowings = sowings(record);
    let result = match sowings.last().and_then(|last| last.after.outcome()) {
        Some(outcome) => StatedResult::Decided(outcome),
        None => StatedResult::carried_over(record.tags.result.as_deref()),
    };
    let written_move = |sowing: &Sowing| [square(sowing.from), square(sowing.last)].concat();

    let mut page = Page::default();
    page.text_tag("Event", record.tags.event.as_deref());
    page.tag("Site", "?");
    page.text_tag("Date", record.tags.date.as_deref());
    page.text_tag("P1", record.tags.players[0].as_deref());
    page.text_tag("P2", record.tags.players[1].as_deref());
    page.tag("Result", result);
    page.tag("Variant", "Oware");
    page.moves(&Vec::from_iter(sowings.iter().map(written_move)), 2);
    page.end_with(&result.to_string());
    Some(page.with_moves_on_one_line())
}
