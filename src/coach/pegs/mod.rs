//! The coach of peg solitaire.

mod analysis;
mod judge;
mod par;
mod reason;
mod short_lines;
mod starts;

use std::time::Duration;

pub use analysis::{Analysis, analyse};
pub use reason::{Idea, reason};
use short_lines::ShortLines;
pub use short_lines::{Turn, shortest};
pub use starts::{Effort, RateStarts, Starts};

use super::question::USUAL_PATIENCE;
use super::{Advice, Advise, Coach, Coached, Coaches, Judgement, MistakeKind, Par, Reasons, Scope};
use crate::game::{Game, Pegs};
use crate::mancala::Detail;
use crate::pegs::{Jump, Position, ShortLine, Solver, Verdict, stranded};
use crate::search::{Budget, Spent};

#[derive(Default)]
pub struct PegSolver {
    pub solver: Solver,
    short_lines: ShortLines,
    /// A review works backwards, so it asks about each position twice in a row: once as the position
    /// before a jump, and then as the one after the jump before.
    last_solved: Option<(Position, Verdict)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// The winning line that the advised jump begins.
    pub win: Option<ShortLine>,
}

impl PegSolver {
    fn solve(&mut self, position: &Position, budget: &mut Budget) -> Verdict {
        if let Some((solved, verdict)) = &self.last_solved
            && solved == position
        {
            return verdict.clone();
        }
        let verdict = for_goal(position, self.solver.solve(position, budget));
        let is_whole = budget.check().is_ok();
        self.last_solved = is_whole.then(|| (*position, verdict.clone()));
        verdict
    }
}

/// How few pegs could be left says nothing about a pattern, so there the coach does not speak of it.
fn for_goal(position: &Position, mut verdict: Verdict) -> Verdict {
    if position.goal().leaves_several_pegs() {
        verdict.fewest_pegs = None;
    }
    verdict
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
        coach: &mut PegSolver,
        question: &Advise<Self>,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Advice<Self>),
    ) -> Advice<Self> {
        let position = question.history.now();
        let report = |analysis: &Analysis| progress(analysis.advice(position));
        let turn = Turn::after(question.history.played(), position);
        let mut analysis = analyse(coach, turn, question.scope, budget, report);
        if question.scope == Scope::Each {
            analysis.count_wins(&mut coach.solver, position, budget);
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

    fn kind_of_mistake(before: &Position, played: Jump, better: Jump) -> Option<MistakeKind> {
        let pegs_stranded_by = |jump| Some(stranded(&before.play(jump).ok()?).len());
        Some(if pegs_stranded_by(played)? > pegs_stranded_by(better)? {
            MistakeKind::StrandedPeg
        } else {
            MistakeKind::DeadEnd
        })
    }

    fn par(coach: &mut PegSolver, game: &Game<Self>, budget: &mut Budget) -> Option<Par> {
        par::par(&mut coach.solver, game, budget)
    }
}
