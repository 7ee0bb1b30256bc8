//! The one move of Mancala: lift a hole, drop its marbles, then capture or sweep.

use super::{Board, Hole, Player, Position, Stop};

/// Why a hole cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalSowing {
    /// The board has no hole with this label.
    #[error("there is no hole {label}: the labels are {}", board.rules().layout.labels)]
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

/// A legal move and all that came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sowing {
    pub before: Position,
    pub player: Player,
    pub hole: Hole,
    pub from: Stop,
    /// Where the last marble fell.
    pub last: Stop,
    /// The marbles captured, the last one sown included.
    pub captured: u8,
    pub ending: Option<Ending>,
    pub after: Position,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// An end zone reached this many marbles.
    Goal(u8),
    EmptyRow,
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
    /// Each step again, with the board just after it.
    pub fn replay(&self, watch: impl FnMut(Step, &Position)) {
        self.before.sow_from(self.player, self.hole, self.from, watch);
    }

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
        let player = self.to_move.ok_or(IllegalSowing::GameOver)?;
        let missing = IllegalSowing::NoSuchHole { board: self.board, label: hole.label().into() };
        let from = self.stop(hole).ok_or(missing)?;
        if self.at(from) == 0 {
            return Err(IllegalSowing::Empty(hole));
        }
        Ok(self.sow_from(player, hole, from, |_, _| {}))
    }

    /// Every legal move, in sowing order.
    pub(crate) fn sowings(&self) -> impl DoubleEndedIterator<Item = Sowing> {
        self.board.holes().filter_map(|hole| self.sow(hole).ok())
    }

    fn sow_from(
        &self,
        player: Player,
        hole: Hole,
        from: Stop,
        mut watch: impl FnMut(Step, &Self),
    ) -> Sowing {
        let board = self.board;
        let (mut after, mut last) = (*self, from);
        let in_hand = after.take(from);
        watch(Step::Lift(from), &after);
        for _ in 0..in_hand {
            last = board.next(player, last);
            after.add(last, 1);
            watch(Step::Drop(last), &after);
        }

        let goes_again = last == board.end_zone(player);
        let captured = if goes_again { 0 } else { after.capture(player, last, &mut watch) };
        after.to_move = Some(if goes_again { player } else { player.other() });
        let ending = after.ending();
        if ending.is_some() {
            after.sweep(watch);
        }
        Sowing { before: *self, player, hole, from, last, captured, ending, after }
    }

    /// Takes what the rules give for a last marble here, and says how many marbles that was.
    fn capture(&mut self, player: Player, last: Stop, watch: &mut impl FnMut(Step, &Self)) -> u8 {
        let stops = (self.board.rules().capture)(self, player, last);
        let mut captured = 0;
        for stop in self.board.stops().rev().filter(|&stop| stops.contains(stop)) {
            captured += self.gather(stop, player);
            watch(Step::Capture(stop), self);
        }
        captured
    }

    fn ending(&self) -> Option<Ending> {
        let rules = self.board.rules();
        let fullest = self.end_zone(Player::One).max(self.end_zone(Player::Two));
        let is_empty = |player| self.row(player).all(|marbles| marbles == 0);
        match rules.goal {
            Some(goal) if fullest >= goal => Some(Ending::Goal(goal)),
            _ if rules.ends_on_empty_row && Player::BOTH.into_iter().any(is_empty) => {
                Some(Ending::EmptyRow)
            }
            _ => None,
        }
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
    use crate::game::testing;

    proptest! {
        #![proptest_config(testing::seeded(200))]
        #[test]
        fn marbles_are_conserved(labels in prop::collection::vec(0..10_u32, 0..300)) {
            for board in Board::all() {
                let mut position = Position::start(board, Player::One);
                let total = position.heaps.iter().sum::<u8>();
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
