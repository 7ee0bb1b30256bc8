//! The player's rating on each board of Mancala.

use super::format::Unknown;
use crate::game::{AnyGame, GameId, Value, Variant};
use crate::learn::{PlayerRating, Stake};
use crate::mancala::{Board, Level};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ratings(pub(super) Vec<BoardRating>);

#[derive(Clone, Debug, PartialEq)]
pub struct BoardRating {
    pub board: Board,
    pub rating: PlayerRating,
    /// The game that moved it last.
    pub(super) last_game: Option<GameId>,
    pub(super) unknown: Unknown,
}

impl BoardRating {
    /// The level that would now give the player the most even game.
    pub fn even_level(&self) -> Level {
        Level::even_with(self.rating.points().into(), self.board)
    }
}

impl Ratings {
    pub fn iter(&self) -> impl Iterator<Item = &BoardRating> {
        self.0.iter()
    }

    /// `None` until a game on this board has been rated.
    pub fn on(&self, variant: Variant) -> Option<&BoardRating> {
        self.iter()
            .find(|entry| Variant::Mancala(entry.board) == variant)
    }

    /// The rating that this game moved, unless a later game has moved it since.
    pub fn moved_by(&self, id: &GameId) -> Option<&BoardRating> {
        self.iter()
            .find(|entry| entry.last_game.as_ref() == Some(id))
    }

    /// A game that is not over counts as a loss.
    pub(super) fn count(&mut self, game: &AnyGame) {
        let Some(Stake { board, opponent }) = Stake::of(game) else {
            return;
        };
        let entry = self.entry(board);
        let result = game.own_result().unwrap_or(Value::Loss);
        entry.rating.count(result, opponent.rating_on(board));
        entry.last_game = Some(game.id().clone());
    }

    /// Starts a rating for the board if it has none.
    fn entry(&mut self, board: Board) -> &mut BoardRating {
        let known = self.iter().position(|entry| entry.board == board);
        let index = known.unwrap_or(self.0.len());
        if known.is_none() {
            self.0.push(BoardRating {
                board,
                rating: PlayerRating::default(),
                last_game: None,
                unknown: Unknown::new(),
            });
        }
        &mut self.0[index]
    }
}
