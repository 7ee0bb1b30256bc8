//! Shows the coach's marks, the hint and the review of a Mancala game.

use super::story;
use crate::app::{MancalaScreen, Screen, Shared};
use crate::coach::mancala::{Advice, Classic, Review, Slip};
use crate::game::MancalaGame;
use crate::mancala::{Board, Hole, Opponent, Player, Value, Verdict};
use crate::ui::notes::{Note, Rank};
use crate::ui::theme::{self, Mark};
use crate::words::count;

fn mark(value: Value) -> Mark {
    match value {
        Value::Win => theme::WINS,
        Value::Draw => theme::DRAWS,
        Value::Loss => theme::LOSES,
    }
}

/// Later marks cover earlier ones.
pub fn marks(screen: &MancalaScreen, shared: &Shared) -> Vec<(Hole, Mark)> {
    let Some(advice) = screen.advice(shared) else { return Vec::new() };
    let mut marks = Vec::new();
    if shared.settings.coach {
        marks.extend(screen.position().legal_holes().map(|hole| (hole, theme::UNKNOWN)));
        if shows_estimates(screen) {
            let arrow = |lead| ['↓', '~', '↑'][Value::of_lead(lead) as usize];
            marks.extend(
                advice
                    .estimates
                    .iter()
                    .map(|&(hole, estimate)| (hole, (arrow(estimate.lead()), theme::PLAIN))),
            );
        }
        marks.extend(advice.each.iter().map(|&(hole, verdict)| (hole, mark(verdict.value))));
    }
    marks
        .extend(advice.hole().filter(|_| screen.aids.wants_hint()).map(|hole| (hole, theme::HINT)));
    marks
}

/// On the Cross a lead says too little about the result, and the proof is never far off.
fn shows_estimates(screen: &MancalaScreen) -> bool {
    screen.game.board() == Board::Kalah
}

pub fn notes(screen: &MancalaScreen, shared: &Shared) -> Vec<Note> {
    let advice = screen.advice(shared);
    let done = screen.answer(shared).is_some_and(|answer| answer.done);
    if screen.aids.plays_line() {
        let line = match screen.aids.line_is_proved {
            None => "Looking for the best line…",
            Some(false) => "Playing the likeliest line, an estimate.",
            Some(true) => "Playing the best line, for both sides.",
        };
        return vec![Note::new(Rank::Hint, line, theme::INFO)];
    }
    if screen.position().outcome().is_some() && screen.animation.frame().is_none() {
        return review(&screen.game, screen.review(shared));
    }
    let (coach, hinted) = (shared.settings.coach, screen.aids.wants_hint());
    if !screen.is_waiting() || !(coach || hinted) {
        return Vec::new();
    }
    let Some(advice) = advice else {
        return vec![Note::new(Rank::Coach, "Coach is thinking…", theme::INFO)];
    };
    let hint = advice.hole().filter(|_| hinted).map(|hole| hint(screen, advice, hole));
    let is_won = advice.best.is_some_and(|(_, verdict)| verdict.value == Value::Win);
    let classic = advice.classic.filter(|_| coach || !is_won).map(|classic| {
        let text = match classic {
            Classic::BeatenBy(_) if is_won => "So Classic can still be beaten.".to_owned(),
            Classic::BeatenBy(hole) => format!("Classic can still be beaten: sow {hole}."),
            Classic::Unbeatable => "Classic can no longer be beaten.".to_owned(),
        };
        Note::new(if is_won { Rank::Extra } else { Rank::Coach }, text, theme::INFO)
    });
    [hint, coach.then(|| verdict(screen, advice, done)), classic].into_iter().flatten().collect()
}

/// `a win in 12 sowings`, `a loss by 4`.
fn result(verdict: Verdict) -> String {
    format!("a {}{}", verdict.value, verdict.extent())
}

fn hint(screen: &MancalaScreen, advice: &Advice, hole: Hole) -> Note {
    let effect = story::effect(screen.position(), hole);
    let (why, brief) = match advice.proved_best(screen.game.board()).map(|(_, verdict)| verdict) {
        _ if advice.escape().is_some() => {
            ("can beat Classic, though not perfect play".to_owned(), "to beat Classic".to_owned())
        }
        None => ("looks best, by an estimate".to_owned(), "an estimate".to_owned()),
        Some(verdict) => {
            let aim = match verdict.value {
                Value::Win => "forces",
                Value::Draw => "holds",
                Value::Loss => "makes perfect play work hardest for",
            };
            let outcome = if verdict.value == Value::Loss {
                format!("its win{}", verdict.extent())
            } else {
                result(verdict)
            };
            (format!("{aim} {outcome}"), result(verdict))
        }
    };
    Note::new(Rank::Hint, format!("Hint: hole {hole} {why}. It {effect}."), theme::CURSOR)
        .or(format!("Hint: hole {hole}, {brief}."))
}

fn verdict(screen: &MancalaScreen, advice: &Advice, done: bool) -> Note {
    let dots = if done { "" } else { " Thinking…" };
    let note = |text, style| Note::new(Rank::Coach, text, style);
    match (advice.best, advice.estimates.first()) {
        (Some((_, verdict)), _) => {
            let player =
                screen.position().to_move().filter(|_| screen.game.opponent == Opponent::Human);
            let whose = player
                .map(|player| format!("{} has ", story::name(&screen.game, player)))
                .unwrap_or_default();
            let legend = if done { " ✓ wins = draws ✗ loses" } else { dots };
            let full = note(
                format!("Coach: {whose}{} against perfect play.{legend}", result(verdict)),
                mark(verdict.value).1,
            );
            full.or(format!(
                "Coach: a {} against perfect play{}",
                verdict.value,
                if done { "." } else { "…" }
            ))
        }
        (None, Some((_, estimate))) if shows_estimates(screen) => {
            let lead = match estimate.lead() {
                0 => "level".to_owned(),
                lead @ 1.. => format!("{} ahead", count(lead, "marble")),
                lead => format!("{} behind", count(-lead, "marble")),
            };
            let full = note(
                format!(
                    "Coach's estimate, not proved: about {lead}. ↑ ahead ~ level ↓ behind.{dots}"
                ),
                theme::INFO,
            );
            full.or(format!("Estimate: about {lead}{}", if done { "." } else { "…" }))
        }
        _ if done => note("Coach: unknown; no proof came in time.".to_owned(), theme::INFO),
        _ => note("Coach is thinking…".to_owned(), theme::INFO),
    }
}

fn review(game: &MancalaGame, review: Option<&Review>) -> Vec<Note> {
    let note = |text: String| Note::new(Rank::Hint, text, theme::INFO);
    if game.opponent != Opponent::Human && game.history.now().lead(Player::One) > 0 {
        return Vec::new();
    }
    let Some(review) = review else { return vec![note("Reviewing the game…".to_owned())] };
    let perfect = match review.slip {
        Ok(Some(Slip { index, player, played, better, kept })) => {
            let whose = if game.opponent == Opponent::Human {
                format!("{}'s ", story::name(game, player))
            } else {
                String::new()
            };
            let full = format!(
                "Review: {whose}move {}, hole {played}, threw away a {kept} against perfect play. Hole {better} would have kept it; w goes back there.",
                index + 1
            );
            note(full)
                .or(format!("Move {}: hole {better}, not {played}, keeps a {kept}.", index + 1))
        }
        Ok(None) => {
            note("Review: against perfect play, no move would have done better.".to_owned())
                .or("Nothing better against perfect play.")
        }
        Err(_) => note(
            "Review: no slip late in the game; the early moves could not be proved in time."
                .to_owned(),
        )
        .or("No late slip; early moves unproved."),
    };
    let classic = review.last_chance.map(|Slip { index, played, better, .. }| {
        let full = format!(
            "Classic could be beaten until move {}: with hole {better}, not {played}.",
            index + 1
        );
        Note::new(Rank::Coach, full, theme::INFO)
            .or(format!("At move {}, hole {better} still beat Classic.", index + 1))
    });
    [Some(perfect), classic].into_iter().flatten().collect()
}
