//! The `puzzle` command: which puzzle it asks for, and that puzzle as JSON.

use serde_json::{Value, json};

use super::Failure;
use super::args::{Puzzle, PuzzleOptions};
use crate::game::{Mancala, Pegs, Variant};
use crate::learn::{Level, Recipe, Taught};
use crate::search::Budget;
use crate::store::{self, Learning};
use crate::text::puzzle;

/// A seed that the player may have to type is kept below this.
const SHORT_SEEDS: u64 = 1_000_000_000;

impl Puzzle {
    pub(super) fn is_json(&self) -> bool {
        match self {
            Self::Mancala { options, .. } | Self::Pegs { options, .. } => options.json,
            Self::Daily { json, .. } => *json,
        }
    }

    pub(super) fn recipe(&self, learning: &Learning) -> Recipe {
        match self {
            Self::Mancala { board, options } => options.recipe(Variant::Mancala(*board), learning),
            Self::Pegs { board, options } => options.recipe(Variant::Pegs(*board), learning),
            Self::Daily { date, .. } => Recipe::daily(date.unwrap_or_else(|| store::now().date())),
        }
    }
}

impl PuzzleOptions {
    fn recipe(&self, variant: Variant, learning: &Learning) -> Recipe {
        let level = match self.level {
            Some(number) => Level::new(number),
            // A seed names the same puzzle for everyone, whatever their own level.
            None if self.seed.is_some() => Level::new(1),
            None => learning.level(variant),
        };
        let seed = self
            .seed
            .unwrap_or_else(|| super::random_seed() % SHORT_SEEDS);
        Recipe {
            variant,
            level,
            seed,
            date: None,
            is_given: self.seed.is_some(),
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
            let start = add_solution::<Mancala>(board, &recipe, &mut answer)?;
            super::json::add_position(&mut answer, &start);
        }
        Variant::Pegs(board) => {
            let start = add_solution::<Pegs>(board, &recipe, &mut answer)?;
            answer["pegs"] = start.pegs().map(|peg| peg.number()).collect();
        }
    }
    Ok(answer.to_string())
}

/// Makes the puzzle, adds its solution to the answer, and returns its start.
fn add_solution<R: Taught>(
    board: R::Board,
    recipe: &Recipe,
    answer: &mut Value,
) -> Result<R::Position, Failure> {
    let puzzle = recipe
        .make::<R>(board, &mut Budget::unlimited())
        .map_err(|_| Failure::NoMemory("making this puzzle takes"))?;
    let moves = puzzle.solution.iter().copied();
    answer["solution"] = moves.map(super::json::move_code).collect();
    Ok(puzzle.start)
}
