//! When a game is over, and the sweep that follows.

use super::{Player, Position, Step};

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// An end zone reached this many marbles.
    Goal(u8),
    EmptyRow,
    /// The player to move has no legal move.
    NoMove,
    /// A position returned, with the same player to move.
    Repetition,
}

impl Position {
    /// Why the game should now end, as far as this position alone can tell.
    pub(super) fn ending(&self) -> Option<Ending> {
        let applies = |ending: &Ending| match *ending {
            Ending::Goal(goal) => Player::BOTH
                .iter()
                .any(|&player| self.end_zone(player) >= goal),
            Ending::EmptyRow => Player::BOTH.iter().any(|&player| self.is_empty(player)),
            Ending::NoMove => self.legal_holes().next().is_none(),
            Ending::Repetition => false,
        };
        // Under any rules, a game that was set out with few marbles can run out of them.
        let run_out = || (self.in_play() == 0).then_some(Ending::NoMove);
        self.board
            .rules()
            .endings
            .iter()
            .copied()
            .find(applies)
            .or_else(run_out)
    }

    /// Ends the game: each hole goes to the end zone on its side.
    pub(super) fn sweep(&mut self, mut watch: impl FnMut(Step, &Self)) {
        let board = self.board;
        for waypoint in board.hole_waypoints() {
            if board
                .sweeps_to(waypoint)
                .is_some_and(|owner| self.gather(waypoint, owner) > 0)
            {
                watch(Step::Sweep(waypoint), self);
            }
        }
        self.to_move = None;
    }
}
