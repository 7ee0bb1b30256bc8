//! What to do now.

use super::words::{count, joined, list};
use super::{Note, Tone, story};
use crate::game::{Game, Label, Move, Position, Seat};
use crate::mancala::{Ending, IllegalSowing};
use crate::pegs::{self, Jump};

/// For a person who is to move.
pub fn turn(game: &Game) -> Note {
    let turn = match game.now().to_move().map(|player| game.seat(player)) {
        Some(seat @ Seat::Person(_)) => format!("Your turn, {}", seat.name()),
        _ => "Your turn".to_owned(),
    };
    let mut holes: Vec<_> = game
        .now()
        .legal_moves()
        .into_iter()
        .map(Move::origin)
        .collect();
    holes.dedup();
    let (listed, tight) = (list(&holes, "or"), list(&holes, "or").replace(',', ""));
    match game.now() {
        Position::Mancala(_) => Tone::Prompt
            .say(format!("{turn}: {listed}."))
            .or(format!("{turn}: {tight}."))
            .or(format!(
                "{turn}: {}{}",
                joined(&holes, " "),
                if holes.len() < 10 { "." } else { "" }
            )),
        Position::Pegs(_) => Tone::Prompt
            .say(format!("{turn}. Pick a peg to jump: {listed}."))
            .or(format!("Pick a peg to jump: {tight}."))
            .or("Pick a peg to jump."),
    }
}

/// The same, where a whole move is typed at once.
pub fn typed_turn(game: &Game) -> Note {
    match game.now() {
        Position::Mancala(_) => turn(game),
        position => Tone::Prompt.say(format!(
            "Your turn: {}.",
            list(position.legal_moves(), "or")
        )),
    }
}

pub fn landing(position: &pegs::Position, peg: pegs::Hole) -> Note {
    let holes = list(position.jumps_from(peg).map(Jump::to), "or");
    Tone::Prompt
        .say(format!(
            "Peg {peg} is picked up. It can land in hole {holes}."
        ))
        .or(format!("Peg {peg} can land in hole {holes}."))
}

pub fn thinking() -> Note {
    Tone::Prompt.say("Computer is thinking…")
}

/// What sowing a hole would do.
pub fn preview(game: &Game, label: Label) -> Option<Note> {
    let now = game.history.mancala()?;
    let sowing = match now.sow(now.position().board().hole(label.0).ok()?) {
        Err(IllegalSowing::Starves(hole)) => {
            return Some(Tone::Plain.say(format!("Hole {hole} would not feed the empty row.")));
        }
        sowing => sowing.ok()?,
    };
    let [own, other] = [sowing.player, sowing.player.other()].map(|it| sowing.after.end_zone(it));
    let hole = sowing.hole;
    let say = |text: String| Tone::Plain.say(text);
    Some(match sowing.captured {
        _ if sowing.ending.is_some() => {
            let result = match sowing.after.lead(sowing.player) {
                ..0 => "behind",
                0 => "level",
                1.. => "ahead",
            };
            let how = if sowing.ending == Some(Ending::Repetition) {
                "repeats a position, and "
            } else {
                ""
            };
            say(format!(
                "Hole {hole} {how}ends the game with you {result}, {own} to {other}."
            ))
            .or(format!("Hole {hole} ends the game, {own} to {other}."))
        }
        _ if sowing.links > 0 => {
            let (banked, again) = (
                sowing.banked,
                if sowing.extra_turn() {
                    ", and goes again"
                } else {
                    ""
                },
            );
            say(format!(
                "Hole {hole} starts a chain that banks {banked}{again}."
            ))
            .or(format!("Hole {hole} banks {banked}{again}."))
        }
        _ if sowing.is_grand_slam => say(format!(
            "Hole {hole} is a grand slam, which captures nothing."
        ))
        .or(format!("Hole {hole}: a grand slam.")),
        _ if sowing.extra_turn() => say(format!("Hole {hole} earns you another turn."))
            .or(format!("Hole {hole}: another turn.")),
        0 => {
            let place = story::landing(game, &sowing);
            say(format!("Hole {hole}'s last marble falls in {place}."))
        }
        marbles => say(format!(
            "Hole {hole} captures {}.",
            count(marbles, "marble")
        ))
        .or(format!("Hole {hole} captures {marbles}.")),
    })
}

pub fn empty_hole(full: &pegs::Position, hopeless: &[pegs::Hole]) -> Vec<Note> {
    let (board, usual) = (full.board(), full.board().suggested_hole());
    let remark = match full.finish() {
        Some(hole) => Some(format!("The last peg must end in hole {hole}.")),
        None => (!board.is_custom() && !hopeless.contains(&usual))
            .then(|| format!("Hole {usual} is the usual start.")),
    };
    let question = Tone::Prompt.say(format!("Which hole starts empty? 1 to {}.", board.size()));
    [question]
        .into_iter()
        .chain(remark.map(|it| Tone::Plain.say(it)))
        .collect()
}

pub fn finishing_hole(board: pegs::Board) -> Note {
    Tone::Prompt
        .say(format!(
            "Which hole must the last peg end in? 1 to {}, or f for anywhere.",
            board.size()
        ))
        .or("Which hole must the last peg end in?")
}

/// While a first digit waits for a second.
pub fn half_typed(digit: u32, highest: u32, noun: &str) -> Note {
    let (first, last) = (digit * 10, highest.min((digit * 10).saturating_add(9)));
    let longer = format!("0–{} for {first}–{last}", last - first);
    Tone::Pointer.say(format!("Enter for {noun} {digit}, or {longer}"))
}

pub fn dash() -> Note {
    Tone::Pointer
        .say("No dash is needed. Pressing 1 now quits; any other key goes on.")
        .or("No dash is needed; 1 now quits.")
}
