//! Where the two games meet: a position and a move of either, and what a player points at.

use std::fmt;

use super::{Refusal, Variant};
use crate::mancala::{self, Player, Value};
use crate::pegs::{self, IllegalJump};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    Mancala(mancala::Position),
    Pegs(pegs::Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Sow(mancala::Hole),
    Jump(pegs::Jump),
}

/// The number that picks a hole in either game, or an entry in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub u32);

/// What picking a hole comes to.
pub enum Pick {
    Move(Move),
    /// A peg is picked up. This is the first of its jumps.
    Lift(pegs::Jump),
    PutBack,
}

impl Position {
    pub fn variant(&self) -> Variant {
        match self {
            Self::Mancala(position) => Variant::Mancala(position.board()),
            Self::Pegs(position) => Variant::Pegs(position.board()),
        }
    }

    /// `None` once the game is over. Pegs has only Player 1.
    #[expect(
        clippy::wrong_self_convention,
        reason = "it names whose turn it is, and converts nothing"
    )]
    pub fn to_move(&self) -> Option<Player> {
        match self {
            Self::Mancala(position) => position.to_move(),
            Self::Pegs(position) => position.outcome().is_none().then_some(Player::One),
        }
    }

    /// How the game ended for this player, or `None` while it goes on.
    pub fn result(&self, player: Player) -> Option<Value> {
        match self {
            Self::Mancala(position) => position
                .outcome()
                .map(|_| Value::of_lead(position.lead(player))),
            Self::Pegs(position) => position.outcome().map(|outcome| match outcome {
                pegs::Outcome::Won => Value::Win,
                pegs::Outcome::Lost => Value::Loss,
            }),
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self {
            Self::Mancala(position) => position.legal_holes().map(Move::Sow).collect(),
            Self::Pegs(position) => position.legal_jumps().map(Move::Jump).collect(),
        }
    }

    /// The move that the Classic computer would make.
    pub fn classic_choice(&self) -> Option<Move> {
        match self {
            Self::Mancala(position) => position.classic_choice().map(Move::Sow),
            Self::Pegs(_) => None,
        }
    }

    /// What picking a hole means, with or without a peg in hand.
    pub fn pick(&self, in_hand: Option<pegs::Hole>, label: Label) -> Result<Pick, Refusal> {
        let position = match self {
            _ if self.to_move().is_none() => return Err(Refusal::GameOver),
            Self::Mancala(position) => {
                return Ok(Pick::Move(Move::Sow(position.board().hole(label.0)?)));
            }
            Self::Pegs(position) => position,
        };
        let hole = position.board().hole(label.0)?;
        match in_hand {
            Some(peg) if peg == hole => Ok(Pick::PutBack),
            Some(peg) => Ok(Pick::Move(Move::Jump(position.jump(peg, hole)?))),
            None if !position.has_peg(hole) => Err(IllegalJump::NoPeg(hole).into()),
            None => position
                .jumps_from(hole)
                .next()
                .map(Pick::Lift)
                .ok_or(Refusal::Stuck(hole)),
        }
    }
}

impl Move {
    /// The hole that is picked first to make this move.
    pub fn origin(self) -> Label {
        match self {
            Self::Sow(hole) => hole.into(),
            Self::Jump(jump) => jump.from().into(),
        }
    }

    /// The hole that is picked last.
    pub fn finish(self) -> Label {
        match self {
            Self::Sow(hole) => hole.into(),
            Self::Jump(jump) => jump.to().into(),
        }
    }

    /// In Pegs a move is a run of jumps, so one step is not called that.
    pub fn noun(self) -> &'static str {
        if let Self::Sow(_) = self {
            "move"
        } else {
            "jump"
        }
    }

    /// `3` or `4-1`, for saves and commands.
    pub fn code(self) -> String {
        match self {
            Self::Sow(hole) => hole.to_string(),
            Self::Jump(jump) => jump.code(),
        }
    }
}

impl From<mancala::Hole> for Label {
    fn from(hole: mancala::Hole) -> Self {
        Self(hole.label().into())
    }
}

impl From<pegs::Hole> for Label {
    fn from(hole: pegs::Hole) -> Self {
        Self(hole.number().into())
    }
}

/// `3` or `4 → 1`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sow(hole) => hole.fmt(f),
            Self::Jump(jump) => jump.fmt(f),
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
