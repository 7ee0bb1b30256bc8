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
    /// The hole that this rule picks, unless none of the sowings meets it.
    fn choose(self, sowings: &[Sowing]) -> Option<Hole> {
        // Ties go to the hole nearest the end zone: the last in its own row, else in the other.
        sowings
            .iter()
            .filter(|sowing| self.is_met_by(sowing))
            .max_by_key(|sowing| (self.merit(sowing), is_from_own_row(sowing)))
            .map(|sowing| sowing.hole)
    }

    fn is_met_by(self, sowing: &Sowing) -> bool {
        match self {
            Self::EndsInEndZone => sowing.ends_in_end_zone(),
            Self::BiggestCapture => sowing.captured > 0,
            Self::FullestInOwnRow => is_from_own_row(sowing),
            Self::NearestOpponent => !is_from_own_row(sowing),
        }
    }

    /// How well a sowing meets this rule. Higher is better.
    fn merit(self, sowing: &Sowing) -> u8 {
        match self {
            Self::BiggestCapture => sowing.captured,
            Self::FullestInOwnRow => sowing.before.at(sowing.from),
            Self::EndsInEndZone | Self::NearestOpponent => 0,
        }
    }
}

fn is_from_own_row(sowing: &Sowing) -> bool {
    sowing.before.board.side(sowing.from) == sowing.player
}

impl Position {
    /// The hole that the Classic computer would sow for the player to move.
    pub fn classic_choice(&self) -> Option<Hole> {
        self.classic().map(|(hole, _)| hole)
    }

    /// Classic's hole, and the rule that picked it.
    pub(crate) fn classic(&self) -> Option<(Hole, ClassicRule)> {
        let sowings: Vec<_> = self.sowings().collect();
        for &rule in self.board.rules().classic {
            if let Some(hole) = rule.choose(&sowings) {
                return Some((hole, rule));
            }
        }
        None
    }
}
