//! The arguments, and the commands that print.

mod args;
mod console;
mod games;
mod json;
mod play;
mod puzzle;
mod review;
mod setup;
mod shared;
mod solve;
mod source;
mod stats;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Cli, Command};
use console::Console;

use crate::runtime;
use crate::store::Trouble;

/// Why a command gave up. None of these is a bug, so none shows a backtrace.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("error: {0}")]
    Usage(String),
    #[error(transparent)]
    Runtime(#[from] runtime::Error),
    #[error("error: {0}")]
    Store(#[from] Trouble),
    #[error("error: the system refused the memory that making this puzzle takes")]
    NoMemory,
    #[error("error: cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// The definition of the command line.
pub fn command() -> clap::Command {
    Cli::command()
}

/// The whole program.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let console = Console::new(&cli);
    let result = match &cli.command {
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut command(), "boardgames-tui", &mut script);
            console.print(String::from_utf8_lossy(&script).trim_end())
        }
        Some(Command::Solve(request)) => {
            solve::solve(request, console).and_then(|answer| console.print(&answer))
        }
        Some(Command::Games { command, json }) => games::run(command.as_ref(), *json, console),
        Some(Command::Stats { json }) => {
            stats::stats(*json, console).and_then(|report| console.print(&report))
        }
        Some(Command::Puzzle(request)) if request.is_json() => {
            puzzle::json(request).and_then(|puzzle| console.print(&puzzle))
        }
        _ => play::play(&cli, console),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            complain(&console.spell(&failure.to_string()));
            ExitCode::from(match failure {
                Failure::Usage(_) | Failure::Runtime(runtime::Error::EndlessLine) => 2,
                _ => 1,
            })
        }
    }
}

fn random_seed() -> u64 {
    RandomState::new().hash_one("seed")
}

/// Unlike `eprintln!`, does not panic if standard error is closed.
fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

#[cfg(test)]
mod tests;
