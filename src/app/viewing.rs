//! The keys that stand a board upright, and turn it round.

use super::{Action, Activity, App, Effect, Offer};
use crate::game::{Picture, Seat};
use crate::text::notice;
use crate::view::{self, View};

impl App {
    /// Which way round the board on show is seen.
    pub fn view(&self) -> View {
        let picture = self.model.picture();
        picture.map_or(View::default(), |picture| self.setup.view(&picture))
    }

    pub(super) fn toggle_upright(&mut self) {
        if !self.can_stand_upright() {
            return self.refuse(notice::NOT_TWO_ROWS);
        }
        self.setup.upright = Some(!self.view().is_upright);
        self.effects.push(Effect::Opened);
    }

    pub(super) fn turn_round(&mut self) {
        if !self.can_turn_round() {
            return self.refuse(notice::NOT_TWO_PEOPLE);
        }
        self.setup.is_turned_round = !self.setup.is_turned_round;
        self.effects.push(Effect::Opened);
    }

    pub(super) fn offers_of_views(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        if self.can_turn_round() {
            offers.push((Action::TurnRound, "turn round"));
        }
        if self.view().is_upright {
            offers.push((Action::Upright, "lay flat"));
        }
        offers
    }

    pub(super) fn can_stand_upright(&self) -> bool {
        matches!(
            self.model.picture(),
            Some(Picture::Mancala(position, _)) if view::can_stand_upright(position.board())
        )
    }

    /// In the editor the same key chooses the opponent.
    pub(super) fn can_turn_round(&self) -> bool {
        let seats = self.model.picture().and_then(|picture| picture.seats());
        let has_two_people = seats.is_some_and(|seats| seats.opponent() == Seat::Person);
        has_two_people && self.model.activity() != Activity::Editing
    }
}
