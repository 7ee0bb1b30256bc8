//! What each key does in a game, and which of them the footer offers.

use super::best_line::BestLine;
use super::{Hint, Play, Role};
use crate::app::controls::{open, refuse};
use crate::app::screen::{Playable, Screen, share};
use crate::app::{Action, Context, Destination, Direction, Input, Offer, Request, keys};
use crate::game::{Command, Move, Strength};
use crate::store::Speed;
use crate::text::notice;
use crate::text::words::joined;

impl<R: Playable> Play<R> {
    pub(super) fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let speed = context.setup.speed();
        match action {
            Action::Move(Direction::Left) if self.can_step_back() => return self.step_back(),
            Action::Move(Direction::Right) if self.best_line.is_on() => self.step_on(),
            Action::Move(direction) if self.game().awaits_person() => {
                self.table.steer(direction, context.setup)
            }
            Action::Choose => return self.choose(context),
            Action::Back if self.table.cursor.in_hand.is_none() => return open(Destination::Back),
            Action::Back | Action::Erase => self.table.put_back(),
            Action::Undo => return self.undo(speed),
            Action::Redo => return self.command_by_person(Command::Redo, speed),
            Action::New => return open(Destination::Again),
            Action::EvenGame => return self.play_even_level(context),
            Action::Edit => return open(Destination::Editor),
            Action::Share => return share(self.game()),
            Action::Review => return self.review(),
            Action::BestLine if self.best_line.is_on() => self.best_line.play_on(),
            Action::Hint | Action::BestLine if self.game().is_over() => {
                return refuse(notice::GAME_OVER);
            }
            Action::Hint | Action::BestLine if !self.game().awaits_person() => {
                return refuse(notice::NOT_YOUR_TURN);
            }
            Action::Hint => self.ask_for_hint(),
            Action::BestLine => self.begin_best_line(context),
            Action::Retry => return self.retry(context),
            Action::NextMistake => return refuse(notice::NO_REVIEW),
            _ => {}
        }
        Vec::new()
    }

    /// Enter picks the hole under the cursor, or else skips whatever is being shown.
    fn choose(&mut self, context: Context) -> Vec<Request> {
        if let Some(turn) = self.turn_under_cursor(context) {
            let line = joined(turn.into_iter().map(Move::code), " ");
            return self.enter(&Input::Line(line), context);
        }
        if self.is_waiting() {
            return self.enter(&Input::Number(self.table.cursor.at), context);
        }

        self.table.skip();
        self.is_hurried = !self.game().is_remote();
        Vec::new()
    }

    /// The whole turn that was told, unless the cursor has left its first hole.
    fn turn_under_cursor(&self, context: Context) -> Option<Vec<R::Move>> {
        let turn = self.final_turn(context)?.whole_turn()?;
        (turn.first()?.first_hole() == self.table.cursor.at).then_some(turn)
    }

    /// Whether an undo before the first move goes back to the question of the start.
    fn can_undo_start(&self) -> bool {
        R::ASKS_FOR_START && self.role == Role::Own
    }

    fn undo(&mut self, speed: Speed) -> Vec<Request> {
        let game = self.game();
        if let Some(played) = self.best_line.undo_point(game.history()) {
            self.command_by_person(Command::GoTo(played), speed)
        } else if game.undo_point().is_none() && self.can_undo_start() {
            open(Destination::Again)
        } else {
            self.command_by_person(Command::Undo, speed)
        }
    }

    fn review(&mut self) -> Vec<Request> {
        if self.game().moves_played() == 0 {
            return refuse(notice::NO_MOVES);
        }
        let review = Destination::Review(self.game().clone().into());
        self.table.skip();
        self.table.game.take_advice();
        open(review)
    }

    /// Opens a copy of a game that went wrong, at its turning point.
    fn retry(&self, context: Context) -> Vec<Request> {
        let Some(slip) = self.turning_point(context) else {
            return refuse(notice::NO_SLIP);
        };
        let trial = Screen::from(Self::trial(self.game(), slip.index));
        vec![
            Request::Open(Destination::over(trial)),
            Request::Say(notice::retrying(slip)),
        ]
    }

    fn play_even_level(&self, context: Context) -> Vec<Request> {
        match self.rating_moved(context) {
            Some(entry) => open(Destination::Against(Strength::Level(entry.even_level()))),
            None => refuse(notice::NOT_RATED),
        }
    }

    fn ask_for_hint(&mut self) {
        self.table.animation.finish();
        self.table.put_back();
        self.hint = Hint::Wanted;
    }

    /// If a hint is on show, the line begins with the hinted move.
    fn begin_best_line(&mut self, context: Context) {
        self.table.put_back();
        self.best_line = BestLine::begin(self.game().history());
        if let Some(advice) = self.hint(context) {
            self.best_line.follow(advice);
        }
        self.hint = Hint::Off;
    }

    /// The left arrow steps back through the best line, even once that has ended the game.
    pub(super) fn can_step_back(&self) -> bool {
        let has_moved = self.best_line.undo_point(self.game().history()).is_some();
        self.best_line.is_on() || (self.game().is_over() && has_moved)
    }

    fn step_back(&mut self) -> Vec<Request> {
        self.best_line.pause();
        if self.best_line.shown(self.game().history()) == 0 {
            return refuse(notice::LINE_START);
        }
        let one_back = Command::GoTo(self.game().moves_played() - 1);
        self.table
            .command(one_back, Speed::Off)
            .unwrap_or_else(refuse)
    }

    fn step_on(&mut self) {
        // While the line plays by itself, the first press only finishes the move under way.
        if self.table.animation.is_running() && !self.best_line.is_paused() {
            self.best_line.pause();
        } else {
            self.best_line.step();
        }
        self.table.animation.finish();
    }

    /// The few that matter now. The help has the rest.
    pub(super) fn keys_that_work(&self, context: Context) -> Vec<Offer> {
        if self.best_line.is_on() {
            return self.keys_during_best_line(context);
        }
        let game = self.game();
        let mut offers = match self.turn_under_cursor(context) {
            Some(_) => vec![(keys::ARROWS, "move"), keys::WHOLE_TURN],
            None => self.table.offers(),
        };
        offers.extend(self.keys_for_result());
        if self.can_step_back() {
            offers.push((keys::LEFT, "step back"));
        }
        if self.role != Role::Own && self.table.cursor.in_hand.is_none() {
            offers.push((Action::Back, "back"));
        }
        if self.invitation(context).is_some() {
            offers.push(keys::LEARN);
        }
        if !game.is_over() {
            offers.extend([(Action::Hint, "hint"), (Action::Coach, "coach")]);
        }
        if game.undo_point().is_some() || self.can_undo_start() {
            offers.push((Action::Undo, "undo"));
        }
        if !game.history().undone().is_empty() {
            offers.push((Action::Redo, "redo"));
        }
        if game.is_over() && game.moves_played() > 0 {
            offers.push(keys::REVIEW);
        }
        // Two people may be playing by message.
        if !game.has_one_person() {
            offers.push(keys::SHARE);
        }
        offers.extend(self.retry_on_offer(context));
        offers.push((Action::New, "new"));
        if let Some(entry) = self.rating_moved(context) {
            offers.push((Action::EvenGame, entry.even_level().name()));
        }
        offers
    }

    pub(super) fn retry_on_offer(&self, context: Context) -> Option<Offer> {
        let is_ready = !self.table.animation.is_running() && self.turning_point(context).is_some();
        is_ready.then_some(keys::RETRY)
    }

    fn keys_during_best_line(&self, context: Context) -> Vec<Offer> {
        let mut offers = vec![(keys::LEFT, "step back"), (keys::RIGHT, "step on")];
        if self.best_line.is_paused() {
            offers.push((Action::BestLine, "play on"));
        }
        if self.best_line.is_from_review() {
            offers.push((Action::Back, "back"));
        } else {
            offers.push((Action::Back, "stop"));
        }
        if self.invitation(context).is_some() {
            offers.push(keys::LEARN);
        }
        offers.push((Action::Undo, "undo"));
        offers
    }
}
