//! The `puzzle` command: which puzzle it asks for, and that puzzle as JSON.

use serde_json::json;

use super::args::{Puzzle, PuzzleOptions};
use crate::budget::Budget;
use crate::coach::{Level, Recipe};
use crate::game::{Position, Variant};
use crate::mancala::Player;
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
            let usual =
                if options.seed.is_some() { Level::new(1) } else { learning.level(variant) };
            let seed = options.seed.unwrap_or_else(|| super::random_seed() % 1_000_000_000);
            Recipe { variant, level: options.level.map_or(usual, Level::new), seed, date: None }
        };
        match self {
            Self::Mancala { board, options } => recipe(Variant::Mancala(*board), options),
            Self::Pegs { board, options } => recipe(Variant::Pegs(*board), options),
            Self::Daily { date, .. } => Recipe::daily(date.unwrap_or_else(store::today)),
        }
    }
}

pub(super) fn json(request: &Puzzle) -> String {
    let recipe = request.recipe(&Learning::default());
    let made = recipe.make(&mut Budget::unlimited()).expect("the budget has no limit");
    let mut answer = json!({
        "game": recipe.variant.game_id(),
        "board": recipe.variant.id(),
        "level": recipe.level.number(),
        "solution": Vec::from_iter(made.solution.into_iter().map(super::move_json)),
        "command": puzzle::command(&recipe),
    });
    match made.start {
        Position::Mancala(start) => {
            answer["holes"] = json!(Player::BOTH.map(|player| Vec::from_iter(start.row(player))));
            answer["end_zones"] = json!(Player::BOTH.map(|player| start.end_zone(player)));
            answer["to_move"] = json!(start.to_move().map(Player::number));
        }
        Position::Pegs(start) => {
            answer["pegs"] = json!(Vec::from_iter(start.pegs().map(|peg| peg.number())))
        }
    }
    answer.to_string()
}
