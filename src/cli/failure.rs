//! Why a command gave up, and the exit status that goes with it.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

use crate::runtime;
use crate::store::Trouble;

/// The exit status for bad arguments or moves. clap uses the same.
const BAD_USAGE: u8 = 2;

/// None of these is a bug, so none shows a backtrace.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("error: {0}")]
    Usage(String),
    #[error(transparent)]
    Runtime(#[from] runtime::Error),
    #[error("error: {0}")]
    Store(#[from] Trouble),
    #[error("{0}")]
    NotJoined(String),
    #[error("error: the system refused the memory that {0}")]
    NoMemory(&'static str),
    #[error("error: cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// A mistake in an option or in a file, either of which is the `culprit`.
pub(super) fn usage(culprit: &str, cause: impl Display) -> Failure {
    Failure::Usage(format!("{culprit}: {cause}"))
}

impl Failure {
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == ErrorKind::BrokenPipe)
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Usage(_) | Self::Runtime(runtime::Error::EndlessLine) => BAD_USAGE.into(),
            _ => ExitCode::FAILURE,
        }
    }
}
