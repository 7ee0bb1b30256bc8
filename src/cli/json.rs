//! The pieces of JSON that several commands print.

use serde_json::{Value as Json, json};

use crate::game::{Game, Move};
use crate::mancala::{Player, Position, Value};

/// `3` or `"4-1"`.
pub(super) fn step(step: Move) -> Json {
    match step {
        Move::Sow(hole) => hole.label().into(),
        Move::Jump(jump) => jump.code().into(),
    }
}

pub(super) fn value(value: Option<Value>) -> Json {
    value
        .map_or("unknown".to_owned(), |value| value.to_string())
        .into()
}

/// Adds the fields that `--holes` reads back.
pub(super) fn add_position(object: &mut Json, position: &Position) {
    object["holes"] = json!(Player::BOTH.map(|player| Vec::from_iter(position.row(player))));
    object["end_zones"] = json!(Player::BOTH.map(|player| position.end_zone(player)));
    object["to_move"] = json!(position.to_move().map(Player::number));
}

/// A game's board, and the moves played on it.
pub(super) fn game(game: &Game) -> Json {
    let moves: Vec<Json> = game.history.played().iter().copied().map(step).collect();
    json!({ "game": game.variant().game_id(), "board": game.variant().id(), "moves": moves })
}
