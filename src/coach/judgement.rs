//! What one move was worth, beside the best that there was.

use super::reason::Reasons;
use super::{Extent, Proof};
use crate::game::{Move, Ply};
use crate::mancala::{Detail, Player, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// How many moves came before it.
    pub index: usize,
    pub player: Player,
    pub played: Move,
    /// What its player could have had, and what the move left them.
    pub before: Option<Proof>,
    pub after: Option<Proof>,
    /// The marbles or pegs that it gave away. The Cross is not counted so.
    pub cost: Option<u8>,
    /// A best move: the one played, unless another is proved better.
    pub best: Move,
    pub guess: Option<Guess>,
    pub reasons: Option<Reasons>,
    /// How much has been proved.
    pub(super) detail: Option<Detail>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub best: Move,
    pub cost: u8,
    /// Its player's lead at the end, after the move played.
    pub lead: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quality {
    Unknown,
    Best,
    /// On the Cross: a slower win, or a quicker loss.
    Slower,
    Costs(u8),
    /// It changed the result, from one to the other.
    Throws(Value, Value),
    /// It kept the result, at a cost that is not known.
    Keeps(Value),
    /// It cost about this much, by an estimate.
    Guessed(u8),
}

impl Quality {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Costs(_) | Self::Throws(..))
    }

    pub fn is_proved(self) -> bool {
        matches!(self, Self::Best | Self::Slower) || self.is_mistake()
    }
}

impl Judgement {
    pub fn unknown(ply: &Ply) -> Self {
        Self {
            index: ply.index,
            player: ply.before.to_move().unwrap_or(Player::One),
            played: ply.played,
            before: None,
            after: None,
            cost: None,
            best: ply.played,
            guess: None,
            reasons: None,
            detail: None,
        }
    }

    pub fn quality(&self) -> Quality {
        let guessed = self.guess.map(|guess| Quality::Guessed(guess.cost));
        let (Some(before), Some(after)) = (self.before, self.after) else {
            return guessed.unwrap_or(Quality::Unknown);
        };
        let is_timed = matches!(before.extent, Some(Extent::Sowings(_)));
        match self.cost {
            _ if after.value < before.value => Quality::Throws(before.value, after.value),
            Some(0) => Quality::Best,
            Some(cost) => Quality::Costs(cost),
            None if is_timed && before != after => Quality::Slower,
            None if is_timed || before.value == Value::Draw => Quality::Best,
            None => guessed.unwrap_or(Quality::Keeps(before.value)),
        }
    }

    /// A move that is proved or guessed to be better than the one played.
    pub fn better(&self) -> Option<Move> {
        let better = match (self.quality(), self.guess) {
            (Quality::Guessed(1..), Some(guess)) => guess.best,
            _ => self.best,
        };
        (better != self.played).then_some(better)
    }

    pub(super) fn is_open(&self, detail: Detail) -> bool {
        self.detail < Some(detail)
    }
}
