use serde_json::json;

use crate::cli::args::SolveOptions;
use crate::coach::mancala::{Advice, best_line, prove};
use crate::mancala::{Hole, Outcome, Player, Position, Solver, Verdict};
use crate::text::solution;

/// Kalah's openings need large tables. They grow to this only in a long search.
const MEGABYTES: usize = 900;

pub fn solve(position: &Position, options: &SolveOptions) -> String {
    let mut solver = Solver::with_memory(MEGABYTES);
    options.search(|budget| {
        let advice =
            prove(&mut solver, position, options.scope(), Advice::default(), budget, |_| {});
        if options.json {
            return json(position, &advice, options);
        }
        let verdicts = solution::mancala(position, &advice, options.each, options.time_limit);
        let line =
            advice.best.and_then(|_| solution::line(&best_line(&mut solver, *position, budget)));
        [verdicts].into_iter().chain(line).collect::<Vec<_>>().join("\n\n")
    })
}

fn json(position: &Position, advice: &Advice, options: &SolveOptions) -> String {
    let value = |verdict: Option<Verdict>| {
        verdict.map_or("unknown".to_owned(), |verdict| verdict.value.to_string())
    };
    let each = position.legal_holes().map(|hole| {
        let verdict = advice.verdict(hole);
        json!({ "hole": hole.label(), "value": value(verdict), "margin": verdict.and_then(|it| it.margin) })
    });
    let (best, verdict) =
        (advice.proved_best(position.board()), advice.best.map(|(_, verdict)| verdict));
    let answer = json!({
        "holes": Player::BOTH.map(|player| position.row(player).collect::<Vec<_>>()),
        "end_zones": Player::BOTH.map(|player| position.end_zone(player)),
        "status": if position.outcome().is_some() { "over" } else { "playing" },
        "to_move": position.to_move().map(Player::number),
        "winner": match position.outcome() {
            Some(Outcome::Won(player)) => Some(player.number()),
            _ => None,
        },
        "classic": position.classic_choice().map(Hole::label),
        "value": position.to_move().map(|_| value(verdict)),
        "margin": verdict.and_then(|it| it.margin),
        "best": best.map(|(hole, _)| hole.label()),
        "each": options.each.then(|| each.collect::<Vec<_>>()),
    });
    answer.to_string()
}
