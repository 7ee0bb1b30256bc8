//! What `solve` says about a position.

use std::time::Duration;

use super::advice::{extent, lead, whole_turn};
use super::words::{count, joined, list};
use crate::coach;
use crate::formats::lists;
use crate::game::Move;
use crate::mancala::{self, Ending, Player, Sowing};
use crate::pegs::{self, Jump, Outcome};

/// Why there is no answer.
fn unknown(time_limit: Duration) -> String {
    if time_limit.is_zero() {
        return "Unknown: with --time-limit 0 there is no search.".to_owned();
    }
    let seconds = time_limit.as_secs_f32();
    format!("Unknown: nothing was proved in {seconds} s. A longer --time-limit may settle it.")
}

pub fn mancala(
    position: &mancala::Position,
    advice: &coach::advice::mancala::Advice,
    each: bool,
    time_limit: Duration,
) -> String {
    let Some(player) = position.to_move().map(Player::number) else {
        return format!("The game is over. {}", ending(position));
    };
    let says = |verdict: mancala::Verdict| format!("a {}{}", verdict.value, extent(verdict.into()));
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
                "Player {player} is to move, and has {} against perfect play.\n{hole}",
                says(verdict)
            )
        }
        None => format!("Player {player} is to move.\n{}", unknown(time_limit)),
    }];
    lines.extend(
        whole_turn(&advice.turn).filter(|_| advice.proved_best(position.board()).is_some()),
    );
    lines.extend(advice.outlook.best().map(|(hole, estimate)| {
        let ahead = count(advice.outlook.turns, "turn");
        format!(
            "A guess, not proved: hole {hole}, to end about {}, by looking {ahead} ahead.",
            lead(estimate.lead())
        )
    }));
    let classic = position.classic_choice();
    lines.extend(classic.map(|hole| format!("The Classic computer would sow hole {hole}.")));
    if each {
        lines.push("\nEach move:".to_owned());
        for hole in position.legal_holes() {
            lines.push(format!(
                "  hole {hole}: {}",
                advice.verdict(hole).map_or("unknown".to_owned(), says)
            ));
        }
    }
    lines.join("\n")
}

fn ending(position: &mancala::Position) -> String {
    let [one, two] = Player::BOTH.map(|player| position.end_zone(player));
    match position.outcome() {
        Some(mancala::Outcome::Won(player)) => {
            format!(
                "Player {} wins, {} to {}.",
                player.number(),
                one.max(two),
                one.min(two)
            )
        }
        _ => format!("It is a draw, {one} to {two}."),
    }
}

/// A line of best play, and how it stops.
pub fn line(sowings: &[Sowing]) -> Option<String> {
    let end = sowings.last()?.after;
    let mut lines = vec!["With best play:".to_owned()];
    for (number, sowing) in (1..).zip(sowings) {
        let remark = match sowing.captured {
            _ if sowing.extra_turn() => " and goes again".to_owned(),
            _ if sowing.is_grand_slam => " (grand slam)".to_owned(),
            0 => String::new(),
            marbles => format!(" and captures {marbles}"),
        };
        lines.push(format!(
            "{number:>4}. Player {} sows hole {}{remark}",
            sowing.player.number(),
            sowing.hole
        ));
    }
    lines.push(if sowings.last()?.ending == Some(Ending::Repetition) {
        format!(
            "The position repeats, which ends the game. {}",
            ending(&end)
        )
    } else if end.outcome().is_some() {
        ending(&end)
    } else if sowings.iter().any(|sowing| sowing.before == end) {
        "The position repeats, so play never ends.".to_owned()
    } else {
        "The rest was not proved in time.".to_owned()
    });
    Some(lines.join("\n"))
}

pub fn pegs(
    position: &pegs::Position,
    finish: Option<pegs::Hole>,
    advice: &coach::advice::pegs::Advice,
    each: bool,
    // If the search ran into it.
    time_limit: Option<Duration>,
) -> String {
    let verdict = &advice.verdict;
    let place = finish
        .map(|hole| format!(" with the last peg in hole {hole}"))
        .unwrap_or_default();
    let fewest = verdict
        .fewest_pegs
        .map(|pegs| format!("\nThe fewest that can be left is {}.", count(pegs, "peg")));
    let summary = match (position.outcome(), verdict.winnable) {
        (Some(Outcome::Won), Some(false)) => format!("The game is won, but not{place}."),
        (Some(Outcome::Won), _) => "The game is won.".to_owned(),
        (Some(Outcome::Lost), _) => "No jumps left: the game is lost.".to_owned(),
        (None, Some(true)) => format!("It can be won{place}{}.", ways(verdict)),
        (None, Some(false)) => format!("It cannot be won{place}.{}", fewest.unwrap_or_default()),
        (None, None) => time_limit.map_or(
            "Unknown: it has too many positions to search them all.".to_owned(),
            unknown,
        ),
    };
    let mut lines = vec![format!(
        "{} on the board.\n{summary}",
        count(position.count(), "peg")
    )];

    let jumps = jumps_shown(verdict, finish);
    let heading = match verdict.solution {
        Some(_) if verdict.winnable == Some(true) => "A winning line".to_owned(),
        Some(_) => "A best line".to_owned(),
        None => {
            let left = count(position.count() - jumps.len(), "peg");
            format!("The best line found, which leaves {left}")
        }
    };
    lines.extend(moves(&heading, jumps));
    if each && position.outcome().is_none() {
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

/// The line that is printed. Once the finishing hole is settled, a line that ends elsewhere is of no use.
pub fn jumps_shown(verdict: &pegs::Verdict, finish: Option<pegs::Hole>) -> &[Jump] {
    match &verdict.solution {
        Some(solution) => solution,
        None if finish.is_some() && verdict.winnable.is_some() => &[],
        None => &verdict.attempt,
    }
}

/// The one line of an answer that `--moves` reads, under a heading that says what it holds.
pub fn to_read_back(played: &[Move], line: &[Move]) -> Option<String> {
    let heading = match (played, line) {
        ([], []) => return None,
        ([], _) => "To play that line",
        (_, []) => "To replay the moves so far",
        _ => "To replay the moves so far and then that line",
    };
    let option = lists::line_to_read_back(played.iter().chain(line).copied());
    Some(format!("{heading}, give the same start and:\n{option}"))
}

/// A line under its heading, with each peg's run of jumps as one move.
fn moves(heading: &str, jumps: &[Jump]) -> Vec<String> {
    let path = |run: &[Jump]| {
        format!(
            "{} → {}",
            run[0].from(),
            joined(run.iter().map(|jump| jump.to()), " → ")
        )
    };
    let runs: Vec<_> = Jump::moves(jumps)
        .map(|run| (path(run), list(run.iter().map(|jump| jump.over()), "and")))
        .collect();
    let Some(width) = runs.iter().map(|(path, _)| path.chars().count()).max() else {
        return Vec::new();
    };
    let heading = format!("\n{heading}, in {}:", count(runs.len(), "move"));
    let numbered = (1..)
        .zip(runs)
        .map(|(number, (path, over))| format!("{number:>4}. {path:<width$}  over {over}"));
    [heading].into_iter().chain(numbered).collect()
}

fn ways(verdict: &pegs::Verdict) -> String {
    verdict
        .wins
        .map(|wins| format!(", in {}", count(wins, "way")))
        .unwrap_or_default()
}
