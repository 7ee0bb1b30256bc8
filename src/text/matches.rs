//! What is said of a match.

use std::time::Duration;

use super::engine::Report;
use super::words::count;
use crate::engines::Forfeit;
use crate::game::Variant;
use crate::matches::{Entrant, Score, Side, Standing, ThinkingTime};

const BAR_WIDTH: u32 = 20;

/// `[#####---------------] 25 of 100: 15 won, 2 drawn, 8 lost`.
pub fn progress(score: Score, games: u32) -> String {
    let done = BAR_WIDTH * score.games() / games;
    let bar = "#".repeat(done as usize) + &"-".repeat((BAR_WIDTH - done) as usize);
    let Score {
        wins,
        draws,
        losses,
    } = score;
    format!(
        "[{bar}] {} of {games}: {wins} won, {draws} drawn, {losses} lost",
        score.games()
    )
}

/// The engine's last lines are left out if they have been shown for an earlier game.
pub fn forfeit(number: u32, side: Side, forfeit: &Forfeit, is_new: bool) -> String {
    let report = Report::about(&side.to_string(), forfeit);
    let mut lines = vec![format!("{side} forfeits game {number}. {}", report.cause)];
    if is_new {
        lines.extend(report.details);
    }
    lines.join("\n")
}

/// What a match was, for its summary.
pub struct Heading<'a> {
    pub entrants: [&'a Entrant; 2],
    pub board: Variant,
    pub games: u32,
    pub seed: u64,
}

pub fn summary(heading: &Heading, standing: &Standing) -> String {
    let score = standing.score;
    let games = if score.games() < heading.games {
        format!(
            "Stopped after {} of {}",
            score.games(),
            count(heading.games, "game")
        )
    } else {
        count(heading.games, "game")
    };
    let mut lines = vec![format!(
        "{games} on {}, with --seed {}.",
        heading.board.phrase(),
        heading.seed
    )];
    for side in Side::BOTH {
        let index = side as usize;
        lines.push(format!(
            "{side} is {}{}.",
            heading.entrants[index],
            pace(standing.times[index])
        ));
    }
    lines.extend(result(score));
    lines.extend(remarks(standing));
    lines.join("\n")
}

fn pace(time: ThinkingTime) -> String {
    let millis = |time: Duration| format!("{:.1} ms", time.as_secs_f64() * 1000.0);
    match time.average() {
        Some(average) => format!(
            ", and took {} a move, {} at most",
            millis(average),
            millis(time.longest)
        ),
        None => String::new(),
    }
}

fn result(score: Score) -> Vec<String> {
    let Some(share) = score.share() else {
        return Vec::new();
    };
    let Score {
        wins,
        draws,
        losses,
    } = score;
    let percent = 100.0 * share;
    let elo = match (score.elo(), score.elo_error()) {
        (Some(elo), Some(error)) => {
            format!("Elo difference: {elo:+.0} +/- {error:.0}, with 95% confidence.")
        }
        (Some(_), None) => {
            "Elo difference: 0. Its error is unknown, since every game was drawn.".to_owned()
        }
        (None, _) => "Elo difference: unknown, since one side took every point.".to_owned(),
    };
    vec![
        format!("A won {wins}, drew {draws} and lost {losses}: a score of {percent:.1}%."),
        elo,
    ]
}

fn remarks(standing: &Standing) -> Vec<String> {
    let mut remarks = Vec::new();
    for (side, forfeits) in Side::BOTH.into_iter().zip(standing.forfeits) {
        if forfeits > 0 {
            remarks.push(format!("{side} forfeited {}.", count(forfeits, "game")));
        }
    }
    if standing.endless > 0 {
        let games = count(standing.endless, "game");
        remarks.push(format!("{games} went round in circles, which is a draw."));
    }
    // A few repeats change nothing that the summary shows.
    if standing.repeats > standing.score.games() / 10 {
        let games = count(standing.repeats, "game");
        remarks.push(format!(
            "{games} repeated an earlier one, so the true error is larger. A longer --opening varies them."
        ));
    }
    remarks
}
