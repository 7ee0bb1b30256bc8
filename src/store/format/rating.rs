//! A board's rating as the file has it.

use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::formats::positions::board_named;
use crate::game::GameId;
use crate::learn::PlayerRating;
use crate::store::BoardRating;

#[derive(Serialize, Deserialize)]
pub struct StoredRating {
    board: String,
    #[serde(flatten)]
    rating: PlayerRating,
    last_game: Option<String>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl StoredRating {
    pub(super) fn new(entry: &BoardRating) -> Self {
        Self {
            board: entry.board.rules().id.to_owned(),
            rating: entry.rating.clone(),
            last_game: entry.last_game.as_ref().map(GameId::to_string),
            unknown: entry.unknown.clone(),
        }
    }

    pub(super) fn load(self) -> Result<BoardRating, String> {
        let no_board = || format!("there is no board \"{}\"", self.board);
        Ok(BoardRating {
            board: board_named(&self.board).ok_or_else(no_board)?,
            rating: self.rating,
            last_game: self.last_game.and_then(|id| id.parse().ok()),
            unknown: self.unknown,
        })
    }
}
