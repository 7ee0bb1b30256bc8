//! The facts that can be given as the reason for a sowing.

use crate::mancala::{Board, Hole, Player, Sowing, Waypoint};

/// "Own" is the sower's. Unless it says otherwise, an idea is about the whole turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Idea {
    /// No other hole can be sown.
    OnlyMove,

    // What the turn takes.
    /// The turn sows these holes, goes again after this many of them, and banks this much.
    ExtraTurns {
        holes: Vec<Hole>,
        turns: usize,
        banked: u8,
    },
    /// The turn goes again this many times. It is for a hint that has listed the holes already.
    GoesAgain(usize),
    /// One sowing's chain lifts this many more holes, and banks this much.
    Chain { links: u16, banked: u8 },
    /// The first sowing captures this much.
    Captures(u8),
    /// A later sowing of the turn captures.
    GoesOnToCapture(Capture),
    /// It wins this hole of the opponent's row as a tuzdyk.
    WinsTuzdyk(Hole),

    // What it prevents.
    /// The opponent was threatening to capture this own hole, and now has no capture as large.
    Saves { hole: Hole, threat: Capture },
    /// This hole would have won the opponent a tuzdyk, and now none does.
    StopsTuzdyk(Hole),
    /// This hole would have given the opponent an extra turn, and now none does.
    Spoils(Hole),

    // What it prepares.
    /// After the best reply, the next turn makes this capture.
    Prepares(Capture),
    /// If the opponent did nothing, this capture of their `target` would follow.
    Threatens { target: Hole, capture: Capture },
    /// If the opponent did nothing, this own hole would now earn an extra turn.
    ReadiesExtraTurn(Hole),
    /// The line ends after this many sowings, with a sweep that brings the player this much.
    /// The score has the player's marbles first.
    Sweep {
        sowings: usize,
        swept: u8,
        score: [u8; 2],
    },

    // How it leaves the board. No other hole does better on any of the counts.
    /// It adds to this own hole, which then has so many marbles.
    BuildsBigHole { hole: Hole, marbles: u8 },
    /// It leaves this own hole as it is.
    KeepsBigHole { hole: Hole, marbles: u8 },
    /// The player can then make this many moves without sowing into the opponent's row.
    MovesInHand(usize),
    /// The opponent's row is left with only so many marbles.
    Starves(u8),
    /// It drops only so many marbles in the opponent's row.
    Feeds(usize),
    /// It leaves its own hole empty, and so many marbles lie opposite, where a capture would take them.
    Empties { hole: Hole, opposite: u8 },
    /// Where an empty row takes the rest, the own row is left with only so many marbles.
    RunsOut(u8),
    /// Only this many own holes are left open to a capture.
    Guards(u8),
    /// This many of the opponent's holes are left open to a capture.
    Exposes(u8),
    /// A sweep would now give this score, with the player's marbles first.
    SweepWouldGive([u8; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capture {
    /// The hole that is sown to make it.
    pub hole: Hole,
    pub marbles: u8,
}

impl Capture {
    pub(super) fn by(sowing: &Sowing) -> Self {
        Self {
            hole: sowing.hole,
            marbles: sowing.captured,
        }
    }
}

impl Idea {
    /// The hole that it is about, if it is about one. `player` is the sower.
    pub fn subject(&self, board: Board, player: Player) -> Option<Waypoint> {
        match *self {
            Self::Saves { hole, .. }
            | Self::ReadiesExtraTurn(hole)
            | Self::BuildsBigHole { hole, .. }
            | Self::KeepsBigHole { hole, .. }
            | Self::Prepares(Capture { hole, .. })
            | Self::GoesOnToCapture(Capture { hole, .. }) => board.waypoint(player, hole),
            Self::Threatens { target: hole, .. } | Self::WinsTuzdyk(hole) => {
                board.waypoint(player.other(), hole)
            }
            Self::Empties { hole, .. } => Some(board.opposite(board.waypoint(player, hole)?)),
            _ => None,
        }
    }

    /// The opponent's hole that it guards against, if there is one.
    pub fn danger(&self) -> Option<Hole> {
        match *self {
            Self::Saves { threat, .. } => Some(threat.hole),
            Self::StopsTuzdyk(hole) | Self::Spoils(hole) => Some(hole),
            _ => None,
        }
    }
}
