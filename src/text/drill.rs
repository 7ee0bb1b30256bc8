//! What is said during an exercise.

use super::words::{capitalised, count};
use super::{Name, Note, Tone, Wording, review};
use crate::coach::{Evidence, Judgement};
use crate::game::{Game, Variant};
use crate::learn::Lesson;

/// What stands over an exercise.
pub struct Title {
    pub heading: String,
    /// The place in the course, or the level.
    pub place: String,
}

pub fn title(heading: String, index: usize, total: usize) -> Title {
    Title {
        heading,
        place: format!("{} of {total}", index + 1),
    }
}

pub fn mistakes_heading(name: Name) -> String {
    capitalised(format!("{} mistakes again", name.possessive()))
}

/// Where two people have played, and one side's mistakes are set.
pub fn for_other_side(name: Name) -> Note {
    let other = name.other().possessive();
    Tone::Plain
        .say(format!(
            "For {other} mistakes, step to one of their moves in the review first."
        ))
        .or(format!("For {other}, step to their move."))
}

pub fn lesson_title(lesson: &Lesson, index: usize) -> Title {
    title(lesson_name(lesson), index, lesson.length())
}

/// A lesson's title, after its board's name.
pub fn lesson_name(lesson: &Lesson) -> String {
    format!("{} · {}", lesson.variant.name(), lesson.title)
}

pub fn mistake<R: Wording>(game: &Game<R>, mistake: &Judgement<R>) -> Note {
    let when = review::numbered(mistake);
    let who = game.name(mistake.player).mention();
    let played = R::named(mistake.played);
    if mistake.estimate().is_some() {
        return Tone::Pointer
            .say(format!(
                "At {when}, {who} played {played}: a mistake, by an estimate. Find a better one."
            ))
            .or(format!(
                "By an estimate, {played} was a mistake. Find better."
            ));
    }
    Tone::Pointer
        .say(format!(
            "At {when}, {who} played {played}. Find a better one."
        ))
        .or(format!("Find better than {played}."))
}

pub fn answer<R: Wording>(best: R::Move) -> Note {
    Tone::Pointer.say(format!("The answer is {}.", R::named(best)))
}

pub fn checking() -> Note {
    Tone::Plain.say("Checking…")
}

pub fn missed<R: Wording>(judgement: &Judgement<R>) -> Note {
    let played = capitalised(R::named(judgement.played));
    if judgement.quality().is_proved() || judgement.estimate().is_some() {
        Tone::Bad.say(format!("{played} {}.", review::mark(judgement).full()))
    } else {
        Tone::Plain
            .say(format!("{played} could not be proved in time."))
            .or("That could not be proved in time.")
    }
}

pub fn try_again() -> Note {
    Tone::Prompt.say("Try again.")
}

pub fn see_and_try_again() -> Note {
    Tone::Prompt
        .say("The board shows what follows. Try again.")
        .or("Try again.")
}

pub fn right_so_far(task: &str) -> Note {
    Tone::Pointer.say(format!("Right so far. {task}")).or(task)
}

pub fn another_way() -> Note {
    Tone::Pointer
        .say("That can work too, but is not the lesson's way. Go on, or press u to restart.")
}

pub fn right<R: Wording>(played: R::Move, evidence: Evidence) -> Note {
    let played = R::named(played);
    match evidence {
        Evidence::Proof => Tone::Good
            .say(format!("Right: {played} gives nothing away."))
            .or(format!("Right: {played}.")),
        Evidence::Estimate => Tone::Good.say(format!("Right, by an estimate: {played}.")),
    }
}

pub fn preparing() -> Note {
    Tone::Plain.say("Making a puzzle…")
}

pub fn not_prepared() -> Note {
    Tone::Bad.say("This puzzle could not be made: the system refused the memory that it takes.")
}

/// For a move that is not what a lesson asked for. `what_it_did` says what came of it instead.
pub fn not_quite(what_it_did: &Note) -> Note {
    Tone::Bad
        .say(format!("Not quite. {}", what_it_did.full()))
        .or(format!("Not quite. {}", what_it_did.shortened(1)))
        .or("Not quite.")
}

/// What the last move did, where there is nothing more to say of it.
pub fn leads_elsewhere<R: Wording>(game: &Game<R>) -> Note {
    let last = game.history().played().last();
    let named = last.map(|&step| R::named(step)).unwrap_or_default();
    Tone::Plain.say(format!("{named} leads elsewhere."))
}

pub fn last_lesson(variant: Variant) -> Note {
    let board = variant.phrase();
    Tone::Good
        .say(format!(
            "That was the last lesson on {board}. The menu, m, has the real game."
        ))
        .or("That was this board's last lesson.")
}

/// For a first visit to a board.
pub fn invitation(variant: Variant) -> Note {
    let board = variant.phrase();
    Tone::Plain
        .say(format!("New to {board}? y starts a one-minute lesson."))
        .or("New here? y starts a short lesson.")
}

pub fn score(mended: usize, total: usize) -> Note {
    let mistakes = count(total, "mistake");
    Tone::Pointer
        .say(format!(
            "You mended {mended} of {mistakes} at the first try."
        ))
        .or(format!("You mended {mended} of {total} at the first try."))
}
