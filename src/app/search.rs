//! The thinking that a screen can ask for. It is done outside `update`, and comes back as messages.

use std::num::NonZeroUsize;

use super::Message;
use crate::coach::mancala::ComputerTurn;
use crate::coach::{AnyQuestion, Coaches, Question};
use crate::game::AnyMove;
use crate::search::Budget;

#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    /// It ends in a `Message::Move`.
    Computer(Box<ComputerTurn>),
    /// It sends a `Message::Answer` each time that it knows more.
    Coach(AnyQuestion),
}

impl Search {
    pub(super) fn ask(question: impl Question) -> Self {
        Self::Coach(AnyQuestion::new(question))
    }

    /// Whether it takes no time, and so can be done before the next key is read. Keys that were typed
    /// ahead then find that it is their turn.
    pub fn is_instant(&self) -> bool {
        matches!(self, Self::Computer(turn) if turn.is_instant())
    }

    /// With `is_hurried`, nothing else can happen while it runs.
    pub fn budget(&self, is_hurried: bool) -> Budget {
        match self {
            // No clock stops a computer, so that a seed repeats its game on any machine.
            Self::Computer(_) => Budget::unlimited().on_threads(NonZeroUsize::MIN),
            Self::Coach(question) => {
                let threads = if question.must_repeat() {
                    NonZeroUsize::MIN
                } else {
                    NonZeroUsize::MAX
                };
                Budget::time(question.patience(is_hurried)).on_threads(threads)
            }
        }
    }

    pub fn run(&self, coaches: &mut Coaches, budget: &mut Budget, mut send: impl FnMut(Message)) {
        match self {
            Self::Computer(turn) => {
                if let Some(seat_move) = turn.choose(coaches, budget) {
                    send(Message::Move(AnyMove::Mancala(seat_move)));
                }
            }
            Self::Coach(question) => question.answer(coaches, budget, |answer| {
                send(Message::Answer(question.clone(), answer));
            }),
        }
    }
}
