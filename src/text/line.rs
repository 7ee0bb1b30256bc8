//! What is said where there is no screen to look at: headings, lists and choices.

use std::fmt::Display;

use super::menu::Caption;
use super::words::{joined, list};
use super::{Note, Tone, Wording};
use crate::game::{Game, Label, Seat, Variant};
use crate::visible::printable;

pub const GREETING: &str = "Type help for the rules and commands.";
pub const TYPE_AN_ENTRY: &str = "Type a number from the list, or one of these:";
pub const TYPE_A_HOLE: &str = "Type a hole such as 3, or one of these:";
pub const TYPE_A_JUMP: &str = "Type a hole such as 3, a jump such as 4 1, or one of these:";
pub const AFTER_THE_PHONE: &str = "Then press Enter, or type the holes that you sowed instead.";
pub const EDITING: &str = "Type holes or ranges to put pegs in or take them out, or fill, clear, invert, finish or pattern; and done to play.";
pub const EDITING_PATTERN: &str = "Type holes or ranges to add to the pattern or take out of it; then pattern to go back to the pegs, or done to play.";

pub const MISSED: &str = "Type another move, or retry, answer, skip or back.";
pub const PRACTISE_OR_BACK: &str = "Type practise to work on your commonest mistake, or back.";
pub const BACK: &str = "Type back.";
pub const BACK_TO_STOP: &str = "Type back to stop.";
pub const RETRY_OR_BACK: &str = "Type retry or back.";
pub const SOLVED: &str = "Type next or back.";
pub const SOLVED_PUZZLE: &str = "Type next, share or back.";
pub const REVIEWING: &str =
    "Type next, prev, go 5, mistake, why, retry or back, or a move to try it.";

pub const NO_MOVES: &str = "No moves yet.";

/// `Mancala on the Cross.`
pub fn board_heading(variant: Variant) -> String {
    format!("{} on {}.", variant.game_name(), variant.phrase())
}

/// `Mancala on the Cross, against Classic.`
pub fn game_heading<R: Wording>(game: &Game<R>) -> String {
    let variant = game.variant();
    let goal = match R::special_goal(game) {
        Some(goal) => format!(", to {goal}"),
        None => String::new(),
    };
    format!(
        "{} on {}, {}{goal}.",
        variant.game_name(),
        variant.phrase(),
        R::setting(game)
    )
}

pub fn marked(holes: impl IntoIterator<Item = impl Display>) -> String {
    format!("The marked pegs: {}.", list(holes, "and"))
}

/// An entry of a list, without its explanation.
pub fn entry(label: Label, caption: &Caption) -> String {
    match caption.detail.as_str() {
        "" => format!("{label:>2}. {}.", caption.name),
        detail => format!("{label:>2}. {}: {detail}.", caption.name),
    }
}

pub fn explained_entry(label: Label, caption: &Caption) -> String {
    format!("{} {}", entry(label, caption), caption.about.full())
}

pub fn how_to_change_opponent() -> Note {
    let opponents = joined(Seat::named().map(Seat::id), ", ");
    Tone::Plain.say(format!(
        "On the Cross. For another opponent, type {opponents}, or level 1 to level 10."
    ))
}

pub fn choose(choices: impl IntoIterator<Item = impl Display>) -> String {
    format!("Choose {}.", list(choices, "or"))
}

pub fn choose_up_to(highest: u32) -> String {
    format!("Choose 1 to {highest}, or 0.")
}

pub fn choose_hole(highest: u32) -> String {
    format!("Choose a hole from 1 to {highest}.")
}

pub fn type_one_of<'a>(words: impl Iterator<Item = &'a str>) -> String {
    format!("Type {}.", list(words, "or"))
}

pub fn not_understood(typed: &str) -> Note {
    Tone::Bad.say(format!(
        "\"{}\" is not a move or a command; help lists those.",
        printable(typed, 30)
    ))
}

pub fn no_cursor(key: &str) -> Note {
    Tone::Bad.say(format!(
        "The key {key} moves the cursor, and there is none here."
    ))
}

pub fn nothing_open() -> Note {
    Tone::Bad.say("There is nothing to go back from.")
}

pub fn too_long() -> Note {
    Tone::Bad.say("That line is longer than 64 KiB.")
}

pub fn moves<R: Wording>(game: &Game<R>) -> Vec<String> {
    let mut lines = Vec::new();
    for ply in game.history().plies() {
        lines.push(format!(
            "{}. {}",
            ply.index + 1,
            R::list_entry(game, &ply.played).full()
        ));
    }
    if lines.is_empty() {
        lines.push(NO_MOVES.to_owned());
    }
    lines
}
