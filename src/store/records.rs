//! Finished games, as tallies, so that they take no more room as they pile up.

use std::collections::{BTreeMap, BTreeSet};

use super::format::Unknown;
use crate::game::{AnyGame, Picture, Seat, Seats, Value, Variant};
use crate::pegs::Hole;

/// Games that are counted together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Category {
    pub variant: Variant,
    /// `None` for Pegs.
    pub opponent: Option<Seat>,
    pub helped: bool,
}

/// What the records keep of one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finished {
    category: Category,
    /// The result for the player's own side.
    result: Value,
    pegs_left: Option<u8>,
    first_empty: Option<Hole>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    /// How many games of Pegs ended with each number of pegs.
    pub pegs_left: BTreeMap<u8, u32>,
    /// The empty holes that a game of Pegs was won from.
    pub conquered: BTreeSet<Hole>,
    pub(super) unknown: Unknown,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records(pub(super) Vec<(Category, Tally)>);

impl Finished {
    pub fn new(game: &AnyGame) -> Self {
        let mut finished = Self {
            category: Category {
                variant: game.variant().kind(),
                opponent: game.seats().map(Seats::opponent),
                helped: game.credit().is_helped,
            },
            result: game.own_result().unwrap_or(Value::Draw),
            pegs_left: None,
            first_empty: None,
        };
        if let Picture::Pegs(end) = game.picture() {
            finished.pegs_left = Some(end.count() as u8);
            // Drawn boards share one tally, in which the number of a hole would mean nothing.
            if !end.board().is_custom() {
                finished.first_empty = end.first_empty();
            }
        }
        finished
    }
}

impl Records {
    pub fn tally(&self, category: Category) -> Option<&Tally> {
        self.0
            .iter()
            .find(|(counted, _)| *counted == category)
            .map(|(_, tally)| tally)
    }

    pub fn finished(&self) -> u64 {
        self.0
            .iter()
            .flat_map(|(_, tally)| [tally.wins, tally.draws, tally.losses])
            .map(u64::from)
            .sum()
    }

    fn tally_mut(&mut self, category: Category) -> &mut Tally {
        let known = self.0.iter().position(|(counted, _)| *counted == category);
        let index = known.unwrap_or_else(|| {
            self.0.push((category, Tally::default()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }

    /// A file has two tallies of one kind if the first was mended after it had been passed over.
    pub(super) fn merge(&mut self, category: Category, more: Tally) {
        let tally = self.tally_mut(category);
        let add = |total: &mut u32, more: u32| *total = total.saturating_add(more);
        add(&mut tally.wins, more.wins);
        add(&mut tally.draws, more.draws);
        add(&mut tally.losses, more.losses);
        tally.streak = tally.streak.max(more.streak);
        tally.best_streak = tally.best_streak.max(more.best_streak);
        for (pegs, games) in more.pegs_left {
            add(tally.pegs_left.entry(pegs).or_default(), games);
        }
        tally.conquered.extend(more.conquered);
        tally.unknown.extend(more.unknown);
    }

    pub(super) fn count(&mut self, game: Finished) {
        let tally = self.tally_mut(game.category);
        // An edited file may hold any number.
        let add_one = |number: &mut u32| *number = number.saturating_add(1);
        match game.result {
            Value::Win => add_one(&mut tally.wins),
            Value::Draw => add_one(&mut tally.draws),
            Value::Loss => add_one(&mut tally.losses),
        }
        if game.result == Value::Win {
            add_one(&mut tally.streak);
            tally.conquered.extend(game.first_empty);
        } else {
            tally.streak = 0;
        }
        tally.best_streak = tally.best_streak.max(tally.streak);
        if let Some(pegs) = game.pegs_left {
            add_one(tally.pegs_left.entry(pegs).or_default());
        }
    }
}
