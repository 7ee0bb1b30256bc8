//! A start, its moves and a place among them.

use super::{Player, Rules, Variant};

/// Every move in here was accepted by the rules. Earlier positions are replayed, not stored.
#[derive(Clone, Debug, PartialEq)]
pub struct History<R: Rules> {
    start: R::Position,
    state: R::State,
    moves: Vec<R::Move>,
    /// How many of the moves stand. The rest are undone, and can be redone.
    played: usize,
}

/// A move in its place in a game.
#[derive(Clone, Copy)]
pub struct Ply<R: Rules> {
    /// How many moves came before it.
    pub index: usize,
    pub player: Player,
    pub before: R::Position,
    pub step: R::Move,
    /// All that came of the move, such as a capture.
    pub played: R::Played,
    pub after: R::Position,
}

impl<R: Rules> History<R> {
    pub fn new(start: R::Position) -> Self {
        Self {
            start,
            state: R::begin(start),
            moves: Vec::new(),
            played: 0,
        }
    }

    /// Plays every move from the start, unless the rules refuse one.
    pub fn replay(
        start: R::Position,
        moves: impl IntoIterator<Item = R::Move>,
    ) -> Result<Self, R::Illegal> {
        let mut history = Self::new(start);
        for step in moves {
            history.play(step)?;
        }
        Ok(history)
    }

    pub fn start(&self) -> &R::Position {
        &self.start
    }

    pub fn now(&self) -> &R::Position {
        R::position(&self.state)
    }

    /// The present position, with as much of its past as the rules need.
    pub fn state(&self) -> &R::State {
        &self.state
    }

    pub fn variant(&self) -> Variant {
        R::variant(&self.start)
    }

    pub fn player_to_move(&self) -> Option<Player> {
        R::player_to_move(self.now())
    }

    pub fn legal_moves(&self) -> Vec<R::Move> {
        R::legal_moves(self.now())
    }

    /// A copy, as it stood after `played` moves.
    pub fn at(&self, played: usize) -> Self {
        let mut then = self.clone();
        then.go_to(played);
        then
    }

    /// A copy, without the moves that were undone.
    pub fn so_far(&self) -> Self {
        Self {
            moves: self.played().to_vec(),
            ..self.clone()
        }
    }

    pub fn played(&self) -> &[R::Move] {
        &self.moves[..self.played]
    }

    pub fn undone(&self) -> &[R::Move] {
        &self.moves[self.played..]
    }

    /// Whether it has any move, played or undone.
    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether the position has now come for the third time. Between computers, that is a draw.
    pub fn goes_in_circles(&self) -> bool {
        let earlier_visits = self.plies().filter(|ply| ply.before == *self.now());
        earlier_visits.count() >= 2
    }

    /// The moves played, from the first.
    pub fn plies(&self) -> impl Iterator<Item = Ply<R>> {
        self.plies_with_undone().take(self.played)
    }

    pub(super) fn plies_with_undone(&self) -> impl Iterator<Item = Ply<R>> {
        let mut state = R::begin(self.start);
        let numbered = self.moves.iter().enumerate();
        numbered.map_while(move |(index, &step)| Ply::make(&mut state, index, step))
    }

    /// Plays a move in place of any that were undone. An illegal move changes nothing.
    pub fn play(&mut self, step: R::Move) -> Result<R::Played, R::Illegal> {
        let played = R::play(&mut self.state, step)?;
        self.moves.truncate(self.played);
        self.moves.push(step);
        self.played += 1;
        Ok(played)
    }

    /// Undoes or redoes until `played` moves stand, or as near as there are moves for.
    pub fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
        self.state = R::begin(self.start);
        for &step in &self.moves[..self.played] {
            // The rules accepted each of these before, so none can be refused.
            let _ = R::play(&mut self.state, step);
        }
    }
}

impl<R: Rules> Ply<R> {
    /// Makes the move in `state`.
    fn make(state: &mut R::State, index: usize, step: R::Move) -> Option<Self> {
        let before = *R::position(state);
        Some(Self {
            index,
            player: R::player_to_move(&before)?,
            before,
            step,
            played: R::play(state, step).ok()?,
            after: *R::position(state),
        })
    }
}
