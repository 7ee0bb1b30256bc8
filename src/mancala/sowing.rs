//! The one move of Mancala: lift a hole, drop its marbles, then capture or sweep.

use super::waypoint::Waypoints;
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
pub struct Sowing {
    pub before: Position,
    pub player: Player,
    pub hole: Hole,
    pub from: Waypoint,
    /// Where the last marble fell.
    pub last: Waypoint,
    /// The holes that a chain lifted after the first.
    pub links: u16,
    /// The marbles dropped in the sower's end zone, or in their tuzdyk.
    pub banked: u8,
    /// The marbles dropped in the opponent's tuzdyk.
    pub conceded: u8,
    /// The marbles captured, the last one sown included.
    pub captured: u8,
    /// The hole that it captured has become the sower's tuzdyk.
    pub makes_tuzdyk: bool,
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
    /// What fell in this player's tuzdyk goes to their end zone.
    Collect(Waypoint, Player),
    /// The game is over, and the hole's marbles go to this player's end zone.
    Sweep(Waypoint, Player),
}

impl Sowing {
    /// Shows `watch` each step again, with the board just after it.
    pub fn replay(&self, mut watch: impl FnMut(Step, &Position)) {
        let mut again = self
            .before
            .sow_from(self.player, self.hole, self.from, &mut watch);
        if self.ending == Some(Ending::Repetition) {
            again.after.sweep(watch);
        }
    }

    /// This sowing, but ending the game if the position after it is one of these.
    pub(super) fn ending_if_among(mut self, earlier: &[Position]) -> Self {
        if earlier.contains(&self.after) {
            self.ending = Some(Ending::Repetition);
            self.after.sweep(|_, _| {});
        }
        self
    }

    /// Whether the positions before this sowing no longer matter. Marbles never leave an end zone,
    /// so once one goes in, no earlier position can return.
    pub(crate) fn forgets_past(&self) -> bool {
        !self.after.board.rules().ends_on_repetition() || self.taken_out_of_play() > 0
    }

    /// The marbles that went to either end zone, before any sweep.
    pub fn taken_out_of_play(&self) -> u8 {
        self.banked + self.conceded + self.captured
    }

    /// How good it looks at first sight. An extra turn tempts as much as two marbles do.
    pub fn temptation(&self) -> i32 {
        2 * i32::from(self.extra_turn()) + i32::from(self.banked + self.captured)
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
        self.legal_waypoints()
            .filter_map(|from| self.sow_legal_waypoint(from))
    }

    /// The position after sowing the mover's hole with this index, counted from 0, if that is legal.
    pub(super) fn after_sowing_from_own_row(&self, index: u8) -> Option<Self> {
        let player = self.to_move?;
        let from = self.board.row(player).nth(index.into())?;
        if !self.may_sow(player, from) {
            return None;
        }
        Some(self.sow_legal_waypoint(from)?.after)
    }

    fn sow_legal_waypoint(&self, from: Waypoint) -> Option<Sowing> {
        let player = self.to_move?;
        let hole = self.board.hole_at(from)?;
        Some(self.sow_from(player, hole, from, |_, _| {}))
    }

    /// Whether the rules forbid this sowing for leaving the opponent's row empty.
    pub(super) fn starves(&self, player: Player, from: Waypoint) -> bool {
        let board = self.board;
        if !board.rules().must_feed || !self.is_empty(player.other()) {
            return false;
        }
        let mut drops = board.drops(player, from).take(self.at(from).into());
        drops.all(|waypoint| board.side(waypoint) == player)
    }

    fn sow_from(
        &self,
        player: Player,
        hole: Hole,
        from: Waypoint,
        mut watch: impl FnMut(Step, &Self),
    ) -> Sowing {
        let rules = self.board.rules();
        let end_zone = self.board.end_zone(player);
        let mut after = *self;

        let mut last = after.scatter(player, from, &mut watch);
        let mut links = 0;
        // A chain always ends, since every lap leaves a marble in the end zone.
        while rules.chains && last != end_zone && after.at(last) > 1 {
            last = after.scatter(player, last, &mut watch);
            links += 1;
        }
        after.collect_from_tuzdyks(&mut watch);
        let banked = after.at(end_zone) - self.at(end_zone);
        let conceded = after.end_zone(player.other()) - self.end_zone(player.other());

        let mut captured = 0;
        let mut is_grand_slam = false;
        let mut makes_tuzdyk = false;
        if last != end_zone {
            makes_tuzdyk = after.claim_tuzdyk(player, last);
            let prey = if makes_tuzdyk {
                Waypoints::from_iter([last])
            } else {
                (rules.capture)(&after, player, last)
            };
            // A grand slam would take all that the opponent has, so in Oware it takes nothing.
            is_grand_slam = rules.must_feed && after.is_whole_row(prey, player.other());
            if !is_grand_slam && !prey.is_empty() {
                captured = after.capture(prey, player, &mut watch);
            }
            after.to_move = Some(player.other());
        }

        let ending = after.ending();
        if ending.is_some() {
            after.sweep(watch);
        }
        Sowing {
            before: *self,
            player,
            hole,
            from,
            last,
            links,
            banked,
            conceded,
            captured,
            makes_tuzdyk,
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
        let in_hand = self.take(from);
        let mut last = from;
        watch(Step::Lift(from), self);
        let leaves_one = self.board.rules().leaves_one && in_hand > 1;
        let drops = leaves_one
            .then_some(from)
            .into_iter()
            .chain(self.board.drops(player, from));
        for waypoint in drops.take(in_hand.into()) {
            self.add(waypoint, 1);
            watch(Step::Drop(waypoint), self);
            last = waypoint;
        }
        last
    }

    fn collect_from_tuzdyks(&mut self, watch: &mut impl FnMut(Step, &Self)) {
        for owner in Player::BOTH {
            if let Some(tuzdyk) = self.tuzdyk_waypoint(owner)
                && self.at(tuzdyk) > 0
            {
                self.gather(tuzdyk, owner);
                watch(Step::Collect(tuzdyk, owner), self);
            }
        }
    }

    /// Whether capturing these holes would leave their owner no marbles.
    fn is_whole_row(&self, prey: Waypoints, owner: Player) -> bool {
        let mut row = self.board.row(owner);
        !prey.is_empty() && row.all(|waypoint| prey.contains(waypoint) || self.at(waypoint) == 0)
    }

    /// Moves the marbles of these holes to a player's end zone, and says how many there were.
    fn capture(
        &mut self,
        prey: Waypoints,
        player: Player,
        watch: &mut impl FnMut(Step, &Self),
    ) -> u8 {
        let mut captured = 0;
        for waypoint in self.board.waypoints().rev() {
            if prey.contains(waypoint) && self.at(waypoint) > 0 {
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
        std::mem::take(&mut self.bowls[self.board.bowl(waypoint)])
    }

    fn add(&mut self, waypoint: Waypoint, marbles: u8) {
        self.bowls[self.board.bowl(waypoint)] += marbles;
    }
}
