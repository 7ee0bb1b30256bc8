//! What is said during an exercise.

use super::advice::named;
use super::words::{capitalised, count};
use super::{Note, Tone, review};
use crate::coach::Judgement;
use crate::game::{Game, Move};

pub const MISTAKES: &str = "Your mistakes again";

pub fn place(index: usize, total: usize) -> String {
    format!("{} of {total}", index + 1)
}

pub fn mistake(game: &Game, mistake: &Judgement) -> Note {
    let (who, played) = (game.seat(mistake.player).mention(), named(mistake.played));
    Tone::Pointer
        .say(format!("At {}, {who} played {played}. Find a better one.", review::numbered(mistake)))
        .or(format!("Find better than {played}."))
}

pub fn answer(best: Move) -> Note {
    Tone::Pointer.say(format!("The answer is {}.", named(best)))
}

pub fn checking() -> Note {
    Tone::Plain.say("Checking…")
}

pub fn missed(judgement: &Judgement) -> Note {
    let (played, mark) = (capitalised(named(judgement.played)), review::mark(judgement));
    match judgement.quality().is_proved() {
        true => Tone::Bad.say(format!("{played} {}.", mark.full())),
        false => Tone::Plain
            .say(format!("{played} could not be proved in time."))
            .or("That could not be proved in time."),
    }
}

pub fn again() -> Note {
    Tone::Prompt.say("Try another move.")
}

pub fn solved(judgement: &Judgement) -> Note {
    let played = named(judgement.played);
    Tone::Good.say(format!("Right: {played} gives nothing away.")).or(format!("Right: {played}."))
}

pub fn score(found: usize, total: usize) -> Note {
    Tone::Pointer
        .say(format!("You mended {found} of {} at the first try.", count(total, "mistake")))
        .or(format!("{found} of {total} mended at the first try."))
}
