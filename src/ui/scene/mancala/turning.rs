//! Turns a finished scene round. Its parts change places, so no painter needs to know of it.

use super::{MancalaScene, Place};
use crate::app::Target;
use crate::mancala::{Board, Waypoint};
use crate::view::View;

impl MancalaScene {
    pub fn seen_from(mut self, view: View) -> Self {
        self.view = view;
        if view.is_turned_round() {
            self.turn_round();
        }
        self
    }

    /// What a click on the place of this waypoint is meant for.
    pub fn target_at(&self, place: Waypoint) -> Target {
        Target::Waypoint(self.view.place_of(self.board, place))
    }

    fn turn_round(&mut self) {
        let board = self.board;
        for bowl in &mut self.bowls {
            bowl.waypoint = counterpart_of_bowl(board, bowl.waypoint);
        }
        self.bowls.sort_by_key(|bowl| bowl.waypoint.index());
        for label in &mut self.labels {
            label.waypoint = board.counterpart(label.waypoint);
        }
        if let Some(scores) = &mut self.swept_scores {
            scores.reverse();
        }
        if let Some(hand) = &mut self.hand {
            hand.from = board.counterpart(hand.from);
            hand.to = board.counterpart(hand.to);
        }
        for marble in &mut self.marbles {
            marble.from = counterpart_of_place(board, marble.from);
            marble.to = counterpart_of_place(board, marble.to);
        }
    }
}

/// A bowl that the path passes twice is its own counterpart.
fn counterpart_of_bowl(board: Board, bowl: Waypoint) -> Waypoint {
    match board.shared_side(bowl) {
        Some(_) => bowl,
        None => board.counterpart(bowl),
    }
}

fn counterpart_of_place(board: Board, place: Place) -> Place {
    match place {
        Place::Bowl(bowl, slot) => Place::Bowl(counterpart_of_bowl(board, bowl), slot),
        Place::Hand(over, slot) => Place::Hand(board.counterpart(over), slot),
    }
}
