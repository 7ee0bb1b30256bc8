//! The `solve` command: a verdict in plain words, or in JSON.

mod mancala;
mod pegs;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::args::{Solve, SolveOptions};
use super::{Console, Failure};
use crate::coach::{Coach, Judgement, Proof, Scope};
use crate::game::{Game, Move, Position};
use crate::mancala::Opponent;
use crate::search::Budget;
use crate::text::{self, diagram, review, solution};

pub(super) fn solve(request: &Solve, console: Console) -> Result<String, Failure> {
    let (history, options) = match request {
        Solve::Mancala { setup, options } => (
            setup
                .game(Opponent::Human, super::random_seed() % 1_000_000, false)?
                .history,
            options,
        ),
        Solve::Pegs { setup, options } => match setup.history()? {
            history if setup.unchosen(&history).is_some() => {
                let needs =
                    "solve pegs needs a position: give --empty HOLE, --pegs HOLES or --moves LIST";
                return Err(Failure::Usage(needs.to_owned()));
            }
            history => (history, options),
        },
    };
    let mut coach = Coach::default();
    let solver = crate::mancala::Solver::with_memory(options.memory.get());
    coach.mancala_solver = if options.no_book {
        solver.without_book()
    } else {
        solver
    };
    let game = Game::new(
        history.clone(),
        history.mancala().map(|_| Opponent::Human),
        0,
    );
    let (
        Solution {
            words,
            mut json,
            line,
        },
        review,
    ) = options.search(|budget| {
        let share = budget.time_left() / if options.review { 3 } else { 1 };
        let solution = budget.lend_time(share, |budget| match (history.mancala(), history.now()) {
            (Some(game), _) => mancala::solve(&mut coach.mancala_solver, game, options, budget),
            (_, Position::Pegs(position)) => {
                pegs::solve(&mut coach.peg_solver, position, options, budget)
            }
            (None, Position::Mancala(_)) => unreachable!("a Mancala history has a Mancala game"),
        });
        (
            solution,
            options.review.then(|| coach.review(&game, budget, |_| {})),
        )
    });
    if options.json {
        json["review"] = json!(
            review
                .as_ref()
                .map(|it| Vec::from_iter(it.moves.iter().map(judgement_json)))
        );
        return Ok(json.to_string());
    }
    let review = review.map(|review| review::lines(&game, &review).join("\n"));
    let picture = match history.now() {
        position if console.spelling.spoken => {
            text::line::rows(position, Some(Opponent::Human)).join("\n")
        }
        Position::Mancala(position) => diagram::labelled(position),
        position => diagram::beside_labels(position, None).join("\n"),
    };
    // A review is of the moves that were played, so it reads back as those alone.
    let line = if options.review { &[] } else { &line[..] };
    let to_read_back = solution::to_read_back(history.played(), line);
    let parts = [Some(picture), Some(words), review, to_read_back];
    Ok(Vec::from_iter(parts.into_iter().flatten()).join("\n\n"))
}

/// What was found out about the position, in both forms.
struct Solution {
    words: String,
    json: serde_json::Value,
    /// The moves that the words recommend.
    line: Vec<Move>,
}

fn judgement_json(judgement: &Judgement) -> serde_json::Value {
    let value = |proof: Option<Proof>| super::json::value(proof.map(|it| it.value));
    json!({
        "move": super::json::step(judgement.played),
        "value": value(judgement.before),
        "after": value(judgement.after),
        "cost": judgement.cost,
        "better": judgement.quality().is_mistake().then(|| super::json::step(judgement.best)),
    })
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
                let limit = self.time_limit;
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, move || show_progress(&watching, limit));
            }
            let threads = self.threads.unwrap_or(NonZeroUsize::MAX);
            let mut budget = Budget::time(self.time_limit)
                .on_threads(threads)
                .within(self.memory.get());
            let found = search(&mut budget);
            drop(finished);
            found
        })
    }
}

/// Until the search hangs up.
fn show_progress(search: &Receiver<()>, limit: Duration) {
    let (began, mut line) = (Instant::now(), String::new());
    while search.recv_timeout(Duration::from_millis(500)) == Err(RecvTimeoutError::Timeout) {
        let [spent, limit] = [began.elapsed(), limit].map(|time| time.as_secs_f32());
        line = format!("Searching: {spent:.1} s of at most {limit} s");
        let _ = write!(io::stderr(), "\r{line}");
    }
    if !line.is_empty() {
        let _ = write!(io::stderr(), "\r{:1$}\r", "", line.len());
    }
}
