//! A board of either game.

use crate::{mancala, pegs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Mancala(mancala::Board),
    Pegs(pegs::Board),
}

impl Variant {
    /// Mancala's boards, then the peg boards. Each game's default comes first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        mancala::Board::all().map(Self::Mancala).chain(pegs::Board::all().map(Self::Pegs))
    }

    pub fn find(game: &str, board: &str) -> Option<Self> {
        Self::all().find(|it| it.game_id() == game && it.id().eq_ignore_ascii_case(board))
    }

    /// The game, as commands and JSON name it.
    pub fn game_id(self) -> &'static str {
        match self {
            Self::Mancala(_) => "mancala",
            Self::Pegs(_) => "pegs",
        }
    }

    /// The board, as flags and JSON name it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Mancala(board) => board.rules().id,
            Self::Pegs(board) => board.design().id,
        }
    }

    /// Whether its game's command opens it with no `--board`.
    pub fn is_default(self) -> bool {
        Self::all().find(|other| other.game_id() == self.game_id()) == Some(self)
    }
}
