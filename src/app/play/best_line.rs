//! The best line, played out a move at a time.

use std::time::Duration;

use crate::coach::Basis;
use crate::game::History;

/// A breath between its moves, even with animations off.
const REST: Duration = Duration::from_millis(400);

#[derive(Debug, Default)]
pub struct BestLine {
    state: State,
    /// Where it began, for as long as one undo should take all of it back.
    start: Option<usize>,
    /// Of its latest move.
    pub basis: Option<Basis>,
}

#[derive(Debug, Default, PartialEq)]
enum State {
    #[default]
    Off,
    Ready,
    Resting,
}

impl BestLine {
    pub fn begin(history: &History) -> Self {
        Self { state: State::Ready, start: Some(history.played().len()), basis: None }
    }

    pub fn is_playing(&self) -> bool {
        self.state != State::Off
    }

    pub fn is_ready(&self) -> bool {
        self.state == State::Ready
    }

    /// Where an undo leads, if it is to take this line back.
    pub fn start(&self, history: &History) -> Option<usize> {
        self.start.filter(|&start| start < history.played().len())
    }

    /// Whether it has come back to a position that it passed before.
    pub fn repeats(&self, history: &History) -> bool {
        let passed = |start| history.plies().skip(start).any(|ply| ply.before == *history.now());
        self.start.is_some_and(passed)
    }

    pub fn rest_after(&mut self, basis: Basis) {
        (self.state, self.basis) = (State::Resting, Some(basis));
    }

    pub fn pause(&self) -> Option<Duration> {
        (self.state == State::Resting).then_some(REST)
    }

    pub fn wake(&mut self) {
        if self.state == State::Resting {
            self.state = State::Ready;
        }
    }

    /// Says whether it was playing.
    pub fn stop(&mut self) -> bool {
        std::mem::take(&mut self.state) != State::Off
    }
}
