//! What there is to see on a Mancala board.

mod build;
mod geometry;
mod marbles;
mod measures;
mod pairs;
mod pile;
mod turning;
mod upright;

pub use geometry::{Geometry, LabelPlace, Leg};
pub use marbles::{Marble, Marbles, Place};
pub use measures::least_width;
pub use pairs::{is_odd_one, paired_letters};
pub use pile::{Pile, marble_letters};
pub use upright::Upright;

use super::Mark;
use crate::mancala::{Board, Hole, Waypoint};
use crate::text::mancala::diagram::TUZDYK;
use crate::view::View;

pub struct MancalaScene {
    pub board: Board,
    /// Every waypoint in here is the place where something is seen, which `View::place_of` gives.
    pub view: View,
    pub bowls: Vec<Bowl>,
    /// One for each waypoint that is a hole, so a hole that the path passes twice has two.
    pub labels: Vec<Label>,
    /// What a sweep would leave the near player and the far one, where that is what decides the game.
    pub swept_scores: Option<[u8; 2]>,
    pub hand: Option<Hand>,
    /// Every marble, for a painter that tells one from another.
    pub marbles: Vec<Marble>,
}

/// A hole or an end zone.
pub struct Bowl {
    /// The first waypoint at which the path reaches it.
    pub waypoint: Waypoint,
    pub marbles: u8,
    /// The marbles that sowing the hole under the cursor would add. A chain may take some away.
    pub coming: i16,
    pub rim: Rim,
    /// Only an end zone has an owner's name.
    pub owner: Option<&'static str>,
    /// If it is a tuzdyk, the name of the player who has won it.
    pub tuzdyk_of: Option<&'static str>,
    /// The count that ends the game, while it is within reach.
    pub goal: Option<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rim {
    Plain,
    Cursor,
    /// The hand is here, or sowing the hole under the cursor would capture it or end in it.
    Marked,
}

/// The number that picks a hole, and the marks beside it.
pub struct Label {
    pub waypoint: Waypoint,
    pub hole: Hole,
    pub is_legal: bool,
    pub has_cursor: bool,
    /// Whether the last move began here.
    pub was_sown: bool,
    pub mark: Option<Mark>,
}

/// Marbles in the air between two bowls.
#[derive(Clone, Copy)]
pub struct Hand {
    pub from: Waypoint,
    pub to: Waypoint,
    /// From 0 to 1.
    pub progress: f32,
    pub marbles: u8,
}

impl MancalaScene {
    pub fn bowl(&self, waypoint: Waypoint) -> Option<&Bowl> {
        self.bowl_index(waypoint).map(|index| &self.bowls[index])
    }

    /// Whether this bowl's marbles lie two by two.
    pub fn has_pairs_in(&self, bowl: &Bowl) -> bool {
        self.board.rules().counts_in_pairs && !bowl.is_end_zone()
    }

    fn bowl_index(&self, waypoint: Waypoint) -> Option<usize> {
        let first_pass = self.board.bowl(waypoint);
        self.bowls
            .iter()
            .position(|bowl| bowl.waypoint.index() == first_pass)
    }
}

impl Bowl {
    pub fn is_end_zone(&self) -> bool {
        self.owner.is_some()
    }

    /// Its count, or the mark of a tuzdyk. On the Cross, an end zone's count is shown out of the goal.
    pub fn count(&self) -> String {
        match (self.tuzdyk_of, self.goal) {
            (Some(_), _) => TUZDYK.to_owned(),
            (None, Some(goal)) => format!("{}/{goal}", self.marbles),
            (None, None) => self.marbles.to_string(),
        }
    }

    pub fn is_empty_hole(&self) -> bool {
        self.marbles == 0 && !self.is_end_zone() && self.tuzdyk_of.is_none()
    }
}
