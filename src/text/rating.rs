//! What is said of the player's rating.

use super::{Note, Tone};
use crate::game::Variant;
use crate::learn::PlayerRating;
use crate::store::BoardRating;

pub const RATED_BEFORE_DELETING: &str = "The game is clearly lost, so it is rated as a loss.";

/// `1080 (+80)`.
pub fn with_change(rating: &PlayerRating) -> String {
    format!("{} ({:+})", rating.points(), rating.latest_change())
}

pub fn after_game(entry: &BoardRating) -> Note {
    let rating = with_change(&entry.rating);
    let level = entry.even_level().name();
    Tone::Plain
        .say(format!(
            "Your rating is {rating}, so {level} would be an even game."
        ))
        .or(format!("Rating {rating}."))
        .or(rating)
}

/// The same, for the card that shows the result.
pub fn on_card(entry: &BoardRating) -> Note {
    let rating = &entry.rating;
    Tone::Plain
        .say(format!("Rating {}", with_change(rating)))
        .or(format!(
            "Rating {} {:+}",
            rating.points(),
            rating.latest_change()
        ))
        .or(with_change(rating))
}

pub fn after_puzzle(rating: &PlayerRating) -> Note {
    Tone::Plain.say(format!("Your puzzle rating is {}.", with_change(rating)))
}

/// Before help in a game on this board, or before it is left for another.
pub fn warning(variant: Variant) -> Note {
    let board = variant.phrase();
    Tone::Pointer
        .say(format!(
            "Your game on {board} is clearly lost, so that rates it as a loss. Ask again to go ahead."
        ))
        .or("Your game is clearly lost, so that rates it as a loss. Ask again to go ahead.")
}

pub fn conceded(entry: &BoardRating) -> Note {
    let rating = with_change(&entry.rating);
    let board = Variant::Mancala(entry.board).phrase();
    Tone::Plain
        .say(format!(
            "Your unfinished game on {board} was clearly lost, and is rated as a loss. Your rating is {rating}."
        ))
        .or(format!("Rated as a loss: {rating}."))
}

pub fn already_conceded() -> Note {
    Tone::Plain
        .say("It was rated as a loss earlier, and is not rated again.")
        .or("Rated earlier.")
}

pub fn coach_kept_off() -> Note {
    Tone::Plain
        .say("The coach is off: this game is clearly lost, so help would rate it as a loss.")
        .or("The coach is off, to spare your rating.")
}

/// On the way out, of a game on this board.
pub fn left_while_lost(variant: Variant) -> String {
    let board = variant.phrase();
    format!(
        "Your game on {board} is clearly lost. Help, a new game there or deleting it rates it as a loss."
    )
}
