//! The state of the hint and the best line, the same in both games.

use std::time::Duration;

use super::animation::Animation;
use super::{Action, Offer};
use crate::coach::Scope;
use crate::history::{History, Rules};

/// A breath between the moves of a best line, even with animations off.
const REST: Duration = Duration::from_millis(400);

pub const NO_SLIP: &str = "no review has named a move to retry";

#[derive(Debug, Default)]
pub struct Aids {
    hint: Hint,
    line: Line,
    /// Where the best line began, for as long as one undo should take all of it back.
    line_start: Option<usize>,
    /// Whether the line's latest move was proved best, rather than estimated.
    pub line_is_proved: Option<bool>,
}

#[derive(Debug, Default, PartialEq)]
enum Hint {
    #[default]
    Off,
    Wanted,
    /// With the label of the hole that it pointed at.
    Shown(u8),
}

#[derive(Debug, Default, PartialEq)]
enum Line {
    #[default]
    Off,
    Ready,
    Resting,
}

impl Aids {
    pub fn wants_hint(&self) -> bool {
        self.hint != Hint::Off
    }

    pub fn plays_line(&self) -> bool {
        self.line != Line::Off
    }

    pub(super) fn ask_hint(&mut self) {
        self.hint = Hint::Wanted;
    }

    /// True when a hint arrives or a proof changes it, so that the cursor goes to it and is then free again.
    pub(super) fn show_hint(&mut self, label: u8) -> bool {
        self.wants_hint() && std::mem::replace(&mut self.hint, Hint::Shown(label)) != self.hint
    }

    pub(super) fn start_line<P: Rules>(&mut self, history: &History<P>) {
        *self =
            Self { line: Line::Ready, line_start: Some(history.played().len()), ..Self::default() };
    }

    pub(super) fn line_is_ready(&self) -> bool {
        self.line == Line::Ready
    }

    /// Whether the line has come back to a position that it passed before.
    pub(super) fn line_repeats<P: Rules>(&self, history: &History<P>) -> bool {
        let earlier = self
            .line_start
            .and_then(|start| history.positions().get(start..history.played().len()));
        earlier.is_some_and(|earlier| earlier.contains(history.now()))
    }

    pub(super) fn rest(&mut self) {
        self.line = Line::Resting;
    }

    /// Says whether a line was playing.
    pub(super) fn stop_line(&mut self) -> bool {
        std::mem::take(&mut self.line) != Line::Off
    }

    /// Where an undo leads, if it is to take back a best line.
    pub(super) fn undo_point<P: Rules>(&self, history: &History<P>) -> Option<usize> {
        self.line_start.filter(|&start| start < history.played().len())
    }

    /// A line rests once its move has been shown.
    pub(super) fn pause<F>(&self, animation: &Animation<F>) -> Option<Duration> {
        animation.pause().or((self.line == Line::Resting).then_some(REST))
    }

    pub(super) fn tick<F>(&mut self, animation: &mut Animation<F>) {
        if self.line == Line::Resting && animation.frame().is_none() {
            self.line = Line::Ready;
        }
        animation.advance();
    }

    /// How much advice is called for, if any.
    pub(super) fn scope(&self, coach: bool) -> Option<Scope> {
        match () {
            _ if self.plays_line() => Some(Scope::Line),
            _ if coach => Some(Scope::Each),
            _ => self.wants_hint().then_some(Scope::Best),
        }
    }

    pub(super) const LINE_OFFERS: [Offer; 2] = [(Action::Back, "stop"), (Action::Undo, "undo")];
    pub(super) const OFFERS: [Offer; 3] =
        [(Action::Hint, "hint"), (Action::Coach, "coach"), (Action::BestLine, "best line")];
}
