//! The ways in which an engine fails.

use std::time::Duration;

/// Why an engine lost its seat, with what it said last.
#[derive(Clone, Debug, PartialEq)]
pub struct Forfeit {
    pub cause: Cause,
    /// From its output and then its errors, made safe to show.
    pub last_lines: Vec<String>,
}

/// Each is worded to follow the engine's name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error("is not at the table, since a saved game never holds its command")]
    Absent,
    #[error("cannot be started: {0}")]
    CannotStart(String),
    #[error("sent no {awaited} within {} s", patience.as_secs_f32())]
    Silent {
        awaited: &'static str,
        patience: Duration,
    },
    #[error("{how} before it sent {awaited}")]
    Ended {
        awaited: &'static str,
        /// Such as `exited with status 1`.
        how: String,
    },
    #[error("flooded its output")]
    Flooded,
    #[error("played an illegal move: {0}")]
    IllegalMove(String),
}

impl From<Cause> for Forfeit {
    fn from(cause: Cause) -> Self {
        Self {
            cause,
            last_lines: Vec::new(),
        }
    }
}
