//! How good a position or a move is, in one form for both games.

use crate::game::Value;
use crate::{mancala, pegs};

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
    Margin(i32),
    Ways(u64),
    PegsLeft(u8),
}

/// Ratings in order from the worst to the best. What is not proved lies between a loss and a draw.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    Loss(i64),
    Unknown,
    Estimate(i32),
    Draw(i64),
    Win(i64),
}

impl Rating {
    pub fn proof(self) -> Option<Proof> {
        match self {
            Self::Proved(proof) => Some(proof),
            Self::Unknown | Self::Estimate(_) => None,
        }
    }

    pub fn value(self) -> Option<Value> {
        self.proof().map(|proof| proof.value)
    }

    /// The ways to win, where they are counted.
    pub fn ways(self) -> Option<u64> {
        match self.proof()?.extent? {
            Extent::Ways(ways) => Some(ways),
            _ => None,
        }
    }

    pub fn merit(self) -> Merit {
        match self {
            Self::Unknown => Merit::Unknown,
            Self::Estimate(lead) => Merit::Estimate(lead),
            Self::Proved(proof) => match proof.value {
                Value::Win => Merit::Win(proof.size()),
                Value::Draw => Merit::Draw(proof.size()),
                Value::Loss => Merit::Loss(proof.size()),
            },
        }
    }
}

impl Proof {
    /// Of two proofs of one value, the better has the larger size.
    fn size(self) -> i64 {
        match self.extent {
            Some(Extent::Sowings(sowings)) if self.value == Value::Win => -i64::from(sowings),
            Some(Extent::Sowings(sowings)) => sowings.into(),
            Some(Extent::Margin(margin)) => margin.into(),
            Some(Extent::Ways(ways)) => ways.try_into().unwrap_or(i64::MAX),
            Some(Extent::PegsLeft(pegs)) => -i64::from(pegs),
            None => 0,
        }
    }
}

impl From<mancala::Verdict> for Proof {
    fn from(verdict: mancala::Verdict) -> Self {
        let extent = match (verdict.sowings, verdict.wide_margin) {
            (Some(sowings), _) => Some(Extent::Sowings(sowings)),
            (None, None | Some(0)) => None,
            (None, Some(margin)) => Some(Extent::Margin(margin.into())),
        };
        Self {
            value: verdict.value,
            extent,
        }
    }
}

impl From<&pegs::Verdict> for Rating {
    fn from(verdict: &pegs::Verdict) -> Self {
        match verdict.winnable {
            None => Self::Unknown,
            Some(true) => Self::Proved(Proof {
                value: Value::Win,
                extent: verdict.wins.map(Extent::Ways),
            }),
            Some(false) => Self::Proved(Proof {
                value: Value::Loss,
                extent: verdict.fewest_pegs.map(Extent::PegsLeft),
            }),
        }
    }
}
