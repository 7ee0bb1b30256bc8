//! The `games` command: lists the saved games, and exports or deletes one.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Console, Failure};
use crate::formats::records;
use crate::game::GameId;
use crate::learn::is_losing_rated_game;
use crate::store::{Change, SaveFile, SavedGame, Trouble};
use crate::text::{games, rating, words};

pub(super) fn table(console: Console) -> Result<String, Failure> {
    let saved_games = list(console)?;
    if saved_games.is_empty() {
        let has_no_games = true;
        return Ok(games::nothing_listed(has_no_games).full().to_owned());
    }
    Ok(words::joined(saved_games.iter().map(table_line), "\n"))
}

fn table_line(saved: &SavedGame) -> String {
    let id = saved.game.id().to_string();
    let date = saved.date.map(|date| date.to_string()).unwrap_or_default();
    let caption = games::saved(&saved.game, None);
    let name = caption.name;
    format!("{id:<12}  {date:<10}  {name:<24}  {}", caption.detail)
}

pub(super) fn json(console: Console) -> Result<String, Failure> {
    let entries: Value = list(console)?.iter().map(json_entry).collect();
    Ok(entries.to_string())
}

fn json_entry(saved: &SavedGame) -> Value {
    let game = &saved.game;
    let mut entry = super::json::game(game);
    entry["id"] = json!(game.id().to_string());
    entry["status"] = json!(if game.is_over() { "over" } else { "playing" });
    entry["date"] = json!(saved.date.map(|date| date.to_string()));
    entry
}

pub(super) fn export(id: &GameId, format: Option<&str>, console: Console) -> Result<(), Failure> {
    let saved = find(&open(console)?, id)?;
    let record = saved.game.record(saved.date);
    let written = records::write(&record, format).map_err(|why| Failure::Usage(why.to_string()))?;
    Ok(io::stdout().write_all(written.text.as_bytes())?)
}

pub(super) fn delete(id: &GameId, console: Console) -> Result<(), Failure> {
    let mut file = open(console)?;
    let game = find(&file, id)?.game;
    let mut changes = Vec::new();
    if is_losing_rated_game(&game) {
        console.print(rating::RATED_BEFORE_DELETING)?;
        changes.push(Change::Rated(game.clone()));
    }
    changes.push(Change::Deleted(game));
    file.apply(&changes, |trouble| console.warn(trouble))?;
    console.print(games::deleted().full())
}

/// Finds the save file, and warns of any damage in it.
fn open(console: Console) -> Result<SaveFile, Failure> {
    let file = SaveFile::locate()?;
    let damage = match file.peek() {
        Ok(loaded) => loaded.trouble,
        // The other games have files of their own, and can still be reached.
        Err(trouble @ Trouble::Illegible { .. }) => Some(trouble),
        Err(trouble) => return Err(trouble.into()),
    };
    if let Some(trouble) = damage {
        console.warn(trouble);
    }
    Ok(file)
}

fn list(console: Console) -> Result<Vec<SavedGame>, Failure> {
    let listing = open(console)?.list_games(&[]);
    if let Some(trouble) = listing.trouble {
        console.warn(trouble);
    }
    Ok(listing.games)
}

fn find(file: &SaveFile, id: &GameId) -> Result<SavedGame, Failure> {
    file.find_game(id).ok_or_else(|| no_such_game(id))
}

pub(super) fn no_such_game(id: &GameId) -> Failure {
    Failure::Usage(format!(
        "no saved game has the id {id}; boardgames-tui games lists them"
    ))
}
