//! A start, its moves and a place among them.

use super::{Event, Move, Position, Refusal};

/// Every move in here was accepted by the rules. Earlier positions are replayed, not stored.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    start: Position,
    now: Position,
    moves: Vec<Move>,
    /// Moves from here on are undone, and can be redone.
    played: usize,
}

/// A move in its place in a game.
#[derive(Clone, Copy)]
pub struct Ply {
    /// How many moves came before it.
    pub index: usize,
    pub before: Position,
    pub played: Move,
    pub event: Event,
    pub after: Position,
}

impl History {
    pub fn new(start: Position) -> Self {
        Self { start, now: start, moves: Vec::new(), played: 0 }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn now(&self) -> &Position {
        &self.now
    }

    pub fn played(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    pub fn undone(&self) -> &[Move] {
        &self.moves[self.played..]
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The moves played, from the first.
    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        self.plies_with_undone().take(self.played)
    }

    pub(super) fn plies_with_undone(&self) -> impl Iterator<Item = Ply> {
        self.moves.iter().enumerate().scan(self.start, |position, (index, &played)| {
            let (after, event) = position.play(played).ok()?;
            Some(Ply { index, before: std::mem::replace(position, after), played, event, after })
        })
    }

    /// Plays a move in place of any that were undone. An illegal move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<Event, Refusal> {
        let event;
        (self.now, event) = self.now.play(step)?;
        self.moves.truncate(self.played);
        self.moves.push(step);
        self.played += 1;
        Ok(event)
    }

    /// Undoes or redoes until `played` moves stand, or as near as there are moves for.
    pub fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
        self.now = self.plies().last().map_or(self.start, |ply| ply.after);
    }
}
