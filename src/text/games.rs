//! What is said about a list of games.

use time::Date;

use super::menu::{self, Caption};
use super::words::{count, grouped, joined, list, sentence};
use super::{Note, Tone, names};
use crate::formats::Tags;
use crate::formats::records::StatedResult;
use crate::game::{AnyGame, Label, Player, Variant};
use crate::mancala::Outcome;

pub const TITLE: &str = "Games";
pub const NONE_HERE: &str = "there is no game here";
pub const NOT_SAVED: &str = "that is for your own games, and these are a file's";
pub const NEEDS_NUMBER: &str = "give the game's number too, as in export 3";
pub const NO_MORE: &str = "there are no more games that way";
pub const YES_OR_NO: &str = "Type yes or no.";
pub const SAVED_CHOICES: &str = "Type a game's number; review, share, export or delete and a number; \
    only and a board or a result, or all; next, prev or back.";
pub const ALL_OR_BACK: &str = "Type all or back.";
pub const FILE_CHOICES: &str = "Type a game's number, next or prev.";

/// A line of the player's own list: when, where and against whom, and how it stands.
pub fn saved(game: &AnyGame, date: Option<Date>) -> Caption {
    let day = date.map(short_date).unwrap_or_default();
    let board = game.variant().name();
    let name = match game.seats() {
        Some(seats) => format!("{day}{board}, {}", names::opponent(seats.opponent())),
        None => format!("{day}{board}"),
    };
    if !game.is_over() {
        return Caption {
            name,
            detail: names::progress(game),
            about: menu::resume(game),
        };
    }
    let when = date.map(|date| format!("{date}: ")).unwrap_or_default();
    let setting = format!("{}, {}", game.variant().title(), names::setting(game));
    let mut outcome = names::outcome(game);
    let mut detail = outcome.clone();
    if game.credit().is_by_best_line {
        outcome.push_str(", by the best line");
        detail = "best line".to_owned();
    }
    let about = Tone::Plain
        .say(format!("{when}{setting}: {outcome}."))
        .or(format!("{when}{outcome}."));
    Caption {
        name,
        detail,
        about,
    }
}

/// ` 5 Jan `.
fn short_date(date: Date) -> String {
    format!("{:>2} {:.3} ", date.day(), date.month().to_string())
}

/// A line of a file's list: who played, and how it ended.
pub fn recorded(game: &Result<AnyGame, String>, tags: &Tags) -> Caption {
    let name = players(tags).or_else(|| tags.event.clone());
    let game = match game {
        Ok(game) => game,
        Err(cause) => {
            return Caption {
                name: name.unwrap_or_else(|| "A game".to_owned()),
                detail: "unreadable".to_owned(),
                about: Tone::Bad.say(sentence(cause)),
            };
        }
    };
    let detail = match &tags.result {
        _ if game.is_over() => names::outcome(game),
        Some(result) => result.clone(),
        None => names::progress(game),
    };
    let moves = count(game.moves_played(), "move");
    let brief = format!("{}, {moves}.", game.variant().name());
    let occasion = [&tags.event, &tags.date].into_iter().flatten();
    Caption {
        name: name.unwrap_or_else(|| game.variant().name().to_owned()),
        detail,
        about: Tone::Plain
            .say(joined(occasion.chain([&brief]), ", "))
            .or(brief),
    }
}

/// `Ama v Kofi`, if either is named.
fn players(tags: &Tags) -> Option<String> {
    let [one, two] = tags
        .players
        .each_ref()
        .map(|name| name.as_deref().unwrap_or("?"));
    (tags.players != [None, None]).then(|| format!("{one} v {two}"))
}

/// What to say as a file's game opens in the review.
pub fn introduction(game: &AnyGame, tags: &Tags, remark: Option<&str>) -> Option<Note> {
    let seats = ["Player 1", "Player 2"].into_iter().zip(&tags.players);
    let named = seats.filter_map(|(seat, name)| Some(format!("{seat} is {}.", name.as_ref()?)));
    let result = stated_result(tags).filter(|_| !game.is_over());
    let remark = remark.map(str::to_owned);

    let full = remark.iter().cloned().chain(named).chain(result.clone());
    let pairing = players(tags).map(|pairing| pairing + ".");
    let brief = joined([&remark, &pairing, &result].into_iter().flatten(), " ");
    let briefest = remark.clone().or(result).or(pairing)?;
    Some(Tone::Plain.say(joined(full, " ")).or(brief).or(briefest))
}

/// A game may have been resigned, or lost on time, before the rules ended it.
fn stated_result(tags: &Tags) -> Option<String> {
    let result = match StatedResult::carried_over(tags.result.as_deref()) {
        StatedResult::Decided(Outcome::Won(Player::One)) => "Player 1 won",
        StatedResult::Decided(Outcome::Won(Player::Two)) => "Player 2 won",
        StatedResult::Decided(Outcome::Draw) => "it was drawn",
        StatedResult::Unfinished | StatedResult::Score(_) => return None,
    };
    Some(format!("The record says that {result}."))
}

/// `3 games`, or `3 of 10,000 games`.
pub fn total(shown: usize, all: usize) -> String {
    if shown == all {
        count(all, "game")
    } else {
        format!("{} of {}", grouped(shown as u64), count(all, "game"))
    }
}

pub fn nothing_listed(has_no_games: bool) -> Note {
    Tone::Plain.say(if has_no_games {
        "No game has been played yet."
    } else {
        "No game has that board and result."
    })
}

pub fn how_to_narrow() -> Note {
    Tone::Plain.say("← → narrow the list.")
}

pub fn no_such_filter() -> String {
    let boards = list(
        Variant::all()
            .chain([Variant::Pegs(crate::pegs::Board::ANY_CUSTOM)])
            .map(Variant::id),
        "or",
    );
    format!("only takes unfinished, won, drawn or lost, or a board: {boards}")
}

pub fn confirmation(label: Label, caption: &Caption) -> Note {
    let game = format!("{}, {}", caption.name.trim(), caption.detail);
    Tone::Prompt
        .say(format!(
            "Delete game {label} ({game}) for good? Your records stay as they are."
        ))
        .or(format!("Delete game {label} for good? Your records stay."))
        .or(format!("Delete game {label} for good?"))
}

pub fn confirmation_of_loss(label: Label) -> Note {
    Tone::Prompt
        .say(format!(
            "Game {label} is clearly lost, so it will be rated as a loss. Delete it for good?"
        ))
        .or(format!("Delete game {label}, and rate it as a loss?"))
}

pub fn kept() -> Note {
    Tone::Plain.say("The game is kept.")
}

pub fn deleted() -> Note {
    Tone::Plain.say("The game is deleted.")
}

pub fn exported(path: &str) -> Note {
    Tone::Good.say(format!("Exported to {path}"))
}

pub fn not_exported(cause: &str) -> Note {
    Tone::Bad.say(format!("The game was not exported: {cause}"))
}
