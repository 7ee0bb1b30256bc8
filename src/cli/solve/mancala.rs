//! `solve mancala`.

use serde_json::json;

use super::Solution;
use crate::cli::{self, args::SolveOptions};
use crate::coach::advice::mancala::{Advice, best_line, settle};
use crate::game::Move;
use crate::mancala::{Game, Hole, Outcome, Position, Solver, Sowing, Verdict};
use crate::search::Budget;
use crate::text::solution;

pub fn solve(
    solver: &mut Solver,
    game: &Game,
    options: &SolveOptions,
    budget: &mut Budget,
) -> Solution {
    let position = game.position();
    let advice = settle(solver, game, options.scope(), budget);
    let line = best_line(solver, game, &advice, budget);
    let verdicts = solution::mancala(position, &advice, options.each, options.time_limit);
    let words = [verdicts]
        .into_iter()
        .chain(solution::line(&line))
        .collect::<Vec<_>>()
        .join("\n\n");
    Solution {
        words,
        json: json(position, &advice, &line, options),
        line: line.iter().map(|sowing| Move::Sow(sowing.hole)).collect(),
    }
}

fn json(
    position: &Position,
    advice: &Advice,
    line: &[Sowing],
    options: &SolveOptions,
) -> serde_json::Value {
    let value = |verdict: Option<Verdict>| cli::json::value(verdict.map(|it| it.value));
    let each = position.legal_holes().map(|hole| {
        let verdict = advice.verdict(hole);
        let margin = verdict.and_then(|it| it.margin);
        json!({ "hole": hole.label(), "value": value(verdict), "margin": margin })
    });
    let best = advice.proved_best(position.board());
    let verdict = advice.best.map(|(_, verdict)| verdict);
    let guess = advice.outlook.best();
    let estimate = guess.map(|(hole, it)| json!({ "hole": hole.label(), "lead": it.lead() }));
    let mut answer = json!({
        "status": if position.outcome().is_some() { "over" } else { "playing" },
        "winner": match position.outcome() {
            Some(Outcome::Won(player)) => Some(player.number()),
            _ => None,
        },
        "classic": position.classic_choice().map(Hole::label),
        "value": position.to_move().map(|_| value(verdict)),
        "margin": verdict.and_then(|it| it.margin),
        "best": best.map(|(hole, _)| hole.label()),
        "legal": position.legal_holes().map(Hole::label).collect::<Vec<_>>(),
        "line": line.first().map(|_| line.iter().map(|it| it.hole.label()).collect::<Vec<_>>()),
        "sowings": verdict.and_then(|it| it.sowings),
        "estimate": estimate,
        "depth": guess.map(|_| advice.outlook.turns),
        "each": options.each.then(|| each.collect::<Vec<_>>()),
    });
    cli::json::add_position(&mut answer, position);
    answer
}
