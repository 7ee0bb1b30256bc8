//! `solve pegs`.

use serde_json::json;

use super::Solution;
use crate::cli::args::SolveOptions;
use crate::coach::advice::pegs::{Advice, advise};
use crate::game::Move;
use crate::pegs::{Hole, Outcome, Position, Solver};
use crate::search::Budget;
use crate::text::solution;

pub fn solve(
    solver: &mut Solver,
    position: &Position,
    options: &SolveOptions,
    budget: &mut Budget,
) -> Solution {
    // The finishing hole bears on the verdict, but not on whether the game is over and won.
    let (finish, position) = (position.finish(), &position.aiming_at(None));
    *solver = finish.map_or_else(Solver::new, Solver::finishing_on);
    let mut advice = advise(solver, position, options.scope(), budget, |_| {});
    advice.count(solver, position, budget);
    advice.verdict = advice.counted();
    let time_limit = budget.check().is_err().then_some(options.time_limit);
    let words = solution::pegs(position, finish, &advice, options.each, time_limit);
    let line = solution::jumps_shown(&advice.verdict, finish);
    Solution {
        words,
        json: json(position, &advice, options),
        line: line.iter().copied().map(Move::Jump).collect(),
    }
}

fn json(position: &Position, advice: &Advice, options: &SolveOptions) -> serde_json::Value {
    let each = position.legal_jumps().map(|jump| {
        let verdict = advice.after(jump).cloned().unwrap_or_default();
        json!({ "jump": jump.code(), "winnable": verdict.winnable, "wins": verdict.wins })
    });
    let verdict = &advice.verdict;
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
