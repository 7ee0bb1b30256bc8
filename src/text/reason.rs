//! The ideas behind a move, as a sentence.

use super::{Name, Note, Tone, Wording};
use crate::coach::{Advice, Reason};
use crate::game::{Game, Player};

/// The reason for a hint, and what would follow another move.
pub fn why<R: Wording>(game: &Game<R>, advice: &Advice<R>) -> Vec<Note> {
    let player = game.player_to_move();
    let reason = player.and_then(|player| sentence("It", game, player, &advice.reason));
    reason
        .into_iter()
        .chain(R::after_reason(game, advice))
        .collect()
}

/// The reason for a move by `player`.
pub(super) fn sentence<R: Wording>(
    subject: &str,
    game: &Game<R>,
    player: Player,
    reason: &Reason<R>,
) -> Option<Note> {
    let Ideas { both, first, brief } = Ideas::of(reason, game.name(player.other()))?;
    let note = Tone::Plain
        .say(format!("{subject} {both}."))
        .or(format!("{subject} {first}."))
        .or(format!("{subject} {brief}."));
    Some(note)
}

/// A reason at three lengths.
pub(super) struct Ideas {
    /// Its first two ideas, if it has two.
    pub both: String,
    pub first: String,
    /// The first idea in few words.
    pub brief: String,
}

impl Ideas {
    /// `None` if the reason has no idea. `rival` is the side that the move is played against.
    pub fn of<R: Wording>(reason: &Reason<R>, rival: Name) -> Option<Self> {
        let mut phrases = reason
            .ideas
            .iter()
            .map(|idea| R::idea(idea, &reason.line, rival));
        let first = phrases.next()?;
        let both = match phrases.next() {
            Some(second) => format!("{}, and {}", first.full, second.brief),
            None => first.full.clone(),
        };
        Some(Self {
            both,
            first: first.full,
            brief: first.brief,
        })
    }
}
