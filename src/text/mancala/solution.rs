//! What `solve mancala` says about a position.

use std::time::Duration;

use super::advice::whole_turn;
use crate::coach::mancala::Analysis;
use crate::mancala::{Ending, Outcome, Player, Position, Sowing, Verdict};
use crate::text::advice::{extent, lead};
use crate::text::solution::out_of_time;
use crate::text::words::count;

pub fn summary(position: &Position, analysis: &Analysis, time_limit: Duration) -> String {
    let Some(player) = position.to_move().map(Player::number) else {
        return format!("The game is over. {}", ending(position));
    };
    let mut lines = Vec::new();
    if let Some((hole, verdict)) = analysis.best {
        lines.push(format!(
            "Player {player} is to move, and has {} against perfect play.",
            worded(verdict)
        ));
        let names_a_hole = analysis.proved_best(position.board()).is_some();
        lines.push(if verdict.is_complete(position.board()) {
            format!("Best: hole {hole}.")
        } else if names_a_hole {
            format!("Hole {hole} keeps that; the margin needs a longer --time-limit.")
        } else {
            "The margin, and with it the best hole, needs a longer --time-limit.".to_owned()
        });
        if names_a_hole {
            lines.extend(whole_turn(&analysis.turn));
        }
    } else {
        lines.push(format!("Player {player} is to move."));
        lines.push(out_of_time(time_limit));
    }
    if let Some((hole, estimate)) = analysis.outlook.best() {
        let lead = lead(estimate.lead());
        let turns = count(analysis.outlook.turns, "turn");
        lines.push(format!(
            "A guess, not proved: hole {hole}, to end about {lead}, by looking {turns} ahead."
        ));
    }
    if let Some(hole) = position.classic_choice() {
        lines.push(format!("The Classic computer would sow hole {hole}."));
    }
    lines.join("\n")
}

/// `None` if the game is over.
pub fn each_move(position: &Position, analysis: &Analysis) -> Option<String> {
    position.to_move()?;
    let mut lines = vec!["Each move:".to_owned()];
    for hole in position.legal_holes() {
        let verdict = analysis.verdict(hole).map_or("unknown".to_owned(), worded);
        lines.push(format!("  hole {hole}: {verdict}"));
    }
    Some(lines.join("\n"))
}

/// `a win by 4 marbles`.
fn worded(verdict: Verdict) -> String {
    format!("a {}{}", verdict.value, extent(verdict.into()))
}

fn ending(position: &Position) -> String {
    let [one, two] = Player::BOTH.map(|player| position.end_zone(player));
    match position.outcome() {
        Some(Outcome::Won(Player::One)) => format!("Player 1 wins, {one} to {two}."),
        Some(Outcome::Won(Player::Two)) => format!("Player 2 wins, {two} to {one}."),
        _ => format!("It is a draw, {one} to {two}."),
    }
}

/// A line of best play, and how it stops.
pub fn line(sowings: &[Sowing]) -> Option<String> {
    let last = sowings.last()?;
    let mut lines = vec!["With best play:".to_owned()];
    for (number, sowing) in (1..).zip(sowings) {
        let player = sowing.player.number();
        lines.push(format!(
            "{number:>4}. Player {player} sows hole {}{}",
            sowing.hole,
            remark(sowing)
        ));
    }
    let has_come_round = sowings.iter().any(|sowing| sowing.before == last.after);
    lines.push(match last.ending {
        Some(Ending::Repetition) => format!(
            "The position repeats, which ends the game. {}",
            ending(&last.after)
        ),
        Some(_) => ending(&last.after),
        None if has_come_round => "The position repeats, so play never ends.".to_owned(),
        None => "The rest was not proved in time.".to_owned(),
    });
    Some(lines.join("\n"))
}

fn remark(sowing: &Sowing) -> String {
    if sowing.extra_turn() {
        " and goes again".to_owned()
    } else if sowing.is_grand_slam {
        " (grand slam)".to_owned()
    } else if sowing.captured > 0 {
        format!(" and captures {}", sowing.captured)
    } else {
        String::new()
    }
}
