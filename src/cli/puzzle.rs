//! The `puzzle` command: which puzzle it asks for, and that puzzle as JSON.

use serde_json::json;

use super::Failure;
use super::args::{Puzzle, PuzzleOptions};
use crate::coach::{Level, Recipe};
use crate::game::{Position, Variant};
use crate::search::Budget;
use crate::store::{self, Learning};
use crate::text::puzzle;

impl Puzzle {
    pub(super) fn is_json(&self) -> bool {
        match self {
            Self::Mancala { options, .. } | Self::Pegs { options, .. } => options.json,
            Self::Daily { json, .. } => *json,
        }
    }

    pub(super) fn recipe(&self, learning: &Learning) -> Recipe {
        let recipe = |variant, options: &PuzzleOptions| {
            // A seed names the same puzzle for everyone.
            let usual = if options.seed.is_some() {
                Level::new(1)
            } else {
                learning.level(variant)
            };
            let seed = options
                .seed
                .unwrap_or_else(|| super::random_seed() % 1_000_000_000);
            Recipe {
                variant,
                level: options.level.map_or(usual, Level::new),
                seed,
                date: None,
            }
        };
        match self {
            Self::Mancala { board, options } => recipe(Variant::Mancala(*board), options),
            Self::Pegs { board, options } => recipe(Variant::Pegs(*board), options),
            Self::Daily { date, .. } => Recipe::daily(date.unwrap_or_else(|| store::now().date())),
        }
    }
}

pub(super) fn json(request: &Puzzle) -> Result<String, Failure> {
    let recipe = request.recipe(&Learning::default());
    let made = recipe
        .make(&mut Budget::unlimited())
        .map_err(|_| Failure::NoMemory)?;
    let mut answer = json!({
        "game": recipe.variant.game_id(),
        "board": recipe.variant.id(),
        "level": recipe.level.number(),
        "solution": Vec::from_iter(made.solution.into_iter().map(super::json::step)),
        "command": puzzle::command(&recipe),
    });
    match made.start {
        Position::Mancala(start) => super::json::add_position(&mut answer, &start),
        Position::Pegs(start) => {
            answer["pegs"] = json!(Vec::from_iter(start.pegs().map(|peg| peg.number())))
        }
    }
    Ok(answer.to_string())
}
