//! What the coach says of a peg position, and of the holes to start from.

use crate::coach::{Advice, Basis, Extent, Proof, Rating};
use crate::game::{Game, Pegs, Value};
use crate::pegs::{Board, Hole};
use crate::text::advice::{guess, unknown};
use crate::text::words::{count, list};
use crate::text::{Note, Phrase, Tone};

/// From this many ways on, a narrow window shows the number by its power of ten.
const VERY_MANY_WAYS: u64 = 1_000_000_000;

pub fn hint(game: &Game<Pegs>, advice: &Advice<Pegs>, basis: Basis) -> Phrase {
    let start = game.start();
    let cannot_win = match start.finish() {
        Some(hole) => format!("cannot finish in hole {hole}"),
        None => "cannot win".to_owned(),
    };
    let last_peg = advice.findings.last_peg;
    let ends_where_it_began =
        start.finish().is_none() && last_peg.is_some() && last_peg == start.first_empty();
    match basis {
        Basis::Proved(_) if ends_where_it_began => Phrase::new(
            "keeps the win, and can end in the hole that started empty",
            "keeps the win",
        ),
        Basis::Proved(proof) => match proof.extent {
            Some(Extent::Ways(_)) => {
                Phrase::new("keeps the win, in the most ways", "keeps the win")
            }
            Some(Extent::PegsLeft(pegs)) => Phrase::new(
                format!(
                    "{cannot_win}, but can end with {}, the fewest possible",
                    count(pegs, "peg")
                ),
                "leaves the fewest pegs",
            ),
            _ => Phrase::new("keeps the win in reach", "keeps the win"),
        },
        Basis::FewestFound(pegs) => Phrase::new(
            format!(
                "{cannot_win}, but can end with {}, the fewest found",
                count(pegs, "peg")
            ),
            "is the best found",
        ),
        Basis::Unsettled(pegs) => Phrase::new(
            format!(
                "begins the best line found, which leaves {}; a win is not ruled out",
                count(pegs, "peg")
            ),
            "is the best found; not proved",
        ),
        _ => guess(),
    }
}

pub fn verdict(subject: &str, proof: Proof) -> Note {
    let text = match (proof.extent, proof.value) {
        (Some(Extent::Ways(ways)), _) => format!("{} to win", count(ways, "way")),
        (Some(Extent::PegsLeft(pegs)), _) => format!("no win; {} at best", count(pegs, "peg")),
        (_, Value::Win) => "it can be won".to_owned(),
        _ => "it cannot be won".to_owned(),
    };
    let note = Tone::of(proof.value).say(format!("{subject}: {text}."));
    match proof.extent {
        Some(Extent::Ways(ways @ VERY_MANY_WAYS..)) => {
            note.or(format!("{subject}: {ways:.1e} ways to win."))
        }
        _ => note,
    }
}

/// The coach's word on a hole to start from.
pub fn start(hole: Hole, rating: Rating, is_done: bool) -> Note {
    match rating.proof() {
        Some(proof) => verdict(&format!("Hole {hole}"), proof),
        None => unknown(is_done),
    }
}

/// Explains the marks on the starts that are lost.
pub fn lost_starts(finish: Option<Hole>) -> Note {
    let be_won = match finish {
        Some(hole) => format!("end in hole {hole}"),
        None => "be won".to_owned(),
    };
    Tone::Plain
        .say(format!("A game from a hole marked ✗ can never {be_won}."))
        .or(format!("Starts marked ✗ cannot {be_won}."))
}

pub fn lost_start(hole: Hole, finish: Option<Hole>) -> Note {
    let place = finish
        .map(|hole| format!(" in hole {hole}"))
        .unwrap_or_default();
    Tone::Bad
        .say(format!(
            "With hole {hole} empty, no game can end with one peg{place}: that is proved."
        ))
        .or(format!("Hole {hole} cannot be won."))
}

/// The starts that are lost, where there are no marks to see. It lists them or the others, whichever
/// are fewer.
pub fn list_of_lost_starts(board: Board, lost: &[Hole]) -> Option<String> {
    let others: Vec<Hole> = board.holes().filter(|hole| !lost.contains(hole)).collect();
    if lost.is_empty() {
        None
    } else if others.is_empty() {
        Some("No start can be won.".to_owned())
    } else if lost.len() < others.len() {
        Some(format!(
            "A game from hole {} cannot be won.",
            list(lost, "or")
        ))
    } else {
        Some(format!(
            "A game cannot be won unless it starts from hole {}.",
            list(others, "or")
        ))
    }
}
