//! The menu's entries, and what each is for.

use time::OffsetDateTime;

use super::words::count;
use super::{Note, Tone, names};
use crate::game::{AnyGame, Seat, Seats, Strength, Variant};
use crate::learn::{Lesson, Recipe};
use crate::pegs::Problem;
use crate::store::{Learning, Look, Speed};

pub struct Caption {
    pub name: String,
    /// What stands beside the name, if there is room.
    pub detail: String,
    pub about: Note,
}

fn caption(name: &str, detail: &str, about: &str) -> Caption {
    Caption {
        name: name.to_owned(),
        detail: detail.to_owned(),
        about: Tone::Plain.say(about),
    }
}

pub const HOME: &str = "Choose a game";

pub const MORE: &str = "More";

/// Over one game's boards.
pub fn group(variant: Variant, opponent: Seat) -> String {
    match variant {
        Variant::Mancala(_) => format!("Mancala, {}", names::against(Seats::against(opponent))),
        Variant::Pegs(_) => "Peg solitaire".to_owned(),
    }
}

pub fn back() -> Caption {
    caption("Back", "", "Back to the page before.")
}

pub fn more_boards() -> Caption {
    caption(
        "More boards",
        "Oware, French, more",
        "Other boards, and other rules.",
    )
}

pub fn learn(learning: &Learning, now: OffsetDateTime) -> Caption {
    let daily = if learning.daily.has_solved(now.date()) {
        "daily done"
    } else {
        "daily to do"
    };
    caption(
        "Lessons, puzzles",
        daily,
        "Learn by doing, or solve today's puzzle.",
    )
}

pub fn lessons(learning: &Learning) -> Caption {
    let done = Lesson::ids()
        .filter(|id| learning.lessons.contains(*id))
        .count();
    caption(
        "Lessons",
        &format!("{done} of {} done", Lesson::ids().count()),
        "Each takes about a minute.",
    )
}

pub fn lesson(lesson: &Lesson, learning: &Learning) -> Caption {
    let is_done = learning.lessons.contains(lesson.id);
    let about = format!(
        "{} on {}.",
        count(lesson.length(), "step"),
        lesson.variant.phrase()
    );
    caption(&lesson.title, if is_done { "done" } else { "" }, &about)
}

pub fn daily(learning: &Learning, now: OffsetDateTime) -> Caption {
    let (recipe, state) = (
        Recipe::daily(now.date()),
        if learning.daily.has_solved(now.date()) {
            "done"
        } else {
            "to do"
        },
    );
    let detail = match learning.daily.streak(now) {
        0 => state.to_owned(),
        days => format!("{state}, streak {days}"),
    };
    let brief = format!(
        "Today: {}, level {}.",
        recipe.variant.name(),
        recipe.level.number()
    );
    let about = format!(
        "{brief} It is the same for everyone. Your best streak is {}.",
        learning.daily.best_streak
    );
    Caption {
        name: "Daily puzzle".to_owned(),
        detail,
        about: Tone::Plain.say(about).or(brief),
    }
}

pub fn puzzles(variant: Variant, learning: &Learning) -> Caption {
    let level = format!("level {}", learning.level(variant).number());
    caption(
        &format!("{} puzzles", variant.name()),
        &level,
        "Of 5 levels, a clean solve takes you up one, and a slip down.",
    )
}

pub fn more_puzzles() -> Caption {
    caption(
        "More puzzles",
        "other peg boards",
        "Puzzles on the other peg boards.",
    )
}

pub fn problems() -> Caption {
    caption(
        "Classic problems",
        "on the English board",
        "Six shapes to bring down to the centre.",
    )
}

pub fn problem(problem: &Problem, unfinished: Option<&AnyGame>) -> Caption {
    let about = Tone::Plain
        .say("Leave one peg, in the centre. A move is one peg's run of jumps; par is the fewest.")
        .or("Leave one peg, in the centre. Par counts moves: one peg's run of jumps.")
        .or("Leave one peg, in the centre.");
    Caption {
        name: problem.name.to_owned(),
        detail: format!("par {}", problem.par),
        about: unfinished.map_or(about, resume),
    }
}

pub fn layout(variant: Variant) -> Caption {
    caption(
        "Continue",
        &variant.title(),
        "Go on setting out your position.",
    )
}

pub fn setup() -> Caption {
    caption(
        "Opponent and setup",
        "",
        "Who you play, who starts, and the speed.",
    )
}

pub fn games() -> Caption {
    caption("Games", "resume or review", "Your games, finished or not.")
}

pub fn records() -> Caption {
    caption("Records", "", "Wins, streaks and starts conquered.")
}

pub fn latest(game: &AnyGame) -> Caption {
    Caption {
        name: "Continue".to_owned(),
        detail: game.variant().title(),
        about: resume(game),
    }
}

pub(super) fn resume(game: &AnyGame) -> Note {
    let against = game
        .seats()
        .map(|it| format!(", {}", names::against(it)))
        .unwrap_or_default();
    let brief = format!("{}{against}.", names::progress(game));
    Tone::Plain
        .say(format!("Go back to {}: {brief}", game.variant().title()))
        .or(brief)
}

/// A board, with the game that choosing it resumes, if any.
pub fn board(variant: Variant, unfinished: Option<&AnyGame>) -> Caption {
    let about = match (unfinished, variant) {
        (Some(game), _) => resume(game),
        (None, Variant::Mancala(_)) => Tone::Plain
            .say("Choose a game. Mancala: gather the most marbles. ← → change the opponent.")
            .or("Choose a game. ← → change the opponent."),
        (None, Variant::Pegs(_)) => Tone::Plain
            .say("Choose a game. Pegs: jump one over another until only one is left.")
            .or("Jump pegs until only one is left."),
    };
    Caption {
        name: variant.name().to_owned(),
        detail: variant.about().to_owned(),
        about,
    }
}

pub fn opponent(opponent: Seat) -> Caption {
    let about = match opponent {
        Seat::Computer(Strength::Easy) => "Sows at random: a child can beat it.",
        Seat::Computer(Strength::Classic) => "Follows a few simple rules.",
        Seat::Computer(Strength::Hard) => "Looks a few turns ahead.",
        Seat::Computer(Strength::Master) => "Plays perfectly wherever it can prove.",
        Seat::Person => "Two people at one keyboard.",
    };
    caption("Opponent", &names::opponent(opponent), about)
}

pub fn first(name: &str) -> Caption {
    caption("First to move", name, "Who opens a new game of Mancala.")
}

pub fn marbles(marbles: u8) -> Caption {
    caption(
        "Marbles in Kalah",
        &marbles.to_string(),
        "How many a hole, unless they are dealt.",
    )
}

pub fn deal(deals: Option<bool>) -> Caption {
    let (name, about) = match deals {
        None => ("Avalanche", "Only Avalanche starts at random."),
        Some(true) => ("Kalah too", "Kalah and Avalanche start at random."),
        Some(false) => ("Never", "Every hole starts with the same."),
    };
    caption("Random deal", name, about)
}

pub fn speed(speed: Speed) -> Caption {
    let name = match speed {
        Speed::Off => "Off",
        Speed::Fast => "Fast",
        Speed::Normal => "Normal",
        Speed::Slow => "Slow",
    };
    caption("Animation", name, "How quickly marbles and pegs move.")
}

pub fn coach(is_on: bool) -> Caption {
    caption(
        "Coach",
        if is_on { "On" } else { "Off" },
        "Marks each move as winning or losing.",
    )
}

pub fn look(look: Look) -> Caption {
    let name = match look {
        Look::Wood => "Wood",
        Look::Lines => "Lines",
    };
    caption("Theme", name, "Wood needs a terminal with 256 colours.")
}
