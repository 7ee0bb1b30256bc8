//! `solve pegs`.

use serde_json::json;

use super::{Solution, Solved};
use crate::cli::args::SolveOptions;
use crate::coach::pegs::{Analysis, PegSolver, analyse};
use crate::game::{Game, Pegs};
use crate::pegs::{Hole, Jump, Outcome, Position, Solver};
use crate::search::Budget;
use crate::text::diagram;
use crate::text::pegs::solution;

impl Solved for Pegs {
    fn solve(
        coach: &mut PegSolver,
        aimed: &Position,
        options: &SolveOptions,
        budget: &mut Budget,
    ) -> Solution<Self> {
        // The finishing hole bears on the verdict, but not on whether the game is over and won.
        let finish = aimed.finish();
        let position = &aimed.aiming_at(None);
        coach.solver = match finish {
            Some(hole) => Solver::finishing_on(hole),
            None => Solver::new(),
        };
        let solver = &mut coach.solver;
        let mut analysis = analyse(solver, position, options.scope(), budget, |_| {});
        analysis.count_wins(solver, position, budget);
        analysis.verdict = analysis.verdict_with_wins();

        let verdict = &analysis.verdict;
        let limit_reached = match budget.check() {
            Ok(()) => None,
            Err(_) => Some(options.time_limit),
        };
        let line = solution::jumps_shown(verdict, finish);
        let mut paragraphs = vec![solution::summary(position, finish, verdict, limit_reached)];
        paragraphs.extend(solution::line(position, verdict, line));
        if options.each {
            paragraphs.extend(solution::each_jump(position, &analysis));
        }
        Solution {
            paragraphs,
            json: json(position, &analysis, options),
            line: line.to_vec(),
        }
    }

    fn diagram(game: &Game<Self>) -> String {
        diagram::beside_labels(&game.picture()).join("\n")
    }
}

/// Every field is always there, and is null where it does not apply.
fn json(position: &Position, analysis: &Analysis, options: &SolveOptions) -> serde_json::Value {
    let verdict = &analysis.verdict;
    let pegs: Vec<_> = position.pegs().map(Hole::number).collect();
    let mut answer = json!({
        "board": position.board().design().id,
        "pegs": pegs,
        "status": status(position),
        "winnable": verdict.winnable,
        "fewest_pegs": verdict.fewest_pegs,
        "wins": verdict.wins,
        "solution": null,
        "each": null,
    });
    if let Some(jumps) = &verdict.solution {
        answer["solution"] = jumps.iter().map(|jump| jump.code()).collect();
    }
    if options.each {
        let jumps = position.legal_jumps();
        answer["each"] = jumps.map(|jump| jump_json(jump, analysis)).collect();
    }
    answer
}

fn jump_json(jump: Jump, analysis: &Analysis) -> serde_json::Value {
    let verdict = analysis.after(jump).cloned().unwrap_or_default();
    json!({ "jump": jump.code(), "winnable": verdict.winnable, "wins": verdict.wins })
}

fn status(position: &Position) -> &'static str {
    match position.outcome() {
        None => "playing",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
    }
}
