//! Version 2's `games.json`, which held all of the finished games.

use serde::Deserialize;
use serde_json::Value;

use super::game::StoredGame;
use super::{Unreadable, game_file, identity, list, parse};
use crate::game::GameId;
use crate::store::SavedGame;

#[derive(Deserialize)]
pub struct OldList {
    #[serde(default)]
    games: Vec<Value>,
}

impl OldList {
    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut old_list: Self = parse(bytes)?;
        identity::give_to_each(&mut old_list.games);
        Ok(old_list)
    }

    pub fn find(&self, id: &GameId) -> Option<SavedGame> {
        let has_id = |entry: &&Value| identity::id_of(entry).as_ref() == Some(id);
        let entry = self.games.iter().find(has_id)?;
        StoredGame::deserialize(entry).ok()?.load_archived().ok()
    }

    /// The games that can be read. Each of the others is a complaint.
    pub fn games(self, complaints: &mut Vec<String>) -> Vec<SavedGame> {
        let load = StoredGame::load_archived;
        list::load("finished game", self.games, load, complaints).readable
    }

    /// Each entry as the text of a file of its own. An entry that cannot be read is carried over too.
    pub fn into_files(self) -> impl Iterator<Item = (GameId, serde_json::Result<String>)> {
        self.games.into_iter().filter_map(file_of)
    }
}

fn file_of(entry: Value) -> Option<(GameId, serde_json::Result<String>)> {
    let id = identity::id_of(&entry)?;
    Some((id, game_file::encode_entry(entry)))
}
