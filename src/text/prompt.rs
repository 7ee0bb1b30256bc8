//! What to do now, in any game.

use super::words::joined;
use super::{Name, Note, Tone, Wording};
use crate::game::{Game, Label, Move};

/// `Your turn`, with the player's number where two people play.
pub(super) fn your_turn(name: Name) -> String {
    match name {
        Name::Numbered(_) => format!("Your turn, {}", name.full()),
        Name::Friend => "Enter your friend's turn".to_owned(),
        Name::You | Name::Computer => "Your turn".to_owned(),
    }
}

/// The holes that a move can begin with.
pub(super) fn first_holes<R: Wording>(game: &Game<R>) -> Vec<Label> {
    let moves = game.history().legal_moves();
    let mut holes: Vec<Label> = moves.into_iter().map(Move::first_hole).collect();
    holes.dedup();
    holes
}

pub fn thinking(name: Name) -> Note {
    Tone::Prompt.say(format!("{} is thinking…", name.full()))
}

/// While a first digit waits for a second. `noun` is what the number stands for.
pub fn half_typed(digit: u32, highest: u32, noun: &str) -> Note {
    let first = digit * 10;
    let last = highest.min(first.saturating_add(9));
    let longer = format!("0–{} for {first}–{last}", last - first);
    Tone::Pointer.say(format!("Enter for {noun} {digit}, or {longer}"))
}

pub fn dash() -> Note {
    Tone::Pointer
        .say("No dash is needed. Pressing 1 now quits; any other key goes on.")
        .or("No dash is needed; 1 now quits.")
}

pub fn working_out_turn() -> Note {
    Tone::Prompt.say("Your turn: the coach is thinking…")
}

/// Tells a player who follows a game on a phone all that they are to play now.
pub fn dictated(turn: &[impl Move]) -> Note {
    // In fives, so that the player keeps their place in a long one.
    let in_fives =
        |within, between| joined(turn.chunks(5).map(|five| joined(five, within)), between);
    Tone::Prompt
        .say(format!("Your turn: sow {}.", in_fives(", ", "; ")))
        .or(format!("Your turn: {}", in_fives(" ", ", ")))
}
