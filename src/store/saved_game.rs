//! A game, with what the store knows about it besides its moves.

use time::{Date, OffsetDateTime};

use super::format::Unknown;
use crate::game::{AnyGame, GameId};

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub game: AnyGame,
    /// Whether another game has its board, so that only the list of games brings it back.
    pub set_aside: bool,
    /// The local day on which it was last played. Version 1 kept none.
    pub date: Option<Date>,
    /// Larger for a game that was played later. It is the time of the last move, in milliseconds
    /// since 1970.
    pub order: i64,
    pub(super) unknown: Unknown,
}

impl SavedGame {
    pub fn new(game: AnyGame, now: OffsetDateTime) -> Self {
        Self {
            game,
            set_aside: false,
            date: Some(now.date()),
            order: milliseconds_since_1970(now),
            unknown: Unknown::new(),
        }
    }

    pub fn has_id(&self, id: &GameId) -> bool {
        self.game.id() == id
    }

    /// Whether Continue may lead to it. A friend may still need the last move of a game that is over.
    pub fn is_in_progress(&self) -> bool {
        !self.set_aside && (!self.game.is_over() || self.game.has_loose_end())
    }

    /// Whether this is the game that its board resumes. A game with a friend takes no board, so that
    /// choosing a board never opens a port.
    pub fn has_its_board(&self) -> bool {
        self.is_in_progress() && self.game.meeting().is_none()
    }
}

fn milliseconds_since_1970(time: OffsetDateTime) -> i64 {
    time.unix_timestamp() * 1000 + i64::from(time.millisecond())
}
