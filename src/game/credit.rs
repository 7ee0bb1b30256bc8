//! The one place that decides whether a game was helped, and whether its result counts.

use super::{Event, History, Mover, Rules};

/// How much credit a player gets for a game. Only the game's own events change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Credit {
    /// It has had a hint, the coach, the best line, an undo, a prepared position or a change of opponent.
    pub is_helped: bool,
    /// It has been counted in the records, or is never to be.
    pub is_counted: bool,
    /// The best line has moved since a person last did, so an ending now is nobody's result.
    pub is_by_best_line: bool,
    /// It has been rated as a loss before its end, so its result is not rated.
    pub is_conceded: bool,
}

impl Credit {
    /// For a game that is never counted.
    pub(super) const PRACTICE: Self = Self {
        is_helped: true,
        is_counted: true,
        is_by_best_line: false,
        is_conceded: false,
    };

    /// A game that begins with moves already made, or from a prepared start, is helped. One that is
    /// over before anyone plays is never counted.
    pub(super) fn of_new_game<R: Rules>(history: &History<R>, terms: &R::Terms) -> Self {
        Self {
            is_helped: history.has_moves() || R::is_set_out(history.start(), terms),
            is_counted: history.player_to_move().is_none(),
            is_by_best_line: false,
            is_conceded: false,
        }
    }

    /// For moves that continue a saved game, which must not be counted a second time.
    pub(super) fn in_place_of(self, saved: Self) -> Self {
        Self {
            is_counted: self.is_counted || saved.is_counted,
            is_conceded: saved.is_conceded,
            ..self
        }
    }

    /// Updates the credit for an event of its game.
    pub(super) fn follow<R: Rules>(&mut self, event: &Event<R>) {
        match event {
            Event::Moved { by, .. } => self.follow_move(*by),
            Event::Undone(_) | Event::Redone(_) | Event::Advised | Event::HandedOver => {
                self.is_helped = true
            }
            Event::Counted => self.is_counted = true,
            Event::Resigned(_) => {}
            Event::Conceded => self.is_conceded = true,
        }
    }

    fn follow_move(&mut self, by: Mover) {
        match by {
            Mover::Person => self.is_by_best_line = false,
            Mover::Computer => {}
            Mover::BestLine => {
                self.is_by_best_line = true;
                self.is_helped = true;
            }
        }
    }

    /// Only a game's first ending counts, and only if the best line did not bring it about.
    pub(super) fn counts_ending(self) -> bool {
        !self.is_counted && !self.is_by_best_line
    }
}
