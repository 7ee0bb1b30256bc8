//! What players count in a row when there is nothing to take.

use std::iter::successors;

use super::{Player, Position, Sowing};

impl Position {
    /// The marbles in a player's row.
    pub(crate) fn in_row(&self, player: Player) -> u8 {
        self.row(player).sum()
    }

    /// A number of moves that this player could make one after another, with every marble staying in
    /// their row. Sowing the hole nearest the end first keeps the marbles apart, and nearly always
    /// makes the most.
    pub(crate) fn moves_in_hand(&self, player: Player) -> usize {
        let stays = |sowing: &Sowing| {
            sowing.ending.is_none() && sowing.after.in_row(player) == self.in_row(player)
        };
        let after_next =
            |position: &Self| Some(position.with_mover(player).sowings().rfind(stays)?.after);
        successors(after_next(self), after_next).count()
    }

    /// How many of this player's holes the opponent would capture by ending a sowing there.
    pub(crate) fn exposed_holes(&self, player: Player) -> u8 {
        let is_exposed = |&waypoint: &_| {
            let mut reached = *self;
            reached.bowls[self.board.bowl(waypoint)] += 1;
            !(self.board.rules().capture)(&reached, player.other(), waypoint).is_empty()
        };
        self.board.row(player).filter(is_exposed).count() as u8
    }
}
