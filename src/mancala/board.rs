//! The boards, their holes and the path that marbles follow.

use std::fmt;
use std::iter::successors;

use super::IllegalSowing;
use super::rules::{Coordinates, RULE_SETS, RuleSet, Size, WaypointLayout};
use super::waypoint::{Waypoint, Waypoints};

/// The Cross's tenth hole is labelled 0, since that is the tenth key on a keyboard.
const TENTH_HOLE: u32 = 10;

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
    /// Togyzkumalak: two rows of nine, captures of even counts, and tuzdyks. A position that returns ends the game.
    Toguz,
    /// Toguz with five holes in a row, and no tuzdyks.
    Bestemshe,
    /// The Turkish game, on Kalah's board. Whoever empties their row first takes all that is left.
    Mangala,
    /// Kalah with other than six holes in a row, from [`Board::with_size`].
    #[non_exhaustive]
    Resized(Size),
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
    /// The key that picks this hole: 0 to 9 on the Cross, and from 1 on two rows.
    pub fn label(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Board {
    /// The hole with this label. The Cross also takes 10 for 0.
    pub fn hole(self, label: u32) -> Result<Hole, IllegalSowing> {
        let mut hole = self.labelled(label);
        if hole.is_none() && label == TENTH_HOLE {
            hole = self.labelled(0);
        }
        hole.ok_or(IllegalSowing::NoSuchHole { board: self, label })
    }

    fn labelled(self, label: u32) -> Option<Hole> {
        self.holes().find(|hole| u32::from(hole.label()) == label)
    }

    /// Every label, in sowing order.
    pub fn holes(self) -> impl DoubleEndedIterator<Item = Hole> + Clone {
        self.sowable(Player::One)
            .filter_map(move |waypoint| self.hole_at(waypoint))
    }

    /// The boards that the menu lists, each in its usual size.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        RULE_SETS.iter().map(|rules| rules.board)
    }

    pub(crate) fn rules(self) -> &'static RuleSet {
        match self {
            Self::Cross => &RULE_SETS[0],
            Self::Kalah => &RULE_SETS[1],
            Self::EmptyCapture => &RULE_SETS[2],
            Self::Avalanche => &RULE_SETS[3],
            Self::Oware => &RULE_SETS[4],
            Self::Toguz => &RULE_SETS[5],
            Self::Bestemshe => &RULE_SETS[6],
            Self::Mangala => &RULE_SETS[7],
            Self::Resized(size) => size.rules(),
        }
    }

    fn layout_of(self, waypoint: Waypoint) -> &'static WaypointLayout {
        &self.rules().layout.path[waypoint.index()]
    }

    fn path_length(self) -> u8 {
        self.rules().layout.path.len() as u8
    }

    /// Every waypoint, in sowing order from Player 1's first hole.
    pub(crate) fn waypoints(self) -> impl DoubleEndedIterator<Item = Waypoint> + Clone {
        (0..self.path_length()).map(Waypoint)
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
        let own_end_zone = self.end_zone(player).0;
        let indexes = if self.rules().layout.shares_holes {
            0..self.end_zone(Player::Two).0
        } else {
            own_end_zone - self.size()..own_end_zone
        };
        let between_the_rows = self.end_zone(Player::One);
        indexes
            .map(Waypoint)
            .filter(move |&waypoint| waypoint != between_the_rows)
    }

    /// The number of holes that lead to each end zone.
    pub(crate) fn size(self) -> u8 {
        self.path_length() / 2 - 1
    }

    /// The holes that lead to this player's end zone, in sowing order.
    pub(crate) fn row(self, player: Player) -> impl DoubleEndedIterator<Item = Waypoint> + Clone {
        let end = self.end_zone(player).0;
        (end - self.size()..end).map(Waypoint)
    }

    pub(crate) fn end_zone(self, player: Player) -> Waypoint {
        match player {
            Player::One => Waypoint(self.size()),
            Player::Two => Waypoint(self.path_length() - 1),
        }
    }

    /// Whose row or end zone this is.
    pub(crate) fn side(self, waypoint: Waypoint) -> Player {
        if waypoint.0 <= self.size() {
            Player::One
        } else {
            Player::Two
        }
    }

    /// The side that this hole's marbles count for when the game ends.
    pub(crate) fn sweeps_to(self, waypoint: Waypoint) -> Option<Player> {
        self.layout_of(waypoint).swept_to
    }

    pub(crate) fn coordinates(self, waypoint: Waypoint) -> Coordinates {
        self.layout_of(waypoint).coordinates
    }

    /// The waypoint that this player sows by this label, unless the hole came from another board.
    pub(crate) fn waypoint(self, player: Player, hole: Hole) -> Option<Waypoint> {
        self.sowable(player)
            .find(|&waypoint| self.hole_at(waypoint) == Some(hole))
    }

    /// The label at a waypoint. End zones have none.
    pub(crate) fn hole_at(self, waypoint: Waypoint) -> Option<Hole> {
        self.layout_of(waypoint).label.map(Hole)
    }

    /// Where `player`'s marbles fall, lap after lap, when they are lifted from `from`.
    pub(super) fn drops(self, player: Player, from: Waypoint) -> impl Iterator<Item = Waypoint> {
        let skipped = self.skipped(player, from);
        self.onward_from(from)
            .filter(move |&waypoint| !skipped.contains(waypoint))
    }

    /// The waypoints that a sowing passes without dropping a marble.
    fn skipped(self, player: Player, from: Waypoint) -> Waypoints {
        let mut skipped = Waypoints::NONE;
        skipped.insert(self.end_zone(player.other()));
        if !self.rules().banks {
            skipped.insert(self.end_zone(player));
        }
        if self.rules().skips_start {
            skipped.insert(from);
        }
        skipped
    }

    /// The waypoints after this one, round and round the path for ever.
    fn onward_from(self, start: Waypoint) -> impl Iterator<Item = Waypoint> {
        let length = self.path_length();
        let next = move |waypoint: &Waypoint| Some(waypoint.next_on_path_of(length));
        successors(next(&start), next)
    }

    /// On two rows, the hole that faces this one.
    pub(crate) fn opposite(self, waypoint: Waypoint) -> Waypoint {
        Waypoint(2 * self.size() - waypoint.0)
    }

    /// The waypoint that is to the other player what this one is to its own.
    pub(crate) fn counterpart(self, waypoint: Waypoint) -> Waypoint {
        Waypoint((waypoint.0 + self.path_length() / 2) % self.path_length())
    }

    /// The index of the bowl at a waypoint. A bowl is whatever holds marbles: a hole or an end zone.
    /// It has the index of the first waypoint that passes through it.
    pub(crate) fn bowl(self, waypoint: Waypoint) -> usize {
        self.layout_of(waypoint).same_as.unwrap_or(waypoint.index())
    }

    /// Whether the path has not already been through this same hole.
    pub(crate) fn is_first_pass(self, waypoint: Waypoint) -> bool {
        self.bowl(waypoint) == waypoint.index()
    }

    /// For a hole that is in both players' rows, says whose row this waypoint is in.
    pub(crate) fn shared_side(self, waypoint: Waypoint) -> Option<Player> {
        let is_shared = self.sharing(waypoint).count() > 1;
        is_shared.then(|| self.side(waypoint))
    }

    /// Every waypoint that is this same hole, from the left: Player 2's way through it, then Player 1's.
    pub(crate) fn sharing(self, waypoint: Waypoint) -> impl Iterator<Item = Waypoint> + Clone {
        self.waypoints()
            .rev()
            .filter(move |&other| self.bowl(other) == self.bowl(waypoint))
    }
}
