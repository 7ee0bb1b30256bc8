//! What is said of a puzzle.

use super::drill::Title;
use super::words::{capitalised, count, grouped};
use super::{Note, Tone, Wording, reason};
use crate::game::{Game, Player};
use crate::learn::{Level, Puzzle, Recipe};

pub fn title(recipe: &Recipe) -> Title {
    let heading = match recipe.date {
        Some(date) => format!("Daily puzzle · {date}"),
        None => format!("{} puzzle", recipe.variant.name()),
    };
    Title {
        heading,
        place: format!("level {}", recipe.level.number()),
    }
}

/// Only a puzzle of Pegs has `odds`.
pub fn task<R: Wording>(game: &Game<R>, odds: Option<u64>) -> Note {
    if let Some(odds) = odds.map(grouped) {
        return Tone::Pointer
            .say(format!(
                "Leave one peg, anywhere. Jumping at random does that 1 time in {odds}."
            ))
            .or("Leave one peg, anywhere.");
    }
    match R::latest_turn(game) {
        None => Tone::Pointer
            .say("Only one hole wins against the best defence. Find it.")
            .or("Only one hole wins. Find it."),
        Some(turn) => Tone::Pointer
            .say(format!("{} Right so far: keep the win.", turn.full()))
            .or(format!("{} Right so far: keep the win.", turn.shortened(1)))
            .or(format!("{} Keep the win.", turn.shortened(2))),
    }
}

/// `next_level` is for a puzzle that moves the player's level.
pub fn solved<R: Wording>(game: &Game<R>, next_level: Option<Level>, slips: u32) -> Note {
    let solved = match slips {
        0 => "Solved!".to_owned(),
        _ => format!("Solved, after {}.", count(slips, "slip")),
    };
    let safe = if game.is_over() {
        ""
    } else {
        " The win is safe now."
    };
    let next = match next_level {
        Some(level) => format!(" Next is level {}.", level.number()),
        None => String::new(),
    };
    Tone::Good
        .say(format!("{solved}{safe}{next}"))
        .or(format!("{solved}{next}"))
}

/// Why the first move wins. A solitaire has many ways to win, so there it is not said.
pub fn point<R: Wording>(game: &Game<R>, puzzle: &Puzzle<R>) -> Option<Note> {
    if R::IS_SOLITAIRE {
        return None;
    }
    let first = R::named(*puzzle.solution.first()?);
    let first = match puzzle.solution.len() {
        1 => capitalised(first),
        _ => format!("At the start, {first}"),
    };
    reason::sentence(&first, game, Player::One, &puzzle.reason)
}

pub fn command(recipe: &Recipe) -> String {
    match recipe.date {
        Some(date) => format!("boardgames-tui puzzle daily --date {date}"),
        None => format!(
            "boardgames-tui puzzle {} --board {} --level {} --seed {}",
            recipe.variant.game_id(),
            recipe.variant.id(),
            recipe.level.number(),
            recipe.seed
        ),
    }
}

/// What to send to a friend. It gives nothing away. A puzzle that is solved comes with its `slips`,
/// which count the misses and the answers shown on the way.
pub fn shared(recipe: &Recipe, slips: Option<u32>, streak: Option<u32>) -> String {
    let (Some(date), Some(slips)) = (recipe.date, slips) else {
        return command(recipe);
    };
    let how = match slips {
        0 => "at the first try".to_owned(),
        _ => format!("after {}", count(slips, "slip")),
    };
    let streak = match streak {
        Some(days) => format!(" Streak: {}.", count(days, "day")),
        None => String::new(),
    };
    let board = recipe.variant.name();
    let level = recipe.level.number();
    format!("boardgames-tui daily {date}, {board}, level {level}: solved {how}.{streak}")
}
