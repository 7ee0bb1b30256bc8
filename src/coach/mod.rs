//! Everything that the app asks a search for, and the answers. No threads and no I/O.

pub mod mancala;
pub mod pegs;

use std::time::Duration;

use crate::budget::Budget;
use crate::game::{MancalaGame, Variant};
use crate::history::History;
use crate::mancala::{Hole, Opponent};
use crate::{mancala as sowing, pegs as jumping};

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The computer's move.
    Reply {
        position: sowing::Position,
        opponent: Opponent,
        seed: u64,
        turn: usize,
    },
    Sowings {
        position: sowing::Position,
        scope: Scope,
        against_classic: bool,
    },
    SowingReview(MancalaGame),
    Jumps {
        position: jumping::Position,
        scope: Scope,
    },
    JumpReview(History<jumping::Position>),
    /// How good is each hole to start from?
    Starts(jumping::Board),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// A best move, promptly, for a line that is being played out.
    Line,
    Best,
    Each,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Reply(Option<Hole>),
    Sowings(mancala::Advice),
    SowingReview(mancala::Review),
    Jumps(pegs::Advice),
    JumpReview(pegs::Review),
    Starts(Vec<(jumping::Hole, jumping::Verdict)>),
}

/// A search reports as it learns, and its last answer is `done`.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub question: Question,
    pub finding: Finding,
    pub done: bool,
}

impl Question {
    /// How long to search before saying that the rest is unknown.
    pub fn patience(&self) -> Duration {
        match self {
            // A node budget ends these.
            Self::Reply { .. } => Duration::MAX,
            Self::Sowings { position, scope: Scope::Line, .. }
                if position.board() == sowing::Board::Kalah =>
            {
                Duration::from_millis(700)
            }
            Self::SowingReview(_) => Duration::from_secs(5),
            _ => Duration::from_secs(10),
        }
    }

    /// Whether asking this keeps a game out of the unaided records.
    pub fn is_help(&self) -> bool {
        matches!(self, Self::Sowings { .. } | Self::Jumps { .. })
    }

    fn variant(&self) -> Variant {
        match self {
            Self::Reply { position, .. } | Self::Sowings { position, .. } => {
                Variant::Mancala(position.board())
            }
            Self::SowingReview(game) => Variant::Mancala(game.board()),
            Self::Jumps { position, .. } => Variant::Pegs(position.board()),
            Self::JumpReview(history) => Variant::Pegs(history.start().board()),
            Self::Starts(board) => Variant::Pegs(*board),
        }
    }
}

/// The solvers, with what they have learned about the board in play.
#[derive(Default)]
pub struct Coach {
    variant: Option<Variant>,
    sowings: sowing::Solver,
    jumps: jumping::Solver,
    /// Apart from the coach's and new for each seed, so that hints and earlier games never change Master's play.
    master: Option<(u64, sowing::Solver)>,
}

impl Coach {
    pub fn answer(
        &mut self,
        question: &Question,
        budget: &mut Budget,
        mut report: impl FnMut(Answer),
    ) {
        // Only one board's tables are in memory at a time.
        if self.variant != Some(question.variant()) {
            *self = Self { variant: Some(question.variant()), ..Self::default() };
        }
        let mut tell = |finding, done| report(Answer { question: question.clone(), finding, done });
        let finding = match *question {
            Question::Reply { position, opponent, seed, turn } => {
                self.master.take_if(|(played, _)| *played != seed);
                let (_, solver) = self.master.get_or_insert_with(|| {
                    (seed, sowing::Solver::with_memory(Opponent::MEGABYTES))
                });
                Finding::Reply(opponent.choose(&position, seed, turn, solver, budget))
            }
            Question::Sowings { position, scope, against_classic } => {
                let progress =
                    |advice: &mancala::Advice| tell(Finding::Sowings(advice.clone()), false);
                Finding::Sowings(mancala::advise(
                    &mut self.sowings,
                    &position,
                    scope,
                    against_classic,
                    budget,
                    progress,
                ))
            }
            Question::SowingReview(ref game) => {
                Finding::SowingReview(mancala::review(&mut self.sowings, game, budget))
            }
            Question::Jumps { position, scope } => {
                let progress = |advice: &pegs::Advice| tell(Finding::Jumps(advice.clone()), false);
                Finding::Jumps(pegs::advise(&mut self.jumps, &position, scope, budget, progress))
            }
            Question::JumpReview(ref history) => {
                Finding::JumpReview(pegs::review(&mut self.jumps, history, budget))
            }
            Question::Starts(board) => {
                let progress = |starts: &[_]| tell(Finding::Starts(starts.to_vec()), false);
                Finding::Starts(pegs::starts(&mut self.jumps, board, budget, progress))
            }
        };
        tell(finding, true);
    }
}

/// Tries each open item a little, then each a little more, so that a hard one never starves the
/// easy ones. `settle` says whether it is done with an item.
fn in_rounds<T: Copy>(
    items: impl IntoIterator<Item = T>,
    budget: &mut Budget,
    mut settle: impl FnMut(T, &mut Budget) -> bool,
) {
    let mut open: Vec<_> = items.into_iter().collect();
    let mut nodes: u64 = 1 << 23;
    while !open.is_empty() && budget.check().is_ok() {
        let share = if open.len() == 1 { u64::MAX } else { nodes };
        open.retain(|&item| !budget.lend(share, |budget| settle(item, budget)));
        if share == u64::MAX {
            break;
        }
        nodes = nodes.saturating_mul(4);
    }
}
