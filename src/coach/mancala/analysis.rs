//! What is known of a Mancala position, and the advice that follows from it.

use super::line::{proved_line, singles_out_a_hole};
use super::{Classic, Findings, Idea, Instead, reason};
use crate::coach::{Advice, Basis, Choice, Rating, Reason};
use crate::game::Mancala;
use crate::mancala::{Board, Detail, Game, Hole, Outlook, Solver, Sowing, Value, Verdict};
use crate::search::Budget;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub best: Option<(Hole, Verdict)>,
    /// The moves that are proved so far.
    pub(super) each: Vec<(Hole, Verdict)>,
    /// The estimates. There are none where a proof came at once.
    pub outlook: Outlook,
    pub(super) classic: Option<Classic>,
    /// Where sowings chain or it was asked for, the whole turn that the advised hole begins.
    pub turn: Vec<Sowing>,
    /// The advised hole, and as much of the best play after it as came quickly.
    pub(super) line: Vec<Sowing>,
    pub(super) instead: Option<Instead>,
}

impl Analysis {
    pub(super) fn advice(&self, game: &Game) -> Advice<Mancala> {
        let board = game.position().board();
        let rated = |hole| (hole, self.rating(self.verdict(hole), Some(hole), board));
        let best_verdict = self.best.map(|(_, verdict)| verdict);
        let likeliest = self.outlook.best().map(|(hole, _)| hole);
        let advice = Advice {
            choice: self.choice(board),
            rest_of_turn: self.turn.iter().skip(1).map(|sowing| sowing.hole).collect(),
            reason: self.reason(),
            rating: self.rating(best_verdict, likeliest, board),
            moves: game.position().legal_holes().map(rated).collect(),
            findings: Findings {
                turn: self.turn.clone(),
                classic: self.classic,
                instead: self.instead,
            },
        };
        advice.ranked()
    }

    /// Where the hint lists the whole turn, its reason does not list it again.
    fn reason(&self) -> Reason<Mancala> {
        let mut reason = reason(&self.line);
        for idea in &mut reason.ideas {
            if let Idea::ExtraTurns { turns, .. } = *idea
                && self.turn.len() > 1
            {
                *idea = Idea::GoesAgain(turns);
            }
        }
        reason
    }

    /// The verdict if there is one, and else the estimate for this hole.
    fn rating(&self, verdict: Option<Verdict>, hole: Option<Hole>, board: Board) -> Rating {
        match (verdict, hole.and_then(|hole| self.outlook.of(hole))) {
            (Some(verdict), _) => Rating::Proved(verdict.into()),
            // Where the sweep decides the game, a lead says too little about its result to be shown.
            (None, Some(estimate)) if !board.rules().sweep_decides => {
                Rating::Estimate(estimate.lead())
            }
            (None, _) => Rating::Unknown,
        }
    }

    /// The hole to recommend: a way out against Classic, else the proved best, else the likeliest.
    pub(super) fn choice(&self, board: Board) -> Option<Choice<Mancala>> {
        let (step, basis) = match (self.classic, self.proved_best(board)) {
            (Some(Classic::BeatenBy(hole)), _) if self.is_lost() => (hole, Basis::BeatsClassic),
            (Some(Classic::HeldBy(hole)), _) if self.is_lost() => (hole, Basis::HoldsClassic),
            (_, Some((hole, verdict))) => (hole, Basis::Proved(verdict.into())),
            (_, None) => (self.outlook.best()?.0, Basis::Estimate),
        };
        Some(Choice { step, basis })
    }

    pub(super) fn is_lost(&self) -> bool {
        self.best
            .is_some_and(|(_, verdict)| verdict.value == Value::Loss)
    }

    pub fn proved_best(&self, board: Board) -> Option<(Hole, Verdict)> {
        self.best
            .filter(|&(_, verdict)| singles_out_a_hole(verdict, board))
    }

    pub fn verdict(&self, hole: Hole) -> Option<Verdict> {
        let found = self.each.iter().find(|(judged, _)| *judged == hole);
        found.map(|&(_, verdict)| verdict)
    }

    pub(super) fn record(&mut self, hole: Hole, verdict: Verdict) {
        self.each.retain(|(judged, _)| *judged != hole);
        self.each.push((hole, verdict));
    }

    /// Best play by both sides from the proved hole on, as far as its margin is proved.
    pub fn best_line(&self, solver: &mut Solver, game: &Game, budget: &mut Budget) -> Vec<Sowing> {
        let board = game.position().board();
        let Some((first, verdict)) = self.proved_best(board) else {
            return Vec::new();
        };
        let mut opening = vec![first];
        opening.extend(self.turn.iter().skip(1).map(|sowing| sowing.hole));
        // With no margin to keep, nothing is searched and the line ends with its opening.
        let nodes = if verdict.is_complete(board) {
            u64::MAX
        } else {
            0
        };
        budget.lend(nodes, |budget| {
            proved_line(solver, game, &opening, Detail::Margin, budget)
        })
    }
}
