//! `solve pegs`.

use serde_json::json;

use super::{Progress, Solution, Solved, Task};
use crate::cli::args::{LineOptions, SolveOptions};
use crate::coach::pegs::{Analysis, PegSolver, Turn, analyse, shortest};
use crate::game::{Game, Pegs};
use crate::pegs::{Hole, Jump, Outcome, Position, ShortLine};
use crate::search::Budget;
use crate::text::diagram;
use crate::text::pegs::{solution, steps};
use crate::view::View;

impl Solved for Pegs {
    type OwnOptions = LineOptions;

    fn solve(
        coach: &mut PegSolver,
        task: &Task<Self>,
        budget: &mut Budget,
        progress: &Progress,
    ) -> Solution<Self> {
        let Task {
            game,
            options,
            own_options,
        } = task;
        let position = game.now();
        let turn = Turn::after(game.history().played(), position);
        let mut analysis = analyse(coach, turn, options.scope(), budget, |_| {});
        analysis.count_wins(&mut coach.solver, position, budget);

        let mut short_line = None;
        if own_options.shortest
            && let Some(win) = analysis.verdict.clone().into_win()
        {
            let report = &mut |line: &ShortLine| progress.report(solution::shortest_so_far(line));
            let line = shortest(&mut coach.solver, turn, win, budget, report);
            analysis.verdict.solution = Some(line.jumps.clone());
            short_line = Some(line);
        }

        let verdict = &analysis.verdict;
        let limit_reached = budget.check().is_err().then_some(options.time_limit);
        let line = solution::jumps_shown(verdict, position.goal());
        let mut paragraphs = vec![solution::summary(position, verdict, limit_reached)];
        if let Some(short_line) = &short_line
            && !line.is_empty()
        {
            paragraphs.push(solution::shortest(short_line, limit_reached));
        }
        paragraphs.extend(solution::line(position, verdict, line));
        if own_options.steps {
            paragraphs.extend(steps::diagrams(position, line));
        }
        if options.each {
            paragraphs.extend(solution::each_jump(position, &analysis));
        }
        Solution {
            paragraphs,
            json: json(position, &analysis, short_line.as_ref(), options),
            line: line.to_vec(),
        }
    }

    fn diagram(game: &Game<Self>) -> String {
        diagram::beside_labels(&game.picture(), View::default()).join("\n")
    }
}

/// Every field is always there, and is null where it does not apply.
fn json(
    position: &Position,
    analysis: &Analysis,
    short_line: Option<&ShortLine>,
    options: &SolveOptions,
) -> serde_json::Value {
    let verdict = &analysis.verdict;
    let pegs: Vec<_> = position.pegs().map(Hole::number).collect();
    let mut answer = json!({
        "board": position.board().design().id,
        "pegs": pegs,
        "status": status(position),
        "winnable": verdict.winnable,
        "fewest_pegs": verdict.fewest_pegs,
        "wins": verdict.wins,
        "fewest_moves": short_line.filter(|line| line.is_shortest()).map(ShortLine::moves),
        "moves_at_least": short_line.map(|line| line.lower_bound),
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
    match solution::status(position) {
        None => "playing",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
    }
}
