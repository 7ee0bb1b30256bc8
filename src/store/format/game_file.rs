//! The file that a game in the archive has to itself: its entry, with a version.

use serde_json::Value;

use super::game::StoredGame;
use super::{Unreadable, VERSION, parse, text_of};
use crate::game::GameId;
use crate::store::SavedGame;

pub fn encode_game(saved: &SavedGame) -> serde_json::Result<String> {
    encode_entry(serde_json::to_value(StoredGame::new(saved))?)
}

/// The entry must be a JSON object.
pub fn encode_entry(mut entry: Value) -> serde_json::Result<String> {
    entry["version"] = VERSION.into();
    text_of(&entry)
}

/// The file's name gives the id, so a copy under a new name is a new game.
pub fn decode_game(id: &GameId, bytes: &[u8]) -> Result<SavedGame, Unreadable> {
    let mut stored: StoredGame = parse(bytes)?;
    stored.id = id.to_string();
    stored.load_archived().map_err(Unreadable::Damaged)
}
