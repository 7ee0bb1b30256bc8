//! Mancala's stand-in for the question that comes before a game.

use crate::app::screen::StartQuestion;
use crate::app::{Context, Controls, Input, Offer, Request, Status};
use crate::coach::Rating;
use crate::game::Picture;

/// A game of Mancala begins at once. This type has no value, so its screen can never be on show.
#[derive(Debug)]
pub enum NothingToAsk {}

impl StartQuestion for NothingToAsk {
    fn picture(&self) -> Picture {
        match *self {}
    }

    fn ranking(&self, _: Context) -> Vec<(String, Rating)> {
        match *self {}
    }
}

impl Controls for NothingToAsk {
    fn handle(&mut self, _: Input, _: Context) -> Vec<Request> {
        match *self {}
    }

    fn highest_label(&self) -> u32 {
        match *self {}
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        match *self {}
    }

    fn status(&self, _: Context) -> Status {
        match *self {}
    }
}
