//! The file of finished games. Adding one replays none of the others.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::entries::StoredGame;
use super::{Unknown, Unreadable, VERSION, parse, sort_out};
use crate::store::{Data, Kept};

#[derive(Default, Serialize, Deserialize)]
pub struct Past {
    version: u64,
    #[serde(default)]
    games: Vec<Value>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Past {
    pub(in crate::store) fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        parse(bytes)
    }

    /// With these games added, of which the last is the latest.
    pub fn encode_with(mut self, games: &[&Kept]) -> serde_json::Result<String> {
        for kept in games {
            self.games
                .insert(0, serde_json::to_value(StoredGame::new(kept))?);
        }
        self.games.truncate(Data::MOST_PAST);
        Ok(serde_json::to_string_pretty(&Self {
            version: VERSION,
            ..self
        })? + "\n")
    }

    /// The games, and why each that was passed over could not be read.
    pub fn load(mut self) -> (Vec<Kept>, Vec<String>) {
        let mut complaints = Vec::new();
        self.games.truncate(Data::MOST_PAST);
        let (games, _) = sort_out(
            "finished game",
            Some(self.games),
            StoredGame::load,
            &mut complaints,
        );
        (games, complaints)
    }
}
