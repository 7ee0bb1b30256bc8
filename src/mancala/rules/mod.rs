//! A rule set is data: a layout, a way to sow and capture, and an ending. Each has a file here.
//!
//! Other code asks a rule set a question, never its name.

pub(super) mod cross;
mod kalah;
mod layout;

use std::ops::RangeInclusive;

pub(crate) use layout::{Layout, Spot};

use super::{Board, Player, Position, Stop};

/// In the order of `Board`'s variants, which is also the menu's.
pub(super) static RULE_SETS: &[RuleSet] = &[cross::RULES, kalah::RULES];

pub(crate) struct RuleSet {
    pub board: Board,
    /// The name in flags, JSON and saves. It never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// The name in a sentence.
    pub phrase: &'static str,
    /// What it is, in a few words.
    pub about: &'static str,
    pub help: &'static str,
    pub layout: &'static Layout,
    /// What each hole may start with, and usually does.
    pub marbles: RangeInclusive<u8>,
    pub usual_marbles: u8,
    /// The holes that a player captures, given the hole where the last marble has just fallen.
    pub capture: fn(&Position, Player, Stop) -> Stops,
    /// An end zone that holds this many ends the game.
    pub goal: Option<u8>,
    pub ends_on_empty_row: bool,
    /// Whether play can go round in a circle for ever.
    pub can_cycle: bool,
    /// Whether the last sweep counts for more than what the end zones hold before it.
    pub sweep_decides: bool,
}

/// A set of stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stops(u16);

impl Stops {
    pub const NONE: Self = Self(0);

    pub fn contains(self, stop: Stop) -> bool {
        self.0 >> stop.index() & 1 == 1
    }
}

impl FromIterator<Stop> for Stops {
    fn from_iter<I: IntoIterator<Item = Stop>>(stops: I) -> Self {
        Self(stops.into_iter().fold(0, |set, stop| set | 1 << stop.index()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_is_in_the_order_of_the_boards() {
        for rules in RULE_SETS {
            assert_eq!(rules.board.rules().id, rules.id);
        }
    }
}
