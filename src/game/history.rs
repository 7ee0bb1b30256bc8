//! A start, its moves and a place among them.

use super::{Event, Move, Position, Refusal};
use crate::mancala;

/// Every move in here was accepted by the rules. Earlier positions are replayed, not stored.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    start: Position,
    now: Moment,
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

/// A position, with as much of the way to it as the rules need.
#[derive(Clone, Debug, PartialEq)]
struct Moment {
    position: Position,
    mancala: Option<mancala::Game>,
}

impl Moment {
    fn new(position: Position) -> Self {
        let mancala = match position {
            Position::Mancala(start) => Some(mancala::Game::new(start)),
            Position::Pegs(_) => None,
        };
        Self { position, mancala }
    }

    fn play(&mut self, step: Move) -> Result<Event, Refusal> {
        match (&mut self.mancala, &mut self.position, step) {
            (Some(game), position, Move::Sow(hole)) => {
                let sowing = game.sow(hole)?;
                game.follow(&sowing);
                *position = Position::Mancala(sowing.after);
                Ok(Event::Sown(sowing))
            }
            (_, Position::Pegs(position), Move::Jump(jump)) => {
                *position = position.play(jump)?;
                Ok(Event::Jumped(jump))
            }
            _ => Err(Refusal::OtherGame),
        }
    }
}

impl History {
    pub fn new(start: Position) -> Self {
        Self {
            start,
            now: Moment::new(start),
            moves: Vec::new(),
            played: 0,
        }
    }

    /// Plays every move from the start, unless the rules refuse one.
    pub fn replay(start: Position, moves: impl IntoIterator<Item = Move>) -> Result<Self, Refusal> {
        let mut history = Self::new(start);
        for step in moves {
            history.play(step)?;
        }
        Ok(history)
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn now(&self) -> &Position {
        &self.now.position
    }

    /// The present position of a Mancala game, with those that could return.
    pub fn mancala(&self) -> Option<&mancala::Game> {
        self.now.mancala.as_ref()
    }

    /// As it stood after this many moves.
    pub fn at(&self, played: usize) -> Self {
        let mut then = self.clone();
        then.go_to(played);
        then
    }

    /// Without the moves that were undone.
    pub fn so_far(&self) -> Self {
        Self {
            moves: self.played().to_vec(),
            ..self.clone()
        }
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
        self.moves
            .iter()
            .enumerate()
            .scan(Moment::new(self.start), |moment, (index, &played)| {
                let (before, event) = (moment.position, moment.play(played).ok()?);
                Some(Ply {
                    index,
                    before,
                    played,
                    event,
                    after: moment.position,
                })
            })
    }

    /// Plays a move in place of any that were undone. An illegal move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<Event, Refusal> {
        let event = self.now.play(step)?;
        self.moves.truncate(self.played);
        self.moves.push(step);
        self.played += 1;
        Ok(event)
    }

    /// Undoes or redoes until `played` moves stand, or as near as there are moves for.
    pub fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
        self.now = Moment::new(self.start);
        for &step in &self.moves[..self.played] {
            // Each was accepted before.
            let _ = self.now.play(step);
        }
    }
}
