//! The coach of Mancala.

mod alternatives;
mod analysis;
mod analyst;
mod classic;
mod computer;
mod idea;
mod instead;
mod judge;
mod line;
mod quiet;
mod reason;

use std::time::Duration;

pub use analysis::Analysis;
pub use analyst::settle;
pub use classic::Classic;
pub use computer::ComputerTurn;
pub use idea::{Capture, Idea};
pub use instead::{Instead, Sequel};
pub use reason::reason;

use super::judgement::Guess;
use super::{Advice, Advise, Coach, Coached, Coaches, Judgement, MistakeKind, Reasons, Slip};
use crate::game::{Game, Mancala};
use crate::mancala::{self, Detail, Hole, Position, Solver, Sowing, from_book, is_tuned};
use crate::search::{Budget, Spent};

#[derive(Default)]
pub struct Solvers {
    pub coach: Solver,
    /// Each side's computer's solver, with the seed that it has played by. It is apart from the coach's and
    /// new for each seed, so that hints and earlier games never change the computer's play.
    computers: [Option<(u64, Solver)>; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// Where sowings chain or it was asked for, the whole turn that the advised hole begins.
    pub turn: Vec<Sowing>,
    pub classic: Option<Classic>,
    pub instead: Option<Instead>,
}

impl Coached for Mancala {
    type Solver = Solvers;
    type Idea = Idea;
    type Findings = Findings;

    const SLIP_PATIENCE: Duration = Duration::from_secs(5);

    fn coach(coaches: &mut Coaches) -> &mut Coach<Self> {
        &mut coaches.mancala
    }

    fn advise(
        solvers: &mut Solvers,
        question: &Advise<Self>,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Advice<Self>),
    ) -> Advice<Self> {
        let game = question.history.state();
        let mut report = |analysis: &Analysis| progress(analysis.advice(game));
        analyst::advise(&mut solvers.coach, question, budget, &mut report).advice(game)
    }

    fn prove(
        solvers: &mut Solvers,
        before: &mancala::Game,
        judgement: &mut Judgement<Self>,
        detail: Detail,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        judge::prove(&mut solvers.coach, before, judgement, detail, budget)
    }

    fn reasons(
        solvers: &mut Solvers,
        before: &mancala::Game,
        judgement: &Judgement<Self>,
        budget: &mut Budget,
    ) -> Option<Reasons<Self>> {
        Some(judge::reasons(
            &mut solvers.coach,
            before,
            judgement,
            budget,
        ))
    }

    fn estimate(before: &mancala::Game, played: Hole, budget: &mut Budget) -> Option<Guess<Self>> {
        judge::estimate(before, played, budget)
    }

    /// The general solver finds a proof quickly or not at all.
    fn repays_long_search(position: &Position) -> bool {
        is_tuned(position.board())
    }

    fn is_in_book(position: &Position) -> bool {
        from_book(position).is_some()
    }

    fn kind_of_mistake(before: &mancala::Game, played: Hole, better: Hole) -> Option<MistakeKind> {
        Some(judge::kind_of_mistake(
            &before.sow(played).ok()?,
            &before.sow(better).ok()?,
        ))
    }

    fn classic_choice(position: &Position) -> Option<Hole> {
        position.classic_choice()
    }

    fn last_chance(game: &Game<Self>, budget: &mut Budget) -> Option<Slip<Self>> {
        classic::last_chance(game, budget)
    }
}
