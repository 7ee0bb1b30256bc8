//! What a search finds out, in one form for both games.

use std::cmp::Reverse;

use super::{Judgement, Puzzle, Reason, Review, Slips};
use crate::game::Move;
use crate::mancala::{self, Value};
use crate::pegs;

/// A search reports as it learns, and its last answer is `done`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// The move to make.
    pub choice: Option<(Move, Basis)>,
    pub reason: Reason,
    /// The whole turn that it begins, where that is too long to leave to the player.
    pub turn: Vec<mancala::Sowing>,
    /// Where the winning line that it begins leaves its peg.
    pub last_peg: Option<pegs::Hole>,
    /// Of the position, for the player to move.
    pub rating: Rating,
    /// Of each legal move, best first.
    pub moves: Vec<(Move, Rating)>,
    /// Of each hole that a game of Pegs could start from.
    pub starts: Vec<(pegs::Hole, Rating)>,
    pub classic: Option<Classic>,
    pub slips: Option<Slips>,
    pub review: Option<Review>,
    pub judgement: Option<Judgement>,
    pub puzzle: Option<Puzzle>,
    pub done: bool,
}

/// Why a move was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Proved(Proof),
    Estimate,
    /// It loses to perfect play, as all do, but beats the Classic computer.
    BeatsClassic,
    /// It leads to this many pegs, and no fewer were found.
    FewestFound(u8),
    /// The same, where a win is not ruled out.
    Unsettled(u8),
    /// It is part of what the review says of a move.
    Reviewed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Rating {
    #[default]
    Unknown,
    /// A guess at the final lead, in marbles.
    Estimate(i32),
    Proved(Proof),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proof {
    pub value: Value,
    pub extent: Option<Extent>,
}

/// How good a win is, or how bad a loss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Sowings(u8),
    Margin(i8),
    Ways(u64),
    PegsLeft(u8),
}

/// Whether the Classic computer can still be beaten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Classic {
    BeatenBy(mancala::Hole),
    Unbeatable,
}

impl Classic {
    pub fn hole(self) -> Option<mancala::Hole> {
        if let Self::BeatenBy(hole) = self {
            Some(hole)
        } else {
            None
        }
    }
}

impl Answer {
    pub fn chosen(&self) -> Option<Move> {
        self.choice.map(|(step, _)| step)
    }

    /// Each move or start as it is typed, best first.
    pub fn ranking(&self) -> Vec<(String, Rating)> {
        let mut starts = self.starts.clone();
        starts.sort_unstable_by_key(|&(hole, rating)| (Reverse(rating.merit()), hole));
        let moves = self
            .moves
            .iter()
            .map(|&(step, rating)| (step.to_string(), rating));
        moves
            .chain(
                starts
                    .into_iter()
                    .map(|(hole, rating)| (hole.to_string(), rating)),
            )
            .collect()
    }

    /// Ranks the moves. Among equals the chosen one leads.
    pub(super) fn ranked(mut self) -> Self {
        let chosen = self.chosen();
        self.moves
            .sort_by_key(|&(step, rating)| (Reverse(rating.merit()), Some(step) != chosen));
        self
    }
}

impl Rating {
    pub fn proof(self) -> Option<Proof> {
        if let Self::Proved(proof) = self {
            Some(proof)
        } else {
            None
        }
    }

    pub fn value(self) -> Option<Value> {
        self.proof().map(|proof| proof.value)
    }

    /// The ways to win, where they are counted.
    pub fn ways(self) -> Option<u64> {
        match self {
            Self::Proved(Proof {
                extent: Some(Extent::Ways(ways)),
                ..
            }) => Some(ways),
            _ => None,
        }
    }

    /// Higher is better. What is not proved ranks between a proved draw and a proved loss.
    pub fn merit(self) -> (u8, i64) {
        let Proof { value, extent } = match self {
            Self::Estimate(lead) => return (2, lead.into()),
            Self::Unknown => return (1, 0),
            Self::Proved(proof) => proof,
        };
        let size = match extent {
            Some(Extent::Sowings(sowings)) if value == Value::Win => -i64::from(sowings),
            Some(Extent::Sowings(sowings)) => sowings.into(),
            Some(Extent::Margin(margin)) => margin.into(),
            Some(Extent::Ways(ways)) => ways as i64,
            Some(Extent::PegsLeft(pegs)) => -i64::from(pegs),
            None => 0,
        };
        match value {
            Value::Win => (4, size),
            Value::Draw => (3, size),
            Value::Loss => (0, size),
        }
    }
}

impl From<mancala::Verdict> for Proof {
    fn from(verdict: mancala::Verdict) -> Self {
        let margin = verdict
            .margin
            .filter(|&margin| margin != 0)
            .map(Extent::Margin);
        Self {
            value: verdict.value,
            extent: verdict.sowings.map(Extent::Sowings).or(margin),
        }
    }
}

impl From<&pegs::Verdict> for Rating {
    fn from(verdict: &pegs::Verdict) -> Self {
        let (value, extent) = match verdict.winnable {
            None => return Self::Unknown,
            Some(true) => (Value::Win, verdict.wins.map(Extent::Ways)),
            Some(false) => (Value::Loss, verdict.fewest_pegs.map(Extent::PegsLeft)),
        };
        Self::Proved(Proof { value, extent })
    }
}
