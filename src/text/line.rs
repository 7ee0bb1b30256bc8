//! What is said where there is no screen to look at: headings, choices, and positions read out.

use std::fmt::Display;

use super::menu::Caption;
use super::words::{count, joined, list};
use super::{Note, Tone, names, story};
use crate::game::{Game, Label, Position, Seat, Variant};
use crate::mancala::{self, Opponent, Player};
use crate::pegs;
use crate::visible::printable;

pub const GREETING: &str = "Type help for the rules and commands.";
pub const HOW_TO_TYPE: &str =
    "Type a number from the menu, a hole such as 3, a jump such as 4 1, or one of these:";
pub const EDITING: &str = "Type holes or ranges to put pegs in or take them out, or fill, clear, invert or finish; and done to play.";
/// The commands that no key stands for.
pub const COMMANDS: [(&str, &str); 5] = [
    ("board", "show the position or the menu again"),
    ("moves", "list the moves so far"),
    ("next", "in a review or an exercise: go on; prev goes back"),
    ("go 5", "in a review: go to move 5"),
    ("why", "in a review: play out what follows"),
];
pub const MISSED: &str = "Type another move, or retry, answer, skip or back.";
pub const SOLVED: &str = "Type next or back.";
pub const SOLVED_PUZZLE: &str = "Type next, share or back.";
pub const REVIEWING: &str =
    "Type next, prev, go and a number, mistake, why, retry, a move to try, or back.";

/// `Mancala on the Cross, against Classic.`
pub fn heading(variant: Option<Variant>, game: Option<&Game>) -> Option<String> {
    let setting = game
        .map(|game| format!(", {}", names::setting(game)))
        .unwrap_or_default();
    let finish = game
        .and_then(names::finish)
        .map(|it| format!(", to {it}"))
        .unwrap_or_default();
    variant.map(|variant| {
        format!(
            "{} on {}{setting}{finish}.",
            variant.game_name(),
            variant.phrase()
        )
    })
}

pub fn marked(holes: impl IntoIterator<Item = impl Display>) -> String {
    format!("The marked pegs: {}.", list(holes, "and"))
}

pub fn entry(label: Label, caption: &Caption, explains: bool) -> String {
    let detail = if caption.detail.is_empty() {
        String::new()
    } else {
        format!(": {}", caption.detail)
    };
    let about = if explains {
        format!(" {}", caption.about.full())
    } else {
        String::new()
    };
    format!("{label:>2}. {}{detail}.{about}", caption.name)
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

pub fn moves(game: Option<&Game>) -> Vec<String> {
    let Some(game) = game.filter(|game| !game.history.played().is_empty()) else {
        return vec!["No moves yet.".to_owned()];
    };
    let entry = |ply: crate::game::Ply| {
        format!(
            "{}. {}",
            ply.index + 1,
            story::entry(game, ply.event).full()
        )
    };
    game.history.plies().map(entry).collect()
}

/// What the sweep would leave each side, where that decides the game.
pub fn if_swept(position: &Position, opponent: Option<Opponent>) -> Option<String> {
    let Position::Mancala(position) = position else {
        return None;
    };
    let count = |player| {
        format!(
            "{} {}",
            Seat::of(player, opponent).name(),
            position.swept_score(player)
        )
    };
    (position.board().rules().sweep_decides && position.outcome().is_none()).then(|| {
        format!(
            "If it ended now: {}.",
            joined(Player::BOTH.map(count), ", ")
        )
    })
}

/// A position in words, a row at a time.
pub fn rows(position: &Position, opponent: Option<Opponent>) -> Vec<String> {
    match position {
        Position::Mancala(position) => Player::BOTH
            .map(|player| mancala_row(position, player, Seat::of(player, opponent)))
            .into(),
        Position::Pegs(position) => {
            let spots: Vec<_> = position.board().spots().collect();
            let rows = (1..).zip(spots.chunk_by(|a, b| a.1.1 == b.1.1));
            let rows =
                rows.map(|(number, row)| peg_row(position, number, row.iter().map(|spot| spot.0)));
            rows.chain([format!("{}.", count(position.count(), "peg"))])
                .collect()
        }
    }
}

fn mancala_row(position: &mancala::Position, player: Player, seat: Seat) -> String {
    let (board, whose) = (position.board(), seat.possessive());
    let hole = |waypoint| {
        let twin = board
            .sharing(waypoint)
            .last()
            .filter(|&twin| twin != waypoint)
            .and_then(|it| board.hole_at(it));
        let twin = twin
            .map(|twin| format!(", which is also {twin},"))
            .unwrap_or_default();
        Some(format!(
            "hole {}{twin} has {}",
            board.hole_at(waypoint)?,
            position.at(waypoint)
        ))
    };
    let row = match board.rules().layout.shares_holes {
        true => format!("Towards {whose} end zone"),
        false => format!("In {whose} row"),
    };
    let holes = joined(board.row(player).filter_map(hole), ", ");
    format!(
        "{row}: {holes}. In {whose} end zone: {}.",
        position.end_zone(player)
    )
}

fn peg_row(
    position: &pegs::Position,
    number: usize,
    holes: impl Iterator<Item = pegs::Hole>,
) -> String {
    let (pegs, empty): (Vec<_>, Vec<_>) = holes.partition(|&hole| position.has_peg(hole));
    let pegs = match pegs.len() {
        0 => None,
        1 => Some(format!("a peg in {}", pegs[0])),
        _ => Some(format!("pegs in {}", list(pegs, "and"))),
    };
    let empty = (!empty.is_empty()).then(|| format!("{} empty", list(empty, "and")));
    format!(
        "Row {number}: {}.",
        joined(pegs.into_iter().chain(empty), "; ")
    )
}
