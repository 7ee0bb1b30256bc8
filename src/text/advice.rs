//! What the coach says.

use super::words::{capitalised, count, joined, list};
use super::{Note, Tone};
use crate::coach::{Answer, Basis, Classic, Extent, Proof, Rating, Slip, Slips};
use crate::game::{Game, Move, Seat};
use crate::mancala::{Sowing, Value};
use crate::pegs::{self, Hole};

/// ` in 12 sowings`, ` by 4 marbles`, or nothing.
pub fn extent(proof: Proof) -> String {
    match proof.extent {
        Some(Extent::Sowings(sowings)) => format!(" in {}", count(sowings, "sowing")),
        Some(Extent::Margin(margin)) => format!(" by {}", count(margin.abs(), "marble")),
        Some(Extent::Ways(ways)) => format!(" in {}", count(ways, "way")),
        Some(Extent::PegsLeft(pegs)) => format!(" with {} left", count(pegs, "peg")),
        None => String::new(),
    }
}

/// `hole 3` or `4 → 1`.
pub(super) fn named(step: Move) -> String {
    match step {
        Move::Sow(hole) => format!("hole {hole}"),
        Move::Jump(jump) => jump.to_string(),
    }
}

pub(super) fn lead(lead: i32) -> String {
    match lead {
        0 => "level".to_owned(),
        1.. => format!("{} ahead", count(lead, "marble")),
        _ => format!("{} behind", count(-lead, "marble")),
    }
}

pub fn hint(game: &Game, answer: &Answer) -> Option<Note> {
    let (step, basis) = answer.choice?;
    let home = game
        .pegs_start()
        .and_then(|start| start.first_empty().filter(|_| start.finish().is_none()));
    let win = game
        .pegs_start()
        .and_then(|start| start.finish())
        .map_or("win".to_owned(), |hole| format!("finish in hole {hole}"));
    let (why, brief) = match (step, basis) {
        (_, Basis::Estimate | Basis::Reviewed) => {
            ("looks best, by an estimate".to_owned(), "is a guess")
        }
        (_, Basis::BeatsClassic) => (
            "can beat Classic, though not a perfect opponent".to_owned(),
            "can beat Classic",
        ),
        (_, Basis::FewestFound(pegs)) => (
            format!(
                "cannot {win}, but can end with {}, the fewest found",
                count(pegs, "peg")
            ),
            "is the best found",
        ),
        (_, Basis::Unsettled(pegs)) => (
            format!(
                "begins the best line found, which leaves {}; a win is not ruled out",
                count(pegs, "peg")
            ),
            "is the best found; not proved",
        ),
        (Move::Sow(_), Basis::Proved(proof)) => match proof.value {
            Value::Win => (format!("forces a win{}", extent(proof)), "forces a win"),
            Value::Draw => ("holds a draw".to_owned(), "holds a draw"),
            Value::Loss => (
                format!("resists best, but a perfect opponent wins{}", extent(proof)),
                "resists best",
            ),
        },
        (Move::Jump(_), Basis::Proved(proof)) => match proof.extent {
            _ if home.is_some() && answer.last_peg == home => (
                "keeps the win, and can end in the hole that started empty".to_owned(),
                "keeps the win",
            ),
            Some(Extent::Ways(_)) => (
                "keeps the win, in the most ways".to_owned(),
                "keeps the win",
            ),
            Some(Extent::PegsLeft(pegs)) => (
                format!(
                    "cannot {win}, but can end with {}, the fewest possible",
                    count(pegs, "peg")
                ),
                "leaves the fewest pegs",
            ),
            _ => ("keeps the win in reach".to_owned(), "keeps the win"),
        },
    };
    let step = named(step);
    let turn = whole_turn(&answer.turn)
        .map(|it| format!(" {it}"))
        .unwrap_or_default();
    Some(
        Tone::Pointer
            .say(format!("Hint: {step} {why}.{turn}"))
            .or(format!("Hint: {step} {brief}.{turn}")),
    )
}

/// A turn of several sowings, and what it puts in the end zone.
pub(super) fn whole_turn(turn: &[Sowing]) -> Option<String> {
    let [first, .., last] = turn else { return None };
    let banked = last.after.end_zone(first.player) - first.before.end_zone(first.player);
    Some(format!(
        "The whole turn, {}, banks {banked}.",
        joined(turn.iter().map(|it| it.hole), " ")
    ))
}

/// The coach's word on the position. With no answer yet, it is still thinking.
pub fn verdict(game: &Game, answer: Option<&Answer>) -> Note {
    let is_done = answer.is_some_and(|answer| answer.done);
    let stop = if is_done { "." } else { "…" };
    let seat = game
        .now()
        .to_move()
        .map_or(Seat::You, |player| game.seat(player));
    match answer.map_or(Rating::Unknown, |answer| answer.rating) {
        Rating::Unknown => unknown(is_done),
        Rating::Estimate(marbles) => {
            let (who, lead) = (seat.mention(), lead(marbles));
            Tone::Plain
                .say(format!(
                    "Coach's estimate, not proved: {who} will end about {lead}{stop}"
                ))
                .or(format!("Estimate: about {lead}{stop}"))
        }
        Rating::Proved(proof) if game.is_pegs() => puzzle_verdict("Coach", proof),
        Rating::Proved(proof) => {
            let claim = match proof.value {
                Value::Win => format!("{} can force a win", seat.mention()),
                Value::Draw => format!("{} can hold a draw", seat.mention()),
                Value::Loss if seat == Seat::You => "a perfect opponent would win".to_owned(),
                Value::Loss => format!("{} loses to perfect play", seat.mention()),
            };
            let note = Tone::of(proof.value).say(format!("Coach: {claim}{}{stop}", extent(proof)));
            note.or(format!("Coach: {claim}{stop}"))
        }
    }
}

fn unknown(is_done: bool) -> Note {
    Tone::Plain.say(if is_done {
        "Coach: unknown; no proof came in time."
    } else {
        "Coach is thinking…"
    })
}

fn puzzle_verdict(subject: &str, proof: Proof) -> Note {
    let text = match (proof.value, proof.extent) {
        (_, Some(Extent::Ways(ways))) => format!("{} to win", count(ways, "way")),
        (_, Some(Extent::PegsLeft(pegs))) => format!("no win; {} at best", count(pegs, "peg")),
        (Value::Win, _) => "it can be won".to_owned(),
        _ => "it cannot be won".to_owned(),
    };
    let note = Tone::of(proof.value).say(format!("{subject}: {text}."));
    match proof.extent {
        Some(Extent::Ways(ways @ 1_000_000_000..)) => {
            note.or(format!("{subject}: {ways:.1e} ways to win."))
        }
        _ => note,
    }
}

/// Says which starts are lost, if any are: the one under the cursor, or else all that are marked.
pub fn hopeless(holes: &[Hole], cursor: Hole, finish: Option<Hole>) -> Option<Note> {
    holes.first()?;
    Some(if holes.contains(&cursor) {
        lost_start(cursor, finish)
    } else {
        let won = finish.map_or("be won".to_owned(), |hole| format!("end in hole {hole}"));
        Tone::Plain
            .say(format!("A game from a hole marked ✗ can never {won}."))
            .or(format!("Starts marked ✗ cannot {won}."))
    })
}

pub fn lost_start(hole: Hole, finish: Option<Hole>) -> Note {
    let place = finish
        .map(|hole| format!(" in hole {hole}"))
        .unwrap_or_default();
    Tone::Bad
        .say(format!(
            "With hole {hole} empty, no game can end with one peg{place}: that is proved."
        ))
        .or(format!("Hole {hole} cannot be won."))
}

/// The same list, where there are no marks to see.
pub fn hopeless_list(board: pegs::Board, holes: &[Hole]) -> Option<String> {
    let others: Vec<_> = board.holes().filter(|hole| !holes.contains(hole)).collect();
    match (holes.len(), others.len()) {
        (0, _) => None,
        (_, 0) => Some("No start can be won.".to_owned()),
        (lost, open) if lost < open => Some(format!(
            "A game from hole {} cannot be won.",
            list(holes, "or")
        )),
        _ => Some(format!(
            "A game cannot be won unless it starts from hole {}.",
            list(others, "or")
        )),
    }
}

/// The coach's word on a hole to start from.
pub fn start(hole: Hole, answer: Option<&Answer>) -> Note {
    match answer.and_then(|answer| answer.starts.iter().find(|(start, _)| *start == hole)) {
        Some(&(_, Rating::Proved(proof))) => puzzle_verdict(&format!("Hole {hole}"), proof),
        _ => unknown(answer.is_some_and(|answer| answer.done)),
    }
}

/// Whether Classic can be beaten, where a proved win has not already said so.
pub fn classic(answer: &Answer) -> Option<Note> {
    Some(
        match answer
            .classic
            .filter(|_| answer.rating.value() != Some(Value::Win))?
        {
            Classic::BeatenBy(hole) if answer.rating.value().is_none() => {
                Tone::Plain.say(format!("Hole {hole} can beat Classic."))
            }
            Classic::BeatenBy(hole) => Tone::Plain
                .say(format!(
                    "Classic is not perfect: hole {hole} still beats it."
                ))
                .or(format!("Hole {hole} still beats Classic.")),
            Classic::Unbeatable => Tone::Plain.say("Classic can no longer be beaten."),
        },
    )
}

/// A rating in a few words, for a list of moves.
pub fn rating(rating: Rating) -> Note {
    let Rating::Proved(proof) = rating else {
        return match rating {
            Rating::Estimate(marbles) => Tone::Plain
                .say(format!("about {}, by an estimate", lead(marbles)))
                .or(if marbles == 0 {
                    "about level".to_owned()
                } else {
                    format!("about {marbles:+}")
                }),
            _ => Tone::Plain.say("unknown"),
        };
    };
    let verb = match proof.value {
        Value::Win => "wins",
        Value::Draw => "draws",
        Value::Loss => "loses",
    };
    let brief = match proof.extent {
        Some(Extent::Sowings(sowings)) => format!("{verb} in {sowings}"),
        Some(Extent::Margin(margin)) => format!("{verb} by {}", margin.abs()),
        Some(Extent::Ways(ways)) => count(ways, "way"),
        Some(Extent::PegsLeft(pegs)) => count(pegs, "peg"),
        None => verb.to_owned(),
    };
    let note = Tone::of(proof.value)
        .say(format!("{verb}{}", extent(proof)))
        .or(brief);
    match proof.extent {
        Some(Extent::Ways(ways @ 1_000_000..)) => note
            .or(format!("{ways:.1e} ways"))
            .or(format!("{ways:.1e}")),
        _ => note.or(verb),
    }
}

pub const EASIER_STARTS: &str = "the easier starts";

/// What a rating's mark stands for.
pub fn meaning(rating: Rating) -> &'static str {
    match rating {
        Rating::Proved(Proof {
            value: Value::Win, ..
        }) => "a proved win",
        Rating::Proved(Proof {
            value: Value::Draw, ..
        }) => "a proved draw",
        Rating::Proved(Proof {
            value: Value::Loss, ..
        }) => "a proved loss",
        Rating::Estimate(1..) => "probably ahead",
        Rating::Estimate(0) => "probably level",
        Rating::Estimate(..0) => "probably behind",
        Rating::Unknown => "not known yet",
    }
}

/// Every rated choice, best first, with those that are rated alike together.
pub fn ranking(answer: &Answer) -> Vec<String> {
    let line = |alike: &[(String, Rating)]| {
        format!(
            "  {}: {}",
            list(alike.iter().map(|it| &it.0), "or"),
            rating(alike[0].1).full()
        )
    };
    answer
        .ranking()
        .chunk_by(|a, b| a.1 == b.1)
        .map(line)
        .collect()
}

/// While the best line plays, by the basis of its latest move.
pub fn best_line(basis: Option<Basis>) -> Note {
    Tone::Pointer.say(match basis {
        None => "Looking for the best line…",
        Some(Basis::Proved(_)) => "Playing the best line.",
        Some(Basis::FewestFound(_)) => "Playing the best line found.",
        Some(Basis::Unsettled(_)) => "Playing the best line found; nothing is proved.",
        Some(Basis::Reviewed) => "Showing what follows.",
        Some(Basis::BeatsClassic) => "Playing the line that beats Classic.",
        Some(_) => "Playing the likeliest line, an estimate.",
    })
}

pub fn paused(moves: usize) -> Note {
    Tone::Prompt.say(format!("Paused, {} in.", count(moves, "step")))
}

pub fn uncounted() -> Note {
    Tone::Plain
        .say("The best line finished it, so it is not in your records.")
        .or("Not counted.")
}

pub(super) fn last_chance(
    Slip {
        index,
        played,
        better,
        ..
    }: Slip,
) -> Note {
    let number = index + 1;
    Tone::Plain
        .say(format!(
            "Classic could be beaten until move {number}: with hole {better}, not {played}."
        ))
        .or(format!(
            "At move {number}, hole {better} still beat Classic."
        ))
}

pub fn slips(game: &Game, review: Option<Slips>) -> Vec<Note> {
    let say = |text: &str| Tone::Plain.say(text);
    let Some(review) = review else {
        return vec![say("Reviewing the game…")];
    };
    let perfect = match review.slip {
        Ok(Some(slip)) => self::slip(game, slip),
        Ok(None) if game.is_pegs() => say("Review: this start could never be won."),
        Ok(None) => say("Review: against a perfect opponent, no move would have done better.")
            .or("Nothing better against perfect play."),
        Err(_) => {
            say("Review: no slip late in the game; the early moves could not be proved in time.")
                .or("No late slip; early moves unproved.")
        }
    };
    let chance = review
        .last_chance
        .filter(|&chance| review.slip != Ok(Some(chance)));
    let classic = chance.map(last_chance);
    // The one that a retry goes back to comes first.
    match (review.slip, classic) {
        (Ok(Some(_)), classic) => [perfect].into_iter().chain(classic).collect(),
        (_, classic) => classic.into_iter().chain([perfect]).collect(),
    }
}

fn slip(
    game: &Game,
    Slip {
        index,
        player,
        played,
        better,
        kept,
    }: Slip,
) -> Note {
    let whose = match game.seat(player) {
        seat @ Seat::Person(_) => format!("{} ", seat.possessive()),
        _ => String::new(),
    };
    let number = format!("{} {}", played.noun(), index + 1);
    let (played, better) = (named(played), named(better));
    let opening = capitalised(&number);
    Tone::Plain
        .say(format!(
            "Review: {whose}{number}, {played}, threw away a {kept}; {better} would have kept it."
        ))
        .or(format!("{opening} threw away a {kept}; {better} kept it."))
        .or(format!("{opening} threw away a {kept}."))
}
