//! Where the two games meet, for the edges of the app: the store, the menu and the command line.

use super::{
    Credit, Game, GameId, Mancala, Meeting, Pegs, Player, Relation, Rules, SeatMove, Seats, Value,
    Variant,
};
use crate::{mancala, pegs};

/// A game of either kind.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyGame {
    Mancala(Game<Mancala>),
    Pegs(Game<Pegs>),
}

/// A move in a game of either kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnyMove {
    Mancala(SeatMove<Mancala>),
    Pegs(SeatMove<Pegs>),
}

/// A board with its pieces on it. It can always be drawn, but one from the editor may not be playable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Mancala(mancala::Position, Seats),
    Pegs(pegs::Position),
}

/// Runs the same code on the game inside an [`AnyGame`], whichever kind it is.
macro_rules! with_game {
    ($any:expr, $game:ident => $code:expr) => {
        match $any {
            $crate::game::AnyGame::Mancala($game) => $code,
            $crate::game::AnyGame::Pegs($game) => $code,
        }
    };
}
pub(crate) use with_game;

impl<R: Rules> From<Game<R>> for AnyGame {
    fn from(game: Game<R>) -> Self {
        R::into_any(game)
    }
}

impl AnyGame {
    pub fn id(&self) -> &GameId {
        with_game!(self, game => &game.id)
    }

    pub fn set_id(&mut self, id: GameId) {
        with_game!(self, game => game.id = id);
    }

    pub fn variant(&self) -> Variant {
        with_game!(self, game => game.variant())
    }

    pub fn picture(&self) -> Picture {
        with_game!(self, game => game.picture())
    }

    pub fn credit(&self) -> Credit {
        with_game!(self, game => game.credit())
    }

    pub fn moves_played(&self) -> usize {
        with_game!(self, game => game.moves_played())
    }

    pub fn is_over(&self) -> bool {
        with_game!(self, game => game.is_over())
    }

    pub fn meeting(&self) -> Option<&Meeting> {
        with_game!(self, game => game.meeting.as_deref())
    }

    pub fn has_loose_end(&self) -> bool {
        with_game!(self, game => game.has_loose_end())
    }

    pub fn allows_coach(&self) -> bool {
        with_game!(self, game => game.allows_coach())
    }

    pub fn is_worth_keeping(&self) -> bool {
        with_game!(self, game => game.is_worth_keeping())
    }

    pub fn take_advice(&mut self) {
        with_game!(self, game => game.take_advice());
    }

    pub fn concede(&mut self) {
        with_game!(self, game => game.concede());
    }

    /// `None` in a game for one.
    pub fn seats(&self) -> Option<Seats> {
        self.picture().seats()
    }

    /// How it ended for the player's own side, or `None` while it goes on.
    pub fn own_result(&self) -> Option<Value> {
        let side = self.seats().map_or(Player::One, Seats::own_side);
        with_game!(self, game => game.result(side))
    }

    /// Whether the other has the same start, the same moves and the same ones to redo.
    pub fn has_same_history(&self, other: &Self) -> bool {
        with_game!(self, game => {
            Rules::from_any(other).map(Game::history) == Some(game.history())
        })
    }

    pub fn compared_with(&self, saved: &Self) -> Relation {
        with_game!(self, game => match Rules::from_any(saved) {
            Some(saved) => game.compared_with(saved),
            None => Relation::Different,
        })
    }
}

impl Picture {
    pub fn variant(&self) -> Variant {
        match self {
            Self::Mancala(position, _) => Variant::Mancala(position.board()),
            Self::Pegs(position) => Variant::Pegs(position.board()),
        }
    }

    /// `None` in a game for one.
    pub fn seats(&self) -> Option<Seats> {
        match self {
            Self::Mancala(_, seats) => Some(*seats),
            Self::Pegs(_) => None,
        }
    }
}
