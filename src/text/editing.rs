//! What the editor asks.

use super::words::{count, joined};
use super::{Note, Tone, names, story};
use crate::game::Seat;
use crate::mancala::{Board, Draft, Opponent, Player, Waypoint};
use crate::pegs;

pub fn placing(board: pegs::Board) -> [Note; 2] {
    [
        Tone::Prompt.say(format!("Place or remove pegs: 1 to {}.", board.size())),
        Tone::Plain
            .say("When the board is ready, e plays it; f sets a finishing hole.")
            .or("Then e plays it; f sets a finishing hole.")
            .or("Then e plays it."),
    ]
}

/// For a count, or with no waypoint for who is to move.
pub fn question(board: Board, waypoint: Option<Waypoint>, opponent: Opponent) -> Note {
    let Some(waypoint) = waypoint else {
        let [one, two] = Player::BOTH.map(|player| Seat::of(player, Some(opponent)));
        return Tone::Prompt
            .say(format!(
                "Who is to move? 1 for {}, or 2 for {}.",
                one.mention(),
                two.mention()
            ))
            .or(format!(
                "Who is to move? 1 {}, 2 {}.",
                one.short_name(),
                two.short_name()
            ));
    };
    let place = story::place(board, waypoint, Some(opponent));
    Tone::Prompt
        .say(format!("How many marbles are in {place}?"))
        .or(format!("Marbles in {place}?"))
}

pub fn how(is_long: bool, is_end_zone: bool) -> Note {
    let (full, brief) = match is_end_zone {
        _ if is_long => ("Type its two digits.", "Type its two digits."),
        true => (
            "Type the count, and Enter after a single digit. Backspace goes back.",
            "Type the count; Enter after one digit.",
        ),
        false => (
            "Type the count. For 10 or more, type + first, as in +12. Backspace goes back.",
            "Type the count; +12 for twelve.",
        ),
    };
    Tone::Plain.say(full).or(brief)
}

/// Who would move first, and against whom.
pub fn sides(draft: &Draft, opponent: Opponent) -> Note {
    let mover = Seat::of(draft.mover(), Some(opponent));
    let turn = format!("{} {} to move", mover.name(), mover.verb("are", "is"));
    let rival = names::against(opponent);
    match opponent {
        Opponent::Human => Tone::Plain
            .say(format!("{turn}, and you enter both sides' moves."))
            .or(format!("{turn}; you enter both.")),
        _ => Tone::Plain
            .say(format!(
                "{turn}, with {} as the computer. For a friend instead, press o.",
                names::opponent(opponent)
            ))
            .or(format!("{turn}; the game is {rival}."))
            .or(format!("{turn}.")),
    }
}

pub fn total(draft: &Draft) -> String {
    count(draft.total(), "marble")
}

/// The question where whole lines are typed. The first says what else may be.
pub fn typed_question(board: Board, waypoint: Option<Waypoint>, opponent: Opponent) -> String {
    let question = question(board, waypoint, opponent).full().to_owned();
    if waypoint != board.waypoints().next() {
        return question;
    }
    let row = joined(
        board.row(Player::One).map(|_| board.rules().usual_marbles),
        " ",
    );
    format!(
        "Type a count at a time, or both rows in sowing order, as in {row} / {row}.\n\
         Type friend to enter both sides' moves, done to play, or back.\n{question}"
    )
}
