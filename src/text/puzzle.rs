//! What is said of a puzzle.

use super::words::{count, grouped};
use super::{Note, Tone, reason, story};
use crate::coach::{Level, Puzzle, Recipe};
use crate::game::Game;
use crate::mancala::Player;

pub fn title(recipe: &Recipe) -> (String, String) {
    let level = format!("level {}", recipe.level.number());
    match recipe.date {
        Some(date) => (format!("Daily puzzle · {date}"), level),
        None => (format!("{} puzzle", recipe.variant.name()), level),
    }
}

pub fn task(game: &Game, odds: Option<u64>) -> Note {
    match (odds, story::turn(game)) {
        (Some(odds), _) => Tone::Pointer
            .say(format!(
                "Leave one peg, anywhere. Jumping at random does that 1 time in {}.",
                grouped(odds)
            ))
            .or("Leave one peg, anywhere."),
        (None, None) => Tone::Pointer
            .say("Only one hole wins against the best defence. Find it.")
            .or("Only one hole wins. Find it."),
        (None, Some(turn)) => Tone::Pointer
            .say(format!("{} Right so far: keep the win.", turn.shortened(1)))
            .or(format!("{} Keep the win.", turn.shortened(2))),
    }
}

/// With the level of the next, if this one moves it.
pub fn solved(game: &Game, puzzle: &Puzzle, level: Option<Level>, slips: u32) -> Vec<Note> {
    let solved = match slips {
        0 => "Solved!".to_owned(),
        _ => format!("Solved, after {}.", count(slips, "slip")),
    };
    let safe = if game.is_over() {
        ""
    } else {
        " The win is safe now."
    };
    let next = level
        .map(|level| format!(" Next is level {}.", level.number()))
        .unwrap_or_default();
    let first = puzzle.solution.first().filter(|_| game.is_mancala());
    let point = first.and_then(|first| {
        reason::sentence(&format!("Hole {first}"), game, Player::One, &puzzle.reason)
    });
    [Tone::Good
        .say(format!("{solved}{safe}{next}"))
        .or(format!("{solved}{next}"))]
    .into_iter()
    .chain(point)
    .collect()
}

pub fn command(recipe: &Recipe) -> String {
    let Recipe {
        variant,
        level,
        seed,
        date,
    } = recipe;
    match date {
        Some(date) => format!("boardgames-tui puzzle daily --date {date}"),
        None => format!(
            "boardgames-tui puzzle {} --board {} --level {} --seed {seed}",
            variant.game_id(),
            variant.id(),
            level.number()
        ),
    }
}

/// It gives nothing away. `solved` counts the misses and the answers shown on the way.
pub fn shared(recipe: &Recipe, solved: Option<u32>, streak: Option<u32>) -> String {
    let (Some(date), Some(slips)) = (recipe.date, solved) else {
        return command(recipe);
    };
    let how = if slips == 0 {
        "at the first try".to_owned()
    } else {
        format!("after {}", count(slips, "slip"))
    };
    let streak = streak
        .map(|days| format!(" Streak: {}.", count(days, "day")))
        .unwrap_or_default();
    format!(
        "boardgames-tui daily {date}, {}, level {}: solved {how}.{streak}",
        recipe.variant.name(),
        recipe.level.number()
    )
}
