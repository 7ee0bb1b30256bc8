//! Replays every claim through the public rules, with none of the code that made it.

mod hints;
mod mancala;
mod pegs;

use std::collections::HashSet;
use std::fmt::Debug;
use std::mem::{Discriminant, discriminant};

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::{Advise, Coach, Coached, Evidence, Judge, Judgement, Question, Reason, Scope};
use crate::game::History;
use crate::search::Budget;

const NODES: u64 = 300_000;
/// A game is stopped up to this many moves before its end.
const MOST_MOVES_LEFT: usize = 8;

trait Checked: Coached<Idea: Debug> {
    fn holds(idea: &Self::Idea, start: &Self::State, line: &[Self::Move]) -> bool;

    /// Any further check of a judgement as a whole.
    fn check_judgement(_: &Judgement<Self>) {}
}

/// Checks a hint and a judgement late in each of so many random games.
fn check_games<R: Checked>(
    start: &History<R>,
    games: u64,
    seen: &mut HashSet<Discriminant<R::Idea>>,
) {
    let mut coach = Coach::default();
    for seed in 0..games {
        let history = late_in_a_game(start.clone(), seed);
        let before = history.at(history.played().len() - 1);

        let question = Advise {
            history: before.clone(),
            scope: Scope::Best,
            is_against_classic: false,
        };
        let hint = ask(&mut coach, &question);
        assert_eq!(hint.reason.line.first().copied(), hint.chosen());
        check_reason(&before, &hint.reason, seen);

        let judgement = ask(&mut coach, &Judge(history.clone(), Evidence::Proof)).unwrap();
        check_reason(&before, &judgement.reasons.as_ref().unwrap().best, seen);
        if let Some(punishment) = judgement.punishment() {
            let mut later = history;
            for &step in &punishment.rest {
                later.play(step).unwrap();
            }
            assert!(punishment.reason.line.starts_with(&punishment.reply));
            check_reason(&later, &punishment.reason, seen);
        }
        R::check_judgement(&judgement);
    }
}

fn ask<Q: Question>(coach: &mut Coach<Q::Game>, question: &Q) -> Q::Answer {
    question.answer(coach, &mut Budget::nodes(NODES), &mut |_| {})
}

fn check_reason<R: Checked>(
    history: &History<R>,
    reason: &Reason<R>,
    seen: &mut HashSet<Discriminant<R::Idea>>,
) {
    for idea in &reason.ideas {
        seen.insert(discriminant(idea));
        let holds = R::holds(idea, history.state(), &reason.line);
        assert!(
            holds,
            "{idea:?} of {:?} in {:?}",
            reason.line,
            history.now()
        );
    }
}

/// A random game, up to some way before its end.
fn late_in_a_game<R: Coached>(mut history: History<R>, seed: u64) -> History<R> {
    let mut random = Pcg32::new(seed, 0);
    while history.player_to_move().is_some() {
        let legal = history.legal_moves();
        history
            .play(legal[random.next_u32() as usize % legal.len()])
            .unwrap();
    }
    let moves_left = random.next_u32() as usize % (MOST_MOVES_LEFT + 1);
    history.at(history.played().len().saturating_sub(moves_left).max(1))
}
