//! The `solve` command: a verdict in plain words, or in JSON.

mod mancala;
mod pegs;
mod progress;

use std::num::NonZeroUsize;

use serde_json::json;

use super::args::{Solve, SolveOptions};
use super::json::{move_code, value};
use super::setup::Purpose;
use super::{Console, Failure};
use crate::coach::{Coach, Judgement, Review, Scope};
use crate::game::{Game, Seat};
use crate::search::Budget;
use crate::text::{Wording, diagram, review, solution};

/// With `--review`, the position gets one part in this many of the time, and the review the rest.
const PARTS_OF_TIME_WITH_REVIEW: u32 = 3;
/// A seed that the player may have to type is kept below this.
const SHORT_SEEDS: u64 = 1_000_000;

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

/// Everything that was asked for.
struct Findings<R: Solved> {
    solution: Solution<R>,
    review: Option<Review<R>>,
}

pub(super) fn solve(request: &Solve, console: Console) -> Result<String, Failure> {
    match request {
        Solve::Mancala { setup, options } => {
            let spare_seed = super::random_seed() % SHORT_SEEDS;
            let game = setup.game(Seat::Person, spare_seed, Purpose::Solve)?;
            Ok(answer(&game, options, console))
        }
        Solve::Pegs { setup, options } => {
            let history = setup.history()?;
            if setup.leaves_start_to_choose(&history) {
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
    let findings = progress::shown_during(options.time_limit, || search(&mut coach, game, options));
    if options.json {
        in_json(findings)
    } else {
        in_words(findings, game, console)
    }
}

fn search<R: Solved>(coach: &mut Coach<R>, game: &Game<R>, options: &SolveOptions) -> Findings<R> {
    let mut budget = options.budget();
    let mut time_for_position = budget.time_left();
    if options.review {
        time_for_position /= PARTS_OF_TIME_WITH_REVIEW;
    }
    let solution = budget.lend_time(time_for_position, |budget| {
        R::solve(&mut coach.solver, game.history().state(), options, budget)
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
    }
}
