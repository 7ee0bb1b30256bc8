//! What is said during an exercise.

use super::advice::named;
use super::words::{capitalised, count};
use super::{Note, Tone, prompt, review};
use crate::coach::{Judgement, Lesson};
use crate::game::{Game, Move, Variant};
use crate::mancala::Sowing;

pub const MISTAKES: &str = "Your mistakes again";

pub fn place(index: usize, total: usize) -> String {
    format!("{} of {total}", index + 1)
}

pub fn mistake(game: &Game, mistake: &Judgement) -> Note {
    let (who, played) = (game.seat(mistake.player).mention(), named(mistake.played));
    Tone::Pointer
        .say(format!(
            "At {}, {who} played {played}. Find a better one.",
            review::numbered(mistake)
        ))
        .or(format!("Find better than {played}."))
}

pub fn answer(best: Move) -> Note {
    Tone::Pointer.say(format!("The answer is {}.", named(best)))
}

pub fn checking() -> Note {
    Tone::Plain.say("Checking…")
}

pub fn missed(judgement: &Judgement) -> Note {
    let (played, mark) = (
        capitalised(named(judgement.played)),
        review::mark(judgement),
    );
    match judgement.quality().is_proved() {
        true => Tone::Bad.say(format!("{played} {}.", mark.full())),
        false => Tone::Plain
            .say(format!("{played} could not be proved in time."))
            .or("That could not be proved in time."),
    }
}

pub fn again(has_played_on: bool) -> Note {
    let shown = if has_played_on {
        "The board shows what follows. "
    } else {
        ""
    };
    Tone::Prompt
        .say(format!("{shown}Try again."))
        .or("Try again.")
}

pub fn so_far(task: &str) -> Note {
    Tone::Pointer.say(format!("Right so far. {task}")).or(task)
}

pub fn another_way() -> Note {
    Tone::Pointer
        .say("That can work too, but is not the lesson's way. Go on, or press u to restart.")
}

pub fn right(played: Move) -> Note {
    let played = named(played);
    Tone::Good
        .say(format!("Right: {played} gives nothing away."))
        .or(format!("Right: {played}."))
}

pub fn preparing() -> Note {
    Tone::Plain.say("Making a puzzle…")
}

pub fn lesson(lesson: &Lesson) -> String {
    format!("{} · {}", lesson.variant().name(), lesson.title)
}

/// What the last move did, where that was not what a lesson asked for.
pub fn fell_short(game: &Game, reply: Option<Sowing>) -> Note {
    let (played, history) = (game.history.played().last().copied(), &game.history);
    let then = Game {
        history: history.at(history.played().len().saturating_sub(1)),
        ..game.clone()
    };
    let did = match reply {
        Some(reply) => Some(Tone::Plain.say(format!(
            "The computer's hole {} captures {}.",
            reply.hole, reply.captured
        ))),
        None => played.and_then(|step| prompt::preview(&then, step.origin())),
    };
    let did = did.unwrap_or_else(|| {
        Tone::Plain.say(format!(
            "{} leads elsewhere.",
            played.map(named).unwrap_or_default()
        ))
    });
    let goal = |cuts| format!("Not quite. {}", did.shortened(cuts));
    Tone::Bad.say(goal(0)).or(goal(1)).or("Not quite.")
}

pub fn last_lesson(variant: Variant) -> Note {
    Tone::Good
        .say(format!(
            "That was the last lesson on {}. The menu, m, has the real game.",
            variant.phrase()
        ))
        .or("That was this board's last lesson.")
}

/// On a first visit to a board.
pub fn invitation(variant: Variant) -> Note {
    Tone::Plain
        .say(format!(
            "New to {}? y starts a one-minute lesson.",
            variant.phrase()
        ))
        .or("New here? y starts a short lesson.")
}

pub fn score(found: usize, total: usize) -> Note {
    Tone::Pointer
        .say(format!(
            "You mended {found} of {} at the first try.",
            count(total, "mistake")
        ))
        .or(format!("You mended {found} of {total} at the first try."))
}
