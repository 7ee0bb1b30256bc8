//! Chooses a hole against a clock: it always has an answer, and a better one the longer it may think.

use super::lookahead::{self, Estimate, MOST_TURNS, Prospect};
use super::solver::{AnyGuesser, GUESSER_MEGABYTES, guesser_for};
use super::{Board, Game, Hole, LEAST_PATIENCE, Solver, Value, Verdict, is_tuned};
use crate::search::{Budget, Spent};

/// Each try at a proof gets at least this many nodes, which is enough near the end of a game.
const LEAST_PROOF_NODES: u64 = 500;
/// What may be spent on each later move of a proved line.
const LINE_NODES: u64 = 2_000;
const LONGEST_LINE: usize = 20;

/// It is for one board, and remembers what it has found from one move to the next.
pub(crate) struct Thinker {
    solver: Solver,
    guesser: Option<Box<dyn AnyGuesser>>,
}

/// The best that is known so far.
#[derive(Clone, Debug)]
pub(crate) struct Thought {
    /// How far the search has looked.
    pub turns: u8,
    pub score: Score,
    /// The hole to sow, and the play that is expected after it. The rules accept all of it.
    pub line: Vec<Hole>,
}

/// What the position is worth to the player to move.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Score {
    Guessed(Estimate),
    Proved(Verdict),
}

impl Thinker {
    pub fn new(board: Board) -> Self {
        Self {
            solver: Solver::new(),
            guesser: guesser_for(board, GUESSER_MEGABYTES),
        }
    }

    /// Looks one turn further each time, and after each look tries for a proof. It stops at a whole
    /// proof, at `most_turns`, or when the budget ends. `None` only if the game is over.
    pub fn think(
        &mut self,
        game: &Game,
        most_turns: u8,
        budget: &mut Budget,
        mut report: impl FnMut(&Thought, &Budget),
    ) -> Option<Thought> {
        let board = game.position().board();
        let mut best: Option<Thought> = None;
        for turns in 1..=most_turns.clamp(1, MOST_TURNS) {
            let spent_before = budget.spent();
            // The first look spends nothing, so it is made even with no time at all.
            let Ok(prospect) = self.prospect(game, turns, budget) else {
                break;
            };
            let guessed = Thought::guessed(game, turns, prospect?);
            let likeliest = guessed.line[0];
            if !best.as_ref().is_some_and(Thought::is_proved) {
                report(best.insert(guessed), budget);
            }
            let nodes = self.proof_nodes(board, budget.spent() - spent_before);
            let proof = budget.lend(nodes, |budget| self.prove(game, likeliest, budget));
            if let Some((hole, verdict)) = proof {
                let thought = Thought {
                    turns,
                    score: Score::Proved(verdict),
                    line: self.proved_line(game, hole, budget),
                };
                report(best.insert(thought), budget);
                if verdict.is_complete(board) {
                    break;
                }
            }
        }
        best
    }

    fn prospect(
        &mut self,
        game: &Game,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<Option<Prospect>, Spent> {
        match &mut self.guesser {
            Some(guesser) => guesser.prospect(game, turns, budget),
            None => lookahead::prospect(game, turns, budget),
        }
    }

    /// Most of the time goes to whichever of the two searches is the better one on this board.
    fn proof_nodes(&self, board: Board, nodes_of_guess: u64) -> u64 {
        let share = match (is_tuned(board), self.guesser.is_some()) {
            (true, false) => nodes_of_guess.saturating_mul(8),
            (true, true) => nodes_of_guess,
            (false, _) => nodes_of_guess / 32,
        };
        share.max(LEAST_PROOF_NODES)
    }

    /// `None` unless the proof singles out a hole. A loss by an unknown margin does not.
    fn prove(
        &mut self,
        game: &Game,
        likeliest: Hole,
        budget: &mut Budget,
    ) -> Option<(Hole, Verdict)> {
        let mut holes: Vec<Hole> = game.position().legal_holes().collect();
        holes.sort_by_key(|&hole| hole != likeliest);
        let patience = (budget.nodes_left() / 8).max(LEAST_PATIENCE);
        let (hole, verdict) = self.solver.best_in_order(game, &holes, patience, budget)?;
        let is_telling =
            verdict.value != Value::Loss || verdict.is_complete(game.position().board());
        is_telling.then_some((hole, verdict))
    }

    /// This hole, and as much best play after it as the solver still remembers.
    fn proved_line(&mut self, game: &Game, first: Hole, budget: &mut Budget) -> Vec<Hole> {
        let mut game = game.clone();
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(hole) = next
            && line.len() < LONGEST_LINE
            && game.play(hole).is_ok()
        {
            line.push(hole);
            let best = budget.lend(LINE_NODES, |budget| self.solver.best_in(&game, budget));
            let is_exact =
                |(_, verdict): &(Hole, Verdict)| verdict.is_complete(game.position().board());
            next = best.filter(is_exact).map(|(hole, _)| hole);
        }
        line
    }
}

impl Thought {
    /// A search does not always see that a game has ended, so its line is cut short where it does.
    fn guessed(game: &Game, turns: u8, prospect: Prospect) -> Self {
        let mut game = game.clone();
        let is_legal = |&hole: &Hole| game.play(hole).is_ok();
        Self {
            turns,
            score: Score::Guessed(prospect.estimate),
            line: prospect.line.into_iter().take_while(is_legal).collect(),
        }
    }

    fn is_proved(&self) -> bool {
        matches!(self.score, Score::Proved(_))
    }
}
