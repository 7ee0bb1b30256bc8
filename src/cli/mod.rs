//! The arguments, and the commands that print.

mod args;
mod play;
mod setup;
mod solve;
mod stats;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Cli, Command};

use crate::runtime;
use crate::store::Problem;
use crate::text::spelling;
use crate::ui::Theme;

/// Why a command gave up. None of these is a bug, so none shows a backtrace.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("error: {0}")]
    Usage(String),
    #[error(transparent)]
    Runtime(#[from] runtime::Error),
    #[error("error: {0}")]
    Store(#[from] Problem),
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
    let is_set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(is_set);
    let theme = Theme {
        ascii: cli.ascii || locale.is_some_and(|locale| names_another_encoding(&locale)),
        monochrome: is_set("NO_COLOR").is_some(),
    };
    let console = Console { ascii: theme.ascii };
    let result = match &cli.command {
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut command(), "boardgames-tui", &mut script);
            console.print(String::from_utf8_lossy(&script).trim_end())
        }
        Some(Command::Solve(request)) => {
            solve::solve(request).and_then(|answer| console.print(&answer))
        }
        Some(Command::Stats { json }) => {
            stats::stats(*json).and_then(|report| console.print(&report))
        }
        None | Some(Command::Mancala { .. } | Command::Pegs { .. }) => {
            play::play(&cli, theme, console)
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            complain(&console.spell(&failure.to_string()));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

/// `de_DE.ISO-8859-1` does. `C` names none, and is often left set on terminals that do speak UTF-8.
fn names_another_encoding(locale: &str) -> bool {
    let encoding =
        locale.split_once('.').map(|(_, encoding)| encoding.to_lowercase().replace('-', ""));
    encoding.is_some_and(|encoding| !encoding.starts_with("utf8"))
}

/// Standard output, in characters that the terminal has.
#[derive(Clone, Copy)]
struct Console {
    ascii: bool,
}

impl Console {
    fn spell(self, text: &str) -> String {
        if self.ascii { spelling::ascii(text) } else { text.to_owned() }
    }

    fn print(self, text: &str) -> Result<(), Failure> {
        Ok(writeln!(io::stdout(), "{}", self.spell(text))?)
    }
}

/// Unlike `eprintln!`, does not panic if standard error is closed.
fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
