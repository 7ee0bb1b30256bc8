//! A game between two computers, which the player can only watch and review.

use super::{Play, Role};
use crate::app::controls::{open, refuse};
use crate::app::screen::Playable;
use crate::app::{Action, Destination, Input, Offer, Request, Status, keys};
use crate::game::AnyGame;
use crate::text::{engine, notice};

impl<R: Playable> Play<R> {
    pub(super) fn is_drawn_as_endless(&self) -> bool {
        self.role == Role::Watched
            && !self.game().is_over()
            && self.game().history().goes_in_circles()
    }

    fn has_ended(&self) -> bool {
        self.game().is_over() || self.stall.is_some() || self.is_drawn_as_endless()
    }

    pub(super) fn handle_as_watcher(&mut self, input: &Input) -> Vec<Request> {
        match input {
            Input::Action(Action::Choose) | Input::Click(_) => {
                self.table.skip();
                self.is_hurried = true;
                Vec::new()
            }
            Input::Action(Action::Review) if self.game().moves_played() == 0 => {
                refuse(notice::NO_MOVES)
            }
            Input::Action(Action::Review) => {
                self.table.skip();
                // As a record has it, with people in both seats, so that other moves can be tried.
                let record = AnyGame::from(self.game().clone()).record(None);
                AnyGame::of_record(&record)
                    .map_or_else(refuse, |game| open(Destination::Review(game)))
            }
            _ => refuse(engine::ONLY_WATCHING),
        }
    }

    pub(super) fn keys_for_watcher(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        if !self.has_ended() {
            offers.push((Action::Choose, "skip to the end"));
        }
        if self.game().moves_played() > 0 {
            offers.push(keys::REVIEW);
        }
        offers
    }

    /// Says so, if the game has ended although the rules would go on.
    pub(super) fn add_early_ending(&self, status: &mut Status) {
        if self.stall.is_some() {
            status.prompt = vec![engine::forfeits(self.game().name_of_mover())];
        } else if self.is_drawn_as_endless() && !self.table.animation.is_running() {
            status.prompt = vec![engine::endless()];
        }
    }
}
