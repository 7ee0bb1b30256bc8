//! Everything that the app asks a search for, and the answers. No threads and no I/O.

pub mod advice;
mod answer;
mod classic;
mod judge;
mod judgement;
pub mod lesson;
mod moments;
mod puzzle;
mod reason;
mod review;
mod slip;

use std::time::Duration;

pub use answer::{Answer, Basis, Classic, Extent, Proof, Rating};
pub use judgement::{Judgement, Quality};
pub use lesson::{Goal, Lesson, Step};
pub use puzzle::{Attempt, Level, Puzzle, Recipe};
pub use reason::{Idea, Punishment, Reason};
pub use review::Review;
pub use slip::{Slip, Slips};

use crate::game::{Game, History, Move, Position, Variant};
use crate::mancala::Opponent;
use crate::search::Budget;
use crate::{mancala, pegs};

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The computer's move.
    Reply {
        game: mancala::Game,
        opponent: Opponent,
        seed: u64,
        turn: usize,
    },
    Advice {
        history: History,
        scope: Scope,
        against_classic: bool,
    },
    /// Where did this finished game go wrong?
    Slips(Game),
    /// How good was each move?
    Review(Game),
    /// How good was the last move?
    Judge(History),
    Puzzle(Recipe),
    /// How good is each hole of this full board to start from?
    Starts(pegs::Position),
    /// Which of those can be seen to be lost, with no search?
    Hopeless(pegs::Position),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// A best move for a line that is being played out: promptly, and the same on every run.
    Line,
    Best,
    Each,
}

impl Question {
    /// How long to search before saying that the rest is unknown. With `is_hurried`, nothing else
    /// can happen meanwhile, so what the player did not ask to wait for gets less.
    pub fn patience(&self, is_hurried: bool) -> Duration {
        Duration::from_secs(match self {
            // The clock never ends these, so that a seed repeats them.
            Self::Reply { .. } | Self::Puzzle(_) => u64::MAX,
            Self::Review(_) => 14,
            Self::Advice {
                scope: Scope::Line, ..
            }
            | Self::Judge(_) => 10,
            _ if is_hurried => 3,
            Self::Slips(game) if game.is_mancala() => 5,
            _ => 10,
        })
    }

    /// Whether the answer must be the same on every run, and so be found on one thread.
    pub fn must_repeat(&self) -> bool {
        matches!(
            self,
            Self::Reply { .. }
                | Self::Puzzle(_)
                | Self::Advice {
                    scope: Scope::Line,
                    ..
                }
        )
    }

    fn variant(&self) -> Variant {
        match self {
            Self::Reply { game, .. } => Variant::Mancala(game.position().board()),
            Self::Advice { history, .. } | Self::Judge(history) => history.now().variant(),
            Self::Slips(game) | Self::Review(game) => game.variant(),
            Self::Puzzle(recipe) => recipe.variant,
            Self::Starts(full) | Self::Hopeless(full) => Variant::Pegs(full.board()),
        }
    }
}

/// The solvers, with what they have learned about the board in play.
#[derive(Default)]
pub struct Coach {
    variant: Option<Variant>,
    pub mancala_solver: mancala::Solver,
    pub peg_solver: pegs::Solver,
    last_solved: Option<(pegs::Position, pegs::Verdict)>,
    reviewed: Option<(History, Review)>,
    /// Apart from the coach's and new for each seed, so that hints and earlier games never change Master's play.
    master: Option<(u64, mancala::Solver)>,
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
            *self = Self {
                variant: Some(question.variant()),
                ..Self::default()
            };
        }
        let answer = match *question {
            Question::Reply {
                ref game,
                opponent,
                seed,
                turn,
            } => {
                self.master.take_if(|(played, _)| *played != seed);
                let new = || (seed, Opponent::solver());
                let (_, solver) = self.master.get_or_insert_with(new);
                let hole = opponent.choose(game, seed, turn, solver, budget);
                let choice = hole.map(|(hole, _)| (Move::Sow(hole), Basis::Estimate));
                Answer {
                    choice,
                    ..Answer::default()
                }
            }
            Question::Advice {
                ref history,
                scope,
                against_classic,
            } => self.advise(history, scope, against_classic, budget, &mut report),
            Question::Review(ref game) => {
                let answer = |review: &Review| Answer {
                    review: Some(review.clone()),
                    ..Answer::default()
                };
                answer(&self.review(game, budget, |review| report(answer(review))))
            }
            Question::Slips(ref game) => Answer {
                slips: Some(self.slips(game, budget)),
                ..Answer::default()
            },
            Question::Judge(ref history) => Answer {
                judgement: self.judge(history, budget),
                ..Answer::default()
            },
            Question::Puzzle(recipe) => Answer {
                puzzle: recipe.make(budget).ok(),
                ..Answer::default()
            },
            Question::Hopeless(full) => advice::pegs::hopeless(&full),
            Question::Starts(full) => {
                advice::pegs::starts(&mut self.peg_solver, &full, budget, &mut report)
            }
        };
        report(Answer {
            done: true,
            ..answer
        });
    }

    fn advise(
        &mut self,
        history: &History,
        scope: Scope,
        against_classic: bool,
        budget: &mut Budget,
        mut report: impl FnMut(Answer),
    ) -> Answer {
        match (history.mancala(), history.now()) {
            (Some(game), _) => {
                let solver = &mut self.mancala_solver;
                let progress = |advice: &advice::mancala::Advice| report(advice.answer(game));
                advice::mancala::advise(solver, game, scope, against_classic, budget, progress)
                    .answer(game)
            }
            (_, Position::Pegs(position)) => {
                let solver = &mut self.peg_solver;
                let progress = |advice: &advice::pegs::Advice| report(advice.answer(position));
                let mut advice = advice::pegs::advise(solver, position, scope, budget, progress);
                if scope == Scope::Each {
                    advice.count(solver, position, budget);
                }
                advice.answer(position)
            }
            _ => Answer::default(),
        }
    }
}
