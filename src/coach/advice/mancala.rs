//! Advice on a Mancala position.

use std::time::Duration;

use super::in_rounds;
use crate::coach::classic::beat_classic;
use crate::coach::reason::mancala::{LINE_NODES, reason};
use crate::coach::{Answer, Basis, Classic, Rating, Scope};
use crate::game::Move;
use crate::mancala::{
    Board, Detail, Game, Hole, LEAST_PATIENCE, Outlook, Solver, Sowing, Value, Verdict, guess,
    is_tuned,
};
use crate::search::Budget;

/// About a tenth of a second each: the first answer comes well within one.
const FIRST_PROOF_NODES: u64 = 1_000_000;
const ESTIMATE_NODES: u64 = 1_000_000;
/// For each later move of a turn that is only estimated.
const FOLLOW_UP_NODES: u64 = 30_000;
/// The general solver proves little in ten seconds that it cannot in one.
const GENERAL_PROOF_NODES: u64 = 5_000_000;
/// For each move of a line that is being played out.
const LINE_PROOF_NODES: u64 = 3_000_000;
const LONGEST_GUESS: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub best: Option<(Hole, Verdict)>,
    /// The moves that are proved so far.
    pub each: Vec<(Hole, Verdict)>,
    /// Empty where a proof came at once.
    pub outlook: Outlook,
    pub classic: Option<Classic>,
    /// Where sowings chain, the whole turn that the advised hole begins.
    pub turn: Vec<Sowing>,
    /// The advised hole, and as much of the best play after it as came quickly.
    line: Vec<Sowing>,
}

impl Advice {
    pub fn answer(&self, game: &Game) -> Answer {
        let board = game.position().board();
        // Where the sweep decides, a lead says too little about the result to be shown.
        let guessed = |hole| {
            self.outlook
                .of(hole)
                .filter(|_| !board.rules().sweep_decides)
        };
        let rate = |verdict: Option<Verdict>, hole: Option<Hole>| match verdict {
            Some(verdict) => Rating::Proved(verdict.into()),
            None => hole
                .and_then(guessed)
                .map_or(Rating::Unknown, |it| Rating::Estimate(it.lead())),
        };
        let moves = game
            .position()
            .legal_holes()
            .map(|hole| (Move::Sow(hole), rate(self.verdict(hole), Some(hole))));
        let answer = Answer {
            choice: self
                .choice(board)
                .map(|(hole, basis)| (Move::Sow(hole), basis)),
            reason: reason(&self.line),
            turn: self.turn.clone(),
            rating: rate(
                self.best.map(|(_, verdict)| verdict),
                self.outlook.best().map(|(hole, _)| hole),
            ),
            moves: moves.collect(),
            classic: self.classic,
            ..Answer::default()
        };
        answer.ranked()
    }

    /// The hole to recommend: a way out against Classic, else the proved best, else the likeliest.
    fn choice(&self, board: Board) -> Option<(Hole, Basis)> {
        let is_lost = self
            .best
            .is_some_and(|(_, verdict)| verdict.value == Value::Loss);
        match (self.classic, self.proved_best(board)) {
            (Some(Classic::BeatenBy(hole)), _) if is_lost => Some((hole, Basis::BeatsClassic)),
            (_, Some((hole, verdict))) => Some((hole, Basis::Proved(verdict.into()))),
            _ => self.outlook.best().map(|(hole, _)| (hole, Basis::Estimate)),
        }
    }

    pub fn proved_best(&self, board: Board) -> Option<(Hole, Verdict)> {
        self.best.filter(|&(_, verdict)| is_telling(verdict, board))
    }

    pub fn verdict(&self, hole: Hole) -> Option<Verdict> {
        self.each
            .iter()
            .find(|(judged, _)| *judged == hole)
            .map(|&(_, verdict)| verdict)
    }

    fn record(&mut self, hole: Hole, verdict: Verdict) {
        self.each.retain(|(judged, _)| *judged != hole);
        self.each.push((hole, verdict));
    }

    /// Works out what follows from the advised hole.
    fn plan(&mut self, solver: &mut Solver, game: &Game, budget: &mut Budget) {
        self.plan_turn(solver, game, budget);
        self.line = match self.choice(game.position().board()) {
            Some((_, Basis::Proved(_))) => {
                budget.lend(LINE_NODES, |budget| best_line(solver, game, self, budget))
            }
            Some((hole, _)) if self.turn.is_empty() => Vec::from_iter(game.sow(hole)),
            _ => self.turn.clone(),
        };
    }

    /// Follows the advised hole to the end of the turn, choosing each move on the same basis. A turn
    /// that the budget cuts short is left out.
    fn plan_turn(&mut self, solver: &mut Solver, game: &Game, budget: &mut Budget) {
        let board = game.position().board();
        let Some((first, basis)) = self.choice(board).filter(|_| board.rules().chains) else {
            return;
        };
        let is_exact = self
            .best
            .is_some_and(|(_, verdict)| verdict.is_complete(board));
        let detail = if is_exact {
            Detail::Margin
        } else {
            Detail::Value
        };
        self.turn = play_out(game, first, Sowing::extra_turn, |game| {
            let holes: Vec<_> = game.position().legal_holes().rev().collect();
            match basis {
                Basis::Proved(_) => {
                    let best = solver.best_to(detail, game, &holes, LEAST_PATIENCE, budget)?;
                    solver.first_as_good(game, best, budget)
                }
                Basis::BeatsClassic => beat_classic(game, budget).ok()?.hole(),
                _ => Some(
                    budget
                        .lend(FOLLOW_UP_NODES, |budget| guess(game, &holes, budget))
                        .best()?
                        .0,
                ),
            }
        });
        if self.turn.last().is_some_and(Sowing::extra_turn) {
            self.turn.clear();
        }
    }
}

/// For a player who is waiting: something quick first, then `prove`.
pub fn advise(
    solver: &mut Solver,
    game: &Game,
    scope: Scope,
    against_classic: bool,
    budget: &mut Budget,
    mut progress: impl FnMut(&Advice),
) -> Advice {
    let (board, holes) = (
        game.position().board(),
        Vec::from_iter(game.position().legal_holes()),
    );
    let best = budget.lend(FIRST_PROOF_NODES, |budget| {
        let best = solver
            .best_in_order(game, &holes, LEAST_PATIENCE, budget)
            .filter(|it| it.1.is_complete(board))?;
        Some((solver.first_as_good(game, best, budget)?, best.1))
    });
    let mut advice = Advice {
        best,
        ..Advice::default()
    };
    if advice.best.is_none() {
        advice.outlook = budget.lend(ESTIMATE_NODES, |budget| guess(game, &holes, budget));
    }
    advice.plan(solver, game, budget);
    progress(&advice);
    if against_classic {
        advice.classic = match advice.best {
            Some((hole, verdict)) if verdict.value == Value::Win => Some(Classic::BeatenBy(hole)),
            _ => beat_classic(game, budget).ok(),
        };
        if advice
            .best
            .is_some_and(|(_, verdict)| verdict.value == Value::Loss)
        {
            advice.plan(solver, game, budget);
        }
        progress(&advice);
    }
    let nodes = match scope {
        // Only an exact distance keeps a line from going round in circles. Elsewhere an estimate will do.
        Scope::Line if !board.rules().can_cycle => LINE_PROOF_NODES,
        _ if is_tuned(board) => u64::MAX,
        _ => GENERAL_PROOF_NODES,
    };
    budget.lend(nodes, |budget| {
        prove(solver, game, scope, advice, budget, progress)
    })
}

/// For a command with a time limit: all that can be proved, and if that names no hole, a guess.
pub fn settle(solver: &mut Solver, game: &Game, scope: Scope, budget: &mut Budget) -> Advice {
    let (board, left) = (game.position().board(), budget.time_left());
    let share = if is_tuned(board) {
        left / 10
    } else {
        left / 8 * 7
    };
    let for_guess = share.min(LONGEST_GUESS);
    let mut advice = budget.lend_time(left - for_guess, |budget| {
        prove(solver, game, scope, Advice::default(), budget, |_| {})
    });
    if advice.proved_best(board).is_some() {
        return prove(solver, game, scope, advice, budget, |_| {});
    }
    let holes: Vec<_> = game.position().legal_holes().collect();
    advice.outlook = budget.lend_time(for_guess, |budget| guess(game, &holes, budget));
    advice
}

/// Adds what can be proved: the values first, since margins cost far more.
fn prove(
    solver: &mut Solver,
    game: &Game,
    scope: Scope,
    mut advice: Advice,
    budget: &mut Budget,
    mut progress: impl FnMut(&Advice),
) -> Advice {
    let board = game.position().board();
    let mut holes: Vec<_> = game.position().legal_holes().collect();
    holes.sort_by_key(|&hole| {
        advice
            .outlook
            .holes
            .iter()
            .position(|(likely, _)| *likely == hole)
    });
    for detail in [Detail::Value, Detail::Margin] {
        let is_open = |known: Option<Verdict>| {
            known.is_none_or(|it| detail == Detail::Margin && !it.is_complete(board))
        };
        if is_open(advice.best.map(|(_, verdict)| verdict))
            && let Some(best) = solver.best_to(detail, game, &holes, LEAST_PATIENCE, budget)
        {
            advice.best = Some((
                solver.first_as_good(game, best, budget).unwrap_or(best.0),
                best.1,
            ));
            advice.plan(solver, game, budget);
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
            let Some(verdict) = solver.judge_to(detail, game, hole, budget) else {
                return false;
            };
            advice.record(hole, verdict);
            progress(&advice);
            true
        });
    }
    advice
}

/// Best play by both sides from the proved hole on, as far as its margin is proved.
pub fn best_line(
    solver: &mut Solver,
    game: &Game,
    advice: &Advice,
    budget: &mut Budget,
) -> Vec<Sowing> {
    let board = game.position().board();
    let Some((first, verdict)) = advice.proved_best(board) else {
        return Vec::new();
    };
    let opening: Vec<_> = [first]
        .into_iter()
        .chain(advice.turn.iter().skip(1).map(|it| it.hole))
        .collect();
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

/// These holes and then best play, until the game ends, a position returns or the proofs run out.
pub fn proved_line(
    solver: &mut Solver,
    game: &Game,
    opening: &[Hole],
    detail: Detail,
    budget: &mut Budget,
) -> Vec<Sowing> {
    let Some((&first, rest)) = opening.split_first() else {
        return Vec::new();
    };
    let (mut rest, mut passed) = (rest.iter().copied(), vec![*game.position()]);
    let next = |game: &Game| {
        let position = *game.position();
        if passed.contains(&position) {
            return None;
        }
        passed.push(position);
        rest.next().or_else(|| {
            let best = solver
                .best_of_all(detail, game, budget)
                .filter(|it| is_telling(it.1, position.board()))?;
            solver.first_as_good(game, best, budget)
        })
    };
    play_out(game, first, |_| true, next)
}

/// Any hole at all keeps a loss of unknown margin.
fn is_telling(verdict: Verdict, board: Board) -> bool {
    verdict.value != Value::Loss || verdict.is_complete(board)
}

/// Sows `first`, and then whatever `choose` gives for as long as play `goes_on`.
fn play_out(
    game: &Game,
    first: Hole,
    goes_on: fn(&Sowing) -> bool,
    mut choose: impl FnMut(&Game) -> Option<Hole>,
) -> Vec<Sowing> {
    let (mut game, mut next, mut line) = (game.clone(), Some(first), Vec::new());
    while let Some(sowing) = next.and_then(|hole| game.sow(hole).ok()) {
        game.follow(&sowing);
        line.push(sowing);
        next = if goes_on(&sowing) {
            choose(&game)
        } else {
            None
        };
    }
    line
}
