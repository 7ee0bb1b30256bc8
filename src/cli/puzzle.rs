//! The `puzzle` command: which puzzle it asks for, and that puzzle as JSON.

use serde_json::json;

use super::Failure;
use super::args::{Puzzle, PuzzleOptions};
use crate::game::{Mancala, Pegs, Variant};
use crate::learn::{self, Level, Recipe, Taught};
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
    let mut answer = json!({
        "game": recipe.variant.game_id(),
        "board": recipe.variant.id(),
        "level": recipe.level.number(),
        "command": puzzle::command(&recipe),
    });
    match recipe.variant {
        Variant::Mancala(board) => {
            let start = make::<Mancala>(board, &recipe, &mut answer)?.start;
            super::json::add_position(&mut answer, &start);
        }
        Variant::Pegs(board) => {
            let start = make::<Pegs>(board, &recipe, &mut answer)?.start;
            answer["pegs"] = start.pegs().map(|peg| peg.number()).collect();
        }
    }
    Ok(answer.to_string())
}

/// Makes the puzzle, and adds its solution to the answer.
fn make<R: Taught>(
    board: R::Board,
    recipe: &Recipe,
    answer: &mut serde_json::Value,
) -> Result<learn::Puzzle<R>, Failure> {
    let made = recipe
        .make::<R>(board, &mut Budget::unlimited())
        .map_err(|_| Failure::NoMemory)?;
    answer["solution"] = made
        .solution
        .iter()
        .copied()
        .map(super::json::step)
        .collect();
    Ok(made)
}
