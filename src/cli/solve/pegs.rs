use serde_json::json;

use crate::cli::args::SolveOptions;
use crate::coach::pegs::{Advice, advise};
use crate::diagram;
use crate::pegs::{Hole, Outcome, Position, Solver, Verdict};
use crate::words::count;

pub fn solve(position: &Position, finish: Option<Hole>, options: &SolveOptions) -> String {
    let mut solver = finish.map_or_else(Solver::new, Solver::finishing_on);
    let advice =
        options.search(|budget| advise(&mut solver, position, options.scope(), budget, |_| {}));
    if options.json {
        json(position, &advice, options)
    } else {
        prose(position, finish, &advice, options)
    }
}

fn json(position: &Position, advice: &Advice, options: &SolveOptions) -> String {
    let each = position.legal_jumps().map(|jump| {
        let verdict = advice.after(jump).cloned().unwrap_or_default();
        json!({ "jump": jump.code(), "winnable": verdict.winnable, "wins": verdict.wins })
    });
    let verdict = &advice.verdict;
    let answer = json!({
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
    });
    answer.to_string()
}

fn prose(
    position: &Position,
    finish: Option<Hole>,
    advice: &Advice,
    options: &SolveOptions,
) -> String {
    let board = position.board();
    let pegs =
        diagram::pegs(board, 4, |hole| if position.has_peg(hole) { "●" } else { "·" }.to_owned());
    let labels = diagram::pegs(board, 4, |hole| hole.to_string());
    let width = 4 * board.extent().1 + 4;
    let mut lines: Vec<_> =
        pegs.iter().zip(labels).map(|(pegs, labels)| format!("  {pegs:<width$}{labels}")).collect();

    let verdict = &advice.verdict;
    let place = finish.map(|hole| format!(" with the last peg in hole {hole}")).unwrap_or_default();
    let fewest = verdict
        .fewest_pegs
        .map(|pegs| format!("\nThe fewest that can be left is {}.", count(pegs, "peg")));
    let summary = match (position.outcome(), verdict.winnable) {
        (Some(Outcome::Won), Some(false)) => format!("The game is won, but not{place}."),
        (Some(Outcome::Won), _) => "The game is won.".to_owned(),
        (Some(Outcome::Lost), _) => "No jumps left: the game is lost.".to_owned(),
        (None, Some(true)) => format!("It can be won{place}{}.", ways(verdict)),
        (None, Some(false)) => format!("It cannot be won{place}.{}", fewest.unwrap_or_default()),
        (None, None) => options.unknown(),
    };
    lines.push(format!("\n{} on the board.\n{summary}", count(position.count(), "peg")));

    if let Some(solution) = verdict.solution.as_ref().filter(|solution| !solution.is_empty()) {
        lines.push("\nA best line:".to_owned());
        lines.extend(
            (1..)
                .zip(solution)
                .map(|(step, jump)| format!("{step:>4}. {jump:<7}  over {}", jump.over())),
        );
    }
    if options.each && position.outcome().is_none() {
        lines.push("\nEach jump:".to_owned());
        lines.extend(position.legal_jumps().map(|jump| match advice.after(jump) {
            Some(verdict) if verdict.winnable == Some(true) => {
                format!("  {jump:<7}  wins{}", ways(verdict))
            }
            Some(_) => format!("  {jump:<7}  loses"),
            None => format!("  {jump:<7}  unknown"),
        }));
    }
    lines.join("\n")
}

fn ways(verdict: &Verdict) -> String {
    verdict.wins.map(|wins| format!(", in {}", count(wins, "way"))).unwrap_or_default()
}
