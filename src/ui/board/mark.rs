//! The one-letter marks that stand beside a hole.

use crate::app::{Marking, Sign};
use crate::coach::{Proof, Rating};
use crate::game::Move;
use crate::mancala::Value;
use crate::text::Tone;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub letter: char,
    pub tone: Tone,
}

impl Mark {
    pub const HINT: Self = Self {
        letter: '★',
        tone: Tone::Pointer,
    };
    pub const FINISH: Self = Self {
        letter: '◎',
        tone: Tone::Pointer,
    };
    pub const LOST: Self = Self {
        letter: '✗',
        tone: Tone::Bad,
    };
    pub const WARNING: Self = Self {
        letter: '!',
        tone: Tone::Bad,
    };
    pub const LAST_MOVE: Self = Self {
        letter: '◆',
        tone: Tone::Plain,
    };

    pub fn of(rating: Rating) -> Self {
        let letter = match rating {
            Rating::Proved(Proof {
                value: Value::Win, ..
            }) => '✓',
            Rating::Proved(Proof {
                value: Value::Draw, ..
            }) => '=',
            Rating::Proved(Proof {
                value: Value::Loss, ..
            }) => '✗',
            Rating::Estimate(1..) => '↑',
            Rating::Estimate(0) => '~',
            Rating::Estimate(..0) => '↓',
            Rating::Unknown => '?',
        };
        Self {
            letter,
            tone: rating
                .proof()
                .map_or(Tone::Plain, |proof| Tone::of(proof.value)),
        }
    }

    /// For a hole that leads to any of the `wanted` moves.
    pub(super) fn among(marking: &Marking, wanted: impl Fn(Move) -> bool) -> Option<Self> {
        marking
            .signs
            .iter()
            .find(|&&(step, _)| wanted(step))
            .map(|&(_, sign)| sign.into())
    }
}

impl From<Sign> for Mark {
    fn from(sign: Sign) -> Self {
        match sign {
            Sign::Hint => Self::HINT,
            Sign::Mistake => Self::LOST,
            Sign::Rated(rating) => Self::of(rating),
        }
    }
}
