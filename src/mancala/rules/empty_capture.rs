//! Kalah with a common house rule: a last marble in an empty hole is taken even if it faces none.

use super::{RuleSet, Waypoints, kalah};
use crate::mancala::{Board, Player, Position, Waypoint};

pub(super) const RULES: RuleSet = RuleSet {
    board: Board::EmptyCapture,
    id: "empty-capture",
    name: "Empty capture",
    phrase: "the Kalah board with empty capture",
    about: "a Kalah house rule",
    summary: "Kalah, but the last marble is captured even if the hole opposite is empty.",
    help: include_str!("../../../assets/rules/empty-capture.txt"),
    capture,
    ..kalah::RULES
};

fn capture(position: &Position, player: Player, last: Waypoint) -> Waypoints {
    let board = position.board();
    if board.side(last) == player && position.at(last) == 1 {
        Waypoints::from_iter([board.opposite(last), last])
    } else {
        Waypoints::NONE
    }
}
