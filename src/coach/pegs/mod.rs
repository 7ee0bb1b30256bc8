//! The coach of peg solitaire.

mod analysis;
mod judge;
mod reason;
mod starts;

use std::time::Duration;

pub use analysis::{Analysis, analyse};
pub use reason::{Idea, reason};
pub use starts::{Effort, RateStarts, Starts};

use super::question::USUAL_PATIENCE;
use super::{Advice, Advise, Coach, Coached, Coaches, Judgement, Reasons, Scope};
use crate::game::Pegs;
use crate::mancala::Detail;
use crate::pegs::{Hole, Position, Solver, Verdict};
use crate::search::{Budget, Spent};

#[derive(Default)]
pub struct PegSolver {
    pub solver: Solver,
    /// A review works backwards, so it asks about each position twice in a row: once as the position
    /// before a jump, and then as the one after the jump before.
    last_solved: Option<(Position, Verdict)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// Where the winning line that the advised jump begins leaves its last peg.
    pub last_peg: Option<Hole>,
}

impl PegSolver {
    fn solve(&mut self, position: &Position, budget: &mut Budget) -> Verdict {
        if let Some((solved, verdict)) = &self.last_solved
            && solved == position
        {
            return verdict.clone();
        }
        let verdict = self.solver.solve(position, budget);
        let is_whole = budget.check().is_ok();
        self.last_solved = is_whole.then(|| (*position, verdict.clone()));
        verdict
    }
}

impl Coached for Pegs {
    type Solver = PegSolver;
    type Idea = Idea;
    type Findings = Findings;

    const SLIP_PATIENCE: Duration = USUAL_PATIENCE;

    fn coach(coaches: &mut Coaches) -> &mut Coach<Self> {
        &mut coaches.pegs
    }

    fn advise(
        PegSolver { solver, .. }: &mut PegSolver,
        question: &Advise<Self>,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Advice<Self>),
    ) -> Advice<Self> {
        let position = question.history.now();
        let report = |analysis: &Analysis| progress(analysis.advice(position));
        let mut analysis = analyse(solver, position, question.scope, budget, report);
        if question.scope == Scope::Each {
            analysis.count_wins(solver, position, budget);
        }
        analysis.advice(position)
    }

    /// One search gives both the result and the pegs that a jump costs.
    fn prove(
        solver: &mut PegSolver,
        before: &Position,
        judgement: &mut Judgement<Self>,
        _: Detail,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        judge::prove(solver, before, judgement, budget).ok_or(Spent)
    }

    fn reasons(
        solver: &mut PegSolver,
        before: &Position,
        judgement: &Judgement<Self>,
        budget: &mut Budget,
    ) -> Option<Reasons<Self>> {
        judge::reasons(solver, before, judgement, budget)
    }
}
