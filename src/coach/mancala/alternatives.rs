//! A move beside the others that could have been made. What is true of them all is no reason for it.

use crate::mancala::{Hole, Player, Position, Sowing, Step};

pub(super) struct Alternatives(Vec<Sowing>);

impl Alternatives {
    pub fn to(sowing: &Sowing) -> Self {
        let others = sowing
            .before
            .sowings()
            .filter(|other| other.hole != sowing.hole);
        Self(others.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn any(&self, is_so: impl Fn(&Sowing) -> bool) -> bool {
        self.0.iter().any(is_so)
    }

    /// Whether it is so of at least half of them.
    pub fn mostly(&self, is_so: impl Fn(&Sowing) -> bool) -> bool {
        2 * self.0.iter().filter(|other| is_so(other)).count() >= self.0.len()
    }

    /// Whether any of them hands the opponent a reply of this kind.
    pub fn any_allows(&self, is_bad: impl Fn(&Sowing) -> bool) -> bool {
        self.any(|other| replies(other).iter().any(&is_bad))
    }

    /// Whether `sowing` scores at least as much as each of them, and more than one.
    pub fn are_outdone<T: Ord>(&self, sowing: &Sowing, score: impl Fn(&Sowing) -> T) -> bool {
        let own = score(sowing);
        self.any(|other| score(other) < own) && !self.any(|other| score(other) > own)
    }
}

/// The opponent's moves after this sowing. There are none after an extra turn.
pub(super) fn replies(sowing: &Sowing) -> Vec<Sowing> {
    if sowing.extra_turn() {
        return Vec::new();
    }
    sowing.after.sowings().collect()
}

/// What this player could sow, if it were their turn.
pub(super) fn threats(position: &Position, player: Player) -> Vec<Sowing> {
    position.with_mover(player).sowings().collect()
}

pub(super) fn biggest_capture(sowings: &[Sowing]) -> Option<&Sowing> {
    let captures = sowings.iter().filter(|sowing| sowing.captured > 0);
    captures.max_by_key(|sowing| sowing.captured)
}

pub(super) fn most_captured(sowings: &[Sowing]) -> u8 {
    biggest_capture(sowings).map_or(0, |sowing| sowing.captured)
}

/// A hole of the other row that this sowing captures: the one where it ends, or the one opposite.
pub(super) fn prey(sowing: &Sowing) -> Option<Hole> {
    let board = sowing.before.board();
    let mut prey = None;
    sowing.replay(|step, _| {
        if let Step::Capture(waypoint) = step
            && board.side(waypoint) != sowing.player
        {
            prey = prey.or(board.hole_at(waypoint));
        }
    });
    prey
}
