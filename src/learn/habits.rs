//! What the player's recent games show: how often they find the best move, and how they go wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::coach::{Accuracy, Coached, Mistake, MistakeKind, Study};
use crate::game::{AnyGame, Game, Mancala, Pegs, with_game};

/// So many of the latest games are studied.
const RECENT_GAMES: usize = 20;

#[derive(Debug, Default)]
pub struct Habits {
    /// How many games have been studied so far.
    pub games: usize,
    /// Of each of those that had no help, latest first.
    pub accuracies: Vec<Accuracy>,
    pub in_mancala: MistakeList<Mancala>,
    pub in_pegs: MistakeList<Pegs>,
}

/// Mistakes in one kind of game, latest first.
#[derive(Debug)]
pub struct MistakeList<R: Coached>(Vec<(MistakeKind, Mistake<R>)>);

impl Habits {
    /// The games that are worth studying, of these that are latest first. With two people at the
    /// keyboard, nothing says which side was the player's.
    pub fn recent(games: impl Iterator<Item = AnyGame>) -> Vec<AnyGame> {
        let is_own = |game: &AnyGame| with_game!(game, game => game.has_one_person());
        let finished = games.filter(|game| game.is_over() && !game.credit().is_by_best_line);
        finished.filter(is_own).take(RECENT_GAMES).collect()
    }

    /// Counts a game that is older than those so far. Its mistakes go to their own list.
    pub fn count<R: Coached>(&mut self, game: &Game<R>, study: &Study<R>) {
        self.games += 1;
        if !game.credit().is_helped && study.accuracy.judged > 0 {
            self.accuracies.push(study.accuracy);
        }
    }

    /// The kind of mistake that was made most, and how often.
    pub fn commonest_mistake(&self) -> Option<(MistakeKind, usize)> {
        let mut counts = BTreeMap::new();
        for kind in self.in_mancala.kinds().chain(self.in_pegs.kinds()) {
            *counts.entry(kind).or_default() += 1;
        }
        // Of equals it takes the first, which is the easiest to mend.
        counts.into_iter().min_by_key(|&(_, times)| Reverse(times))
    }
}

impl<R: Coached> Default for MistakeList<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R: Coached> MistakeList<R> {
    pub fn add(&mut self, study: &Study<R>) {
        self.0.extend_from_slice(&study.mistakes);
    }

    fn kinds(&self) -> impl Iterator<Item = MistakeKind> {
        self.0.iter().map(|&(kind, _)| kind)
    }

    /// A mistake that was made twice in the same position is set only once.
    pub fn to_practise(&self, wanted: MistakeKind) -> Vec<Mistake<R>> {
        let mut positions = Vec::new();
        let mut mistakes = Vec::new();
        for (_, mistake) in self.0.iter().filter(|&&(kind, _)| kind == wanted) {
            let position = *mistake.setting().now();
            if !positions.contains(&position) {
                positions.push(position);
                mistakes.push(mistake.clone());
            }
        }
        mistakes
    }
}
