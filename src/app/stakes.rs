//! Tells the player before something that they ask for would rate a game as a loss. The saves see to
//! the rating itself.

use super::screen::Role;
use super::{Action, App, Destination, Input, with_screen};
use crate::game::AnyGame;
use crate::learn::is_losing_rated_game;
use crate::store::Change;
use crate::text::rating;

/// What the player has been told would rate a game as a loss.
#[derive(Debug, PartialEq)]
pub(super) struct Warning {
    game: AnyGame,
    request: Option<Input>,
}

impl App {
    /// Says whether the action must wait, because the player has only now been told what it costs.
    pub(super) fn warns_of_action(&mut self, action: Action) -> bool {
        let is_help = match action {
            Action::Hint | Action::BestLine | Action::Undo | Action::Review => true,
            Action::Coach => !self.setup.settings.coach,
            _ => false,
        };
        let game = match self.own_game_in_play() {
            // An undo brings a finished game back to its board, which may have another by now.
            Some(game) if game.is_over() && action == Action::Undo => {
                self.saves.data.displaced_by(&game).cloned()
            }
            game => game.filter(|_| is_help),
        };
        self.warns_of_conceding(game)
    }

    /// The same, for going to another screen.
    pub(super) fn warns_of_going_to(&mut self, destination: &Destination) -> bool {
        self.warns_of_conceding(self.game_given_up_for(destination).cloned())
    }

    /// Asking for the same thing again, in the same position, goes ahead.
    fn warns_of_conceding(&mut self, game: Option<AnyGame>) -> bool {
        let Some(game) = game.filter(is_losing_rated_game) else {
            return false;
        };
        let variant = game.variant();
        let warning = Warning {
            game,
            request: self.latest_input.clone(),
        };
        if self.warning.as_ref() == Some(&warning) {
            return false;
        }
        self.notice = Some(rating::warning(variant));
        self.warning = Some(warning);
        true
    }

    /// The coach may have been turned on in another game, and would concede this one unasked.
    pub(super) fn keep_coach_from_lost_game(&mut self) {
        if self.setup.settings.coach
            && self
                .own_game_in_play()
                .as_ref()
                .is_some_and(is_losing_rated_game)
        {
            self.setup.settings.coach = false;
            self.notice = Some(rating::coach_kept_off());
        }
    }

    fn own_game_in_play(&self) -> Option<AnyGame> {
        with_screen!(&self.model, screen => {
            let play = screen.play().filter(|play| play.role == Role::Own)?;
            play.game().clone().into()
        })
    }

    /// The game that would be set aside, or helped.
    fn game_given_up_for<'a>(&'a self, destination: &'a Destination) -> Option<&'a AnyGame> {
        let data = &self.saves.data;
        let goes_on = |variant| {
            data.open_layout_on(variant).is_some() || self.setup.resumable(variant, data).is_some()
        };
        match destination {
            Destination::Board(variant) if goes_on(*variant) => None,
            Destination::Board(variant) | Destination::Fresh(variant) => data.game_on(*variant),
            Destination::Again | Destination::Against(_) => data.game_on(self.model.variant()?),
            Destination::New(game)
            | Destination::Edited(game)
            | Destination::Saved(game)
            | Destination::PlayOn(game) => data.displaced_by(game),
            Destination::Review(game) => Some(game),
            _ => None,
        }
    }

    /// If one of these changes rates an unfinished game, says what that has cost.
    pub(super) fn tell_of_concession(&mut self, changes: &[Change]) {
        for change in changes {
            if let Change::Rated(game) = change
                && !game.is_over()
                && let Some(entry) = self.saves.data.ratings.moved_by(game.id())
            {
                self.notice = Some(rating::conceded(entry));
            }
        }
    }
}
