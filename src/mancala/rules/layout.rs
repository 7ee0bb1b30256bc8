//! Where a board's holes lie, what they are called, and the order in which marbles reach them.

use crate::mancala::Player::{self, One, Two};

pub(crate) struct Layout {
    /// Player 1's row and end zone, then Player 2's, in sowing order.
    pub(in crate::mancala) path: &'static [WaypointLayout],
    /// Whether a player may sow the other's row too.
    pub shares_holes: bool,
    /// The labels, in words.
    pub labels: &'static str,
}

/// What a layout says about one waypoint.
pub(in crate::mancala) struct WaypointLayout {
    /// An end zone has no label.
    pub label: Option<u8>,
    pub coordinates: Coordinates,
    /// Who gets the marbles that are left here at the end.
    pub swept_to: Option<Player>,
    /// The index of an earlier waypoint that is this same hole.
    pub same_as: Option<usize>,
}

/// Where a hole or an end zone is drawn, counted from the top left.
/// Holes in one column are at least two rows apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coordinates {
    pub column: u16,
    pub row: u16,
}

pub(super) const fn at(column: u16, row: u16) -> Coordinates {
    Coordinates { column, row }
}

pub(super) const fn hole(
    label: u8,
    coordinates: Coordinates,
    swept_to: Option<Player>,
) -> WaypointLayout {
    WaypointLayout {
        label: Some(label),
        coordinates,
        swept_to,
        same_as: None,
    }
}

pub(super) const fn end_zone(coordinates: Coordinates) -> WaypointLayout {
    WaypointLayout {
        label: None,
        coordinates,
        swept_to: None,
        same_as: None,
    }
}

/// The board that shops sell.
pub(super) const TWO_ROWS: Layout = Layout {
    path: &[
        hole(1, at(1, 2), Some(One)),
        hole(2, at(2, 2), Some(One)),
        hole(3, at(3, 2), Some(One)),
        hole(4, at(4, 2), Some(One)),
        hole(5, at(5, 2), Some(One)),
        hole(6, at(6, 2), Some(One)),
        end_zone(at(7, 1)),
        hole(1, at(6, 0), Some(Two)),
        hole(2, at(5, 0), Some(Two)),
        hole(3, at(4, 0), Some(Two)),
        hole(4, at(3, 0), Some(Two)),
        hole(5, at(2, 0), Some(Two)),
        hole(6, at(1, 0), Some(Two)),
        end_zone(at(0, 1)),
    ],
    shares_holes: false,
    labels: "1 to 6",
};
