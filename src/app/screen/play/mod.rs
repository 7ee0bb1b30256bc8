//! Playing a game, with the other seat's replies, the hint and the best line.

mod advice;
mod best_line;
mod friend;
mod keys;
mod next_steps;
mod stand_in;
mod status;
mod watching;

use std::time::Duration;

use advice::Hint;
use best_line::BestLine;
use friend::Asking;
use stand_in::Stall;

use super::{Playable, Table, invitation};
use crate::app::controls::{refuse, say};
use crate::app::{
    Action, Context, Controls, Direction, Input, Key, Offer, Request, Search, Setup, Status, Target,
};
use crate::coach::{Advise, Basis, FindSlips};
use crate::engines::Forfeit;
use crate::game::{Command, Game, Player, Seat, SeatMove, Strength};
use crate::learn::Stake;
use crate::store::{BoardRating, Speed};
use crate::text::Note;

#[derive(Debug)]
pub struct Play<R: Playable> {
    pub table: Table<R>,
    pub role: Role,
    hint: Hint<R>,
    best_line: BestLine<R>,
    /// A computer's move that has come, and waits for the board to be still.
    reply: Option<SeatMove<R>>,
    /// Whether the player has skipped an animation, so that the rest of the computer's turn has none.
    is_hurried: bool,
    /// The engine whose turn it is has failed, and is not asked again until the player says.
    stall: Option<Stall>,
    asking: Asking,
    /// The step that the arrows have chosen on the result.
    chosen_step: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It is the player's game itself, which is always saved.
    Own,
    /// Other moves are being tried in a copy of a game. It is saved once a person has moved in it.
    Trial { is_saved: bool },
    /// Two computers play a match's game. It is never saved.
    Watched,
}

impl<R: Playable> Play<R> {
    pub fn new(game: Game<R>) -> Self {
        Self {
            hint: Hint::unasked_in(&game),
            table: Table::new(game),
            role: Role::Own,
            best_line: BestLine::off(),
            reply: None,
            is_hurried: false,
            stall: None,
            asking: Asking::default(),
            chosen_step: None,
        }
    }

    pub fn watching(game: Game<R>) -> Self {
        Self {
            role: Role::Watched,
            ..Self::new(game)
        }
    }

    /// Tries other moves in a copy of the game, as it stood after `played` moves.
    pub fn trial(game: &Game<R>, played: usize) -> Self {
        let mut copy = game.tried_from(played);
        // A friend is not there to play in a copy.
        if let Some(friend) = copy.player_in(Seat::Remote) {
            R::change_seat(&mut copy.terms, friend, Seat::Computer(Strength::Master));
        }
        Self {
            role: Role::Trial { is_saved: false },
            ..Self::new(copy)
        }
    }

    /// Plays out these moves, and pauses after them.
    pub(super) fn showing(mut self, moves: Vec<R::Move>) -> Self {
        self.best_line = BestLine::reviewed(self.game().history(), moves);
        self
    }

    pub fn game(&self) -> &Game<R> {
        &self.table.game
    }

    /// Whether the screen is still, and waiting for a person to move.
    pub fn is_waiting(&self) -> bool {
        self.table.is_waiting() && !self.best_line.is_on() && self.held_up().is_none()
    }

    pub(in crate::app) fn stall(&mut self, forfeit: Forfeit) {
        self.table.skip();
        self.stall = Some(Stall::new(forfeit));
    }

    /// Why the engine whose turn it is cannot move.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.stall.as_ref().map(|stall| &stall.forfeit)
    }

    /// Whether the game outlives a quit.
    pub fn is_saved(&self) -> bool {
        matches!(self.role, Role::Own | Role::Trial { is_saved: true })
    }

    /// Why the best line chose its latest move. It is forgotten once a person moves.
    pub fn line_basis(&self) -> Option<Basis> {
        self.best_line.basis()
    }

    /// The offer of lessons, before the first move. A game with a `Start` screen makes it there.
    pub(super) fn invitation(&self, context: Context) -> Option<Note> {
        let game = self.game();
        let has_begun = game.history().has_moves() || game.is_set_out();
        let has_friend = Player::BOTH
            .iter()
            .any(|&player| game.seat(player).is_friend());
        if R::ASKS_FOR_START || has_begun || has_friend || self.role == Role::Watched {
            return None;
        }
        invitation(game.variant(), context)
    }

    /// The rating that this game's result has moved, if it has.
    pub fn rating_moved<'a>(&self, context: Context<'a>) -> Option<&'a BoardRating> {
        let game = self.game();
        let is_rated = game.is_over() && Stake::of(&game.clone().into()).is_some();
        context.data.ratings.moved_by(&game.id).filter(|_| is_rated)
    }

    /// A person's move is made at once. Any other waits until the one before it has been shown.
    pub(super) fn receive_move(&mut self, seat_move: SeatMove<R>, speed: Speed) -> Vec<Request> {
        if !self.game().awaits_person() {
            self.reply = Some(seat_move);
            return Vec::new();
        }
        if let Role::Trial { is_saved } = &mut self.role {
            *is_saved = true;
        }
        self.command_by_person(Command::Play(seat_move.step), speed)
    }

    /// Once a person has changed the game, the hint, the best line and any reply are out of date.
    fn command_by_person(&mut self, command: Command<R>, speed: Speed) -> Vec<Request> {
        match self.table.command(command, speed) {
            Ok(requests) => {
                self.hint = Hint::unasked_in(self.game());
                self.best_line = BestLine::off();
                self.reply = None;
                self.stall = None;
                self.chosen_step = None;
                requests
            }
            Err(refusal) => refuse(refusal),
        }
    }

    fn enter(&mut self, input: &Input, context: Context) -> Vec<Request> {
        match self.table.enter(input) {
            Ok(entered) => {
                if !entered.moves.is_empty() {
                    self.refuse_by_moving(context);
                }
                entered.into_requests()
            }
            Err(why) => say(why),
        }
    }

    /// The reply that has come, if it is still the next move.
    fn due_reply(&self) -> Option<R::Move> {
        let reply = self.reply?;
        if reply.is_next_in(self.game().history()) {
            Some(reply.step)
        } else {
            None
        }
    }

    fn play_reply(&mut self, context: Context) -> Vec<Request> {
        let Some(step) = self.due_reply() else {
            return Vec::new();
        };
        self.reply = None;
        let speed = if self.is_hurried {
            Speed::Off
        } else {
            context.setup.speed()
        };
        self.table
            .command(Command::Play(step), speed)
            .unwrap_or_else(refuse)
    }

    fn needs_no_reply(&self) -> bool {
        self.best_line.is_on()
            || self.due_reply().is_some()
            || self.stall.is_some()
            || self.is_drawn_as_endless()
    }
}

impl<R: Playable> Controls for Play<R> {
    fn handle(&mut self, input: Input, context: Context) -> Vec<Request> {
        if self.role == Role::Watched {
            return self.handle_as_watcher(&input);
        }
        if let Some(requests) = self.answer_stall(&input) {
            return requests;
        }
        if self.game().is_remote()
            && let Some(requests) = self.handle_with_friend(&input, context)
        {
            return requests;
        }
        if let Some(requests) = self.choose_next_step(&input, context) {
            return requests;
        }
        match input {
            Input::Action(action) => self.act(action, context),
            // While the other seat moves, a click on the board skips as Enter does.
            Input::Click(Target::Waypoint(_)) if !self.game().awaits_person() => {
                self.act(Action::Choose, context)
            }
            input => self.enter(&input, context),
        }
    }

    fn highest_label(&self) -> u32 {
        // Once no hole can be picked, a first digit need not wait for a second.
        if self.game().is_over() || self.stall.is_some() {
            0
        } else {
            self.game().variant().highest_label()
        }
    }

    fn offers(&self, context: Context) -> Vec<Offer> {
        match (self.role, &self.stall) {
            (Role::Watched, _) => self.keys_for_watcher(),
            (_, Some(stall)) => stall.offers(self.game()),
            (_, None) if self.game().is_remote() => self.keys_with_friend(context),
            (_, None) => self.keys_that_work(context),
        }
    }

    fn status(&self, context: Context) -> Status {
        let mut status = self.what_to_say(context);
        match (self.role, &self.stall) {
            (Role::Watched, _) => self.add_early_ending(&mut status),
            (_, Some(stall)) => status = stall.status(),
            (_, None) => self.add_word_of_friend(&mut status, context),
        }
        status
    }

    fn search(&self, setup: &Setup) -> Option<Search> {
        let game = self.game();
        if let Some(scope) = self.advice_wanted(setup) {
            Some(Search::ask(Advise {
                history: game.history().clone(),
                scope,
                is_against_classic: self.is_turn_against_classic(),
            }))
        } else if game.went_wrong() {
            Some(Search::ask(FindSlips::of(game)))
        } else if self.needs_no_reply() {
            None
        } else {
            R::computers_turn(game)
        }
    }

    fn interrupt(&mut self, key: Key) -> bool {
        let is_for_the_line = match key {
            Key::Action(Action::Move(Direction::Left | Direction::Right)) => true,
            Key::Action(Action::BestLine) => self.best_line.is_paused(),
            Key::Action(Action::Back) => self.best_line.is_from_review(),
            _ => false,
        };
        let is_stopped = self.best_line.is_on() && !is_for_the_line;
        if is_stopped {
            self.best_line.stop();
        }
        is_stopped
    }

    fn pause(&self) -> Option<Duration> {
        self.table.pause().or(self.best_line.rest())
    }

    fn tick(&mut self) {
        if !self.table.animation.is_running() {
            self.best_line.wake();
        }
        self.table.tick();
    }

    fn proceed(&mut self, context: Context) -> Vec<Request> {
        // Asking the coach makes the game a helped one, whether or not an answer comes.
        if self.advice_wanted(context.setup).is_some() {
            self.table.game.take_advice();
        }
        if self.game().is_over() || self.game().awaits_person() {
            self.is_hurried = false;
        }
        self.point_at_hint(context);

        if self.game().is_over() {
            self.best_line.stop();
        }
        if self.table.animation.is_running() {
            Vec::new()
        } else if self.game().is_remote() && self.due_reply().is_none() {
            self.follow_friend(context)
        } else if self.best_line.is_ready() {
            self.play_best_line(context)
        } else if self.best_line.is_on() {
            Vec::new()
        } else {
            self.play_reply(context)
        }
    }
}
