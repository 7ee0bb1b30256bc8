//! The Classic computer: three rules and no looking ahead.

use super::{Hole, Position};

/// The rule by which Classic chose a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    EndsInEndZone,
    FullestInOwnRow,
    NearestOpponent,
}

impl Position {
    /// The hole that the Classic computer would sow for the player to move.
    pub fn classic_choice(&self) -> Option<Hole> {
        self.classic().map(|(hole, _)| hole)
    }

    pub(crate) fn classic(&self) -> Option<(Hole, Reason)> {
        let (board, player) = (self.board, self.to_move?);
        let sowable = |side| {
            let row = board.sowable(player).filter(move |&stop| board.side(stop) == side);
            row.filter(|&stop| self.at(stop) > 0).filter_map(move |stop| board.hole_at(stop))
        };
        // Ties go to the hole nearest the end zone, which comes last in a row.
        let (own, mut far) = (sowable(player), sowable(player.other()));
        let mut nearest_first = far.clone().chain(own.clone()).rev();
        let scores = |&hole: &Hole| self.sow(hole).is_ok_and(|sowing| sowing.ends_in_end_zone());

        if let Some(hole) = nearest_first.find(scores) {
            Some((hole, Reason::EndsInEndZone))
        } else if let Some(hole) = own.max_by_key(|&hole| self.marbles(hole)) {
            Some((hole, Reason::FullestInOwnRow))
        } else {
            far.next_back().map(|hole| (hole, Reason::NearestOpponent))
        }
    }
}
