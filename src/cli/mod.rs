//! The arguments, and the commands that print.

mod args;
mod colours;
mod console;
mod failure;
mod friend;
mod games;
mod graphics;
mod json;
mod matches;
mod opening;
mod play;
mod puzzle;
mod review;
mod setup;
mod solve;
mod source;
mod stats;
mod values;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use args::{Cli, Command, Games};
use console::{Console, complain};
use failure::{Failure, usage};

use crate::{engines, store};

/// The definition of the command line.
pub fn command() -> clap::Command {
    Cli::command()
}

/// The whole program.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let console = Console::new(&cli);
    match run_command(&cli, console) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough.
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => {
            console.warn(&failure);
            failure.exit_code()
        }
    }
}

fn run_command(cli: &Cli, console: Console) -> Result<(), Failure> {
    match &cli.command {
        Some(Command::Completions { shell }) => console.print(&completions(*shell)),
        Some(Command::Solve(request)) => console.print(&solve::solve(request, console)?),
        Some(Command::Games { command, json }) => match command {
            None if *json => console.print(&games::json(console)?),
            None => console.print(&games::table(console)?),
            Some(Games::Export { id, format }) => games::export(id, format.as_deref(), console),
            Some(Games::Delete { id }) => games::delete(id, console),
        },
        Some(Command::Stats { json: true }) => console.print(&stats::json(console)?),
        Some(Command::Stats { json: false }) => console.print(&stats::words(console)?),
        Some(Command::Puzzle(request)) if request.is_json() => {
            console.print(&puzzle::json(request)?)
        }
        Some(Command::Match(request)) => matches::run(request, cli, console),
        Some(Command::Engine { board }) => Ok(engines::serve::run(*board, store::cache())?),
        _ => play::play(cli, console),
    }
}

fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "boardgames-tui", &mut script);
    String::from_utf8_lossy(&script).trim_end().to_owned()
}

/// The standard library seeds each new hasher from the system, so any hash is a random number.
fn random_seed() -> u64 {
    RandomState::new().hash_one("seed")
}

#[cfg(test)]
mod tests;
