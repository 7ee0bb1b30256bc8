//! The best line, played out a move at a time, or stepped through.

use std::time::Duration;

use crate::coach::{Answer, Basis};
use crate::game::{History, Move};

/// A breath between its moves, even with animations off.
const REST: Duration = Duration::from_millis(400);

#[derive(Debug, Default)]
pub struct BestLine {
    state: State,
    /// Where it began, for as long as one undo should take all of it back.
    start: Option<usize>,
    /// Its moves, as far as they are known. Stepping back forgets none.
    moves: Vec<(Move, Basis)>,
    /// It pauses by itself after this many.
    length: Option<usize>,
}

#[derive(Debug, Default, PartialEq)]
enum State {
    #[default]
    Off,
    Ready,
    Resting,
    /// Ready for one move, and then paused.
    Stepping,
    Paused,
}

impl BestLine {
    /// It starts as the hint does, if one is on show.
    pub fn begin(history: &History, hint: Option<&Answer>) -> Self {
        let mut line = Self {
            state: State::Ready,
            start: Some(history.played().len()),
            ..Self::default()
        };
        if let Some(answer) = hint {
            line.follow(answer);
        }
        line
    }

    /// A line that the review has found.
    pub fn of(history: &History, moves: Vec<Move>) -> Self {
        let length = Some(moves.len());
        let moves = moves
            .into_iter()
            .map(|step| (step, Basis::Reviewed))
            .collect();
        Self {
            moves,
            length,
            ..Self::begin(history, None)
        }
    }

    /// Adds the answer's move, or its whole turn.
    pub fn follow(&mut self, answer: &Answer) {
        let Some((first, basis)) = answer.choice else {
            return;
        };
        let rest = answer
            .turn
            .iter()
            .skip(1)
            .map(|sowing| Move::Sow(sowing.hole));
        self.moves
            .extend([first].into_iter().chain(rest).map(|step| (step, basis)));
    }

    pub fn add(&mut self, step: Move, basis: Basis) {
        self.moves.push((step, basis));
    }

    /// How many of its moves are on the board.
    pub fn shown(&self, history: &History) -> usize {
        self.start
            .map_or(0, |start| history.played().len().saturating_sub(start))
    }

    pub fn next(&self, history: &History) -> Option<Move> {
        self.moves.get(self.shown(history)).map(|&(step, _)| step)
    }

    /// A line that has once relied on Classic's replies does so to its end.
    pub fn basis(&self) -> Option<Basis> {
        let mut bases = self.moves.iter().map(|&(_, basis)| basis);
        bases
            .clone()
            .find(|&it| it == Basis::BeatsClassic)
            .or(bases.next_back())
    }

    pub fn is_from_review(&self) -> bool {
        self.length.is_some()
    }

    pub fn is_on(&self) -> bool {
        self.state != State::Off
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.state, State::Ready | State::Stepping)
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.state, State::Stepping | State::Paused)
    }

    /// Where an undo leads, if it is to take this line back.
    pub fn start(&self, history: &History) -> Option<usize> {
        self.start.filter(|_| self.shown(history) > 0)
    }

    /// Whether it has come back to a position that it passed before.
    pub fn repeats(&self, history: &History) -> bool {
        let passed = |start| {
            history
                .plies()
                .skip(start)
                .any(|ply| ply.before == *history.now())
        };
        self.start.is_some_and(passed)
    }

    /// `history` is the game just before the move.
    pub fn has_moved(&mut self, history: &History) {
        let is_last = self.length == Some(self.shown(history) + 1);
        self.state = if self.is_paused() || is_last {
            State::Paused
        } else {
            State::Resting
        };
    }

    pub fn rest(&self) -> Option<Duration> {
        (self.state == State::Resting).then_some(REST)
    }

    pub fn wake(&mut self) {
        if self.state == State::Resting {
            self.play_on();
        }
    }

    pub fn play_on(&mut self) {
        self.state = State::Ready;
    }

    pub fn pause(&mut self) {
        self.state = State::Paused;
    }

    pub fn step(&mut self) {
        self.state = State::Stepping;
    }

    /// Says whether it was on.
    pub fn stop(&mut self) -> bool {
        std::mem::take(&mut self.state) != State::Off
    }
}
