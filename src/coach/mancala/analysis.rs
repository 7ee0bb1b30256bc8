//! The analysis of a Mancala position: something quick first, and then whatever can be proved.

use std::time::Duration;

use super::classic::beat_classic;
use super::line::{REASON_NODES, proved_line, singles_out_a_hole, whole_turn};
use super::{Classic, Findings, reason};
use crate::coach::advice::in_rounds;
use crate::coach::{Advice, Advise, Basis, Choice, Rating, Scope};
use crate::game::Mancala;
use crate::mancala::{
    Board, Detail, Game, Hole, LEAST_PATIENCE, Outlook, Solver, Sowing, Value, Verdict, guess,
    is_tuned,
};
use crate::search::Budget;

/// This and the estimate each take about a tenth of a second, so the first answer comes at once.
const FIRST_PROOF_NODES: u64 = 1_000_000;
const ESTIMATE_NODES: u64 = 1_000_000;
/// What each later move of a turn may spend, where the turn is only estimated.
const FOLLOW_UP_NODES: u64 = 30_000;
/// The general solver proves little in ten seconds that it cannot in one.
const GENERAL_PROOF_NODES: u64 = 5_000_000;
/// What each move of a line that is being played out may spend.
const LINE_PROOF_NODES: u64 = 3_000_000;
const LONGEST_GUESS: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub best: Option<(Hole, Verdict)>,
    /// The moves that are proved so far.
    each: Vec<(Hole, Verdict)>,
    /// The estimates. There are none where a proof came at once.
    pub outlook: Outlook,
    classic: Option<Classic>,
    /// Where sowings chain, the whole turn that the advised hole begins.
    pub turn: Vec<Sowing>,
    /// The advised hole, and as much of the best play after it as came quickly.
    line: Vec<Sowing>,
}

/// For a player who is waiting.
pub fn advise(
    solver: &mut Solver,
    question: &Advise<Mancala>,
    budget: &mut Budget,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let game = question.history.state();
    let mut analyst = Analyst::new(solver, game, question.scope, progress);
    analyst.take_first_look(budget);
    if question.is_against_classic {
        analyst.try_to_beat_classic(budget);
    }
    let board = game.position().board();
    // Only an exact distance keeps a line from going round in circles. Elsewhere an estimate will do.
    let nodes = if question.scope == Scope::Line && !board.rules().can_cycle {
        LINE_PROOF_NODES
    } else if is_tuned(board) {
        u64::MAX
    } else {
        GENERAL_PROOF_NODES
    };
    budget.lend(nodes, |budget| analyst.prove(budget));
    analyst.analysis
}

/// For a command with a time limit: all that can be proved, and a guess if that names no hole.
pub fn settle(solver: &mut Solver, game: &Game, scope: Scope, budget: &mut Budget) -> Analysis {
    let board = game.position().board();
    let time = budget.time_left();
    // A tuned solver makes good use of its time, and the general one does not.
    let share = if is_tuned(board) {
        time / 10
    } else {
        time / 8 * 7
    };
    let time_to_guess = share.min(LONGEST_GUESS);

    let mut unreported = |_: &Analysis| {};
    let mut analyst = Analyst::new(solver, game, scope, &mut unreported);
    budget.lend_time(time - time_to_guess, |budget| analyst.prove(budget));
    if analyst.analysis.proved_best(board).is_some() {
        analyst.prove(budget);
    } else {
        budget.lend_time(time_to_guess, |budget| analyst.estimate(budget));
    }
    analyst.analysis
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
            reason: reason(&self.line),
            rating: self.rating(best_verdict, likeliest, board),
            moves: game.position().legal_holes().map(rated).collect(),
            findings: Findings {
                turn: self.turn.clone(),
                classic: self.classic,
            },
        };
        advice.ranked()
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
    fn choice(&self, board: Board) -> Option<Choice<Mancala>> {
        let (step, basis) = match (self.classic, self.proved_best(board)) {
            (Some(Classic::BeatenBy(hole)), _) if self.is_lost() => (hole, Basis::BeatsClassic),
            (_, Some((hole, verdict))) => (hole, Basis::Proved(verdict.into())),
            (_, None) => (self.outlook.best()?.0, Basis::Estimate),
        };
        Some(Choice { step, basis })
    }

    fn is_lost(&self) -> bool {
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

    fn record(&mut self, hole: Hole, verdict: Verdict) {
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

/// An analysis while it is being made.
struct Analyst<'a> {
    solver: &'a mut Solver,
    game: &'a Game,
    board: Board,
    scope: Scope,
    analysis: Analysis,
    progress: &'a mut dyn FnMut(&Analysis),
}

impl<'a> Analyst<'a> {
    fn new(
        solver: &'a mut Solver,
        game: &'a Game,
        scope: Scope,
        progress: &'a mut dyn FnMut(&Analysis),
    ) -> Self {
        Self {
            solver,
            game,
            board: game.position().board(),
            scope,
            analysis: Analysis::default(),
            progress,
        }
    }

    fn legal_holes(&self) -> Vec<Hole> {
        self.game.position().legal_holes().collect()
    }

    fn report(&mut self) {
        (self.progress)(&self.analysis);
    }

    /// A whole proof if one comes quickly, and else an estimate.
    fn take_first_look(&mut self, budget: &mut Budget) {
        self.analysis.best = budget.lend(FIRST_PROOF_NODES, |budget| self.whole_proof(budget));
        if self.analysis.best.is_none() {
            budget.lend(ESTIMATE_NODES, |budget| self.estimate(budget));
        }
        self.plan(budget);
        self.report();
    }

    fn whole_proof(&mut self, budget: &mut Budget) -> Option<(Hole, Verdict)> {
        let holes = self.legal_holes();
        let (hole, verdict) =
            self.solver
                .best_in_order(self.game, &holes, LEAST_PATIENCE, budget)?;
        if !verdict.is_complete(self.board) {
            return None;
        }
        let first = self
            .solver
            .first_as_good(self.game, (hole, verdict), budget)?;
        Some((first, verdict))
    }

    fn estimate(&mut self, budget: &mut Budget) {
        self.analysis.outlook = guess(self.game, &self.legal_holes(), budget);
    }

    fn try_to_beat_classic(&mut self, budget: &mut Budget) {
        self.analysis.classic = match self.analysis.best {
            Some((hole, verdict)) if verdict.value == Value::Win => Some(Classic::BeatenBy(hole)),
            _ => beat_classic(self.game, budget).ok(),
        };
        if self.analysis.is_lost() {
            self.plan(budget);
        }
        self.report();
    }

    /// Adds what can be proved. The results come first, since margins cost far more.
    fn prove(&mut self, budget: &mut Budget) {
        let likeliest = &self.analysis.outlook.holes;
        let mut holes = self.legal_holes();
        holes.sort_by_key(|&hole| likeliest.iter().position(|(likely, _)| *likely == hole));
        for detail in [Detail::Value, Detail::Margin] {
            self.prove_best(&holes, detail, budget);
            if self.scope == Scope::Each {
                self.prove_each(&holes, detail, budget);
            }
        }
    }

    /// Whether a verdict is missing, or says less than is asked.
    fn lacks(&self, known: Option<Verdict>, detail: Detail) -> bool {
        known.is_none_or(|verdict| detail == Detail::Margin && !verdict.is_complete(self.board))
    }

    fn prove_best(&mut self, holes: &[Hole], detail: Detail, budget: &mut Budget) {
        let known = self.analysis.best.map(|(_, verdict)| verdict);
        if self.lacks(known, detail)
            && let Some((hole, verdict)) =
                self.solver
                    .best_to(detail, self.game, holes, LEAST_PATIENCE, budget)
        {
            let first = self
                .solver
                .first_as_good(self.game, (hole, verdict), budget);
            self.analysis.best = Some((first.unwrap_or(hole), verdict));
            self.plan(budget);
            self.report();
        }
        if let Some((hole, verdict)) = self.analysis.best {
            self.analysis.record(hole, verdict);
        }
    }

    fn prove_each(&mut self, holes: &[Hole], detail: Detail, budget: &mut Budget) {
        let mut open = holes.to_vec();
        open.retain(|&hole| self.lacks(self.analysis.verdict(hole), detail));
        in_rounds(open, budget, |hole, budget| {
            self.prove_one(hole, detail, budget)
        });
    }

    /// Says whether it found a verdict.
    fn prove_one(&mut self, hole: Hole, detail: Detail, budget: &mut Budget) -> bool {
        let Some(verdict) = self.solver.judge_to(detail, self.game, hole, budget) else {
            return false;
        };
        self.analysis.record(hole, verdict);
        self.report();
        true
    }

    /// Works out what follows from the advised hole.
    fn plan(&mut self, budget: &mut Budget) {
        let Some(choice) = self.analysis.choice(self.board) else {
            self.analysis.line = self.analysis.turn.clone();
            return;
        };
        if self.board.rules().chains {
            self.analysis.turn = whole_turn(self.game, choice.step, |game| {
                self.follow_up(game, choice.basis, budget)
            });
        }
        self.analysis.line = match choice.basis {
            Basis::Proved(_) => budget.lend(REASON_NODES, |budget| {
                self.analysis.best_line(self.solver, self.game, budget)
            }),
            _ if self.analysis.turn.is_empty() => Vec::from_iter(self.game.sow(choice.step)),
            _ => self.analysis.turn.clone(),
        };
    }

    /// A later move of the advised turn, chosen on the same basis as its first.
    fn follow_up(&mut self, game: &Game, basis: Basis, budget: &mut Budget) -> Option<Hole> {
        let holes: Vec<Hole> = game.position().legal_holes().rev().collect();
        match basis {
            Basis::Proved(_) => {
                let is_exact = self
                    .analysis
                    .best
                    .is_some_and(|(_, verdict)| verdict.is_complete(self.board));
                let detail = if is_exact {
                    Detail::Margin
                } else {
                    Detail::Value
                };
                let best = self
                    .solver
                    .best_to(detail, game, &holes, LEAST_PATIENCE, budget)?;
                self.solver.first_as_good(game, best, budget)
            }
            Basis::BeatsClassic => beat_classic(game, budget).ok()?.beaten_by(),
            _ => {
                let outlook = budget.lend(FOLLOW_UP_NODES, |budget| guess(game, &holes, budget));
                outlook.best().map(|(hole, _)| hole)
            }
        }
    }
}
