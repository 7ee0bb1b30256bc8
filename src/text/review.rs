//! What the review says of each move, and of the whole game.

use super::advice::{extent, named};
use super::words::{capitalised, count, list};
use super::{Note, Tone, ending, names, reason};
use crate::coach::{Judgement, Quality, Review};
use crate::game::{Game, Move};
use crate::mancala::{Player, Value};

/// `move 5`, or in Pegs `jump 5`, since a move there is a run of jumps.
pub fn numbered(judgement: &Judgement) -> String {
    format!("{} {}", judgement.played.noun(), judgement.index + 1)
}

/// What a move did: after its name, and alone in a list.
pub fn mark(judgement: &Judgement) -> Note {
    let piece = if let Move::Sow(_) = judgement.played {
        "marble"
    } else {
        "peg"
    };
    let value = judgement.before.map(|proof| proof.value);
    match judgement.quality() {
        Quality::Unknown => Tone::Plain.say("is not judged").or("?"),
        Quality::Best => Tone::Good.say("is best").or("✓ best"),
        Quality::Slower if value == Some(Value::Win) => {
            Tone::Plain.say("keeps the win, but is slower").or("slower")
        }
        Quality::Slower => Tone::Plain.say("hastens the loss").or("weaker"),
        Quality::Costs(cost) => Tone::Pointer
            .say(format!("costs {}", count(cost, piece)))
            .or(format!("costs {cost}")),
        Quality::Throws(from, to) => {
            // In Pegs the reason says how many are left.
            let cost = judgement
                .cost
                .filter(|&cost| cost > 0 && piece == "marble")
                .map(|cost| format!(", and costs {}", count(cost, piece)));
            let (did, brief) = match to {
                Value::Draw => ("turns a win into a draw".to_owned(), "✗ draws"),
                _ => (format!("throws away a {from}"), "✗ loses"),
            };
            Tone::Bad
                .say(format!("{did}{}", cost.unwrap_or_default()))
                .or(brief)
        }
        Quality::Keeps(Value::Loss) => Tone::Plain
            .say("was lost already; its cost is unknown")
            .or("lost"),
        Quality::Keeps(value) => Tone::Plain
            .say(format!("keeps the {value}; its cost is unknown"))
            .or("keeps"),
        Quality::Guessed(0) => Tone::Plain.say("looks best, by an estimate").or("~ best"),
        Quality::Guessed(cost) => Tone::Plain
            .say(format!(
                "costs about {}, by an estimate",
                count(cost, piece)
            ))
            .or(format!("~ {cost} off")),
    }
}

/// `; hole 2 wins by 4 marbles`, or nothing.
fn better(judgement: &Judgement) -> String {
    let Some(better) = judgement.better().map(named) else {
        return String::new();
    };
    match judgement.before.filter(|_| judgement.quality().is_proved()) {
        Some(proof) if proof.value == Value::Loss => format!("; {better} was best"),
        Some(proof) if proof.value == Value::Draw => format!("; {better} draws"),
        Some(proof) => format!("; {better} wins{}", extent(proof)),
        None => format!("; {better} looks better"),
    }
}

pub fn verdict(game: &Game, judgement: &Judgement, is_done: bool) -> Note {
    let (mark, played) = (mark(judgement), named(judgement.played));
    let whose = game
        .opponent
        .map(|_| format!("{} ", game.seat(judgement.player).possessive()))
        .unwrap_or_default();
    let did = match judgement.quality() {
        Quality::Unknown if is_done => "could not be judged in time",
        Quality::Unknown => "is not judged yet",
        _ => mark.full(),
    };
    let (number, instead) = (judgement.index + 1, judgement.better());
    let [rather, star] = ["; better:", ", ★"]
        .map(|lead| instead.map(|it| format!("{lead} {it}")).unwrap_or_default());
    let lead = capitalised(numbered(judgement));
    mark.tone
        .say(format!(
            "{lead}: {whose}{played} {did}{}.",
            better(judgement)
        ))
        .or(format!("{lead}: {played} {did}{rather}."))
        .or(format!(
            "{number}. {}: {}{star}",
            capitalised(played),
            mark.shortened(1)
        ))
}

/// The idea of the better move, or else of the one played.
pub fn reason(game: &Game, judgement: &Judgement) -> Option<Note> {
    let subject = judgement
        .better()
        .map_or("It".to_owned(), |better| capitalised(named(better)));
    reason::sentence(
        &subject,
        game,
        judgement.player,
        &judgement.reasons.as_ref()?.best,
    )
}

pub fn punishment(game: &Game, judgement: &Judgement) -> Option<Note> {
    reason::punishment(
        game,
        judgement.player,
        judgement.reasons.as_ref()?.punishment.as_ref()?,
    )
}

pub fn ending(game: &Game) -> Note {
    match game.is_over() {
        true => ending::card(game).sentence,
        false => Tone::Plain.say(format!("The game goes on, {}.", names::progress(game))),
    }
}

pub fn invitation() -> Note {
    Tone::Plain
        .say("Step back to any move, and play another to try it.")
        .or("Step back to any move.")
}

/// Each side's share of best moves, among those that are proved.
pub fn shares(game: &Game, review: &Review) -> Vec<Note> {
    let share = |player: Player| {
        let proved = review.by(player).filter(|it| it.quality().is_proved());
        let (best, all) = (
            proved
                .clone()
                .filter(|it| it.quality() == Quality::Best)
                .count(),
            proved.count(),
        );
        let (seat, percent) = (game.seat(player), (100 * best + all / 2).checked_div(all)?);
        let kind = if all < review.by(player).count() {
            "proved "
        } else {
            ""
        };
        let moves = count(
            all,
            &format!("{kind}{}", review.moves.first()?.played.noun()),
        );
        let note = Tone::Plain.say(format!(
            "{}: {best} of {moves} best ({percent}%).",
            seat.name()
        ));
        Some(note.or(format!("{} {percent}% best.", seat.short_name())))
    };
    Player::BOTH.into_iter().filter_map(share).collect()
}

pub fn turning_points(game: &Game, review: &Review, is_done: bool) -> Vec<Note> {
    let by = |player: Player| {
        let own: Vec<_> = review
            .turning_points()
            .filter(|it| it.player == player)
            .collect();
        let noun = own.first()?.played.noun();
        let numbers: Vec<_> = own.iter().map(|it| it.index + 1).collect();
        let plural = if numbers.len() == 1 { "" } else { "s" };
        Some(format!(
            "{} {noun}{plural} {}",
            game.seat(player).possessive(),
            list(numbers, "and")
        ))
    };
    let sides: Vec<_> = Player::BOTH.into_iter().filter_map(by).collect();
    let is_whole = review
        .moves
        .iter()
        .all(|it| it.before.is_some() && it.after.is_some());
    let numbers = list(review.turning_points().map(|it| it.index + 1), "and");
    let turns = match sides.is_empty() {
        true if !is_done => return Vec::new(),
        true if is_whole => Tone::Plain.say("No move changed the result."),
        true => Tone::Plain.say("No proved move changed the result."),
        false => Tone::Pointer
            .say(format!("The result turned on {}.", sides.join(", and ")))
            .or(format!("Turning points: {numbers}."))
            .or(format!(
                "{}.",
                count(review.turning_points().count(), "turning point")
            )),
    };
    let chance = review
        .last_chance
        .filter(|chance| review.turning_points().all(|it| it.index != chance.index));
    [turns]
        .into_iter()
        .chain(chance.map(super::advice::last_chance))
        .collect()
}

/// How much is proved, unless all is.
pub fn progress(review: &Review, is_done: bool) -> Option<String> {
    let (proved, all) = (review.proved(), review.moves.len());
    match is_done {
        true => (proved < all).then(|| format!("{proved} of {all} proved")),
        false => Some(format!("analysing: {proved} of {all} proved…")),
    }
}

/// A move as the list has it, after its number.
pub fn entry(game: &Game, judgement: &Judgement) -> String {
    match judgement.played {
        Move::Sow(hole) => format!("{:<3} {hole}", game.seat(judgement.player).short_name()),
        Move::Jump(jump) => format!("{:>2} → {:<2}", jump.from().number(), jump.to().number()),
    }
}

pub const HEADING: &str = "Review, move by move:";

/// The whole review, to be printed. A mistake has its reasons under it.
pub fn lines(game: &Game, review: &Review) -> Vec<String> {
    let mut lines = vec![HEADING.to_owned()];
    for judgement in &review.moves {
        let played = match (judgement.played, game.seat(judgement.player)) {
            (Move::Jump(jump), _) => format!("{jump:<7}"),
            (step, seat) => format!("{} {} hole {step}", seat.name(), seat.verb("sow", "sows")),
        };
        lines.push(format!(
            "{:>4}. {played}  That {}{}.",
            judgement.index + 1,
            mark(judgement).full(),
            better(judgement)
        ));
        let reasons = [punishment(game, judgement), reason(game, judgement)]
            .into_iter()
            .flatten();
        lines.extend(
            reasons
                .filter(|_| judgement.quality().is_mistake())
                .map(|note| format!("        {}", note.full())),
        );
    }
    let summary = shares(game, review)
        .into_iter()
        .chain(turning_points(game, review, true));
    lines.extend(summary.map(|note| note.full().to_owned()));
    lines.extend(progress(review, true).map(|proved| format!("Only {proved} in time.")));
    lines
}
