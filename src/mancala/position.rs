//! Where the marbles lie, whose turn it is and who has won.

use std::cmp::Ordering;

use super::waypoint::MAX_WAYPOINTS;
use super::{Board, Hole, Player, Waypoint};

/// A moment in a game. It is always one that the rules can play on from, or have ended.
// The one exception is `Draft::picture`, which is drawn and never played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) board: Board,
    /// The marbles in each hole and end zone, by `Board::bowl`. No rule set has more than 255 in all.
    pub(super) bowls: [u8; MAX_WAYPOINTS],
    /// Player 1's, which is in Player 2's row, and then Player 2's.
    pub(super) tuzdyks: [Option<Hole>; 2],
    /// `None` once the game is over.
    pub(super) to_move: Option<Player>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player's end zone is the fuller.
    Won(Player),
    /// The end zones hold the same.
    Draw,
}

impl Position {
    /// The even start: 3 marbles a hole on the Cross, 9 in Toguz, 5 in Bestemshe, and elsewhere 4.
    pub fn start(board: Board, first: Player) -> Self {
        Self::filled(board, board.rules().usual_marbles, first)
    }

    /// The start of Kalah with `marbles` a hole, or `None` unless that is 2 to 6.
    pub fn kalah(marbles: u8, first: Player) -> Option<Self> {
        Self::start_with(Board::Kalah, marbles, first)
    }

    /// The start with a choice of marbles, if the board allows that many.
    pub fn start_with(board: Board, marbles: u8, first: Player) -> Option<Self> {
        let is_allowed = board.rules().marbles.contains(&marbles);
        is_allowed.then(|| Self::filled(board, marbles, first))
    }

    /// The marbles in each hole, if this is a start that the board offers.
    pub(crate) fn even_marbles(&self) -> Option<u8> {
        let marbles = self.row(Player::One).next()?;
        let even_start = Self::start_with(self.board, marbles, self.to_move?)?;
        (*self == even_start).then_some(marbles)
    }

    pub(super) fn filled(board: Board, marbles: u8, first: Player) -> Self {
        let mut bowls = [0; MAX_WAYPOINTS];
        for waypoint in board.hole_waypoints() {
            bowls[board.bowl(waypoint)] = marbles;
        }
        Self {
            board,
            bowls,
            tuzdyks: [None, None],
            to_move: Some(first),
        }
    }

    /// The board that this position is on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Player> {
        self.to_move
    }

    /// The marbles in a player's end zone.
    pub fn end_zone(&self, player: Player) -> u8 {
        self.at(self.board.end_zone(player))
    }

    /// The marbles in each hole that leads to a player's end zone, in sowing order.
    /// The Cross's centre is in both rows.
    pub fn row(&self, player: Player) -> impl DoubleEndedIterator<Item = u8> {
        self.board.row(player).map(|waypoint| self.at(waypoint))
    }

    /// The holes that may be sown now, in sowing order.
    pub fn legal_holes(&self) -> impl DoubleEndedIterator<Item = Hole> {
        self.legal_waypoints()
            .filter_map(|waypoint| self.board.hole_at(waypoint))
    }

    /// The waypoints of the holes that may be sown now, in sowing order.
    pub(super) fn legal_waypoints(&self) -> impl DoubleEndedIterator<Item = Waypoint> {
        // Once the game is over, either player will do, since neither may sow.
        let player = self.to_move.unwrap_or(Player::One);
        self.board
            .sowable(player)
            .filter(move |&waypoint| self.may_sow(player, waypoint))
    }

    pub(super) fn may_sow(&self, player: Player, from: Waypoint) -> bool {
        self.to_move.is_some() && self.at(from) > 0 && !self.starves(player, from)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.to_move.is_some() {
            return None;
        }
        Some(match self.lead(Player::One).cmp(&0) {
            Ordering::Greater => Outcome::Won(Player::One),
            Ordering::Less => Outcome::Won(Player::Two),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// The marbles at a waypoint.
    pub(crate) fn at(&self, waypoint: Waypoint) -> u8 {
        self.bowls[self.board.bowl(waypoint)]
    }

    /// Whether this player's row holds no marbles.
    pub(crate) fn is_empty(&self, player: Player) -> bool {
        self.row(player).all(|marbles| marbles == 0)
    }

    /// The marbles that are in neither end zone.
    pub(crate) fn in_play(&self) -> u8 {
        self.bowls.iter().sum::<u8>() - self.end_zone(Player::One) - self.end_zone(Player::Two)
    }

    /// The marbles that the two sides share out.
    pub(crate) fn at_stake(&self) -> u8 {
        self.swept_score(Player::One) + self.swept_score(Player::Two)
    }

    /// The waypoint that the player to move sows by this label.
    pub(crate) fn waypoint(&self, hole: Hole) -> Option<Waypoint> {
        self.board.waypoint(self.to_move?, hole)
    }

    /// As if this player were to move, to see what they threaten. A finished game stays as it is.
    pub(crate) fn with_mover(&self, player: Player) -> Self {
        Self {
            to_move: self.to_move.map(|_| player),
            ..*self
        }
    }

    /// How far this player's end zone is ahead.
    pub(crate) fn lead(&self, player: Player) -> i32 {
        i32::from(self.end_zone(player)) - i32::from(self.end_zone(player.other()))
    }

    /// A player's score if each side now took the marbles on it.
    pub(crate) fn swept_score(&self, player: Player) -> u8 {
        let mut score = self.end_zone(player);
        for waypoint in self.board.hole_waypoints() {
            if self.board.sweeps_to(waypoint) == Some(player) {
                // A draft's picture may hold more marbles than any game does.
                score = score.saturating_add(self.at(waypoint));
            }
        }
        score
    }
}
