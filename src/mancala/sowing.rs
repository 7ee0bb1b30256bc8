//! The one move of Mancala: lift a hole, drop its marbles, then capture or sweep.

use super::{Board, Hole, Player, Position, Stop};

/// Why a hole cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalSowing {
    /// The board has no hole with this label.
    #[error("there is no hole {label}: the labels are {}", labels(*board))]
    NoSuchHole {
        /// The board that was asked.
        board: Board,
        /// The label that was asked for.
        label: u32,
    },
    /// The hole holds no marbles.
    #[error("hole {0} is empty")]
    Empty(Hole),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

fn labels(board: Board) -> &'static str {
    match board {
        Board::Cross => "1 to 9 and 0",
        Board::Kalah => "1 to 6",
    }
}

/// A legal move and all that came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sowing {
    pub player: Player,
    pub hole: Hole,
    /// Where the last marble fell.
    pub last: Stop,
    /// The marbles captured, the last one sown included.
    pub captured: u8,
    pub after: Position,
}

/// One thing that a hand does during a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Lift(Stop),
    Drop(Stop),
    /// The hole's marbles go to the sower's end zone.
    Capture(Stop),
    /// The hole's marbles go to the end zone on its side.
    Sweep(Stop),
}

impl Sowing {
    pub fn extra_turn(&self) -> bool {
        self.after.to_move == Some(self.player)
    }

    /// Whether the last marble fell in the sower's end zone, even if that ended the game.
    pub fn ends_in_end_zone(&self) -> bool {
        self.last == self.after.board.end_zone(self.player)
    }
}

impl Position {
    /// The position after the player to move sows this hole. A finished game is swept.
    pub fn play(&self, hole: Hole) -> Result<Self, IllegalSowing> {
        Ok(self.sow(hole)?.after)
    }

    pub(crate) fn sow(&self, hole: Hole) -> Result<Sowing, IllegalSowing> {
        self.sow_watched(hole, |_, _| {})
    }

    /// Every legal move, in sowing order.
    pub(crate) fn sowings(&self) -> impl DoubleEndedIterator<Item = Sowing> {
        self.board.holes().filter_map(|hole| self.sow(hole).ok())
    }

    /// Sows, showing `watch` each step and the board just after it.
    pub(crate) fn sow_watched(
        &self,
        hole: Hole,
        mut watch: impl FnMut(Step, &Self),
    ) -> Result<Sowing, IllegalSowing> {
        let board = self.board;
        let player = self.to_move.ok_or(IllegalSowing::GameOver)?;
        // The hole may have come from another board.
        let mut last = board.stop(player, board.hole(hole.label().into())?);
        let mut after = *self;
        let in_hand = after.take(last);
        if in_hand == 0 {
            return Err(IllegalSowing::Empty(hole));
        }
        watch(Step::Lift(last), &after);
        for _ in 0..in_hand {
            last = board.next(player, last);
            after.add(last, 1);
            watch(Step::Drop(last), &after);
        }

        let end_zone = board.end_zone(player);
        let mut captured = 0;
        if last != end_zone && after.captures_at(player, last) {
            for stop in [board.opposite(last), last] {
                captured += after.gather(stop, player);
                watch(Step::Capture(stop), &after);
            }
        }

        if after.has_ended() {
            after.sweep(watch);
        } else if last != end_zone {
            after.to_move = Some(player.other());
        }
        Ok(Sowing { player, hole, last, captured, after })
    }

    fn captures_at(&self, player: Player, last: Stop) -> bool {
        self.board == Board::Kalah
            && self.board.side(last) == player
            && self.at(last) == 1
            && self.at(self.board.opposite(last)) > 0
    }

    fn has_ended(&self) -> bool {
        Player::BOTH.into_iter().any(|player| match self.board {
            Board::Cross => self.end_zone(player) >= Board::CROSS_GOAL,
            Board::Kalah => self.row(player).all(|marbles| marbles == 0),
        })
    }

    fn sweep(&mut self, mut watch: impl FnMut(Step, &Self)) {
        let board = self.board;
        for stop in board.hole_stops() {
            if board.sweeps_to(stop).is_some_and(|owner| self.gather(stop, owner) > 0) {
                watch(Step::Sweep(stop), self);
            }
        }
        self.to_move = None;
    }

    /// Moves a hole's marbles to a player's end zone, and says how many there were.
    fn gather(&mut self, stop: Stop, player: Player) -> u8 {
        let marbles = self.take(stop);
        self.add(self.board.end_zone(player), marbles);
        marbles
    }

    fn take(&mut self, stop: Stop) -> u8 {
        std::mem::take(&mut self.heaps[self.board.heap(stop)])
    }

    fn add(&mut self, stop: Stop, marbles: u8) {
        self.heaps[self.board.heap(stop)] += marbles;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::named::Named;
    use crate::testing;

    proptest! {
        #![proptest_config(testing::seeded(200))]
        #[test]
        fn marbles_are_conserved(labels in prop::collection::vec(0..10_u32, 0..300)) {
            for (&board, total) in Board::ALL.iter().zip([27, 48]) {
                let mut position = Position::start(board, Player::One);
                for &label in &labels {
                    position = board.hole(label).and_then(|hole| position.play(hole)).unwrap_or(position);
                    prop_assert_eq!(position.heaps.iter().sum::<u8>(), total);
                }
            }
        }
    }

    #[test]
    fn a_hole_from_another_board_is_refused() {
        let kalah = Position::start(Board::Kalah, Player::Two);
        for label in [0, 7, 9] {
            let refusal = kalah.play(Board::Cross.hole(label).unwrap());
            assert_eq!(refusal, Err(IllegalSowing::NoSuchHole { board: Board::Kalah, label }));
        }
    }
}
