//! The boards, their holes and the path that marbles follow.

use std::fmt;
use std::ops::RangeInclusive;

use super::IllegalSowing;
use crate::named::Named;

/// A Mancala board, with the rules that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Nine holes in an X. Either player sows any hole, and five in an end zone ends the game.
    Cross,
    /// Two rows of six holes, with captures.
    Kalah,
}

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Owns the right end zone.
    One,
    /// Owns the left end zone.
    Two,
}

/// A hole to sow, known by its label. On Kalah it is in the row of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hole(u8);

/// A place on the path. Both boards run: a row, Player 1's end zone, a row, Player 2's end zone.
/// The Cross's path passes its centre twice, so that one hole is two stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop(u8);

/// The length of the longest path.
pub(super) const MAX_STOPS: usize = 14;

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
}

impl Hole {
    /// The key that picks this hole: 0 to 9 on the Cross, 1 to 6 on Kalah.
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
    /// On the Cross, an end zone that holds this many ends the game.
    pub(crate) const CROSS_GOAL: u8 = 5;
    /// The Cross's centre as the stop labelled 3, and as the stop labelled 8.
    pub(crate) const CROSS_CENTRE: [Stop; 2] = [Stop(2), Stop(8)];
    pub(crate) const KALAH_MARBLES: RangeInclusive<u8> = 3..=6;

    /// The hole with this label. The Cross also takes 10 for 0.
    pub fn hole(self, label: u32) -> Result<Hole, IllegalSowing> {
        match (self, label) {
            (Self::Cross, 0..=10) | (Self::Kalah, 1..=6) => Ok(Hole((label % 10) as u8)),
            _ => Err(IllegalSowing::NoSuchHole { board: self, label }),
        }
    }

    /// Every label, in sowing order.
    pub fn holes(self) -> impl DoubleEndedIterator<Item = Hole> + Clone {
        let labels = match self {
            Self::Cross => 10,
            Self::Kalah => 6,
        };
        (1..=labels).map(|label| Hole(label % 10))
    }

    /// The marbles that each hole starts with, unless the player chooses otherwise.
    pub(crate) fn usual_marbles(self) -> u8 {
        match self {
            Self::Cross => 3,
            Self::Kalah => 4,
        }
    }

    fn row_length(self) -> u8 {
        match self {
            Self::Cross => 5,
            Self::Kalah => 6,
        }
    }

    /// The holes that lead to this player's end zone, in sowing order.
    pub(crate) fn row(self, player: Player) -> impl DoubleEndedIterator<Item = Stop> + Clone {
        let end = self.end_zone(player).0;
        (end - self.row_length()..end).map(Stop)
    }

    pub(crate) fn end_zone(self, player: Player) -> Stop {
        Stop((self.row_length() + 1) * player.number() - 1)
    }

    /// Whose row or end zone this is.
    pub(crate) fn side(self, stop: Stop) -> Player {
        if stop.0 <= self.row_length() { Player::One } else { Player::Two }
    }

    /// The stops that are holes, in sowing order.
    pub(crate) fn hole_stops(self) -> impl Iterator<Item = Stop> {
        Player::BOTH.into_iter().flat_map(move |player| self.row(player))
    }

    /// Who gets this hole's marbles when the game ends. On the Cross that is the nearer end zone,
    /// and nobody for the centre.
    pub(crate) fn sweeps_to(self, stop: Stop) -> Option<Player> {
        match (self, self.hole_at(stop)?.0) {
            (Self::Kalah, _) => Some(self.side(stop)),
            (Self::Cross, 4..=7) => Some(Player::One),
            (Self::Cross, 3 | 8) => None,
            (Self::Cross, _) => Some(Player::Two),
        }
    }

    pub(crate) fn stop(self, player: Player, hole: Hole) -> Stop {
        match (self, hole.0) {
            (Self::Cross, 0) => Stop(10),
            (Self::Cross, 6..) => Stop(hole.0),
            (Self::Kalah, _) if player == Player::Two => Stop(hole.0 + 6),
            _ => Stop(hole.0 - 1),
        }
    }

    /// The label at a stop. End zones have none.
    pub(crate) fn hole_at(self, stop: Stop) -> Option<Hole> {
        self.holes().find(|&hole| self.stop(self.side(stop), hole) == stop)
    }

    /// Where `player`'s next marble falls after `stop`.
    pub(super) fn next(self, player: Player, stop: Stop) -> Stop {
        let last = self.end_zone(Player::Two);
        let next = if stop == last { Stop(0) } else { Stop(stop.0 + 1) };
        if next == self.end_zone(player.other()) { self.next(player, next) } else { next }
    }

    /// The Kalah hole that faces this one.
    pub(super) fn opposite(self, stop: Stop) -> Stop {
        Stop(2 * self.row_length() - stop.0)
    }

    /// Which heap of marbles a stop holds. Two stops share the Cross's centre.
    pub(crate) fn heap(self, stop: Stop) -> usize {
        let [three, eight] = Self::CROSS_CENTRE;
        usize::from(if self == Self::Cross && stop == eight { three.0 } else { stop.0 })
    }
}

impl Named for Board {
    const ALL: &'static [Self] = &[Self::Cross, Self::Kalah];

    fn name(self) -> &'static str {
        match self {
            Self::Cross => "Cross",
            Self::Kalah => "Kalah",
        }
    }
}
