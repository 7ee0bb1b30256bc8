//! The `solve` command: a verdict in plain words, or in JSON.

mod mancala;
mod pegs;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::args::{Solve, SolveOptions};
use super::{Console, Failure};
use crate::budget::Budget;
use crate::coach::Scope;
use crate::game::Position;
use crate::mancala::Opponent;
use crate::text::{diagram, line};

pub(super) fn solve(request: &Solve, console: Console) -> Result<String, Failure> {
    let (history, options) = match request {
        Solve::Mancala { setup, options } => {
            (setup.game(Opponent::Human, super::random_seed() % 1_000_000, false)?.history, options)
        }
        Solve::Pegs { setup, options } => match setup.history()? {
            history if setup.unchosen(&history).is_some() => {
                let needs =
                    "solve pegs needs a position: give --empty HOLE, --pegs HOLES or --moves LIST";
                return Err(Failure::Usage(needs.to_owned()));
            }
            history => (history, options),
        },
    };
    let answer = match history.now() {
        Position::Mancala(_) => {
            history.mancala().map(|game| mancala::solve(game, options)).unwrap_or_default()
        }
        Position::Pegs(position) => pegs::solve(position, options),
    };
    let picture = match history.now() {
        _ if options.json => return Ok(answer),
        position if console.spelling.spoken => {
            line::rows(position, Some(Opponent::Human)).join("\n")
        }
        Position::Mancala(position) => diagram::labelled(position),
        position => diagram::beside_labels(position, None).join("\n"),
    };
    Ok(format!("{picture}\n\n{answer}"))
}

impl SolveOptions {
    fn scope(&self) -> Scope {
        if self.each { Scope::Each } else { Scope::Best }
    }

    /// Runs a search within the time limit. A long one shows its progress on a terminal's standard error.
    fn search<T>(&self, search: impl FnOnce(&mut Budget) -> T) -> T {
        let (finished, watching) = mpsc::channel::<()>();
        thread::scope(|scope| {
            if io::stderr().is_terminal() {
                scope.spawn(move || {
                    let (began, mut line) = (Instant::now(), String::new());
                    while watching.recv_timeout(Duration::from_millis(500))
                        == Err(RecvTimeoutError::Timeout)
                    {
                        let [spent, limit] =
                            [began.elapsed(), self.time_limit].map(|time| time.as_secs_f32());
                        line = format!("Searching: {spent:.1} s of at most {limit} s");
                        let _ = write!(io::stderr(), "\r{line}");
                    }
                    if !line.is_empty() {
                        let _ = write!(io::stderr(), "\r{:1$}\r", "", line.len());
                    }
                });
            }
            let found = search(&mut Budget::time(self.time_limit));
            drop(finished);
            found
        })
    }
}
