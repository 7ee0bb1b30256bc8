//! Which way round a Mancala board is seen. Both faces and the arrows go by it; the rules never do.

use crate::mancala::{Board, Coordinates, Player, Waypoint};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The player whose row is at the bottom, and whose end zone is on the right.
    pub near: Player,
    /// Whether the board stands on end, as on a phone. The near row then runs down the left.
    pub is_upright: bool,
}

impl Default for View {
    fn default() -> Self {
        Self {
            near: Player::One,
            is_upright: false,
        }
    }
}

impl View {
    pub fn is_turned_round(self) -> bool {
        self.near == Player::Two
    }

    /// The waypoint in whose usual place this one is seen. On a board that is turned round, each
    /// changes places with its like on the other side, so this also gives the way back.
    pub fn place_of(self, board: Board, waypoint: Waypoint) -> Waypoint {
        if self.is_turned_round() {
            board.counterpart(waypoint)
        } else {
            waypoint
        }
    }

    /// The column and the row in which a waypoint is seen.
    pub fn coordinates(self, board: Board, waypoint: Waypoint) -> Coordinates {
        let lying_flat = board.coordinates(self.place_of(board, waypoint));
        if !self.is_upright {
            return lying_flat;
        }
        let bottom_row = 2 * board.coordinates(board.end_zone(Player::One)).row;
        Coordinates {
            column: bottom_row - lying_flat.row,
            row: lying_flat.column,
        }
    }
}

/// Only two straight rows can stand upright.
pub fn can_stand_upright(board: Board) -> bool {
    !board.rules().layout.shares_holes
}
