//! The `solve` command: a verdict in plain words, or in JSON.

mod mancala;
mod pegs;
mod progress;

use std::num::NonZeroUsize;

use serde_json::json;

use super::args::{LineOptions, Solve, SolveOptions};
use super::json::{move_code, value};
use super::setup::Purpose;
use super::{Console, Failure};
use crate::coach::{Coach, Judgement, Review, Scope};
use crate::game::{Game, Seat};
use crate::search::Budget;
use crate::store;
use crate::text::{Wording, diagram, review, solution};
use progress::Progress;

/// With `--review`, the position gets one part in this many of the time, and the review the rest.
const PARTS_OF_TIME_WITH_REVIEW: u32 = 3;
/// A seed that the player may have to type is kept below this.
const SHORT_SEEDS: u64 = 1_000_000;

/// What `solve` needs from a game.
trait Solved: Wording {
    /// The options that only this game has.
    type OwnOptions;

    fn solve(
        solver: &mut Self::Solver,
        task: &Task<Self>,
        budget: &mut Budget,
        progress: &Progress,
    ) -> Solution<Self>;

    /// The position, drawn in text.
    fn diagram(game: &Game<Self>) -> String;
}

/// What `solve` was asked.
struct Task<'a, R: Solved> {
    game: Game<R>,
    options: &'a SolveOptions,
    own_options: R::OwnOptions,
}

/// What was found out about the position, in both forms.
struct Solution<R: Solved> {
    paragraphs: Vec<String>,
    json: serde_json::Value,
    /// The moves that the words recommend.
    line: Vec<R::Move>,
}

/// Everything that was asked for.
struct Findings<R: Solved> {
    solution: Solution<R>,
    review: Option<Review<R>>,
}

pub(super) fn solve(request: &Solve, console: Console) -> Result<String, Failure> {
    match request {
        Solve::Mancala {
            setup,
            options,
            book,
        } => {
            let spare_seed = super::random_seed() % SHORT_SEEDS;
            let game = setup.game(Seat::Person, spare_seed, Purpose::Solve)?;
            Ok(answer(
                &Task {
                    game,
                    options,
                    own_options: *book,
                },
                console,
            ))
        }
        Solve::Pegs {
            setup,
            line,
            options,
        } => {
            let game = Game::new(setup.history_from_some_start()?, ());
            let own_options = LineOptions {
                // A screen reader has the list of moves, and can make nothing of a diagram.
                steps: line.steps && !console.spelling.spoken,
                ..*line
            };
            Ok(answer(
                &Task {
                    game,
                    options,
                    own_options,
                },
                console,
            ))
        }
    }
}

fn answer<R: Solved>(task: &Task<R>, console: Console) -> String {
    let findings =
        progress::shown_during(task.options.time_limit, |progress| search(task, progress));
    if task.options.json {
        in_json(findings)
    } else {
        in_words(findings, &task.game, console)
    }
}

fn search<R: Solved>(task: &Task<R>, progress: &Progress) -> Findings<R> {
    let Task { game, options, .. } = task;
    let mut coach = Coach::<R>::default();
    let mut budget = options.budget();
    let mut time_for_position = budget.time_left();
    if options.review {
        time_for_position /= PARTS_OF_TIME_WITH_REVIEW;
    }
    let solution = budget.lend_time(time_for_position, |budget| {
        R::solve(&mut coach.solver, task, budget, progress)
    });
    let review = if options.review {
        Some(coach.review(game, &mut budget, &mut |_| {}))
    } else {
        None
    };
    Findings { solution, review }
}

fn in_words<R: Solved>(findings: Findings<R>, game: &Game<R>, console: Console) -> String {
    let board = if console.spelling.spoken {
        diagram::read_out(&game.picture()).join("\n")
    } else {
        R::diagram(game)
    };
    let mut paragraphs = vec![board];
    paragraphs.extend(findings.solution.paragraphs);
    let mut line = findings.solution.line;
    if let Some(review) = findings.review {
        paragraphs.push(review::lines(game, &review).join("\n"));
        // A review is of the moves that were played, so it reads back as those alone.
        line.clear();
    }
    paragraphs.extend(solution::to_read_back(game.history().played(), &line));
    paragraphs.join("\n\n")
}

fn in_json<R: Solved>(findings: Findings<R>) -> String {
    let mut answer = findings.solution.json;
    answer["review"] = match findings.review {
        Some(review) => review.moves.iter().map(judgement_json).collect(),
        None => serde_json::Value::Null,
    };
    answer.to_string()
}

fn judgement_json<R: Solved>(judgement: &Judgement<R>) -> serde_json::Value {
    let mut entry = json!({
        "move": move_code(judgement.played),
        "value": value(judgement.before.map(|proof| proof.value)),
        "after": value(judgement.after.map(|proof| proof.value)),
        "cost": judgement.cost,
        "better": null,
    "estimate": judgement.estimate().map(|guess| json!({
            "cost": guess.cost,
            "better": judgement.better().map(move_code),
        })),
    });
    if judgement.quality().is_mistake() {
        entry["better"] = move_code(judgement.best);
    }
    entry
}

impl SolveOptions {
    fn scope(&self) -> Scope {
        if self.each { Scope::Each } else { Scope::Best }
    }

    /// Its clock starts at once.
    fn budget(&self) -> Budget {
        Budget::time(self.time_limit)
            .on_threads(self.threads.unwrap_or(NonZeroUsize::MAX))
            .within(self.memory.get())
            .with_cache(store::cache())
    }
}
