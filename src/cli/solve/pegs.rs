//! `solve pegs`.

use serde_json::json;

use super::{Solution, Solved};
use crate::cli::args::SolveOptions;
use crate::coach::pegs::{Analysis, PegSolver, analyse};
use crate::game::{Game, Pegs};
use crate::pegs::{Hole, Outcome, Position, Solver};
use crate::search::Budget;
use crate::text::diagram;
use crate::text::pegs::solution;

impl Solved for Pegs {
    fn solve(
        PegSolver { solver, .. }: &mut PegSolver,
        aimed: &Position,
        options: &SolveOptions,
        budget: &mut Budget,
    ) -> Solution<Self> {
        // The finishing hole bears on the verdict, but not on whether the game is over and won.
        let finish = aimed.finish();
        let position = &aimed.aiming_at(None);
        *solver = finish.map_or_else(Solver::new, Solver::finishing_on);
        let mut analysis = analyse(solver, position, options.scope(), budget, |_| {});
        analysis.count_wins(solver, position, budget);
        analysis.verdict = analysis.verdict_with_wins();

        let verdict = &analysis.verdict;
        let time_limit = budget.check().is_err().then_some(options.time_limit);
        let line = solution::jumps_shown(verdict, finish);
        let mut paragraphs = vec![solution::summary(position, finish, verdict, time_limit)];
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

fn json(position: &Position, analysis: &Analysis, options: &SolveOptions) -> serde_json::Value {
    let each = position.legal_jumps().map(|jump| {
        let verdict = analysis.after(jump).cloned().unwrap_or_default();
        json!({ "jump": jump.code(), "winnable": verdict.winnable, "wins": verdict.wins })
    });
    let verdict = &analysis.verdict;
    json!({
        "board": position.board().design().id,
        "pegs": position.pegs().map(Hole::number).collect::<Vec<_>>(),
        "status": match position.outcome() {
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
        },
        "winnable": verdict.winnable,
        "fewest_pegs": verdict.fewest_pegs,
        "wins": verdict.wins,
        "solution": verdict.solution.as_ref().map(|jumps| jumps.iter().map(|jump| jump.code()).collect::<Vec<_>>()),
        "each": options.each.then(|| each.collect::<Vec<_>>()),
    })
}
