//! Advice on a position: the best move, why it is best, and a rating of each of the others.

use std::cmp::Reverse;
use std::time::Duration;

use super::question::{HURRIED_PATIENCE, USUAL_PATIENCE};
use super::{Coach, Coached, Proof, Question, Rating, Reason};
use crate::game::{History, Variant};
use crate::search::Budget;

/// What each item may spend in the first of `in_rounds`'s rounds.
const FIRST_ROUND_NODES: u64 = 1 << 23;
/// How many times as much it may spend in each later round.
const ROUND_GROWTH: u64 = 4;

/// What should be played here?
#[derive(Clone, Debug, PartialEq)]
pub struct Advise<R: Coached> {
    pub history: History<R>,
    pub scope: Scope,
    /// Whether the opponent is the Classic computer, whose replies are known.
    pub is_against_classic: bool,
}

/// How much advice is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// A best move for a line that is being played out: promptly, and the same on every run.
    Line,
    /// The best move.
    Best,
    /// The best move and the rest of its turn, without a long wait.
    Turn,
    /// The best move, and a rating of every move.
    Each,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice<R: Coached> {
    pub choice: Option<Choice<R>>,
    /// The moves that complete the chosen one's turn, where that is too long to leave to the player.
    pub rest_of_turn: Vec<R::Move>,
    pub reason: Reason<R>,
    /// The position's rating, for the player to move.
    pub rating: Rating,
    /// Each legal move, best first.
    pub moves: Vec<(R::Move, Rating)>,
    pub findings: R::Findings,
}

/// The move to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice<R: Coached> {
    pub step: R::Move,
    pub basis: Basis,
}

/// Why a move was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Proved(Proof),
    Estimate,
    /// Every move loses to perfect play, but this one beats the Classic computer.
    BeatsClassic,
    /// Every move loses to perfect play, but this one draws with the Classic computer.
    HoldsClassic,
    /// The game cannot be won. This move leads to so many pegs, and no fewer were found.
    FewestFound(u8),
    /// The best line found leaves so many pegs, but the game may still be winnable.
    Unsettled(u8),
    /// It is part of what the review says of a move.
    Reviewed,
}

impl Basis {
    /// Whether the move is good only because Classic's replies are known.
    pub fn relies_on_classic(self) -> bool {
        matches!(self, Self::BeatsClassic | Self::HoldsClassic)
    }
}

impl<R: Coached> Question for Advise<R> {
    type Game = R;
    type Answer = Advice<R>;

    fn board(&self) -> Variant {
        self.history.variant()
    }

    fn answer(
        &self,
        coach: &mut Coach<R>,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Advice<R>),
    ) -> Advice<R> {
        R::advise(&mut coach.solver, self, budget, progress)
    }

    fn patience(&self, is_hurried: bool) -> Duration {
        if self.scope == Scope::Turn || (is_hurried && self.scope != Scope::Line) {
            HURRIED_PATIENCE
        } else {
            USUAL_PATIENCE
        }
    }

    fn must_repeat(&self) -> bool {
        self.scope == Scope::Line
    }
}

impl<R: Coached> Advice<R> {
    pub fn chosen(&self) -> Option<R::Move> {
        self.choice.map(|choice| choice.step)
    }

    /// The chosen move, and as much of the rest of its turn as is known.
    pub fn whole_turn(&self) -> Option<Vec<R::Move>> {
        Some([&[self.chosen()?], &self.rest_of_turn[..]].concat())
    }

    /// Each move as it is typed, best first.
    pub fn ranking(&self) -> Vec<(String, Rating)> {
        let typed = |&(step, rating): &(R::Move, Rating)| (step.to_string(), rating);
        self.moves.iter().map(typed).collect()
    }

    /// Puts the moves in order. Among equals the chosen one leads.
    pub(super) fn ranked(mut self) -> Self {
        let chosen = self.chosen();
        self.moves
            .sort_by_key(|&(step, rating)| (Reverse(rating.merit()), Some(step) != chosen));
        self
    }
}

/// Tries each item a little, and then each a little more, so that a hard one never starves the easy
/// ones. `settle` says whether it is done with an item.
pub(super) fn in_rounds<T: Copy>(
    items: impl IntoIterator<Item = T>,
    budget: &mut Budget,
    mut settle: impl FnMut(T, &mut Budget) -> bool,
) {
    let mut open: Vec<T> = items.into_iter().collect();
    let mut nodes = FIRST_ROUND_NODES;
    while !open.is_empty() && budget.check().is_ok() {
        // The last item has nobody to share with.
        let share = if open.len() == 1 { u64::MAX } else { nodes };
        open.retain(|&item| !budget.lend(share, |budget| settle(item, budget)));
        if share == u64::MAX {
            break;
        }
        nodes = nodes.saturating_mul(ROUND_GROWTH);
    }
}
