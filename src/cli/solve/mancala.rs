//! `solve mancala`.

use serde_json::json;

use super::{Progress, Solution, Solved, Task};
use crate::cli::args::BookOptions;
use crate::cli::{self, args::SolveOptions};
use crate::coach::mancala::{Analysis, Solvers, settle};
use crate::game::{self, Mancala};
use crate::mancala::{Hole, Outcome, Player, Position, Solver, Sowing, Verdict};
use crate::search::Budget;
use crate::text::mancala::{diagram, solution};

impl Solved for Mancala {
    type OwnOptions = BookOptions;

    fn solve(
        solvers: &mut Solvers,
        task: &Task<Self>,
        budget: &mut Budget,
        _: &Progress,
    ) -> Solution<Self> {
        let options = task.options;
        let game = task.game.history().state();
        let solver = Solver::with_memory(options.memory.get());
        solvers.coach = if task.own_options.no_book {
            solver.without_book()
        } else {
            solver
        };
        let position = game.position();
        let analysis = settle(&mut solvers.coach, game, options.scope(), budget);
        let line = analysis.best_line(&mut solvers.coach, game, budget);

        let mut paragraphs = vec![solution::summary(position, &analysis, options.time_limit)];
        if options.each {
            paragraphs.extend(solution::each_move(position, &analysis));
        }
        paragraphs.extend(solution::line(&line));
        Solution {
            paragraphs,
            json: json(position, &analysis, &line, options),
            line: line.iter().map(|sowing| sowing.hole).collect(),
        }
    }

    fn diagram(game: &game::Game<Self>) -> String {
        diagram::labelled(game.now())
    }
}

/// Every field is always there, and is null where it does not apply.
fn json(
    position: &Position,
    analysis: &Analysis,
    line: &[Sowing],
    options: &SolveOptions,
) -> serde_json::Value {
    let best = analysis.proved_best(position.board());
    let verdict = analysis.best.map(|(_, verdict)| verdict);
    let legal: Vec<_> = position.legal_holes().map(Hole::label).collect();
    let mut answer = json!({
        "status": if position.outcome().is_some() { "over" } else { "playing" },
        "winner": winner(position).map(Player::number),
        "classic": position.classic_choice().map(Hole::label),
        "margin": verdict.and_then(|verdict| verdict.wide_margin),
        "best": best.map(|(hole, _)| hole.label()),
        "legal": legal,
        "sowings": verdict.and_then(|verdict| verdict.sowings),
        "value": null,
        "line": null,
        "estimate": null,
        "depth": null,
        "tuzdyks": null,
        "each": null,
    });
    if position.to_move().is_some() {
        answer["value"] = value_json(verdict);
    }
    if !line.is_empty() {
        answer["line"] = line.iter().map(|sowing| sowing.hole.label()).collect();
    }
    if let Some((hole, estimate)) = analysis.outlook.best() {
        answer["estimate"] = json!({ "hole": hole.label(), "lead": estimate.lead() });
        answer["depth"] = json!(analysis.outlook.turns);
    }
    if options.each {
        let holes = position.legal_holes();
        answer["each"] = holes.map(|hole| hole_json(hole, analysis)).collect();
    }
    cli::json::add_position(&mut answer, position);
    answer
}

fn hole_json(hole: Hole, analysis: &Analysis) -> serde_json::Value {
    let verdict = analysis.verdict(hole);
    json!({
        "hole": hole.label(),
        "value": value_json(verdict),
        "margin": verdict.and_then(|verdict| verdict.wide_margin),
    })
}

fn value_json(verdict: Option<Verdict>) -> serde_json::Value {
    cli::json::value(verdict.map(|verdict| verdict.value))
}

fn winner(position: &Position) -> Option<Player> {
    match position.outcome() {
        Some(Outcome::Won(player)) => Some(player),
        _ => None,
    }
}
