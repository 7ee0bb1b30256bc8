//! What a solver proves about a move.

use std::cmp::Ordering;
use std::fmt;

use crate::mancala::{Board, Player, Position};

/// A result against perfect play. Endless play is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// A win can be forced.
    Win,
}

/// What a move is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Win, draw or loss.
    pub value: Value,
    /// On two rows, the final difference in marbles, if the budget reached to proving it.
    pub margin: Option<i8>,
    /// For a win or loss on the Cross, the sowings to the end, this one included, when the winner
    /// hurries and the loser delays.
    pub sowings: Option<u8>,
}

impl Value {
    pub(crate) fn of_lead(lead: i32) -> Self {
        match lead.cmp(&0) {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Win,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

impl Verdict {
    /// Whether a longer search could add nothing.
    pub(crate) fn is_complete(self, board: Board) -> bool {
        board.rules().can_cycle || self.margin.is_some()
    }

    pub(crate) fn new(value: Value) -> Self {
        Self {
            value,
            margin: None,
            sowings: None,
        }
    }

    pub(super) fn after(self, sowings: u8) -> Self {
        Self {
            sowings: Some(sowings),
            ..self
        }
    }

    /// What is left to achieve after the move.
    pub(super) fn once_sown(self) -> Self {
        Self {
            sowings: self.sowings.map(|sowings| sowings - 1),
            ..self
        }
    }

    /// Of a game that has ended.
    pub(super) fn at_end(position: &Position, player: Player) -> Self {
        let verdict = Self::new(Value::of_lead(position.lead(player)));
        // Where play can go on for ever, only the distance to the end shows progress.
        match (position.board().rules().can_cycle, verdict.value) {
            (true, Value::Draw) => verdict,
            (true, _) => verdict.after(0),
            (false, _) => Self {
                margin: Some(position.lead(player) as i8),
                ..verdict
            },
        }
    }

    /// Higher is better for the player: a quicker win, a longer defence, a wider margin.
    pub(super) fn merit(self) -> (Value, i32) {
        let sowings = i32::from(self.sowings.unwrap_or(0));
        (
            self.value,
            self.margin.map_or(
                if self.value == Value::Win {
                    -sowings
                } else {
                    sowings
                },
                i32::from,
            ),
        )
    }
}
