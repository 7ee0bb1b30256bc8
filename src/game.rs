//! A game as a person plays it: a history and the choices that go with it.

use std::fmt;

use crate::history::History;
use crate::mancala::{self, Opponent, Player};
use crate::named::Named;
use crate::{pegs, words};

/// A board of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Mancala(mancala::Board),
    Pegs(pegs::Board),
}

impl Variant {
    /// Each game's default board, then the others.
    pub fn all() -> Vec<Self> {
        let mancala = mancala::Board::ALL.iter().copied().map(Self::Mancala);
        let pegs = pegs::Board::ALL.iter().copied().map(Self::Pegs);
        let (defaults, others) =
            (mancala.clone().take(1).chain(pegs.clone().take(1)), mancala.skip(1));
        defaults.chain(others).chain(pegs.skip(1)).collect()
    }

    /// The game and the board, as flags and JSON name them.
    pub fn ids(self) -> (String, String) {
        match self {
            Self::Mancala(board) => ("mancala".to_owned(), board.id()),
            Self::Pegs(board) => ("pegs".to_owned(), board.id()),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mancala(board) => write!(f, "Mancala · {}", board.name()),
            Self::Pegs(board) => write!(f, "Pegs · {}", board.name()),
        }
    }
}

/// How a game stands with the records.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// By a hint, the coach, the best line, an undo or a prepared position.
    pub helped: bool,
    /// It has been finished once, and is not counted again.
    pub counted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MancalaGame {
    pub history: History<mancala::Position>,
    pub opponent: Opponent,
    /// Decides among equally good moves.
    pub seed: u64,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PegsGame {
    pub history: History<pegs::Position>,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Game {
    Mancala(MancalaGame),
    Pegs(PegsGame),
}

impl PegsGame {
    /// A game that was over before anyone played it is not counted.
    pub fn new(history: History<pegs::Position>) -> Self {
        let helped = history.has_moves() || history.start().first_empty().is_none();
        Self { marks: Marks { helped, counted: history.now().outcome().is_some() }, history }
    }
}

impl MancalaGame {
    /// A game that was over before anyone played it is not counted.
    pub fn new(history: History<mancala::Position>, opponent: Opponent, seed: u64) -> Self {
        let marks =
            Marks { helped: history.has_moves(), counted: history.now().outcome().is_some() };
        Self { history, opponent, seed, marks }
    }

    pub fn board(&self) -> mancala::Board {
        self.history.start().board()
    }

    pub fn is_human(&self, player: Player) -> bool {
        player == Player::One || self.opponent == Opponent::Human
    }

    /// Whether a person has the turn in this position.
    pub fn awaits_human(&self, position: &mancala::Position) -> bool {
        position.to_move().is_some_and(|player| self.is_human(player))
    }

    /// The sowings played so far.
    pub fn sowings(&self) -> impl DoubleEndedIterator<Item = mancala::Sowing> {
        self.history.steps().filter_map(|(position, hole)| position.sow(hole).ok())
    }
}

impl Game {
    pub fn variant(&self) -> Variant {
        match self {
            Self::Mancala(game) => Variant::Mancala(game.board()),
            Self::Pegs(game) => Variant::Pegs(game.history.start().board()),
        }
    }

    pub fn marks(&self) -> Marks {
        match self {
            Self::Mancala(game) => game.marks,
            Self::Pegs(game) => game.marks,
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Mancala(game) => game.history.now().outcome().is_some(),
            Self::Pegs(game) => game.history.now().outcome().is_some(),
        }
    }

    /// Whether the game is unfinished, and holds work that a player would be sorry to lose.
    pub fn is_worth_keeping(&self) -> bool {
        let has_work = match self {
            Self::Mancala(game) => game.history.has_moves(),
            Self::Pegs(game) => {
                game.history.has_moves() || game.history.start().first_empty().is_none()
            }
        };
        has_work && !self.is_over()
    }

    /// How far along the game is.
    pub fn progress(&self) -> String {
        match self {
            Self::Mancala(game) => {
                format!("{} in", words::count(game.history.played().len(), "move"))
            }
            Self::Pegs(game) => format!("{} left", words::count(game.history.now().count(), "peg")),
        }
    }
}
