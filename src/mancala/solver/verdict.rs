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
    /// The margin in a type that holds any board's. The public `margin` cannot grow without breaking
    /// its users, so it is `None` for a margin beyond 127.
    pub(crate) wide_margin: Option<i16>,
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
        board.rules().can_cycle || self.wide_margin.is_some()
    }

    pub(crate) fn new(value: Value) -> Self {
        Self {
            value,
            margin: None,
            sowings: None,
            wide_margin: None,
        }
    }

    pub(super) fn by_margin(margin: i32) -> Self {
        Self {
            margin: i8::try_from(margin).ok(),
            wide_margin: i16::try_from(margin).ok(),
            ..Self::new(Value::of_lead(margin))
        }
    }

    /// The same value, reached in this many sowings.
    pub(super) fn after(self, sowings: u8) -> Self {
        Self {
            sowings: Some(sowings),
            ..self
        }
    }

    /// What is left to achieve after the move.
    pub(super) fn after_sowing(self) -> Self {
        Self {
            sowings: self.sowings.map(|sowings| sowings - 1),
            ..self
        }
    }

    /// What a move is worth, if this is what the position after it is worth.
    pub(super) fn before_sowing(self) -> Self {
        Self {
            sowings: self.sowings.map(|sowings| sowings + 1),
            ..self
        }
    }

    /// What a game that has ended is worth to `player`.
    pub(super) fn at_end(position: &Position, player: Player) -> Self {
        let lead = position.lead(player);
        if !position.board().rules().can_cycle {
            return Self::by_margin(lead);
        }
        // Where play can go on for ever, only the distance to the end shows progress.
        match Value::of_lead(lead) {
            Value::Draw => Self::new(Value::Draw),
            value => Self::new(value).after(0),
        }
    }

    /// Whether this is as good as `wanted`, in as much detail as that has.
    pub(super) fn is_as_good_as(self, wanted: Self) -> bool {
        if wanted.wide_margin.is_none() && wanted.sowings.is_none() {
            self.value >= wanted.value
        } else {
            (self.value, self.merit()) >= (wanted.value, wanted.merit())
        }
    }

    /// Among verdicts of one value, higher is better: a wider margin, a quicker win, a longer defence.
    fn merit(self) -> i32 {
        let sowings = i32::from(self.sowings.unwrap_or(0));
        match self.wide_margin {
            Some(margin) => margin.into(),
            None if self.value == Value::Win => -sowings,
            None => sowings,
        }
    }
}
