//! Advice on a Mancala position.

use super::classic::beat_classic;
use super::{Answer, Basis, Classic, Rating, Scope, in_rounds};
use crate::budget::Budget;
use crate::game::Move;
use crate::mancala::{
    Board, Detail, Estimate, Hole, Position, Solver, Sowing, Value, Verdict, estimates,
};

/// About a tenth of a second each: the first answer comes well within one.
const FIRST_PROOF_NODES: u64 = 1_000_000;
const ESTIMATE_NODES: u64 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub best: Option<(Hole, Verdict)>,
    /// The moves that are proved so far.
    pub each: Vec<(Hole, Verdict)>,
    /// Best first. Empty where a proof came at once.
    pub estimates: Vec<(Hole, Estimate)>,
    pub classic: Option<Classic>,
}

impl Advice {
    pub fn answer(&self, position: &Position) -> Answer {
        // Where the sweep decides, a lead says too little about the result to be shown.
        let is_telling = !position.board().rules().sweep_decides;
        let rate = |verdict: Option<Verdict>, estimate: Option<&(Hole, Estimate)>| match (
            verdict, estimate,
        ) {
            (Some(verdict), _) => Rating::Proved(verdict.into()),
            (None, Some((_, estimate))) if is_telling => Rating::Estimate(estimate.lead()),
            _ => Rating::Unknown,
        };
        let moves = position.legal_holes().map(|hole| {
            let estimate = self.estimates.iter().find(|(guessed, _)| *guessed == hole);
            (Move::Sow(hole), rate(self.verdict(hole), estimate))
        });
        let answer = Answer {
            choice: self.choice(position.board()).map(|(hole, basis)| (Move::Sow(hole), basis)),
            rating: rate(self.best.map(|(_, verdict)| verdict), self.estimates.first()),
            moves: moves.collect(),
            classic: self.classic,
            ..Answer::default()
        };
        answer.ranked()
    }

    /// The hole to recommend: a way out against Classic, else the proved best, else the likeliest.
    fn choice(&self, board: Board) -> Option<(Hole, Basis)> {
        let is_lost = self.best.is_some_and(|(_, verdict)| verdict.value == Value::Loss);
        match (self.classic, self.proved_best(board)) {
            (Some(Classic::BeatenBy(hole)), _) if is_lost => Some((hole, Basis::BeatsClassic)),
            (_, Some((hole, verdict))) => Some((hole, Basis::Proved(verdict.into()))),
            _ => self.estimates.first().map(|&(hole, _)| (hole, Basis::Estimate)),
        }
    }

    /// `best`, unless it is a loss of unknown margin: any hole at all keeps that.
    pub fn proved_best(&self, board: Board) -> Option<(Hole, Verdict)> {
        self.best.filter(|(_, verdict)| verdict.value != Value::Loss || verdict.is_complete(board))
    }

    pub fn verdict(&self, hole: Hole) -> Option<Verdict> {
        self.each.iter().find(|(judged, _)| *judged == hole).map(|&(_, verdict)| verdict)
    }

    fn record(&mut self, hole: Hole, verdict: Verdict) {
        self.each.retain(|(judged, _)| *judged != hole);
        self.each.push((hole, verdict));
    }
}

/// For a player who is waiting: something quick first, then `prove`.
pub fn advise(
    solver: &mut Solver,
    position: &Position,
    scope: Scope,
    against_classic: bool,
    budget: &mut Budget,
    mut progress: impl FnMut(&Advice),
) -> Advice {
    let holes: Vec<_> = position.legal_holes().collect();
    let best = budget.lend(FIRST_PROOF_NODES, |budget| solver.best(position, budget));
    let mut advice = Advice {
        best: best.filter(|(_, verdict)| verdict.is_complete(position.board())),
        ..Advice::default()
    };
    if advice.best.is_none() {
        advice.estimates =
            budget.lend(ESTIMATE_NODES, |budget| estimates(position, &holes, u8::MAX, budget));
    }
    progress(&advice);
    if against_classic {
        advice.classic = match advice.best {
            Some((hole, verdict)) if verdict.value == Value::Win => Some(Classic::BeatenBy(hole)),
            _ => beat_classic(position, budget).ok(),
        };
        progress(&advice);
    }
    prove(solver, position, scope, advice, budget, progress)
}

/// Adds what can be proved: the values first, since Kalah's margins cost far more.
pub fn prove(
    solver: &mut Solver,
    position: &Position,
    scope: Scope,
    mut advice: Advice,
    budget: &mut Budget,
    mut progress: impl FnMut(&Advice),
) -> Advice {
    let mut holes: Vec<_> = position.legal_holes().collect();
    holes.sort_by_key(|&hole| advice.estimates.iter().position(|(likely, _)| *likely == hole));
    for detail in [Detail::Value, Detail::Margin] {
        let is_open = |known: Option<Verdict>| {
            known.is_none_or(|it| detail == Detail::Margin && !it.is_complete(position.board()))
        };
        if is_open(advice.best.map(|(_, verdict)| verdict)) {
            advice.best = solver.best_to(detail, position, &holes, 1, budget).or(advice.best);
            progress(&advice);
        }
        if let Some((hole, verdict)) = advice.best {
            advice.record(hole, verdict);
        }
        let open: Vec<_> = holes
            .iter()
            .copied()
            .filter(|&hole| scope == Scope::Each && is_open(advice.verdict(hole)))
            .collect();
        in_rounds(open, budget, |hole, budget| {
            let Some(verdict) = solver.judge_to(detail, position, hole, budget) else {
                return false;
            };
            advice.record(hole, verdict);
            progress(&advice);
            true
        });
    }
    advice
}

/// Best play by both sides, until the game ends, a position returns or the proofs run out.
pub fn best_line(solver: &mut Solver, mut position: Position, budget: &mut Budget) -> Vec<Sowing> {
    let mut line: Vec<Sowing> = Vec::new();
    while line.iter().all(|sowing| sowing.before != position)
        && let Some((hole, verdict)) = solver.best(&position, budget)
        && verdict.is_complete(position.board())
        && let Ok(sowing) = position.sow(hole)
    {
        line.push(sowing);
        position = sowing.after;
    }
    line
}
