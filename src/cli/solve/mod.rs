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
use crate::game::{Game, Seat};
use crate::search::Budget;
use crate::text::{Wording, diagram, review, solution};

/// With `--review`, the position gets one part in this many of the time, and the review the rest.
const PARTS_OF_TIME_WITH_REVIEW: u32 = 3;
/// A seed that the player may have to type is kept below this.
const SHORT_SEEDS: u64 = 1_000_000;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);

/// What `solve` needs from a game.
trait Solved: Wording {
    fn solve(
        solver: &mut Self::Solver,
        state: &Self::State,
        options: &SolveOptions,
        budget: &mut Budget,
    ) -> Solution<Self>;

    /// The position, drawn in text.
    fn diagram(game: &Game<Self>) -> String;
}

/// What was found out about the position, in both forms.
struct Solution<R: Solved> {
    paragraphs: Vec<String>,
    json: serde_json::Value,
    /// The moves that the words recommend.
    line: Vec<R::Move>,
}

pub(super) fn solve(request: &Solve, console: Console) -> Result<String, Failure> {
    match request {
        Solve::Mancala { setup, options } => {
            let game = setup.game(Seat::Person, super::random_seed() % SHORT_SEEDS, false)?;
            Ok(answer(&game, options, console))
        }
        Solve::Pegs { setup, options } => {
            let history = setup.history()?;
            if setup.unchosen(&history).is_some() {
                let needs =
                    "solve pegs needs a position: give --empty HOLE, --pegs HOLES or --moves LIST";
                return Err(Failure::Usage(needs.to_owned()));
            }
            Ok(answer(&Game::new(history, ()), options, console))
        }
    }
}

fn answer<R: Solved>(game: &Game<R>, options: &SolveOptions, console: Console) -> String {
    let mut coach = Coach::<R>::default();
    let (mut solution, review) = options.search(|budget| {
        let parts = if options.review {
            PARTS_OF_TIME_WITH_REVIEW
        } else {
            1
        };
        let solution = budget.lend_time(budget.time_left() / parts, |budget| {
            R::solve(&mut coach.solver, game.history().state(), options, budget)
        });
        let review = options
            .review
            .then(|| coach.review(game, budget, &mut |_| {}));
        (solution, review)
    });
    if options.json {
        let judgements =
            review.map(|review| Vec::from_iter(review.moves.iter().map(judgement_json)));
        solution.json["review"] = json!(judgements);
        return solution.json.to_string();
    }

    let mut paragraphs = vec![if console.spelling.spoken {
        diagram::read_out(&game.picture()).join("\n")
    } else {
        R::diagram(game)
    }];
    paragraphs.append(&mut solution.paragraphs);
    if let Some(review) = review {
        paragraphs.push(review::lines(game, &review).join("\n"));
        // A review is of the moves that were played, so it reads back as those alone.
        solution.line.clear();
    }
    paragraphs.extend(solution::to_read_back(
        game.history().played(),
        &solution.line,
    ));
    paragraphs.join("\n\n")
}

fn judgement_json<R: Solved>(judgement: &Judgement<R>) -> serde_json::Value {
    let value = |proof: Option<Proof>| super::json::value(proof.map(|proof| proof.value));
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

/// It goes on until the search hangs up.
fn show_progress(search: &Receiver<()>, limit: Duration) {
    let began = Instant::now();
    let mut line = String::new();
    while search.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let [spent, limit] = [began.elapsed(), limit].map(|time| time.as_secs_f32());
        line = format!("Searching: {spent:.1} s of at most {limit} s");
        let _ = write!(io::stderr(), "\r{line}");
    }
    if !line.is_empty() {
        let _ = write!(io::stderr(), "\r{:1$}\r", "", line.len());
    }
}
