//! The Classic computer: a few rules and no looking ahead.

use super::{Hole, Position, Sowing};

/// A rule by which Classic chooses a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClassicRule {
    EndsInEndZone,
    BiggestCapture,
    FullestInOwnRow,
    NearestOpponent,
}

impl ClassicRule {
    /// How well a sowing suits this rule, if it does at all.
    fn merit(self, sowing: &Sowing) -> Option<u8> {
        let is_own = sowing.before.board.side(sowing.from) == sowing.player;
        match self {
            Self::EndsInEndZone => sowing.ends_in_end_zone().then_some(0),
            Self::BiggestCapture => Some(sowing.captured).filter(|&marbles| marbles > 0),
            Self::FullestInOwnRow => is_own.then(|| sowing.before.at(sowing.from)),
            Self::NearestOpponent => (!is_own).then_some(0),
        }
    }
}

impl Position {
    /// The hole that the Classic computer would sow for the player to move.
    pub fn classic_choice(&self) -> Option<Hole> {
        self.classic().map(|(hole, _)| hole)
    }

    pub(crate) fn classic(&self) -> Option<(Hole, ClassicRule)> {
        let sowings: Vec<_> = self.sowings().collect();
        self.board.rules().classic.iter().find_map(|&reason| {
            // Ties go to the hole nearest the end zone: the last in its own row, else in the other.
            let ranked = sowings.iter().filter_map(|sowing| {
                let is_own = self.board.side(sowing.from) == sowing.player;
                Some(((reason.merit(sowing)?, is_own), sowing.hole))
            });
            ranked
                .max_by_key(|&(rank, _)| rank)
                .map(|(_, hole)| (hole, reason))
        })
    }
}
