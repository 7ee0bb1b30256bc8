//! The one move of Mancala: lift a hole, drop its marbles, then capture or sweep.

use super::rules::Waypoints;
use super::{Board, Ending, Hole, Player, Position, Waypoint};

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
    /// In Oware, the opponent's row is empty and this hole would sow nothing into it.
    #[error("hole {0} would starve your opponent: their row is empty, so you must sow into it")]
    Starves(Hole),
}

/// A legal move and all that came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sowing {
    pub before: Position,
    pub player: Player,
    pub hole: Hole,
    pub from: Waypoint,
    /// Where the last marble fell.
    pub last: Waypoint,
    /// The holes that a chain lifted after the first.
    pub links: u16,
    /// The marbles dropped in the sower's end zone.
    pub banked: u8,
    /// The marbles captured, the last one sown included.
    pub captured: u8,
    /// It would have captured the opponent's whole row, and so captured nothing.
    pub is_grand_slam: bool,
    pub ending: Option<Ending>,
    pub after: Position,
}

/// One thing that a hand does during a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Lift(Waypoint),
    Drop(Waypoint),
    /// The hole's marbles go to the sower's end zone.
    Capture(Waypoint),
    /// The hole's marbles go to the end zone on its side.
    Sweep(Waypoint),
}

impl Sowing {
    /// Each step again, with the board just after it.
    pub fn replay(&self, mut watch: impl FnMut(Step, &Position)) {
        let mut again = self
            .before
            .sow_from(self.player, self.hole, self.from, &mut watch);
        if self.ending == Some(Ending::Repetition) {
            again.after.sweep(watch);
        }
    }

    /// Ends the game if this sowing brings back one of these positions.
    pub(super) fn in_view_of(mut self, earlier: &[Position]) -> Self {
        if earlier.contains(&self.after) {
            self.ending = Some(Ending::Repetition);
            self.after.sweep(|_, _| {});
        }
        self
    }

    /// Whether no position before this sowing can end the game any more. Marbles never leave an end zone.
    pub(crate) fn forgets_past(&self) -> bool {
        !self.after.board.rules().ends_on_repetition() || self.banked + self.captured > 0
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
    /// Only a [`Game`](super::Game) knows when Oware ends by repetition.
    pub fn play(&self, hole: Hole) -> Result<Self, IllegalSowing> {
        Ok(self.sow(hole)?.after)
    }

    pub(crate) fn sow(&self, hole: Hole) -> Result<Sowing, IllegalSowing> {
        let player = self.to_move.ok_or(IllegalSowing::GameOver)?;
        let missing = IllegalSowing::NoSuchHole {
            board: self.board,
            label: hole.label().into(),
        };
        let from = self.waypoint(hole).ok_or(missing)?;
        if self.at(from) == 0 {
            return Err(IllegalSowing::Empty(hole));
        }
        if self.starves(player, from) {
            return Err(IllegalSowing::Starves(hole));
        }
        Ok(self.sow_from(player, hole, from, |_, _| {}))
    }

    /// Every legal move, in sowing order.
    pub(crate) fn sowings(&self) -> impl DoubleEndedIterator<Item = Sowing> {
        self.legal_waypoints().filter_map(|(player, from)| {
            Some(self.sow_from(player, self.board.hole_at(from)?, from, |_, _| {}))
        })
    }

    /// Whether the rules forbid this sowing for leaving the opponent's row empty.
    pub(super) fn starves(&self, player: Player, from: Waypoint) -> bool {
        let board = self.board;
        board.rules().must_feed
            && self.is_empty(player.other())
            && board
                .drops(player, from)
                .take(self.at(from).into())
                .all(|waypoint| board.side(waypoint) == player)
    }

    fn sow_from(
        &self,
        player: Player,
        hole: Hole,
        from: Waypoint,
        mut watch: impl FnMut(Step, &Self),
    ) -> Sowing {
        let (rules, end_zone) = (self.board.rules(), self.board.end_zone(player));
        let (mut after, mut links) = (*self, 0);
        let mut last = after.scatter(player, from, &mut watch);
        // A chain always ends, since every lap leaves a marble in the end zone.
        while rules.chains && last != end_zone && after.at(last) > 1 {
            last = after.scatter(player, last, &mut watch);
            links += 1;
        }
        let banked = after.at(end_zone) - self.at(end_zone);

        let prey = if last == end_zone {
            Waypoints::NONE
        } else {
            (rules.capture)(&after, player, last)
        };
        let is_grand_slam = rules.must_feed && after.is_whole_row(prey, player.other());
        let captured = if is_grand_slam || prey == Waypoints::NONE {
            0
        } else {
            after.capture(prey, player, &mut watch)
        };

        after.to_move = Some(if last == end_zone {
            player
        } else {
            player.other()
        });
        let ending = after.ending();
        if ending.is_some() {
            after.sweep(watch);
        }
        let before = *self;
        Sowing {
            before,
            player,
            hole,
            from,
            last,
            links,
            banked,
            captured,
            is_grand_slam,
            ending,
            after,
        }
    }

    /// Lifts a hole, drops its marbles, and says where the last fell.
    fn scatter(
        &mut self,
        player: Player,
        from: Waypoint,
        watch: &mut impl FnMut(Step, &Self),
    ) -> Waypoint {
        let (in_hand, mut last) = (self.take(from), from);
        watch(Step::Lift(from), self);
        for waypoint in self.board.drops(player, from).take(in_hand.into()) {
            self.add(waypoint, 1);
            watch(Step::Drop(waypoint), self);
            last = waypoint;
        }
        last
    }

    fn is_whole_row(&self, prey: Waypoints, owner: Player) -> bool {
        prey != Waypoints::NONE
            && self
                .board
                .row(owner)
                .all(|waypoint| prey.contains(waypoint) || self.at(waypoint) == 0)
    }

    /// Says how many marbles that was.
    fn capture(
        &mut self,
        prey: Waypoints,
        player: Player,
        watch: &mut impl FnMut(Step, &Self),
    ) -> u8 {
        let mut captured = 0;
        for waypoint in self
            .board
            .waypoints()
            .rev()
            .filter(|&waypoint| prey.contains(waypoint))
        {
            if self.at(waypoint) > 0 {
                captured += self.gather(waypoint, player);
                watch(Step::Capture(waypoint), self);
            }
        }
        captured
    }

    /// Moves a hole's marbles to a player's end zone, and says how many there were.
    pub(super) fn gather(&mut self, waypoint: Waypoint, player: Player) -> u8 {
        let marbles = self.take(waypoint);
        self.add(self.board.end_zone(player), marbles);
        marbles
    }

    fn take(&mut self, waypoint: Waypoint) -> u8 {
        std::mem::take(&mut self.heaps[self.board.heap(waypoint)])
    }

    fn add(&mut self, waypoint: Waypoint, marbles: u8) {
        self.heaps[self.board.heap(waypoint)] += marbles;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]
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
            assert_eq!(
                refusal,
                Err(IllegalSowing::NoSuchHole {
                    board: Board::Kalah,
                    label
                })
            );
        }
    }
}
