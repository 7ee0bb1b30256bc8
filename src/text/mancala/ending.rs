//! How a game of Mancala ended.

use crate::game::{Game, Mancala, Player, Value};
use crate::text::ending::Card;
use crate::text::{Name, Tone};

fn winner(game: &Game<Mancala>) -> Option<Player> {
    let has_won = |&player: &Player| game.result(player) == Some(Value::Win);
    Player::BOTH.into_iter().find(has_won)
}

/// This player's marbles, and then the other's.
fn score(game: &Game<Mancala>, first: Player) -> [u8; 2] {
    [first, first.other()].map(|player| game.now().end_zone(player))
}

/// `won 17–10`, `lost 10–17`, or `P2 won 17–10`.
pub fn outcome(game: &Game<Mancala>) -> String {
    let own_side = game.terms.seats.own_side();
    let [own, other] = score(game, own_side);
    match game.resigned() {
        Some(loser) if loser == own_side => return "resigned".to_owned(),
        Some(_) => return "won by resignation".to_owned(),
        None => {}
    }
    match winner(game).map(|winner| game.name(winner)) {
        Some(Name::You) => format!("won {own}–{other}"),
        Some(Name::Computer | Name::Friend) => format!("lost {own}–{other}"),
        Some(name) => format!("{} won {}–{}", name.short(), own.max(other), own.min(other)),
        None => format!("drew {own}–{other}"),
    }
}

pub fn card(game: &Game<Mancala>) -> Card {
    let (tone, outcome) = match winner(game).map(|winner| game.name(winner)) {
        Some(name @ (Name::Computer | Name::Friend)) => (Tone::Bad, name.does("win", "wins")),
        Some(name) => (Tone::Good, name.does("win", "wins")),
        None => (Tone::Prompt, "Draw".to_owned()),
    };
    let leader = winner(game).unwrap_or(Player::One);
    let [more, fewer] = score(game, leader);
    let names = [leader, leader.other()].map(|player| game.name(player).short());
    let stop = if tone == Tone::Good { '!' } else { '.' };
    // The marbles did not decide it, and the loser may have more.
    if game.resigned().is_some() {
        return Card {
            tone,
            sentence: tone.say(format!("{outcome} by resignation{stop}")),
            outcome,
            score: Vec::new(),
            caption: "by resignation".to_owned(),
        };
    }
    Card {
        tone,
        sentence: tone.say(format!("{outcome}, {more} to {fewer}{stop}")),
        outcome,
        score: vec![more, fewer],
        caption: names.join("  :  "),
    }
}
