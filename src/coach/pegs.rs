//! Advice on a peg position, a rating of each start, and the review of a lost game.

use super::{Scope, in_rounds};
use crate::budget::{Budget, Spent};
use crate::history::History;
use crate::pegs::{Board, Hole, Jump, Position, Solver, Verdict};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub verdict: Verdict,
    /// The jumps that are settled so far, each with the verdict on the position after it.
    pub each: Vec<(Jump, Verdict)>,
}

impl Advice {
    /// A best jump, or in a lost English game perhaps only the best that was found.
    pub fn jump(&self) -> Option<Jump> {
        self.verdict.solution.as_ref().unwrap_or(&self.verdict.attempt).first().copied()
    }

    pub fn after(&self, jump: Jump) -> Option<&Verdict> {
        self.each.iter().find(|(judged, _)| *judged == jump).map(|(_, verdict)| verdict)
    }
}

pub fn advise(
    solver: &mut Solver,
    position: &Position,
    scope: Scope,
    budget: &mut Budget,
    mut progress: impl FnMut(&Advice),
) -> Advice {
    let mut advice = Advice { verdict: solver.solve(position, budget), each: Vec::new() };
    progress(&advice);
    let jumps = position.legal_jumps().filter(|_| scope == Scope::Each);
    let moves = jumps.filter_map(|jump| Some((jump, position.play(jump).ok()?)));
    if advice.verdict.winnable == Some(false) && advice.verdict.wins.is_none() {
        // Whatever follows a lost position is lost.
        advice.each = moves
            .map(|(jump, _)| (jump, Verdict { winnable: Some(false), ..Verdict::default() }))
            .collect();
        return advice;
    }
    settle_each(solver, moves, budget, |each| {
        advice.each = each.to_vec();
        progress(&advice);
    });
    advice
}

pub fn starts(
    solver: &mut Solver,
    board: Board,
    budget: &mut Budget,
    progress: impl FnMut(&[(Hole, Verdict)]),
) -> Vec<(Hole, Verdict)> {
    // The cursor starts on the suggested hole, so that one is rated first.
    let mut holes: Vec<_> = board.holes().collect();
    holes.sort_by_key(|&hole| hole != board.suggested_hole());
    let starts =
        holes.into_iter().filter_map(|hole| Some((hole, Position::start(board, hole).ok()?)));
    settle_each(solver, starts, budget, progress)
}

fn settle_each<T: Copy>(
    solver: &mut Solver,
    positions: impl Iterator<Item = (T, Position)>,
    budget: &mut Budget,
    mut progress: impl FnMut(&[(T, Verdict)]),
) -> Vec<(T, Verdict)> {
    let mut settled = Vec::new();
    in_rounds(positions, budget, |(name, position), budget| {
        let verdict = solver.judge(&position, budget);
        let is_settled = verdict.winnable.is_some();
        if is_settled {
            settled.push((name, verdict));
            progress(&settled);
        }
        is_settled
    });
    settled
}

/// The jump that threw the win away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// How many jumps came before it.
    pub index: usize,
    pub played: Jump,
    pub better: Jump,
}

/// No slip means that the game could never have been won. An error means that time ran out.
pub type Review = Result<Option<Slip>, Spent>;

/// Works back from the end of a lost game to the last position that could be won.
pub fn review(solver: &mut Solver, history: &History<Position>, budget: &mut Budget) -> Review {
    for (index, (position, played)) in history.steps().enumerate().rev() {
        if solver.is_winnable(position, budget).ok_or(Spent)? {
            let solution = solver.solve(position, budget).solution.ok_or(Spent)?;
            return Ok(solution.first().map(|&better| Slip { index, played, better }));
        }
    }
    Ok(None)
}
