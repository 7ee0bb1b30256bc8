//! The searches that fill a `Judgement` in.

use super::judgement::Guess;
use super::{Coach, Judgement, Rating, reason};
use crate::game::{History, Move, Position};
use crate::mancala::{self, Detail, Value, guess};
use crate::pegs;
use crate::search::{Budget, Spent};

/// About a fiftieth of a second.
const GUESS_NODES: u64 = 150_000;

impl Coach {
    /// All that can be said of a game's last move.
    pub(super) fn judge(&mut self, history: &History, budget: &mut Budget) -> Option<Judgement> {
        let mut judgement = Judgement::unknown(&history.plies().last()?);
        let then = history.at(judgement.index);
        for detail in [Detail::Value, Detail::Margin] {
            if judgement.is_open(detail) {
                // What is not proved in time stays unknown.
                let _ = self.prove(&then, &mut judgement, detail, budget);
            }
        }
        judgement.reasons = reason::of(self, &then, &judgement, budget);
        Some(judgement)
    }

    /// `then` is the game just before the move.
    pub(super) fn prove(
        &mut self,
        then: &History,
        judgement: &mut Judgement,
        detail: Detail,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        match (then.mancala(), then.now(), judgement.played) {
            (Some(game), _, Move::Sow(hole)) => prove_sowing(
                &mut self.mancala_solver,
                game,
                hole,
                judgement,
                detail,
                budget,
            ),
            (_, Position::Pegs(before), Move::Jump(jump)) => {
                self.prove_jump(before, jump, judgement, budget)
            }
            _ => None,
        }
        .ok_or(Spent)
    }

    fn prove_jump(
        &mut self,
        position: &pegs::Position,
        jump: pegs::Jump,
        judgement: &mut Judgement,
        budget: &mut Budget,
    ) -> Option<()> {
        let next = position.play(jump).ok()?;
        let after = self.solved(&next, budget);
        judgement.after = Some(Rating::from(&after).proof()?);
        let before = match after.solution.as_ref().filter(|_| after.wins.is_none()) {
            // A win that is not counted needs no second search.
            Some(line) if after.winnable == Some(true) => {
                let mut before = after.clone();
                before.solution = Some([&[jump], &line[..]].concat());
                self.last_solved = Some((*position, before.clone()));
                before
            }
            _ => self.solved(position, budget),
        };
        judgement.before = Some(Rating::from(&before).proof()?);
        judgement.cost = after
            .fewest_pegs
            .zip(before.fewest_pegs)
            .map(|(now, then)| now - then);
        let (found, left) = (before.line(), next.count() - after.line().len());
        let first = Move::Jump(*found.first()?);
        if judgement.quality().is_mistake() {
            judgement.best = first;
        } else if judgement.cost.is_none() {
            let cost = left.saturating_sub(position.count() - found.len()) as u8;
            judgement.guess = Some(Guess {
                best: first,
                cost,
                lead: 1 - left as i32,
            });
        }
        budget.check().ok()?;
        judgement.detail = Some(Detail::Margin);
        Some(())
    }

    /// A review works backwards, so the position before one jump is the one after the next that it asks about.
    pub(super) fn solved(
        &mut self,
        position: &pegs::Position,
        budget: &mut Budget,
    ) -> pegs::Verdict {
        if let Some((_, verdict)) = self.last_solved.as_ref().filter(|it| it.0 == *position) {
            return verdict.clone();
        }
        let verdict = self.peg_solver.solve(position, budget);
        self.last_solved = budget.check().is_ok().then(|| (*position, verdict.clone()));
        verdict
    }
}

fn prove_sowing(
    solver: &mut mancala::Solver,
    game: &mancala::Game,
    hole: mancala::Hole,
    judgement: &mut Judgement,
    detail: Detail,
    budget: &mut Budget,
) -> Option<()> {
    let board = game.position().board();
    let after = solver.judge_to(detail, game, hole, budget)?;
    judgement.after = Some(after.into());
    let is_unbeatable = game.position().legal_holes().count() == 1
        || after.value == Value::Win && detail == Detail::Value && !after.is_complete(board);
    let (best, before) = if is_unbeatable {
        (hole, after)
    } else {
        solver.best_of_all(detail, game, budget)?
    };
    judgement.before = Some(before.into());
    judgement.cost = before
        .margin
        .zip(after.margin)
        .map(|(then, now)| then.abs_diff(now));
    let is_exact = before.is_complete(board) && after.is_complete(board);
    judgement.detail = Some(if is_exact {
        Detail::Margin
    } else {
        Detail::Value
    });
    if before.value != after.value || is_exact && before != after {
        judgement.best = Move::Sow(
            solver
                .first_as_good(game, (best, before), budget)
                .unwrap_or(best),
        );
    }
    Some(())
}

/// Estimates a sowing. Where the sweep decides, a lead says too little.
pub(super) fn estimate(then: &History, played: Move, budget: &mut Budget) -> Option<Guess> {
    let (game, Move::Sow(hole)) = (then.mancala()?, played) else {
        return None;
    };
    if game.position().board().rules().sweep_decides {
        return None;
    }
    let holes: Vec<_> = game.position().legal_holes().collect();
    let outlook = budget.lend(GUESS_NODES, |budget| guess(game, &holes, budget));
    let ((best, most), lead) = (outlook.best()?, outlook.of(hole)?.lead());
    let cost = (most.lead() - lead).max(0) as u8;
    // With no time left it looked at nothing.
    (outlook.turns > 1).then_some(Guess {
        best: Move::Sow(best),
        cost,
        lead,
    })
}
