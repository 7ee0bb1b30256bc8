//! What the coach is asked during a game, and the hint that comes of it.

use super::{Play, Playable};
use crate::app::{Context, Setup};
use crate::coach::{Advice, Advise, FindSlips, Scope, Slip};
use crate::game::{Game, Move, Seat};

#[derive(Debug, PartialEq)]
pub enum Hint<R: Playable> {
    Off,
    Wanted,
    /// The cursor has gone to this move, and is free again unless a proof changes the hint.
    Shown(R::Move),
}

impl<R: Playable> Hint<R> {
    /// Whoever follows a game on a phone is told each turn of their own.
    pub fn unasked_in(game: &Game<R>) -> Self {
        if game.player_in(Seat::Phone).is_some() && game.seat_to_move() == Some(Seat::Person) {
            Self::Wanted
        } else {
            Self::Off
        }
    }
}

impl<R: Playable> Play<R> {
    /// Whether the coach rates the moves of whoever is to move.
    pub fn is_coach_on(&self, setup: &Setup) -> bool {
        let game = self.game();
        setup.settings.coach && game.allows_coach() && game.seat_to_move() != Some(Seat::Phone)
    }

    /// The coach's advice, if a hint has been asked for.
    pub(super) fn hint<'a>(&self, context: Context<'a>) -> Option<&'a Advice<R>> {
        match self.hint {
            Hint::Off => None,
            Hint::Wanted | Hint::Shown(_) => context.answer::<Advise<R>>(),
        }
    }

    /// In a game that went wrong, the moment to try again from.
    pub(super) fn turning_point(&self, context: Context) -> Option<Slip<R>> {
        context.answer::<FindSlips<R>>()?.turning_point()
    }

    /// Takes the cursor to the hint, once for each move that is hinted.
    pub(super) fn point_at_hint(&mut self, context: Context) {
        if let Some(step) = self.hint(context).and_then(Advice::chosen)
            && self.hint != Hint::Shown(step)
            && self.table.cursor.in_hand.is_none()
        {
            self.hint = Hint::Shown(step);
            self.table.cursor.at = step.first_hole();
        }
    }

    /// How much advice the screen needs from the coach right now, if any.
    pub(super) fn advice_wanted(&self, setup: &Setup) -> Option<Scope> {
        let game = self.game();
        if game.is_over() {
            None
        } else if self.best_line.is_on() {
            if self.is_best_lines_move_known() {
                None
            } else {
                Some(Scope::Line)
            }
        } else if !game.awaits_person() {
            None
        } else if self.is_turn_dictated() {
            Some(Scope::Turn)
        } else if self.is_coach_on(setup) {
            Some(Scope::Each)
        } else if self.hint != Hint::Off {
            Some(Scope::Best)
        } else {
            None
        }
    }

    pub(super) fn is_turn_dictated(&self) -> bool {
        Hint::unasked_in(self.game()) == Hint::Wanted
    }

    /// The turn that the player is to make on the phone. It is not told while it may still change,
    /// since nothing can be taken back there.
    pub(super) fn final_turn<'a>(&self, context: Context<'a>) -> Option<&'a Advice<R>> {
        let is_ready = self.is_turn_dictated() && self.is_waiting() && context.is_answer_final();
        self.hint(context).filter(|_| is_ready)
    }

    pub(super) fn is_turn_against_classic(&self) -> bool {
        let game = self.game();
        let rival = game
            .player_to_move()
            .map(|player| game.seat(player.other()));
        game.awaits_person() && rival == Some(Seat::CLASSIC)
    }
}
