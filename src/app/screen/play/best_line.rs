//! The best line, played out a move at a time, or stepped through.

use std::time::Duration;

use super::{Play, Playable};
use crate::app::controls::{refuse, say};
use crate::app::{Context, Request};
use crate::coach::{Advice, Advise, Basis, Choice, Coached};
use crate::game::{Command, History};
use crate::text::notice;

/// The wait between the line's moves. It applies with animations off too, so that each move is seen.
const REST: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub struct BestLine<R: Coached> {
    state: State,
    /// How many moves of the game came before the line. It is kept after the line stops, so that
    /// one undo takes the whole line back.
    start: Option<usize>,
    /// Its moves, as far as they are known. Stepping back forgets none.
    moves: Vec<Choice<R>>,
    /// A line from the review pauses by itself after this many moves.
    length: Option<usize>,
}

#[derive(Debug, PartialEq)]
enum State {
    Off,
    /// Its next move is made as soon as that is known and the board is still.
    Ready,
    /// It has just moved, and will be ready again after `REST`.
    Resting,
    /// It is ready for one move, and will then be paused.
    Stepping,
    /// It waits for a key.
    Paused,
}

impl<R: Coached> BestLine<R> {
    pub fn off() -> Self {
        Self {
            state: State::Off,
            start: None,
            moves: Vec::new(),
            length: None,
        }
    }

    pub fn begin(history: &History<R>) -> Self {
        Self {
            state: State::Ready,
            start: Some(history.played().len()),
            ..Self::off()
        }
    }

    /// A line that the review has found.
    pub fn reviewed(history: &History<R>, moves: Vec<R::Move>) -> Self {
        let mut line = Self::begin(history);
        line.length = Some(moves.len());
        for step in moves {
            line.add(step, Basis::Reviewed);
        }
        line
    }

    /// Adds the advised move, or its whole turn.
    pub fn follow(&mut self, advice: &Advice<R>) {
        if let Some(Choice { step, basis }) = advice.choice {
            self.add(step, basis);
            for &later in &advice.rest_of_turn {
                self.add(later, basis);
            }
        }
    }

    pub fn add(&mut self, step: R::Move, basis: Basis) {
        self.moves.push(Choice { step, basis });
    }

    /// How many of its moves are on the board.
    pub fn shown(&self, history: &History<R>) -> usize {
        self.start
            .map_or(0, |start| history.played().len().saturating_sub(start))
    }

    pub fn next(&self, history: &History<R>) -> Option<R::Move> {
        self.moves
            .get(self.shown(history))
            .map(|choice| choice.step)
    }

    /// Why its latest move was chosen. A line that has once relied on Classic's replies does so to
    /// its end.
    pub fn basis(&self) -> Option<Basis> {
        let relies_on_classic = |choice: &&Choice<R>| choice.basis.relies_on_classic();
        let latest_to_rely = self.moves.iter().rfind(relies_on_classic);
        let choice = latest_to_rely.or(self.moves.last())?;
        Some(choice.basis)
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
    pub fn undo_point(&self, history: &History<R>) -> Option<usize> {
        if self.shown(history) > 0 {
            self.start
        } else {
            None
        }
    }

    /// Whether it has come back to a position that it passed before.
    pub fn repeats(&self, history: &History<R>) -> bool {
        let Some(start) = self.start else {
            return false;
        };
        history
            .plies()
            .skip(start)
            .any(|ply| ply.before == *history.now())
    }

    /// Decides whether the line rests or pauses after the move that it is about to make.
    pub fn prepare_to_move(&mut self, history: &History<R>) {
        let is_last = self.length == Some(self.shown(history) + 1);
        self.state = if self.is_paused() || is_last {
            State::Paused
        } else {
            State::Resting
        };
    }

    /// How long to wait before calling `wake`, if the line is resting.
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

    pub fn stop(&mut self) {
        self.state = State::Off;
    }
}

impl<R: Playable> Play<R> {
    /// Makes the best line's next move, for either side, once the search for it is done.
    pub(super) fn play_best_line(&mut self, context: Context) -> Vec<Request> {
        let history = self.table.game.history();
        if self.best_line.repeats(history) {
            self.best_line.stop();
            return say(notice::line_repeats());
        }
        if self.best_line.next(history).is_none() {
            let classics_move = self.classics_move_in_line().zip(self.best_line.basis());
            match (classics_move, context.answer::<Advise<R>>()) {
                (Some((step, basis)), _) => self.best_line.add(step, basis),
                (None, Some(advice)) if context.is_answer_final() => self.best_line.follow(advice),
                (None, _) => return Vec::new(),
            }
        }
        let Some(step) = self.best_line.next(history) else {
            self.best_line.stop();
            return say(notice::no_line());
        };
        self.best_line.prepare_to_move(history);
        self.table
            .command(Command::Show(step), context.setup.speed())
            .unwrap_or_else(refuse)
    }

    /// Classic's next move, where the best line is one that relies on it.
    fn classics_move_in_line(&self) -> Option<R::Move> {
        if !self.best_line.basis().is_some_and(Basis::relies_on_classic)
            || self.game().awaits_person()
        {
            return None;
        }
        R::classic_choice(self.game().now())
    }

    pub(super) fn is_best_lines_move_known(&self) -> bool {
        self.best_line.next(self.game().history()).is_some()
            || self.classics_move_in_line().is_some()
    }
}
