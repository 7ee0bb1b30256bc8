//! How a game ended: as a sentence, and as a card.

use super::words::count;
use super::{Note, Tone};
use crate::game::{Game, Position, Seat};
use crate::mancala::{self, Outcome, Player};
use crate::pegs;

pub struct Card {
    pub tone: Tone,
    pub outcome: String,
    /// Each side's marbles, the winner's first; or the pegs left.
    pub score: Vec<u8>,
    /// What the figures count.
    pub caption: String,
    pub sentence: Note,
}

/// For a game that is over.
pub fn card(game: &Game) -> Card {
    match game.now() {
        Position::Mancala(position) => mancala(game, position),
        Position::Pegs(position) => pegs(game, position),
    }
}

/// `won 17–10`, `P2 17–10`, `3 pegs left`.
pub fn result(game: &Game) -> String {
    let Position::Mancala(end) = game.now() else {
        return if game.is_won() {
            "won".to_owned()
        } else {
            super::names::progress(game)
        };
    };
    let [one, two] = Player::BOTH.map(|player| end.end_zone(player));
    match end.outcome() {
        Some(Outcome::Won(winner)) if game.seat(winner) == Seat::Person(winner) => {
            format!(
                "{} won {}–{}",
                game.seat(winner).short_name(),
                one.max(two),
                one.min(two)
            )
        }
        Some(Outcome::Won(Player::One)) => format!("won {one}–{two}"),
        Some(Outcome::Won(Player::Two)) => format!("lost {one}–{two}"),
        _ => format!("drew {one}–{two}"),
    }
}

fn mancala(game: &Game, position: &mancala::Position) -> Card {
    let (leader, tone, outcome) = match position.outcome() {
        Some(Outcome::Won(winner)) => {
            let seat = game.seat(winner);
            let tone = if seat == Seat::Computer {
                Tone::Bad
            } else {
                Tone::Good
            };
            (
                winner,
                tone,
                format!("{} {}", seat.name(), seat.verb("win", "wins")),
            )
        }
        _ => (Player::One, Tone::Prompt, "Draw".to_owned()),
    };
    let [more, fewer] = [leader, leader.other()].map(|player| position.end_zone(player));
    let names = [leader, leader.other()].map(|player| game.seat(player).short_name());
    let sentence = tone.say(format!(
        "{outcome}, {more} to {fewer}{}",
        if tone == Tone::Good { '!' } else { '.' }
    ));
    Card {
        tone,
        outcome,
        score: vec![more, fewer],
        caption: names.join("  :  "),
        sentence,
    }
}

/// What is worth saying about a win.
fn flair(game: &Game, position: &pegs::Position) -> String {
    let moves = count(game.runs(), "move");
    match (game.problem(), position.finish()) {
        (Some(problem), _) if game.runs() <= problem.par => {
            format!("Solved in {moves}, which is par: perfect.")
        }
        (Some(problem), _) => format!("Solved in {moves}; par is {}.", problem.par),
        (None, Some(hole)) => format!("One peg left, in hole {hole}."),
        _ if position
            .first_empty()
            .is_some_and(|home| position.has_peg(home)) =>
        {
            "One peg left, in the hole that started empty: perfect.".to_owned()
        }
        _ => "One peg left.".to_owned(),
    }
}

fn pegs(game: &Game, position: &pegs::Position) -> Card {
    let pegs = position.count();
    let praise = match pegs {
        2 => "So close!",
        3 => "Well played.",
        4 | 5 => "A fair try.",
        _ => "Try again!",
    };
    let (tone, outcome, sentence) = match position.finish() {
        _ if game.is_won() => (
            Tone::Good,
            "You win",
            Tone::Good
                .say(format!("You win! {}", flair(game, position)))
                .or("You win! One peg left."),
        ),
        Some(hole) if pegs == 1 => {
            let text = Tone::Prompt.say(format!(
                "No jumps left, and the last peg is not in hole {hole}. So close!"
            ));
            (
                Tone::Prompt,
                "No jumps left",
                text.or(format!("No jumps left; hole {hole} missed.")),
            )
        }
        _ => {
            let text = format!("No jumps left, with {}.", count(pegs, "peg"));
            (
                Tone::Prompt,
                "No jumps left",
                Tone::Prompt.say(format!("{text} {praise}")).or(text),
            )
        }
    };
    let caption = if pegs == 1 { "peg left" } else { "pegs left" }.to_owned();
    Card {
        tone,
        outcome: outcome.to_owned(),
        score: vec![pegs as u8],
        caption,
        sentence,
    }
}
