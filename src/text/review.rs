//! What the review says of each move, and of the whole game.

use super::advice::{extent, last_chance};
use super::words::{capitalised, count, joined, list};
use super::{Note, Tone, Wording, reason};
use crate::coach::{Accuracy, Judgement, Par, Quality, Review};
use crate::game::{Game, Player, Value};

pub const HEADING: &str = "Review, move by move:";

/// `move 5` or `jump 5`.
pub fn numbered<R: Wording>(judgement: &Judgement<R>) -> String {
    format!("{} {}", R::MOVE, judgement.index + 1)
}

/// What a move did: as it follows the move's name, and as it stands alone in a list.
pub fn mark<R: Wording>(judgement: &Judgement<R>) -> Note {
    let was_winning = judgement
        .before
        .is_some_and(|proof| proof.value == Value::Win);
    match judgement.quality() {
        Quality::Unknown => Tone::Plain.say("is not judged").or("?"),
        Quality::Best => Tone::Good.say("is best").or("✓ best"),
        Quality::Slower if was_winning => {
            Tone::Plain.say("keeps the win, but is slower").or("slower")
        }
        Quality::Slower => Tone::Plain.say("hastens the loss").or("weaker"),
        Quality::Costs(cost) => Tone::Pointer
            .say(format!("costs {}", count(cost, R::PIECE)))
            .or(format!("costs {cost}")),
        Quality::Throws(_, Value::Draw) => Tone::Bad
            .say(format!("turns a win into a draw{}", and_costs(judgement)))
            .or("✗ draws"),
        Quality::Throws(had, _) => Tone::Bad
            .say(format!("throws away a {had}{}", and_costs(judgement)))
            .or("✗ loses"),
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
                count(cost, R::PIECE)
            ))
            .or(format!("~ {cost} off")),
    }
}

/// `, and costs 4 marbles`, or nothing. In a solitaire the reason says how many pieces are left.
fn and_costs<R: Wording>(judgement: &Judgement<R>) -> String {
    match judgement.cost {
        Some(cost @ 1..) if !R::IS_SOLITAIRE => format!(", and costs {}", count(cost, R::PIECE)),
        _ => String::new(),
    }
}

/// `; hole 2 wins by 4 marbles`, or nothing.
fn better<R: Wording>(judgement: &Judgement<R>) -> String {
    let Some(better) = judgement.better().map(R::named) else {
        return String::new();
    };
    match judgement.before {
        Some(proof) if judgement.quality().is_proved() => match proof.value {
            Value::Win => format!("; {better} wins{}", extent(proof)),
            Value::Draw => format!("; {better} draws"),
            Value::Loss => format!("; {better} was best"),
        },
        _ => format!("; {better} looks better"),
    }
}

pub fn verdict<R: Wording>(game: &Game<R>, judgement: &Judgement<R>, is_done: bool) -> Note {
    let mark = mark(judgement);
    let played = R::named(judgement.played);
    let whose = if R::IS_SOLITAIRE {
        String::new()
    } else {
        format!("{} ", game.name(judgement.player).possessive())
    };
    let did = match judgement.quality() {
        Quality::Unknown if is_done => "could not be judged in time",
        Quality::Unknown => "is not judged yet",
        _ => mark.full(),
    };
    let better_after = |words: &str| match judgement.better() {
        Some(better) => format!("{words} {better}"),
        None => String::new(),
    };
    let opening = capitalised(numbered(judgement));
    mark.tone
        .say(format!(
            "{opening}: {whose}{played} {did}{}.",
            better(judgement)
        ))
        .or(format!(
            "{opening}: {played} {did}{}.",
            better_after("; better:")
        ))
        .or(format!(
            "{}. {}: {}{}",
            judgement.index + 1,
            capitalised(played),
            mark.shortened(1),
            better_after(", ★")
        ))
}

/// The idea of the better move, or else of the one played.
pub fn reason<R: Wording>(game: &Game<R>, judgement: &Judgement<R>) -> Option<Note> {
    let subject = match judgement.better() {
        Some(better) => capitalised(R::named(better)),
        None => "It".to_owned(),
    };
    reason::sentence(
        &subject,
        game,
        judgement.player,
        &judgement.reasons.as_ref()?.best,
    )
}

pub fn punishment<R: Wording>(game: &Game<R>, judgement: &Judgement<R>) -> Option<Note> {
    R::punishment(game, judgement.player, judgement.punishment()?)
}

pub fn ending<R: Wording>(game: &Game<R>) -> Note {
    if game.is_over() {
        R::card(game).sentence
    } else {
        Tone::Plain.say(format!("The moves stop here, {}.", R::progress(game)))
    }
}

pub fn invitation() -> Note {
    Tone::Plain
        .say("Step back to any move, and play another to try it.")
        .or("Step back to any move.")
}

/// Each side's share of best moves.
fn shares<R: Wording>(game: &Game<R>, review: &Review<R>) -> Vec<Note> {
    let shares = Player::BOTH.map(|player| share(game, review, player));
    shares.into_iter().flatten().collect()
}

/// As one note, so that both are shortened alike.
pub fn both_shares<R: Wording>(game: &Game<R>, review: &Review<R>) -> Option<Note> {
    let shares = shares(game, review);
    let [full, brief] =
        [0, 1].map(|cuts| joined(shares.iter().map(|share| share.shortened(cuts)), " "));
    (!shares.is_empty()).then(|| Tone::Plain.say(full).or(brief))
}

/// `None` until one of this player's moves is judged. The others are left out of the share.
fn share<R: Wording>(game: &Game<R>, review: &Review<R>, player: Player) -> Option<Note> {
    let accuracy = Accuracy::of(review.moves_by(player));
    let percent = accuracy.percent()?;
    let moves = if accuracy.judged < review.moves_by(player).count() {
        count(accuracy.judged, &format!("judged {}", R::MOVE))
    } else {
        count(accuracy.judged, R::MOVE)
    };
    let (doubt, sign) = if accuracy.estimated > 0 {
        (", by an estimate", "~")
    } else {
        ("", "")
    };
    let name = game.name(player);
    let note = Tone::Plain
        .say(format!(
            "{}: {} of {moves} best ({percent}%){doubt}.",
            name.full(),
            accuracy.best
        ))
        .or(format!("{} {sign}{percent}% best.", name.short()));
    Some(note)
}

pub fn turning_points<R: Wording>(game: &Game<R>, review: &Review<R>, is_done: bool) -> Vec<Note> {
    let numbers: Vec<usize> = review
        .turning_points()
        .map(|judged| judged.index + 1)
        .collect();
    let is_all_proved = review
        .moves
        .iter()
        .all(|judged| judged.before.is_some() && judged.after.is_some());
    let summary = if !numbers.is_empty() {
        let sides = Player::BOTH.map(|player| turning_points_by(game, review, player));
        let sides: Vec<String> = sides.into_iter().flatten().collect();
        Tone::Pointer
            .say(format!("The result turned on {}.", sides.join(", and ")))
            .or(format!("Turning points: {}.", list(&numbers, "and")))
            .or(format!("{}.", count(numbers.len(), "turning point")))
    } else if !is_done {
        return Vec::new();
    } else if let Some(note) = seems_lost(game, review).or_else(|| worst_estimates(game, review)) {
        note
    } else if is_all_proved {
        Tone::Plain.say("No move changed the result.")
    } else {
        Tone::Plain.say("No proved move changed the result.")
    };
    let mut notes = vec![summary];
    if let Some(chance) = review.last_chance
        && !numbers.contains(&(chance.index + 1))
    {
        notes.push(last_chance(chance));
    }
    notes.extend(review.par.map(|par| against_par(game, par)));
    notes
}

/// `By an estimate, the game was lost at your move 23, which costs about 9 marbles.`
fn seems_lost<R: Wording>(game: &Game<R>, review: &Review<R>) -> Option<Note> {
    let judgement = review.seems_lost_at()?;
    let cost = count(judgement.estimate()?.cost, R::PIECE);
    let whose = game.name(judgement.player).possessive();
    let at = numbered(judgement);
    let note = Tone::Pointer
        .say(format!(
            "By an estimate, the game was lost at {whose} {at}, which costs about {cost}."
        ))
        .or(format!("By an estimate, it was lost at {at}."));
    Some(note)
}

/// `By an estimate, the most was given away at your move 23, and at Computer's move 8.`
fn worst_estimates<R: Wording>(game: &Game<R>, review: &Review<R>) -> Option<Note> {
    let worst = Vec::from_iter(
        Player::BOTH
            .into_iter()
            .filter_map(|player| review.worst_estimate(player)),
    );
    let first = numbered(*worst.first()?);
    let places = worst.iter().map(|judgement| {
        format!(
            "{} {}",
            game.name(judgement.player).possessive(),
            numbered(judgement)
        )
    });
    let note = Tone::Pointer
        .say(format!(
            "By an estimate, the most was given away at {}.",
            joined(places, ", and at ")
        ))
        .or(format!("By an estimate, {first} cost most."));
    Some(note)
}

/// `You took 12 moves; par, the fewest, is 10. Jump 3 made par impossible.`
fn against_par<R: Wording>(game: &Game<R>, par: Par) -> Note {
    let Par {
        moves_made, fewest, ..
    } = par;
    let moves = count(moves_made, "move");
    let made = if game.is_won() {
        "You took"
    } else {
        "You have made"
    };
    let standing = if par.is_proved {
        "the fewest"
    } else {
        "the best known"
    };
    let mut full = format!("{made} {moves}; par, {standing}, is {fewest}.");
    let mut brief = format!("{moves}; par {fewest}");
    if !par.is_proved {
        brief += " or less";
    }
    if let Some(index) = par.missed_at {
        full += &format!(
            " {} {} made par impossible.",
            capitalised(R::MOVE),
            index + 1
        );
        brief += &format!(", lost at {} {}", R::MOVE, index + 1);
    }
    Tone::Plain
        .say(format!("{full} One peg's run of jumps is one move."))
        .or(full)
        .or(brief + ".")
}

/// What is said at the move that made par impossible, unless it did worse than that.
pub fn missed_par<R: Wording>(review: &Review<R>, judgement: &Judgement<R>) -> Option<Note> {
    let par = review.par?;
    if par.missed_at != Some(judgement.index) || judgement.quality().is_mistake() {
        return None;
    }
    let moves = count(par.fewest, "move");
    let note = Tone::Pointer.say(format!(
        "But after it, the game can no longer be won in {moves}."
    ));
    Some(note.or("But it makes par impossible."))
}

/// `your moves 3 and 7`.
fn turning_points_by<R: Wording>(
    game: &Game<R>,
    review: &Review<R>,
    player: Player,
) -> Option<String> {
    let own = review
        .turning_points()
        .filter(|judged| judged.player == player);
    let numbers: Vec<usize> = own.map(|judged| judged.index + 1).collect();
    let plural = match numbers.len() {
        0 => return None,
        1 => "",
        _ => "s",
    };
    let whose = game.name(player).possessive();
    Some(format!(
        "{whose} {}{plural} {}",
        R::MOVE,
        list(numbers, "and")
    ))
}

/// How much is proved, unless all is.
pub fn progress<R: Wording>(review: &Review<R>, is_done: bool) -> Option<String> {
    let proved = review.proved();
    let all = review.moves.len();
    if !is_done {
        Some(format!("analysing: {proved} of {all} proved…"))
    } else if proved < all {
        Some(format!("{proved} of {all} proved"))
    } else {
        None
    }
}

/// A move as the list has it, after its number.
pub fn entry<R: Wording>(game: &Game<R>, judgement: &Judgement<R>) -> String {
    R::review_entry(game.name(judgement.player), judgement.played).brief
}

/// The whole review, to be printed. A mistake has its reasons under it.
pub fn lines<R: Wording>(game: &Game<R>, review: &Review<R>) -> Vec<String> {
    let mut lines = vec![HEADING.to_owned()];
    for judgement in &review.moves {
        let number = judgement.index + 1;
        let played = R::review_entry(game.name(judgement.player), judgement.played).full;
        let mark = mark(judgement);
        lines.push(format!(
            "{number:>4}. {played}  That {}{}.",
            mark.full(),
            better(judgement)
        ));
        if judgement.seems_a_mistake() {
            for note in [punishment(game, judgement), reason(game, judgement)]
                .iter()
                .flatten()
            {
                lines.push(format!("        {}", note.full()));
            }
        }
    }
    for note in shares(game, review)
        .iter()
        .chain(&turning_points(game, review, true))
    {
        lines.push(note.full().to_owned());
    }
    match progress(review, true) {
        Some(_) if review.proved() == 0 => lines.push("No move was proved in time.".to_owned()),
        Some(proved) => lines.push(format!("Only {proved} in time.")),
        None => {}
    }
    lines
}
