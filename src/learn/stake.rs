//! Which games are rated, and which are rated as lost before their end.

use crate::game::{AnyGame, Seat, Strength};
use crate::mancala::Board;

/// What a game puts at stake: the player's rating on this board, against this computer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stake {
    pub board: Board,
    pub opponent: Strength,
}

impl Stake {
    /// `None` unless a person plays a built-in computer with no help, and has not conceded.
    pub fn of(game: &AnyGame) -> Option<Self> {
        let AnyGame::Mancala(game) = game else {
            return None;
        };
        let Seat::Computer(opponent) = game.terms.seats.opponent() else {
            return None;
        };
        let credit = game.credit();
        let is_rated = game.has_one_person() && !credit.is_helped && !credit.is_conceded;
        is_rated.then(|| Self {
            board: game.now().board(),
            opponent,
        })
    }
}

/// Whether taking help in this game, or leaving it unfinished, would dodge a rated loss.
pub fn is_losing_rated_game(any_game: &AnyGame) -> bool {
    let (AnyGame::Mancala(game), Some(stake)) = (any_game, Stake::of(any_game)) else {
        return false;
    };
    let has_moved = game.undo_point().is_some();
    has_moved
        && !game.is_over()
        && game
            .now()
            .is_clearly_lost_for(game.terms.seats.own_side(), stake.opponent)
}
