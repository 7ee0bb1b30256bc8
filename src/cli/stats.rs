//! The `stats` command.

use serde_json::json;

use super::Failure;
use crate::game::Game;
use crate::mancala::Hole;
use crate::store::{self, SaveFile};
use crate::{report, words};

pub(super) fn stats(as_json: bool) -> Result<String, Failure> {
    let (data, problem) = SaveFile::locate()?.load();
    match problem {
        // Empty records would be a guess.
        Some(problem) if problem.stops_saving() => return Err(problem.into()),
        Some(problem) => super::complain(&problem.to_string()),
        None => {}
    }
    if as_json {
        let in_progress: Vec<_> = data.in_progress().map(game_json).collect();
        let records = store::records_json(&data.records);
        return Ok(json!({ "in_progress": in_progress, "finished": data.records.finished(), "records": records }).to_string());
    }
    let in_progress = data
        .in_progress()
        .map(|game| format!("In progress: {}, {}.", game.variant(), game.progress()));
    Ok(words::joined(
        in_progress.chain(report::lines(&data.records).into_iter().map(|(_, line)| line)),
        "\n",
    ))
}

fn game_json(game: &Game) -> serde_json::Value {
    let (name, board) = game.variant().ids();
    let moves = match game {
        Game::Mancala(game) => {
            json!(game.history.played().iter().copied().map(Hole::label).collect::<Vec<_>>())
        }
        Game::Pegs(game) => {
            json!(game.history.played().iter().map(|jump| jump.code()).collect::<Vec<_>>())
        }
    };
    json!({ "game": name, "board": board, "moves": moves })
}
