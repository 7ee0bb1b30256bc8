//! What Mancala's editor asks.

use super::place;
use crate::game::{Seat, Seats};
use crate::mancala::{Board, Draft, Player, Waypoint};
use crate::text::words::joined;
use crate::text::{Name, Note, Tone, names};

/// Asks for the count at a waypoint, or with none for the player to move.
pub fn question(board: Board, waypoint: Option<Waypoint>, seats: Seats) -> Note {
    let Some(waypoint) = waypoint else {
        let [one, two] = Player::BOTH.map(|player| Name::of(seats, player));
        return Tone::Prompt
            .say(format!(
                "Who is to move? 1 for {}, or 2 for {}.",
                one.mention(),
                two.mention()
            ))
            .or(format!(
                "Who is to move? 1 {}, 2 {}.",
                one.short(),
                two.short()
            ));
    };
    let place = place(board, waypoint, Name::of(seats, board.side(waypoint)));
    Tone::Prompt
        .say(format!("How many marbles are in {place}?"))
        .or(format!("Marbles in {place}?"))
}

pub fn how_to_type_two_digits() -> Note {
    Tone::Plain.say("Type its two digits.")
}

pub fn how_to_type_an_end_zone() -> Note {
    Tone::Plain
        .say("Type the count, and Enter after a single digit. Backspace goes back.")
        .or("Type the count; Enter after one digit.")
}

pub fn how_to_type_a_hole() -> Note {
    Tone::Plain
        .say("Type the count. For 10 or more, type + first, as in +12. Backspace goes back.")
        .or("Type the count; +12 for twelve.")
}

/// Who would move first, and against whom.
pub fn sides(draft: &Draft, seats: Seats) -> Note {
    let turn = format!(
        "{} to move",
        Name::of(seats, draft.mover()).does("are", "is")
    );
    if seats.opponent() == Seat::Phone {
        return Tone::Plain
            .say("Copy the counts from your phone, where your holes are on the left.")
            .or("Copy the counts from your phone.");
    }
    if seats.opponent() == Seat::Person {
        return Tone::Plain
            .say(format!("{turn}, and you enter both sides' moves."))
            .or(format!("{turn}; you enter both."));
    }
    let computer = names::opponent(seats.opponent());
    Tone::Plain
        .say(format!(
            "{turn}, with {computer} as the computer. For a friend instead, press o."
        ))
        .or(format!("{turn}; the game is {}.", names::against(seats)))
        .or(format!("{turn}."))
}

/// The question, where whole lines are typed. The first one also says what else may be typed.
pub fn typed_question(board: Board, waypoint: Option<Waypoint>, seats: Seats) -> String {
    let question = question(board, waypoint, seats).full().to_owned();
    if waypoint != board.waypoints().next() {
        return question;
    }
    let usual_row = board.row(Player::One).map(|_| board.rules().usual_marbles);
    let row = joined(usual_row, " ");
    let tuzdyk = if board.rules().has_tuzdyks {
        "For a hole that is a tuzdyk, type tuzdyk in place of its count.\n"
    } else {
        ""
    };
    format!(
        "Type a count at a time, or both rows in sowing order, as in {row} / {row}.\n\
         {tuzdyk}Type friend to enter both sides' moves, done to play, or back.\n{question}"
    )
}
