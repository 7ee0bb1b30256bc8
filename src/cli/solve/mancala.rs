//! `solve mancala`.

use serde_json::json;

use super::{Solution, Solved};
use crate::cli::{self, args::SolveOptions};
use crate::coach::mancala::{Analysis, Solvers, settle};
use crate::game::{self, Mancala};
use crate::mancala::{Game, Hole, Outcome, Position, Solver, Sowing, Verdict};
use crate::search::Budget;
use crate::text::mancala::{diagram, solution};

impl Solved for Mancala {
    fn solve(
        solvers: &mut Solvers,
        game: &Game,
        options: &SolveOptions,
        budget: &mut Budget,
    ) -> Solution<Self> {
        let solver = Solver::with_memory(options.memory.get());
        solvers.coach = if options.no_book {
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

fn json(
    position: &Position,
    analysis: &Analysis,
    line: &[Sowing],
    options: &SolveOptions,
) -> serde_json::Value {
    let value = |verdict: Option<Verdict>| cli::json::value(verdict.map(|verdict| verdict.value));
    let each = position.legal_holes().map(|hole| {
        let verdict = analysis.verdict(hole);
        let margin = verdict.and_then(|verdict| verdict.wide_margin);
        json!({ "hole": hole.label(), "value": value(verdict), "margin": margin })
    });
    let best = analysis.proved_best(position.board());
    let verdict = analysis.best.map(|(_, verdict)| verdict);
    let guess = analysis.outlook.best();
    let estimate =
        guess.map(|(hole, estimate)| json!({ "hole": hole.label(), "lead": estimate.lead() }));
    let mut answer = json!({
        "status": if position.outcome().is_some() { "over" } else { "playing" },
        "winner": match position.outcome() {
            Some(Outcome::Won(player)) => Some(player.number()),
            _ => None,
        },
        "classic": position.classic_choice().map(Hole::label),
        "value": position.to_move().map(|_| value(verdict)),
        "margin": verdict.and_then(|verdict| verdict.wide_margin),
        "best": best.map(|(hole, _)| hole.label()),
        "legal": position.legal_holes().map(Hole::label).collect::<Vec<_>>(),
        "line": line.first().map(|_| line.iter().map(|sowing| sowing.hole.label()).collect::<Vec<_>>()),
        "sowings": verdict.and_then(|verdict| verdict.sowings),
        "estimate": estimate,
        "depth": guess.map(|_| analysis.outlook.turns),
        "each": options.each.then(|| each.collect::<Vec<_>>()),
    });
    cli::json::add_position(&mut answer, position);
    answer
}
