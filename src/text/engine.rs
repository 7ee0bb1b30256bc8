//! What is said when an engine fails, and of a game between computers.

use super::words::{list, sentence};
use super::{Name, Note, Tone, Wording, names};
use crate::engines::{Cause, Forfeit};
use crate::game::{Game, Seat, Strength};

pub const TITLE: &str = "The engine has stopped";
pub const ONLY_WATCHING: &str = "this game is only to watch; v reviews it";

/// All that its author would want to know of an engine's failure.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub cause: String,
    /// The engine's last lines, with a heading and any advice.
    pub details: Vec<String>,
}

impl Report {
    /// `None` where no program has run, so that there is nothing to report.
    pub fn new<R: Wording>(game: &Game<R>, forfeit: &Forfeit) -> Option<Self> {
        let engine = match game.name_of_mover() {
            name @ Name::Numbered(_) => name.full(),
            Name::You | Name::Computer | Name::Friend => "the engine",
        };
        (forfeit.cause != Cause::Absent).then(|| Self::about(engine, forfeit))
    }

    pub fn about(engine: &str, forfeit: &Forfeit) -> Self {
        let mut details = Vec::new();
        if forfeit.last_lines.is_empty() {
            details.push("It printed nothing.".to_owned());
        } else {
            details.push("Its last lines were:".to_owned());
            details.extend(forfeit.last_lines.iter().map(|line| format!("  | {line}")));
        }
        if let Cause::Silent { .. } = forfeit.cause {
            details.push("If it did print an answer, it must also flush its output.".to_owned());
        }
        Self {
            cause: sentence(format!("{engine} {}", forfeit.cause)),
            details,
        }
    }

    pub fn notes(&self) -> impl Iterator<Item = Note> {
        let details = self.details.iter().map(|line| Tone::Plain.say(line));
        [Tone::Bad.say(&self.cause)].into_iter().chain(details)
    }
}

pub fn stalled(cause: &Cause) -> Note {
    if *cause == Cause::Absent {
        Tone::Plain
            .say("This game is against an engine. To seat it again, start with --engine COMMAND.")
            .or("No --engine was given. Go on against:")
    } else {
        Tone::Bad
            .say("The engine has stopped, and your game is kept.")
            .or("The engine stopped. Go on against:")
    }
}

fn name(strength: Strength) -> String {
    names::opponent(Seat::Computer(strength))
}

fn numbered_computers(pointed_at: Option<Strength>) -> Vec<String> {
    let mut choices = Vec::new();
    for (number, strength) in (1..).zip(Strength::NAMED) {
        let choice = format!("{number} {}", name(strength));
        choices.push(if pointed_at == Some(strength) {
            format!("[{choice}]")
        } else {
            choice
        });
    }
    choices
}

pub fn choose_stand_in(pointed_at: Strength) -> Note {
    let choices = numbered_computers(Some(pointed_at));
    Tone::Prompt
        .say(format!("Go on against {}.", list(&choices, "or")))
        .or(choices.join("  "))
}

/// The same question in the line mode, which has no cursor.
pub fn type_stand_in(cause: &Cause) -> String {
    let choices = list(numbered_computers(None), "or");
    let retry = match cause {
        Cause::Absent => "",
        _ => " Or type retry to restart the engine.",
    };
    format!("To go on, choose {choices}.{retry}")
}

pub fn no_stand_in() -> Note {
    Tone::Bad.say("First choose who plays in the engine's place.")
}

pub fn stands_in(strength: Strength) -> Note {
    Tone::Plain.say(format!("{} takes the engine's seat.", name(strength)))
}

pub fn forfeits(name: Name) -> Note {
    Tone::Bad.say(format!("{} forfeits the game.", name.full()))
}

pub fn endless() -> Note {
    Tone::Prompt.say("Draw: the same position has come three times.")
}
