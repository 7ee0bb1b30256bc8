//! Kalah: two rows, extra turns, and captures across the board.

use super::layout::TWO_ROWS;
use super::{Deal, RuleSet, Waypoints};
use crate::mancala::{Board, ClassicRule, Ending, Player, Position, Waypoint};

pub(super) const RULES: RuleSet = RuleSet {
    board: Board::Kalah,
    id: "kalah",
    name: "Kalah",
    phrase: "the Kalah board",
    about: "the board that shops sell",
    summary: "Two rows of six holes, with extra turns and captures from the hole opposite.",
    help: include_str!("../../../assets/rules/kalah.txt"),
    layout: &TWO_ROWS,
    marbles: 3..=6,
    usual_marbles: 4,
    deal: Deal::ByChoice,
    total: 0..=72,
    banks: true,
    skips_start: false,
    chains: false,
    capture,
    must_feed: false,
    endings: &[Ending::EmptyRow],
    can_cycle: false,
    sweep_decides: false,
    classic: &[ClassicRule::EndsInEndZone, ClassicRule::FullestInOwnRow],
};

/// A last marble in an empty hole of one's own row takes the hole opposite, if that holds any.
fn capture(position: &Position, player: Player, last: Waypoint) -> Waypoints {
    let board = position.board();
    let opposite = board.opposite(last);
    if board.side(last) == player && position.at(last) == 1 && position.at(opposite) > 0 {
        Waypoints::from_iter([opposite, last])
    } else {
        Waypoints::NONE
    }
}
