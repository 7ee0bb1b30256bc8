//! Advice on a peg position, and a rating of each start.

use super::in_rounds;
use crate::coach::reason::pegs::reason;
use crate::coach::{Answer, Basis, Proof, Rating, Reason, Scope};
use crate::game::Move;
use crate::mancala::Value;
use crate::pegs::{Hole, Jump, Position, Solver, Verdict, is_hopeless};
use crate::search::Budget;

/// Enough for a good line, which is offered while a proof is looked for.
const FIRST_NODES: u64 = 1_000_000;
/// For each jump of a line that is being played out.
const LINE_NODES: u64 = 20_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub verdict: Verdict,
    reason: Reason,
    /// The jumps that are settled so far, each with the verdict on the position after it.
    pub each: Vec<(Jump, Verdict)>,
    /// Where the ways to win were counted apart from the verdict, whose line need not keep the most.
    later_wins: Option<u64>,
}

impl Advice {
    pub fn answer(&self, position: &Position) -> Answer {
        let rating = Rating::from(&self.verdict);
        let attempt = &self.verdict.attempt;
        let left = (position.count() - attempt.len()) as u8;
        let (line, basis) = match (&self.verdict.solution, rating) {
            (Some(solution), Rating::Proved(proof)) => (solution, Basis::Proved(proof)),
            (_, Rating::Proved(_)) => (attempt, Basis::FewestFound(left)),
            _ => (attempt, Basis::Unsettled(left)),
        };
        let rate = |jump| {
            (
                Move::Jump(jump),
                self.after(jump).map_or(Rating::Unknown, Rating::from),
            )
        };
        let choice = line.first().map(|&jump| (Move::Jump(jump), basis));
        let moves = position.legal_jumps().map(rate).collect();
        let last_peg = line
            .last()
            .filter(|_| self.verdict.winnable == Some(true))
            .map(|jump| jump.to());
        let rating = Rating::from(&self.counted());
        Answer {
            choice,
            reason: self.reason.clone(),
            last_peg,
            rating,
            moves,
            ..Answer::default()
        }
        .ranked()
    }

    /// The verdict, with its ways to win however they were counted.
    pub fn counted(&self) -> Verdict {
        Verdict {
            wins: self.verdict.wins.or(self.later_wins),
            ..self.verdict.clone()
        }
    }

    /// Counts the ways to win where that takes a search of its own.
    pub fn count(&mut self, solver: &mut Solver, position: &Position, budget: &mut Budget) {
        if self.verdict.winnable.is_none() || self.verdict.wins.is_some() {
            return;
        }
        self.later_wins = solver.wins(position, budget);
        if self.later_wins.is_none() {
            return;
        }
        for (jump, verdict) in &mut self.each {
            verdict.wins = position
                .play(*jump)
                .ok()
                .and_then(|after| solver.wins(&after, budget));
        }
    }

    pub fn after(&self, jump: Jump) -> Option<&Verdict> {
        self.each
            .iter()
            .find(|(judged, _)| *judged == jump)
            .map(|(_, verdict)| verdict)
    }
}

pub fn advise(
    solver: &mut Solver,
    position: &Position,
    scope: Scope,
    budget: &mut Budget,
    mut progress: impl FnMut(&Advice),
) -> Advice {
    let (verdict, was_cut_short) = budget.lend(FIRST_NODES, |budget| {
        (solver.solve(position, budget), budget.check().is_err())
    });
    let mut advice = Advice {
        verdict,
        ..Advice::default()
    };
    if advice.verdict.winnable.is_none() || was_cut_short && advice.verdict.solution.is_none() {
        progress(&advice);
        let nodes = if scope == Scope::Line {
            LINE_NODES
        } else {
            u64::MAX
        };
        let later = budget.lend(nodes, |budget| solver.solve(position, budget));
        if later.winnable.is_some()
            || advice.verdict.winnable.is_none() && !later.attempt.is_empty()
        {
            advice.verdict = later;
        }
    }
    advice.reason = reason(position, advice.verdict.line());
    progress(&advice);
    if scope != Scope::Each {
        return advice;
    }
    let moves = position.successors();
    if advice.verdict.winnable == Some(false) && advice.verdict.wins.is_none() {
        // Whatever follows a lost position is lost.
        advice.each = moves
            .map(|(jump, _)| {
                (
                    jump,
                    Verdict {
                        winnable: Some(false),
                        ..Verdict::default()
                    },
                )
            })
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
    full: &Position,
    budget: &mut Budget,
    mut progress: impl FnMut(Answer),
) -> Answer {
    let board = full.board();
    let answer = |starts: &[(Hole, Verdict)]| Answer {
        starts: starts
            .iter()
            .map(|(hole, verdict)| (*hole, verdict.into()))
            .collect(),
        ..Answer::default()
    };
    // The cursor starts on the suggested hole, so that one is rated first.
    let suggested = board.suggested_hole();
    let holes = [suggested]
        .into_iter()
        .chain(board.holes().filter(|&hole| hole != suggested));
    let starts = holes.map(|hole| (hole, full.toggled(hole).counted_as_start()));
    answer(&settle_each(solver, starts, budget, |starts| {
        progress(answer(starts))
    }))
}

pub fn hopeless(full: &Position) -> Answer {
    let lost = full
        .board()
        .holes()
        .filter(|&hole| is_hopeless(&full.toggled(hole)));
    let rating = Rating::Proved(Proof {
        value: Value::Loss,
        extent: None,
    });
    Answer {
        starts: lost.map(|hole| (hole, rating)).collect(),
        ..Answer::default()
    }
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
