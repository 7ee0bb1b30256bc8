//! Avalanche: Kalah with no captures, where a sowing runs on until it ends in an empty hole.

use super::{Deal, RuleSet, Waypoints, kalah};
use crate::mancala::Board;

pub(super) const RULES: RuleSet = RuleSet {
    board: Board::Avalanche,
    id: "avalanche",
    name: "Avalanche",
    phrase: "the Avalanche board",
    about: "sowings that run on",
    summary: "When the last marble joins others, you lift them all and sow on.",
    help: include_str!("../../../assets/rules/avalanche.txt"),
    // From an even start, the first player can win in one turn.
    deal: Deal::Usually,
    chains: true,
    capture: |_, _, _| Waypoints::NONE,
    ..kalah::RULES
};
