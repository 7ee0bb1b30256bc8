//! Where a board's holes lie, what they are called, and the order in which marbles reach them.

use crate::mancala::Player::{self, One, Two};

/// A column and a row, from the top left. Holes in one column are at least two rows apart.
pub(crate) type Spot = (u16, u16);

pub(crate) struct Layout {
    /// Player 1's row and end zone, then Player 2's, in sowing order.
    pub(in crate::mancala) path: &'static [Place],
    /// Whether a player may sow the other's row too.
    pub shares_holes: bool,
    /// The labels, in words.
    pub labels: &'static str,
}

pub(in crate::mancala) struct Place {
    /// An end zone has none.
    pub label: Option<u8>,
    pub spot: Spot,
    /// Who gets the marbles that are left here at the end.
    pub swept_to: Option<Player>,
    /// The earlier place on the path that is this same hole.
    pub same_as: Option<usize>,
}

pub(super) const fn hole(label: u8, spot: Spot, swept_to: Option<Player>) -> Place {
    Place {
        label: Some(label),
        spot,
        swept_to,
        same_as: None,
    }
}

pub(super) const fn end_zone(spot: Spot) -> Place {
    Place {
        label: None,
        spot,
        swept_to: None,
        same_as: None,
    }
}

/// The board that shops sell.
pub(super) const TWO_ROWS: Layout = Layout {
    path: &[
        hole(1, (1, 2), Some(One)),
        hole(2, (2, 2), Some(One)),
        hole(3, (3, 2), Some(One)),
        hole(4, (4, 2), Some(One)),
        hole(5, (5, 2), Some(One)),
        hole(6, (6, 2), Some(One)),
        end_zone((7, 1)),
        hole(1, (6, 0), Some(Two)),
        hole(2, (5, 0), Some(Two)),
        hole(3, (4, 0), Some(Two)),
        hole(4, (3, 0), Some(Two)),
        hole(5, (2, 0), Some(Two)),
        hole(6, (1, 0), Some(Two)),
        end_zone((0, 1)),
    ],
    shares_holes: false,
    labels: "1 to 6",
};
