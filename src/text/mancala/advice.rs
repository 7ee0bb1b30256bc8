//! What the coach says of a Mancala position.

use super::holes;
use crate::coach::mancala::Classic;
use crate::coach::{Advice, Basis, Proof};
use crate::game::{Mancala, Value};
use crate::mancala::Sowing;
use crate::text::advice::{extent, guess};
use crate::text::{Name, Note, Phrase, Tone};

pub fn hint(basis: Basis) -> Phrase {
    match basis {
        Basis::Proved(proof) => match proof.value {
            Value::Win => Phrase::new(format!("forces a win{}", extent(proof)), "forces a win"),
            Value::Draw => Phrase::new("holds a draw", "holds a draw"),
            Value::Loss => Phrase::new(
                format!("resists best, but a perfect opponent wins{}", extent(proof)),
                "resists best",
            ),
        },
        Basis::BeatsClassic => Phrase::new(
            "can beat Classic, though not a perfect opponent",
            "can beat Classic",
        ),
        Basis::HoldsClassic => Phrase::new(
            "can draw with Classic, though not with a perfect opponent",
            "can draw with Classic",
        ),
        _ => guess(),
    }
}

/// A turn of several sowings, and what it puts in the end zone.
pub fn whole_turn(turn: &[Sowing]) -> Option<String> {
    let [first, .., last] = turn else {
        return None;
    };
    let banked = last.after.end_zone(first.player) - first.before.end_zone(first.player);
    Some(format!(
        "The whole turn, {}, banks {banked}.",
        holes(turn, " ")
    ))
}

pub fn verdict(name: Name, proof: Proof, stop: &str) -> Note {
    let who = name.mention();
    let claim = match proof.value {
        Value::Win => format!("{who} can force a win"),
        Value::Draw => format!("{who} can hold a draw"),
        Value::Loss if name == Name::You => "a perfect opponent would win".to_owned(),
        Value::Loss => format!("{who} loses to perfect play"),
    };
    Tone::of(proof.value)
        .say(format!("Coach: {claim}{}{stop}", extent(proof)))
        .or(format!("Coach: {claim}{stop}"))
}

/// Whether Classic can be beaten, where a proved win has not already said so.
pub fn against_classic(advice: &Advice<Mancala>) -> Option<Note> {
    let note = match (advice.findings.classic?, advice.rating.value()) {
        (_, Some(Value::Win)) => return None,
        (Classic::BeatenBy(hole), None) => {
            Tone::Plain.say(format!("Hole {hole} can beat Classic."))
        }
        (Classic::BeatenBy(hole), Some(_)) => Tone::Plain
            .say(format!(
                "Classic is not perfect: hole {hole} still beats it."
            ))
            .or(format!("Hole {hole} still beats Classic.")),
        (Classic::HeldBy(hole), _) => Tone::Plain
            .say(format!(
                "Classic can no longer be beaten, but hole {hole} draws with it."
            ))
            .or(format!("Hole {hole} draws with Classic.")),
        (Classic::Unbeatable, _) => Tone::Plain.say("Classic can no longer be beaten."),
    };
    Some(note)
}
