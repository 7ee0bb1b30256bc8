use serde_json::json;

use crate::budget::Budget;
use crate::cli::args::SolveOptions;
use crate::coach::mancala::{Advice, prove};
use crate::mancala::{Board, Hole, Outcome, Player, Position, Solver, Verdict};
use crate::{diagram, words};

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
        let line = advice.best.map(|_| best_line(&mut solver, *position, budget));
        [picture(position), verdicts(position, &advice, options)]
            .into_iter()
            .chain(line.flatten())
            .collect::<Vec<_>>()
            .join("\n\n")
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

fn picture(position: &Position) -> String {
    let board = position.board();
    let lines = diagram::mancala(board, 8, |stop| match board.hole_at(stop) {
        Some(_) if board == Board::Cross && Board::CROSS_CENTRE.contains(&stop) => {
            format!("[8/3] {:<2}", position.at(stop))
        }
        Some(hole) => format!("[{hole}] {:<2}", position.at(stop)),
        None => format!("P{}: {:<2}", board.side(stop).number(), position.at(stop)),
    });
    let key = "Each [label] is followed by its marbles. P1 and P2 are the end zones.";
    format!("{}\n\n{key}", words::joined(lines.iter().map(|line| line.trim_end()), "\n"))
}

fn verdicts(position: &Position, advice: &Advice, options: &SolveOptions) -> String {
    let Some(player) = position.to_move() else {
        return format!("The game is over. {}", ending(position));
    };
    let says = |verdict: Verdict| format!("a {}{}", verdict.value, verdict.extent());
    let mut lines = vec![match advice.best {
        Some((hole, verdict)) => {
            let hole = if verdict.is_complete(position.board()) {
                format!("Best: hole {hole}.")
            } else if advice.proved_best(position.board()).is_none() {
                "The margin, and with it the best hole, needs a longer --time-limit.".to_owned()
            } else {
                format!("Hole {hole} keeps that; the margin needs a longer --time-limit.")
            };
            format!(
                "Player {} is to move, and has {} against perfect play.\n{hole}",
                player.number(),
                says(verdict)
            )
        }
        None => format!("Player {} is to move.\n{}", player.number(), options.unknown()),
    }];
    lines.extend(
        position
            .classic_choice()
            .map(|hole| format!("The Classic computer would sow hole {hole}.")),
    );
    if options.each {
        lines.push("\nEach move:".to_owned());
        let each = position
            .legal_holes()
            .map(|hole| (hole, advice.verdict(hole).map_or("unknown".to_owned(), says)));
        lines.extend(each.map(|(hole, verdict)| format!("  hole {hole}: {verdict}")));
    }
    lines.join("\n")
}

fn ending(position: &Position) -> String {
    let [one, two] = Player::BOTH.map(|player| position.end_zone(player));
    match position.outcome() {
        Some(Outcome::Won(player)) => {
            format!("Player {} wins, {} to {}.", player.number(), one.max(two), one.min(two))
        }
        _ => format!("It is a draw, {one} to {two}."),
    }
}

/// Best play by both sides, for as long as it is proved.
fn best_line(solver: &mut Solver, mut position: Position, budget: &mut Budget) -> Option<String> {
    let (mut lines, mut seen) = (Vec::new(), Vec::new());
    let last = loop {
        if position.outcome().is_some() {
            break ending(&position);
        } else if seen.contains(&position) {
            break "The position repeats, so play never ends.".to_owned();
        }
        let best = solver
            .best(&position, budget)
            .filter(|(_, verdict)| verdict.is_complete(position.board()));
        let Some(sowing) = best.and_then(|(hole, _)| position.sow(hole).ok()) else {
            break "The rest was not proved in time.".to_owned();
        };
        let remark = match sowing.captured {
            _ if sowing.extra_turn() => " and goes again".to_owned(),
            0 => String::new(),
            marbles => format!(" and captures {marbles}"),
        };
        lines.push(format!(
            "{:>4}. Player {} sows hole {}{remark}",
            lines.len() + 1,
            sowing.player.number(),
            sowing.hole
        ));
        seen.push(position);
        position = sowing.after;
    };
    (!lines.is_empty()).then(|| format!("With best play:\n{}\n{last}", lines.join("\n")))
}
