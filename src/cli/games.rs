//! The `games` command: lists the saved games, and exports or deletes one.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::args::Games;
use super::{Console, Failure, complain};
use crate::formats::records;
use crate::game::GameId;
use crate::store::{Change, SaveFile, SavedGame, Trouble};
use crate::text::games;

pub(super) fn run(command: Option<&Games>, as_json: bool, console: Console) -> Result<(), Failure> {
    let mut file = SaveFile::locate()?;
    let warn = |trouble: Trouble| complain(&console.spell(&trouble.to_string()));
    match file.peek() {
        // The other games have files of their own, and can still be reached.
        Err(trouble @ Trouble::Illegible { .. }) | Ok((_, Some(trouble))) => warn(trouble),
        Err(trouble) => return Err(trouble.into()),
        Ok((_, None)) => {}
    }
    match command {
        None => {
            let (games, trouble) = file.list_games(&[]);
            trouble.into_iter().for_each(warn);
            console.print(&if as_json { json(&games) } else { table(&games) })
        }
        Some(Games::Export { id, format }) => {
            let saved = find(&file, id)?;
            let record = records::write(&saved.game.record(saved.date), format.as_deref())
                .map_err(|why| Failure::Usage(why.to_string()))?;
            Ok(io::stdout().write_all(record.text.as_bytes())?)
        }
        Some(Games::Delete { id }) => {
            let saved = find(&file, id)?;
            file.apply(&[Change::Deleted(saved.game)], warn)?;
            console.print(games::deleted().full())
        }
    }
}

fn find(file: &SaveFile, id: &GameId) -> Result<SavedGame, Failure> {
    file.find_game(id).ok_or_else(|| no_such_game(id))
}

pub(super) fn no_such_game(id: &GameId) -> Failure {
    Failure::Usage(format!(
        "no saved game has the id {id}; boardgames-tui games lists them"
    ))
}

fn table(games: &[SavedGame]) -> String {
    if games.is_empty() {
        return games::nothing_listed(true).full().to_owned();
    }
    let line = |saved: &SavedGame| {
        let caption = games::saved(&saved.game, None);
        let date = saved.date.map(|date| date.to_string()).unwrap_or_default();
        let id = saved.game.id().to_string();
        format!(
            "{id:<12}  {date:<10}  {:<24}  {}",
            caption.name, caption.detail
        )
    };
    games.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn json(games: &[SavedGame]) -> String {
    let entry = |SavedGame { game, date, .. }: &SavedGame| {
        let mut entry = super::json::game(game);
        entry["id"] = json!(game.id().to_string());
        entry["status"] = json!(if game.is_over() { "over" } else { "playing" });
        entry["date"] = json!(date.map(|date| date.to_string()));
        entry
    };
    games.iter().map(entry).collect::<Value>().to_string()
}
