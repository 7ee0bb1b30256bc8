//! The thinking that a screen can ask for. It is done outside `update`, and comes back as messages.

use std::num::NonZeroUsize;

use super::Message;
use crate::coach::mancala::ComputerTurn;
use crate::coach::{AnyQuestion, Coaches, Question};
use crate::engines::{Engines, NoMove};
use crate::game::{AnyMove, History, Mancala, SeatMove};
use crate::search::Budget;

#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    /// It ends in a `Message::Move`.
    Computer(Box<ComputerTurn>),
    /// It ends in a `Message::Move` or a `Message::Forfeit`.
    Engine(Box<EngineTurn>),
    /// It sends a `Message::Answer` each time that it knows more.
    Coach(AnyQuestion),
}

#[derive(Clone, Debug, PartialEq)]
pub struct EngineTurn {
    pub history: History<Mancala>,
    /// It tells this game from the engine's last.
    pub seed: u64,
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

    /// Whether it may use the tables of earlier runs. A computer's moves and a seed's puzzle must
    /// not depend on those.
    pub fn may_use_cache(&self) -> bool {
        matches!(self, Self::Coach(question) if question.may_use_cache())
    }

    /// With `is_hurried`, nothing else can happen while it runs.
    pub fn budget(&self, is_hurried: bool) -> Budget {
        match self {
            // No clock stops a computer, so that a seed repeats its game on any machine.
            Self::Computer(_) => Budget::unlimited().on_threads(NonZeroUsize::MIN),
            // An engine has a clock of its own.
            Self::Engine(_) => Budget::unlimited(),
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

    pub fn run(
        &self,
        coaches: &mut Coaches,
        engines: &Engines,
        budget: &mut Budget,
        mut send: impl FnMut(Message),
    ) {
        match self {
            Self::Computer(turn) => {
                if let Some(seat_move) = turn.choose(coaches, budget) {
                    send(Message::Move(AnyMove::Mancala(seat_move)));
                }
            }
            Self::Engine(turn) => match engines.choose(&turn.history, turn.seed, budget) {
                Ok(hole) => {
                    let seat_move = SeatMove::next_in(&turn.history, hole);
                    send(Message::Move(AnyMove::Mancala(seat_move)));
                }
                Err(NoMove::Forfeit(forfeit)) => send(Message::Forfeit(forfeit)),
                Err(NoMove::CalledOff) => {}
            },
            Self::Coach(question) => question.answer(coaches, budget, |answer| {
                send(Message::Answer(question.clone(), answer));
            }),
        }
    }
}
