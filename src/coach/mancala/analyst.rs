//! Analyses a Mancala position: something quick first, and then whatever can be proved.

use std::time::Duration;

use super::classic::beat_classic;
use super::instead::{Worse, natural_moves, what_follows};
use super::line::{REASON_NODES, whole_turn};
use super::{Analysis, Classic, Instead};
use crate::coach::advice::in_rounds;
use crate::coach::{Advise, Basis, Choice, Scope};
use crate::game::Mancala;
use crate::mancala::{
    Board, Detail, Game, Hole, LEAST_PATIENCE, Solver, Sowing, Value, Verdict, guess, is_tuned,
};
use crate::search::Budget;

/// This and the estimate each take about a tenth of a second, so the first answer comes at once.
const FIRST_PROOF_NODES: u64 = 1_000_000;
const ESTIMATE_NODES: u64 = 1_000_000;
/// The second estimate looks about three turns further.
const DEEPER_ESTIMATE_NODES: u64 = 4_000_000;
/// What may be spent on showing that a hole which looks better keeps a proved win too.
const LIKELIEST_PROOF_NODES: u64 = 10_000_000;
/// Of a small budget, no one step takes more than one part in this many.
const STEPS: u64 = 6;
/// What each later move of a turn may spend, where the turn is only estimated.
const FOLLOW_UP_NODES: u64 = 500_000;
/// The same where sowings chain, and a turn may have dozens of moves.
const CHAINED_FOLLOW_UP_NODES: u64 = 30_000;
/// The general solver proves little in ten seconds that it cannot in one.
const GENERAL_PROOF_NODES: u64 = 5_000_000;
/// What each move of a line that is being played out may spend.
const LINE_PROOF_NODES: u64 = 3_000_000;
const LONGEST_GUESS: Duration = Duration::from_secs(1);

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
    if question.scope != Scope::Line {
        analyst.take_second_look(budget);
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
    match analyst.last_with_turn {
        // A proof that came too late to be followed through is of less use than a whole turn.
        Some(earlier) if analyst.analysis.turn.is_empty() => earlier,
        _ => analyst.analysis,
    }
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
    analyst.gives_reasons = false;
    budget.lend_time(time - time_to_guess, |budget| analyst.prove(budget));
    if analyst.analysis.proved_best(board).is_some() {
        analyst.prove(budget);
    } else {
        budget.lend_time(time_to_guess, |budget| analyst.estimate(budget));
    }
    analyst.analysis
}

/// Lends one step of the analysis its nodes, and leaves some for the steps after it.
fn step<T>(nodes: u64, budget: &mut Budget, search: impl FnOnce(&mut Budget) -> T) -> T {
    budget.lend(nodes.min(budget.nodes_left() / STEPS), search)
}

/// An analysis while it is being made.
struct Analyst<'a> {
    solver: &'a mut Solver,
    game: &'a Game,
    board: Board,
    scope: Scope,
    /// Neither a line that is being played out nor `solve` shows any.
    gives_reasons: bool,
    analysis: Analysis,
    /// Where the whole turn is asked for, the latest analysis that had it.
    last_with_turn: Option<Analysis>,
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
            gives_reasons: scope != Scope::Line,
            analysis: Analysis::default(),
            last_with_turn: None,
            progress,
        }
    }

    fn legal_holes(&self) -> Vec<Hole> {
        self.game.position().legal_holes().collect()
    }

    fn report(&mut self) {
        if self.scope == Scope::Turn && !self.analysis.turn.is_empty() {
            self.last_with_turn = Some(self.analysis.clone());
        }
        (self.progress)(&self.analysis);
    }

    /// A whole proof if one comes quickly, and else an estimate.
    fn take_first_look(&mut self, budget: &mut Budget) {
        self.analysis.best = step(FIRST_PROOF_NODES, budget, |budget| self.whole_proof(budget));
        if self.analysis.best.is_none() {
            step(ESTIMATE_NODES, budget, |budget| self.estimate(budget));
        }
        self.plan(budget);
        self.report();
    }

    /// The result if that alone comes quickly, and a deeper estimate, since margins may take long.
    fn take_second_look(&mut self, budget: &mut Budget) {
        let holes = self.likeliest_first();
        step(FIRST_PROOF_NODES, budget, |budget| {
            self.prove_best(&holes, Detail::Value, budget)
        });
        if !self.lacks(
            self.analysis.best.map(|(_, verdict)| verdict),
            Detail::Margin,
        ) {
            return;
        }
        let deeper = step(DEEPER_ESTIMATE_NODES, budget, |budget| {
            guess(self.game, &holes, budget)
        });
        if deeper.turns > self.analysis.outlook.turns {
            self.analysis.outlook = deeper;
        }
        self.prefer_likeliest(budget);
        self.plan(budget);
        self.report();
    }

    fn likeliest_first(&self) -> Vec<Hole> {
        let likeliest = &self.analysis.outlook.holes;
        let mut holes = self.legal_holes();
        holes.sort_by_key(|&hole| likeliest.iter().position(|(likely, _)| *likely == hole));
        holes
    }

    /// A win without its margin is proved by whichever hole is easiest, and that may give marbles away.
    /// So the hint goes to the hole that looks best, of those that can be shown to win too.
    fn prefer_likeliest(&mut self, budget: &mut Budget) {
        let Some((proved, verdict)) = self.analysis.proved_best(self.board) else {
            return;
        };
        if verdict.is_complete(self.board) {
            return;
        }
        let likeliest = self.analysis.outlook.holes.iter().map(|&(hole, _)| hole);
        let mut likelier = likeliest.take_while(|&hole| hole != proved);
        let keeps_the_result = |&hole: &Hole| {
            self.game.sow(hole).is_ok_and(|sowing| {
                let keeps =
                    |budget: &mut Budget| self.solver.keeps(self.game, &sowing, verdict, budget);
                step(LIKELIEST_PROOF_NODES, budget, keeps) == Ok(true)
            })
        };
        if let Some(hole) = likelier.find(keeps_the_result) {
            self.analysis.best = Some((hole, verdict));
        }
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
        let holes = self.likeliest_first();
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
            self.prefer_likeliest(budget);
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
        if self.board.rules().chains || self.scope == Scope::Turn {
            self.analysis.turn = whole_turn(self.game, choice.step, |game| {
                self.follow_up(game, choice.basis, budget)
            });
        }
        self.analysis.line = match choice.basis {
            Basis::Proved(_) => step(REASON_NODES, budget, |budget| {
                self.analysis.best_line(self.solver, self.game, budget)
            }),
            _ if self.analysis.turn.is_empty() => Vec::from_iter(self.game.sow(choice.step)),
            _ => self.analysis.turn.clone(),
        };
        if self.gives_reasons {
            self.analysis.instead = self.natural_move_instead(choice, budget);
        }
    }

    /// What follows the most natural of the moves that can be shown to be worse.
    fn natural_move_instead(
        &mut self,
        choice: Choice<Mancala>,
        budget: &mut Budget,
    ) -> Option<Instead> {
        let mut turns = self
            .analysis
            .line
            .chunk_by(|last, next| last.player == next.player);
        let turn = turns.next()?.to_vec();
        natural_moves(self.game, choice.step)
            .into_iter()
            .find_map(|sowing| {
                let worse = step(REASON_NODES, budget, |budget| {
                    self.worse(sowing, choice, budget)
                })?;
                step(REASON_NODES, budget, |budget| {
                    what_follows(self.game, &turn, &worse, budget)
                })
            })
    }

    /// `None` unless this sowing is worse than the advised one: by a proof, or else by the estimate.
    fn worse(
        &mut self,
        sowing: Sowing,
        choice: Choice<Mancala>,
        budget: &mut Budget,
    ) -> Option<Worse> {
        match (choice.basis, self.analysis.best) {
            (basis, _) if basis.relies_on_classic() => return None,
            (Basis::Proved(_), Some((_, best))) => {
                let is_exact = best.is_complete(self.board);
                let detail = if is_exact {
                    Detail::Margin
                } else {
                    Detail::Value
                };
                match self.solver.judge_to(detail, self.game, sowing.hole, budget) {
                    Some(verdict) if verdict == best && is_exact => return None,
                    Some(verdict) if is_exact || verdict.value < best.value => {
                        let verdict = Some(verdict);
                        return Some(Worse { sowing, verdict });
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        let outlook = &self.analysis.outlook;
        let seems_worse = outlook.of(sowing.hole)? < outlook.of(choice.step)?;
        seems_worse.then_some(Worse {
            sowing,
            verdict: None,
        })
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
            _ if basis.relies_on_classic() => beat_classic(game, budget).ok()?.way_out(),
            _ => {
                let nodes = if self.board.rules().chains {
                    CHAINED_FOLLOW_UP_NODES
                } else {
                    FOLLOW_UP_NODES
                };
                let outlook = budget.lend(nodes, |budget| guess(game, &holes, budget));
                outlook.best().map(|(hole, _)| hole)
            }
        }
    }
}
