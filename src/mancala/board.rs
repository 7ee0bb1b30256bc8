//! The boards, their holes and the path that marbles follow.

use std::fmt;
use std::iter::repeat_with;

use super::IllegalSowing;
use super::rules::{RULE_SETS, RuleSet, Spot};

/// A Mancala board, with the rules that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Nine holes in an X. Either player sows any hole, and five in an end zone ends the game.
    Cross,
    /// Two rows of six holes, with captures.
    Kalah,
    /// Kalah, where a last marble in an empty hole is captured even if the hole opposite is empty.
    EmptyCapture,
    /// Kalah's board with no captures: a last marble that joins others lifts them, and sows on.
    Avalanche,
    /// The abapa rules. A position that returns ends the game, so play it through a [`Game`](super::Game).
    Oware,
}

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Owns the right end zone.
    One,
    /// Owns the left end zone.
    Two,
}

/// A hole to sow, known by its label. On two rows it is in the row of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hole(u8);

/// A place on the path. Every board runs: a row, Player 1's end zone, a row, Player 2's end zone.
/// The Cross's path passes its centre twice, so that one hole is two waypoints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waypoint(u8);

/// The length of the longest path.
pub(super) const MAX_WAYPOINTS: usize = 14;

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn numbered(number: u32) -> Option<Self> {
        let is_theirs = |player: &Self| u32::from(player.number()) == number;
        Self::BOTH.into_iter().find(is_theirs)
    }
}

impl Hole {
    /// The key that picks this hole: 0 to 9 on the Cross, 1 to 6 on two rows.
    pub fn label(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Waypoint {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl Board {
    /// The hole with this label. The Cross also takes 10 for 0.
    pub fn hole(self, label: u32) -> Result<Hole, IllegalSowing> {
        // The key 0 comes tenth on a keyboard.
        let key = if label == 10 { 0 } else { label };
        let hole = self.holes().find(|hole| u32::from(hole.0) == key);
        hole.ok_or(IllegalSowing::NoSuchHole { board: self, label })
    }

    /// Every label, in sowing order.
    pub fn holes(self) -> impl DoubleEndedIterator<Item = Hole> + Clone {
        self.sowable(Player::One)
            .filter_map(move |waypoint| self.hole_at(waypoint))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        RULE_SETS.iter().map(|rules| rules.board)
    }

    pub(crate) fn rules(self) -> &'static RuleSet {
        &RULE_SETS[self as usize]
    }

    /// Every waypoint, in sowing order from Player 1's first hole.
    pub(crate) fn waypoints(self) -> impl DoubleEndedIterator<Item = Waypoint> + Clone {
        (0..self.rules().layout.path.len() as u8).map(Waypoint)
    }

    /// The waypoints that are holes, in sowing order.
    pub(crate) fn hole_waypoints(self) -> impl DoubleEndedIterator<Item = Waypoint> + Clone {
        self.waypoints()
            .filter(move |&waypoint| self.hole_at(waypoint).is_some())
    }

    /// The holes that a player may sow from, when they hold marbles.
    pub(crate) fn sowable(
        self,
        player: Player,
    ) -> impl DoubleEndedIterator<Item = Waypoint> + Clone {
        let (own, length) = (self.end_zone(player).0, self.row_length());
        let waypoints = if self.rules().layout.shares_holes {
            0..2 * length + 1
        } else {
            own - length..own
        };
        waypoints
            .filter(move |&waypoint| waypoint != length)
            .map(Waypoint)
    }

    fn row_length(self) -> u8 {
        self.rules().layout.path.len() as u8 / 2 - 1
    }

    /// The holes that lead to this player's end zone, in sowing order.
    pub(crate) fn row(self, player: Player) -> impl DoubleEndedIterator<Item = Waypoint> + Clone {
        let end = self.end_zone(player).0;
        (end - self.row_length()..end).map(Waypoint)
    }

    pub(crate) fn end_zone(self, player: Player) -> Waypoint {
        Waypoint((self.row_length() + 1) * player.number() - 1)
    }

    /// Whose row or end zone this is.
    pub(crate) fn side(self, waypoint: Waypoint) -> Player {
        if waypoint.0 <= self.row_length() {
            Player::One
        } else {
            Player::Two
        }
    }

    /// Who gets this hole's marbles when the game ends.
    pub(crate) fn sweeps_to(self, waypoint: Waypoint) -> Option<Player> {
        self.rules().layout.path[waypoint.index()].swept_to
    }

    pub(crate) fn spot(self, waypoint: Waypoint) -> Spot {
        self.rules().layout.path[waypoint.index()].spot
    }

    /// The waypoint that this player sows by this label, unless the hole came from another board.
    pub(crate) fn waypoint(self, player: Player, hole: Hole) -> Option<Waypoint> {
        self.sowable(player)
            .find(|&waypoint| self.hole_at(waypoint) == Some(hole))
    }

    /// The label at a waypoint. End zones have none.
    pub(crate) fn hole_at(self, waypoint: Waypoint) -> Option<Hole> {
        self.rules().layout.path[waypoint.index()].label.map(Hole)
    }

    /// Where `player`'s marbles fall, lap after lap, when they are lifted from `from`.
    pub(super) fn drops(self, player: Player, from: Waypoint) -> impl Iterator<Item = Waypoint> {
        let (rules, last) = (self.rules(), self.end_zone(Player::Two));
        // As bits, since the general solver sows millions of times.
        let bit = |waypoint: Waypoint, is_skipped: bool| u16::from(is_skipped) << waypoint.0;
        let skipped = bit(self.end_zone(player.other()), true)
            | bit(self.end_zone(player), !rules.banks)
            | bit(from, rules.skips_start);
        let mut waypoint = from;
        repeat_with(move || {
            waypoint = if waypoint == last {
                Waypoint(0)
            } else {
                Waypoint(waypoint.0 + 1)
            };
            waypoint
        })
        .filter(move |&waypoint| skipped & bit(waypoint, true) == 0)
    }

    /// On two rows, the hole that faces this one.
    pub(super) fn opposite(self, waypoint: Waypoint) -> Waypoint {
        Waypoint(2 * self.row_length() - waypoint.0)
    }

    /// Which heap of marbles a waypoint holds.
    pub(crate) fn heap(self, waypoint: Waypoint) -> usize {
        self.rules().layout.path[waypoint.index()]
            .same_as
            .unwrap_or(waypoint.index())
    }

    /// Whether the path has not already been through this same hole.
    pub(crate) fn is_first_pass(self, waypoint: Waypoint) -> bool {
        self.heap(waypoint) == waypoint.index()
    }

    /// If both players' ways pass through this hole, whose this waypoint is on.
    pub(crate) fn shared_side(self, waypoint: Waypoint) -> Option<Player> {
        (self.sharing(waypoint).count() > 1).then(|| self.side(waypoint))
    }

    /// Every waypoint that is this same hole, from the left: Player 2's way through it, then Player 1's.
    pub(crate) fn sharing(self, waypoint: Waypoint) -> impl Iterator<Item = Waypoint> + Clone {
        self.waypoints()
            .rev()
            .filter(move |&other| self.heap(other) == self.heap(waypoint))
    }
}
