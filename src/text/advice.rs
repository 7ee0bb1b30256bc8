//! What the coach says, in any game.

use super::words::{capitalised, count, list};
use super::{Name, Note, Phrase, Tone, Wording};
use crate::coach::{Advice, Basis, Extent, Proof, Rating, Slip, Slips};
use crate::game::{Game, Seat, Value};

/// From this many ways on, a list of moves may show the number by its power of ten.
const MANY_WAYS: u64 = 1_000_000;

/// ` in 12 sowings`, ` by 4 marbles`, or nothing.
pub fn extent(proof: Proof) -> String {
    match proof.extent {
        Some(Extent::Sowings(sowings)) => format!(" in {}", count(sowings, "sowing")),
        Some(Extent::Margin(margin)) => format!(" by {}", count(margin.abs(), "marble")),
        Some(Extent::Ways(ways)) => format!(" in {}", count(ways, "way")),
        Some(Extent::PegsLeft(pegs)) => format!(" with {} left", count(pegs, "peg")),
        None => String::new(),
    }
}

pub(super) fn lead(lead: i32) -> String {
    match lead {
        0 => "level".to_owned(),
        1.. => format!("{} ahead", count(lead, "marble")),
        ..0 => format!("{} behind", count(-lead, "marble")),
    }
}

pub fn hint<R: Wording>(game: &Game<R>, advice: &Advice<R>) -> Option<Note> {
    let choice = advice.choice?;
    let step = R::named(choice.step);
    let Phrase { full, brief } = R::hint(game, advice, choice.basis);
    // Beside a phone, the prompt has told the whole turn already.
    let sequel = match R::after_hint(advice) {
        Some(sentence) if game.player_in(Seat::Phone).is_none() => format!(" {sentence}"),
        _ => String::new(),
    };
    let note = Tone::Pointer
        .say(format!("Hint: {step} {full}.{sequel}"))
        .or(format!("Hint: {step} {brief}.{sequel}"));
    Some(note)
}

/// What a hint says of a move that nothing is proved of.
pub(super) fn guess() -> Phrase {
    Phrase::new("looks best, by an estimate", "is a guess")
}

/// The coach's word on the position. Until the search `is_done`, it may yet change.
pub fn verdict<R: Wording>(game: &Game<R>, rating: Rating, is_done: bool) -> Note {
    let stop = if is_done { "." } else { "…" };
    let name = game.name_of_mover();
    match rating {
        Rating::Unknown => unknown(is_done),
        Rating::Estimate(marbles) => {
            let who = name.mention();
            let lead = lead(marbles);
            Tone::Plain
                .say(format!(
                    "Coach's estimate, not proved: {who} will end about {lead}{stop}"
                ))
                .or(format!("Estimate: about {lead}{stop}"))
        }
        Rating::Proved(proof) => R::verdict(name, proof, stop),
    }
}

pub(super) fn unknown(is_done: bool) -> Note {
    if is_done {
        Tone::Plain.say("Coach: unknown; no proof came in time.")
    } else {
        Tone::Plain.say("Coach is thinking…")
    }
}

/// A rating in a few words, for a list of moves.
pub fn rating(rating: Rating) -> Note {
    match rating {
        Rating::Unknown => Tone::Plain.say("unknown"),
        Rating::Estimate(0) => Tone::Plain
            .say("about level, by an estimate")
            .or("about level"),
        Rating::Estimate(marbles) => Tone::Plain
            .say(format!("about {}, by an estimate", lead(marbles)))
            .or(format!("about {marbles:+}")),
        Rating::Proved(proof) => proved_rating(proof),
    }
}

fn proved_rating(proof: Proof) -> Note {
    let verb = match proof.value {
        Value::Win => "wins",
        Value::Draw => "draws",
        Value::Loss => "loses",
    };
    let brief = match proof.extent {
        Some(Extent::Sowings(sowings)) => format!("{verb} in {sowings}"),
        Some(Extent::Margin(margin)) => format!("{verb} by {}", margin.abs()),
        Some(Extent::Ways(ways)) => count(ways, "way"),
        Some(Extent::PegsLeft(pegs)) => count(pegs, "peg"),
        None => verb.to_owned(),
    };
    let note = Tone::of(proof.value)
        .say(format!("{verb}{}", extent(proof)))
        .or(brief);
    match proof.extent {
        Some(Extent::Ways(ways @ MANY_WAYS..)) => note
            .or(format!("{ways:.1e} ways"))
            .or(format!("{ways:.1e}")),
        _ => note.or(verb),
    }
}

pub const EASIER_STARTS: &str = "the easier starts";

/// What a rating's mark stands for.
pub fn meaning(rating: Rating) -> &'static str {
    match rating {
        Rating::Proved(proof) => match proof.value {
            Value::Win => "a proved win",
            Value::Draw => "a proved draw",
            Value::Loss => "a proved loss",
        },
        Rating::Estimate(1..) => "probably ahead",
        Rating::Estimate(0) => "probably level",
        Rating::Estimate(..0) => "probably behind",
        Rating::Unknown => "not known yet",
    }
}

/// A line for each rating, with all the choices that have it. They come best first.
pub fn ranking(choices: &[(String, Rating)]) -> Vec<String> {
    let mut lines = Vec::new();
    for alike in choices.chunk_by(|(_, one), (_, next)| one == next) {
        let names = list(alike.iter().map(|(name, _)| name), "or");
        let (_, shared) = alike[0];
        lines.push(format!("  {names}: {}", rating(shared).full()));
    }
    lines
}

/// While the best line plays, by the basis of its latest move.
pub fn best_line(basis: Option<Basis>) -> Note {
    Tone::Pointer.say(match basis {
        None => "Looking for the best line…",
        Some(Basis::Proved(_)) => "Playing the best line.",
        Some(Basis::FewestFound(_)) => "Playing the best line found.",
        Some(Basis::Unsettled(_)) => "Playing the best line found; nothing is proved.",
        Some(Basis::Reviewed) => "Showing what follows.",
        Some(Basis::BeatsClassic) => "Playing the line that beats Classic.",
        Some(Basis::HoldsClassic) => "Playing the line that draws with Classic.",
        Some(Basis::Estimate) => "Playing the likeliest line, an estimate.",
    })
}

pub fn paused(moves: usize) -> Note {
    Tone::Prompt.say(format!("Paused, {} in.", count(moves, "step")))
}

pub fn uncounted() -> Note {
    Tone::Plain
        .say("The best line finished it, so it is not in your records.")
        .or("Not counted.")
}

pub(super) fn last_chance<R: Wording>(chance: Slip<R>) -> Note {
    let number = chance.index + 1;
    let played = chance.played;
    let better = R::named(chance.better);
    Tone::Plain
        .say(format!(
            "Classic could be beaten until move {number}: with {better}, not {played}."
        ))
        .or(format!("At move {number}, {better} still beat Classic."))
}

/// Where a finished game went wrong. The moment that a retry goes back to comes first.
pub fn slips<R: Wording>(game: &Game<R>, slips: Option<&Slips<R>>) -> Vec<Note> {
    let Some(slips) = slips else {
        return vec![Tone::Plain.say("Reviewing the game…")];
    };
    let other_chance = slips
        .last_chance
        .filter(|&chance| slips.slip != Ok(Some(chance)));
    let mut notes = Vec::from_iter(other_chance.map(last_chance));
    match slips.slip {
        Ok(Some(found)) => notes.insert(0, slip(game, found)),
        Ok(None) => notes.push(R::no_slip()),
        Err(_) => notes.push(
            Tone::Plain
                .say("No slip was proved in time. The full review also estimates the early moves.")
                .or("No slip proved; see the review."),
        ),
    }
    notes
}

fn slip<R: Wording>(game: &Game<R>, slip: Slip<R>) -> Note {
    let whose = match game.name(slip.player) {
        name @ Name::Numbered(_) => format!("{} ", name.possessive()),
        _ => String::new(),
    };
    let number = format!("{} {}", R::MOVE, slip.index + 1);
    let opening = capitalised(&number);
    let played = R::named(slip.played);
    let better = R::named(slip.better);
    let kept = slip.kept;
    Tone::Plain
        .say(format!(
            "Review: {whose}{number}, {played}, threw away a {kept}; {better} would have kept it."
        ))
        .or(format!("{opening} threw away a {kept}; try {better}."))
        .or(format!("{opening} threw away a {kept}."))
}
