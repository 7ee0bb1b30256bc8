//! How a game ended: as a sentence, and as a card.

use super::words::count;
use super::{Note, Tone};
use crate::game::{Game, Position, Seat};
use crate::mancala::{self, Outcome, Player};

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
        Position::Pegs(position) => pegs(position.count()),
    }
}

fn mancala(game: &Game, position: &mancala::Position) -> Card {
    let (leader, tone, outcome) = match position.outcome() {
        Some(Outcome::Won(winner)) => {
            let seat = game.seat(winner);
            let tone = if seat == Seat::Computer { Tone::Bad } else { Tone::Good };
            (winner, tone, format!("{} {}", seat.name(), seat.verb("win", "wins")))
        }
        _ => (Player::One, Tone::Prompt, "Draw".to_owned()),
    };
    let [more, fewer] = [leader, leader.other()].map(|player| position.end_zone(player));
    let names = [leader, leader.other()].map(|player| game.seat(player).short_name());
    let sentence = tone
        .say(format!("{outcome}, {more} to {fewer}{}", if tone == Tone::Good { '!' } else { '.' }));
    Card { tone, outcome, score: vec![more, fewer], caption: names.join("  :  "), sentence }
}

fn pegs(pegs: usize) -> Card {
    let praise = match pegs {
        2 => "So close!",
        3 => "Well played.",
        4 | 5 => "A fair try.",
        _ => "Try again!",
    };
    let (tone, outcome, sentence) = match pegs {
        1 => (Tone::Good, "You win", Tone::Good.say("You win! One peg left.")),
        _ => {
            let text = format!("No jumps left, with {}.", count(pegs, "peg"));
            (Tone::Prompt, "No jumps left", Tone::Prompt.say(format!("{text} {praise}")).or(text))
        }
    };
    let caption = if pegs == 1 { "peg left" } else { "pegs left" }.to_owned();
    Card { tone, outcome: outcome.to_owned(), score: vec![pegs as u8], caption, sentence }
}
