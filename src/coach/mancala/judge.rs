//! The searches that judge one sowing.

use super::alternatives::{most_captured, replies};
use super::line::{REASON_NODES, proved_line, whole_turn};
use super::reason::{punishment, reason};
use crate::coach::judgement::Guess;
use crate::coach::{Judgement, MistakeKind, Reasons};
use crate::game::Mancala;
use crate::mancala::{Detail, Game, Hole, Solver, Sowing, Value, guess};
use crate::search::{Budget, Spent};

/// This takes about a fiftieth of a second.
const GUESS_NODES: u64 = 150_000;
/// An estimate is trusted to within this many marbles, or more while many are in play.
const LEAST_DOUBT: u8 = 2;
const MARBLES_FOR_EACH_OF_DOUBT: u8 = 8;
/// What the line that punishes a mistake may spend.
const PUNISHMENT_NODES: u64 = 1_000_000;
/// What each move of such a line may spend, where the mistake is only estimated.
const LIKELY_REPLY_NODES: u64 = 20_000;
/// The ending begins when no more than one in this many of the marbles is still in play.
const SHARE_IN_AN_ENDING: u8 = 4;

/// `game` is as it stood just before the move.
pub fn prove(
    solver: &mut Solver,
    game: &Game,
    judgement: &mut Judgement<Mancala>,
    detail: Detail,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let board = game.position().board();
    let played = judgement.played;
    let after = solver.judge_to(detail, game, played, budget).ok_or(Spent)?;
    judgement.after = Some(after.into());

    let was_forced = game.position().legal_holes().count() == 1;
    // While only the result is asked about, no other hole can do better than a win.
    let is_enough =
        after.value == Value::Win && detail == Detail::Value && !after.is_complete(board);
    let (best, before) = if was_forced || is_enough {
        (played, after)
    } else {
        solver.best_of_all(detail, game, budget).ok_or(Spent)?
    };
    judgement.before = Some(before.into());
    judgement.cost = match (before.wide_margin, after.wide_margin) {
        (Some(before), Some(after)) => Some(before.abs_diff(after).into()),
        _ => None,
    };

    let is_exact = before.is_complete(board) && after.is_complete(board);
    judgement.detail = Some(if is_exact {
        Detail::Margin
    } else {
        Detail::Value
    });
    if before.value != after.value || (is_exact && before != after) {
        judgement.best = solver
            .first_as_good(game, (best, before), budget)
            .unwrap_or(best);
    }
    Ok(())
}

pub fn estimate(game: &Game, played: Hole, budget: &mut Budget) -> Option<Guess<Mancala>> {
    // Where the sweep decides the game, a lead says too little about its result.
    if game.position().board().rules().sweep_decides {
        return None;
    }
    let holes: Vec<Hole> = game.position().legal_holes().collect();
    let outlook = budget.lend(GUESS_NODES, |budget| guess(game, &holes, budget));
    // With no time left, the search looked at no reply at all.
    if outlook.turns <= 1 {
        return None;
    }
    let (best, best_estimate) = outlook.best()?;
    let lead = outlook.of(played)?.lead();
    let cost = (best_estimate.lead() - lead).try_into().unwrap_or(0);
    let doubt = (game.position().in_play() / MARBLES_FOR_EACH_OF_DOUBT).max(LEAST_DOUBT);
    Some(Guess {
        best,
        cost,
        lead,
        doubt: doubt.into(),
    })
}

pub fn reasons(
    solver: &mut Solver,
    game: &Game,
    judgement: &Judgement<Mancala>,
    budget: &mut Budget,
) -> Reasons<Mancala> {
    let played = judgement.played;
    let punishing_line = if judgement.quality().is_mistake() {
        line(
            solver,
            game,
            played,
            judgement.detail,
            PUNISHMENT_NODES,
            budget,
        )
    } else if judgement.seems_a_mistake() {
        likely_line(game, played, budget)
    } else {
        Vec::new()
    };
    let best = judgement.better().unwrap_or(judgement.played);
    Reasons {
        best: reason(&line(
            solver,
            game,
            best,
            judgement.detail,
            REASON_NODES,
            budget,
        )),
        punishment: punishment(&punishing_line),
    }
}

/// The turn that this hole begins and the reply to it, as they would seem best played.
fn likely_line(game: &Game, first: Hole, budget: &mut Budget) -> Vec<Sowing> {
    let mut likeliest = |game: &Game| {
        let holes: Vec<Hole> = game.position().legal_holes().collect();
        let outlook = budget.lend(LIKELY_REPLY_NODES, |budget| guess(game, &holes, budget));
        outlook.best().map(|(hole, _)| hole)
    };
    let mut line = whole_turn(game, first, &mut likeliest);
    let after_turn = line
        .iter()
        .fold(game.clone(), |game, sowing| game.after(sowing));
    if let Some(reply) = likeliest(&after_turn) {
        line.extend(whole_turn(&after_turn, reply, likeliest));
    }
    line
}

/// The plainest way in which the sowing that was played falls short of the better one.
pub fn kind_of_mistake(played: &Sowing, better: &Sowing) -> MistakeKind {
    let allows_extra_turn = |sowing| replies(sowing).iter().any(Sowing::extra_turn);
    let before = played.before;
    if better.captured > played.captured {
        MistakeKind::MissedCapture
    } else if better.extra_turn() && !played.extra_turn() {
        MistakeKind::MissedExtraTurn
    } else if most_captured(&replies(played)) > most_captured(&replies(better)) {
        MistakeKind::AllowedCapture
    } else if allows_extra_turn(played) && !allows_extra_turn(better) {
        MistakeKind::AllowedExtraTurn
    } else if before.board().rules().sweep_decides
        || before.in_play() <= before.at_stake() / SHARE_IN_AN_ENDING
    {
        MistakeKind::Ending
    } else {
        MistakeKind::QuietMove
    }
}

/// Best play from this hole on, in as much detail as has been `proved`.
fn line(
    solver: &mut Solver,
    game: &Game,
    first: Hole,
    proved: Option<Detail>,
    nodes: u64,
    budget: &mut Budget,
) -> Vec<Sowing> {
    // With no proof to follow, nothing is searched and the line is its first move.
    let nodes = if proved.is_some() { nodes } else { 0 };
    let detail = proved.unwrap_or(Detail::Value);
    budget.lend(nodes, |budget| {
        proved_line(solver, game, &[first], detail, budget)
    })
}
