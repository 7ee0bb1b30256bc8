//! Shows the coach's marks, the hint and the review of a game of Pegs.

use super::Look;
use crate::app::{PegsScreen, Phase, Screen, Shared};
use crate::coach::Finding;
use crate::coach::pegs::{Advice, Review, Slip};
use crate::pegs::{Hole, Jump, Outcome, Verdict};
use crate::ui::notes::{Note, Rank};
use crate::ui::theme::{self, Mark};
use crate::words::count;

fn starts<'a>(screen: &PegsScreen, shared: &'a Shared) -> &'a [(Hole, Verdict)] {
    match screen.answer(shared).map(|answer| &answer.finding) {
        Some(Finding::Starts(starts)) => starts,
        _ => &[],
    }
}

/// The mark for a choice that leads to any one of these verdicts.
fn best_mark<'a>(verdicts: impl Iterator<Item = Option<&'a Verdict>>) -> Option<Mark> {
    let winnable: Vec<_> =
        verdicts.map(|verdict| verdict.and_then(|verdict| verdict.winnable)).collect();
    let marks = [(Some(true), theme::WINS), (None, theme::UNKNOWN), (Some(false), theme::LOSES)];
    marks.into_iter().find(|(case, _)| winnable.contains(case)).map(|(_, mark)| mark)
}

pub fn mark(look: &mut Look, hole: Hole, screen: &PegsScreen, shared: &Shared) {
    let starts = starts(screen, shared);
    if let Some((_, verdict)) = starts.iter().find(|(start, _)| *start == hole) {
        let most = starts.iter().filter_map(|(_, verdict)| verdict.wins).max().unwrap_or(0);
        look.stars = verdict
            .wins
            .filter(|&wins| wins > 0)
            .map(|wins| 1 + usize::from(wins > most / 10) + usize::from(wins > most / 2));
        look.badge = best_mark([Some(verdict)].into_iter());
    }

    let Some(advice) = screen.advice(shared).filter(|_| !screen.aids.plays_line()) else { return };
    if shared.settings.coach {
        let jumps: Vec<_> = match screen.picked {
            Some(_) => screen.landings().into_iter().filter(|jump| jump.to() == hole).collect(),
            None => screen.position().jumps_from(hole).collect(),
        };
        look.badge = best_mark(jumps.into_iter().map(|jump| advice.after(jump))).or(look.badge);
    }
    let is_hinted = |jump: Jump| {
        screen.picked.is_none_or(|peg| peg == jump.from())
            && [jump.from(), jump.to()].contains(&hole)
    };
    if screen.aids.wants_hint() && advice.jump().is_some_and(is_hinted) {
        look.badge = Some(theme::HINT);
    }
}

pub fn notes(screen: &PegsScreen, shared: &Shared) -> Vec<Note> {
    let (coach, hinted) = (shared.settings.coach, screen.aids.wants_hint());
    let done = screen.answer(shared).is_some_and(|answer| answer.done);
    let unknown = || {
        let text = if done {
            "Coach: unknown; no proof came in time."
        } else {
            "Coach is still looking…"
        };
        Note::new(Rank::Coach, text, theme::INFO)
    };
    match (&screen.phase, screen.position().outcome()) {
        (Phase::Asking, _) if coach => {
            let start = starts(screen, shared).iter().find(|(hole, _)| *hole == screen.cursor);
            let rating =
                start.and_then(|(hole, verdict)| verdict_note(&format!("Hole {hole}"), verdict));
            let legend = start
                .and_then(|(_, verdict)| verdict.wins)
                .map(|_| Note::new(Rank::Report, "Stars mark the easier starts.", theme::PLAIN));
            [rating.unwrap_or_else(unknown)].into_iter().chain(legend).collect()
        }
        (Phase::Playing(_), Some(Outcome::Lost)) => vec![review(screen.review(shared))],
        (Phase::Playing(_), None) if screen.aids.plays_line() => {
            let line = match screen.aids.line_is_proved {
                None => "Looking for the best line…",
                Some(false) => "Playing the best line found.",
                Some(true) => "Playing the best line; any key stops it.",
            };
            vec![Note::new(Rank::Hint, line, theme::INFO)]
        }
        (Phase::Playing(_), None) if coach || hinted => {
            let advice = screen.advice(shared);
            let hint = advice
                .filter(|_| hinted)
                .and_then(|advice| hint(advice, screen.position().count()));
            let verdict = advice.and_then(|advice| verdict_note("Coach", &advice.verdict));
            let verdict = (coach || hint.is_none()).then(|| verdict.unwrap_or_else(unknown));
            let each = advice.filter(|_| coach).map(|advice| jumps_here(screen, advice, done));
            [hint, verdict, each].into_iter().flatten().collect()
        }
        _ => Vec::new(),
    }
}

fn verdict_note(subject: &str, verdict: &Verdict) -> Option<Note> {
    let (text, (_, style)) = match (verdict.winnable?, verdict.wins, verdict.fewest_pegs) {
        (true, Some(wins), _) => (format!("{} to win", count(wins, "way")), theme::WINS),
        (true, None, _) => ("it can be won".to_owned(), theme::WINS),
        (false, _, Some(fewest)) => {
            (format!("no win; {} at best", count(fewest, "peg")), theme::LOSES)
        }
        (false, _, None) => ("it can no longer be won".to_owned(), theme::LOSES),
    };
    Some(Note::new(Rank::Coach, format!("{subject}: {text}."), style))
}

/// The verdict on each jump of the peg in hand, or under the cursor.
fn jumps_here(screen: &PegsScreen, advice: &Advice, done: bool) -> Note {
    let position = screen.position();
    let jumps =
        position.jumps_from(screen.picked.unwrap_or(screen.cursor)).map(|jump| {
            match advice.after(jump).map(|verdict| (verdict.winnable, verdict.wins)) {
                Some((Some(true), Some(wins))) => format!("{jump} ✓ {}", count(wins, "way")),
                Some((Some(true), None)) => format!("{jump} ✓ wins"),
                Some((Some(false), _)) => format!("{jump} ✗ loses"),
                _ if done => format!("{jump} ? unknown"),
                _ => format!("{jump} ? still looking"),
            }
        });
    Note::new(Rank::Report, crate::words::joined(jumps, ", "), theme::PLAIN)
}

fn hint(advice: &Advice, pegs: usize) -> Option<Note> {
    let jump = advice.jump()?;
    let reached = count(
        advice.verdict.fewest_pegs.map_or(pegs - advice.verdict.attempt.len(), usize::from),
        "peg",
    );
    let (why, brief) = match (advice.verdict.wins, advice.verdict.fewest_pegs) {
        (Some(1..), _) => ("keeps the most ways to win".to_owned(), "keeps the win"),
        (_, Some(1)) => ("keeps the win in reach".to_owned(), "keeps the win"),
        (_, Some(_)) => (
            format!("cannot win, but can end with {reached}, the fewest possible"),
            "leaves the fewest pegs",
        ),
        (_, None) => (
            format!("cannot win, but can end with {reached}, the fewest found"),
            "is the best found",
        ),
    };
    Some(
        Note::new(Rank::Hint, format!("Hint: {jump} {why}."), theme::CURSOR)
            .or(format!("Hint: {jump} {brief}.")),
    )
}

fn review(review: Option<Review>) -> Note {
    let text = match review {
        None => "Reviewing the game…".to_owned(),
        Some(Ok(Some(Slip { index, played, better }))) => {
            format!(
                "Review: jump {}, {played}, threw the win away. {better} would have kept it.",
                index + 1
            )
        }
        Some(Ok(None)) => "Review: this start could never be won.".to_owned(),
        Some(Err(_)) => {
            "Review: no late jump was to blame; the early ones could not be proved in time."
                .to_owned()
        }
    };
    Note::new(Rank::Hint, text, theme::INFO)
}
