//! Playing Mancala, on either board.

use std::time::Duration;

use super::aids::{Aids, NO_SLIP};
use super::animation::{Animation, SowingFrame};
use super::cursor::{self, Spot};
use super::keys::ARROWS;
use super::screen::GAME_OVER;
use super::{Action, Model, Offer, Screen, Shared, Target};
use crate::coach::mancala::{Advice, Review};
use crate::coach::{Answer, Finding, Question};
use crate::game::{Game, MancalaGame};
use crate::history::History;
use crate::mancala::{Board, Hole, IllegalSowing, Opponent, Player, Position};
use crate::store::Speed;

#[derive(Debug)]
pub struct MancalaScreen {
    pub game: MancalaGame,
    pub cursor: Option<Hole>,
    pub animation: Animation<SowingFrame>,
    pub aids: Aids,
    /// An animation was skipped, so the rest of the computer's turn is too.
    hurry: bool,
}

/// Where the holes that a player can point at lie.
pub(super) fn spots(board: Board, player: Player) -> Vec<(Hole, Spot)> {
    const CROSS: [Spot; 10] =
        [(0, 4), (3, 3), (8, 2), (11, 1), (14, 0), (14, 4), (11, 3), (6, 2), (3, 1), (0, 0)];
    let spot = |index: u16| match (board, player) {
        (Board::Cross, _) => CROSS[usize::from(index)],
        (Board::Kalah, Player::One) => (2 * index, 0),
        (Board::Kalah, Player::Two) => (10 - 2 * index, 0),
    };
    board.holes().zip((0..).map(spot)).collect()
}

impl MancalaScreen {
    pub fn new(game: MancalaGame) -> Self {
        let cursor = game.history.now().legal_holes().next();
        Self { game, cursor, animation: Animation::default(), aids: Aids::default(), hurry: false }
    }

    pub fn position(&self) -> &Position {
        self.game.history.now()
    }

    /// Whether the screen is still, and waiting for a person to pick a hole.
    pub fn is_waiting(&self) -> bool {
        self.human_is_next() && self.animation.frame().is_none() && !self.aids.plays_line()
    }

    pub fn advice<'a>(&self, shared: &'a Shared) -> Option<&'a Advice> {
        match &self.answer(shared)?.finding {
            Finding::Sowings(advice) => Some(advice),
            _ => None,
        }
    }

    pub fn review<'a>(&self, shared: &'a Shared) -> Option<&'a Review> {
        match &self.answer(shared)?.finding {
            Finding::SowingReview(review) => Some(review),
            _ => None,
        }
    }

    fn human_is_next(&self) -> bool {
        self.game.awaits_human(self.position())
    }

    fn spots(&self) -> Vec<(Hole, Spot)> {
        spots(self.game.board(), self.position().to_move().unwrap_or(Player::One))
    }

    /// A person picks a hole, perhaps before the last animation has ended.
    fn pick(&mut self, hole: Result<Hole, IllegalSowing>, shared: &mut Shared) {
        if self.position().outcome().is_some() {
            if self.animation.frame().is_none() {
                shared.refuse(GAME_OVER);
            }
        } else if self.human_is_next() {
            self.animation.finish();
            match hole.and_then(|hole| self.sow(hole, false, shared.settings.speed)) {
                Ok(()) => self.aids = Aids::default(),
                Err(why) => shared.refuse(why),
            }
        }
    }

    /// Makes the computer's moves, as soon as each is known and the last has been shown.
    fn play_computer(&mut self, shared: &Shared) {
        while self.animation.frame().is_none() && !self.human_is_next() {
            let hole = match self.answer(shared) {
                Some(Answer { finding: Finding::Reply(hole), .. }) => *hole,
                // Classic needs no search.
                _ if self.game.opponent == Opponent::Classic => self.position().classic_choice(),
                _ => None,
            };
            let speed = if self.hurry { Speed::Off } else { shared.settings.speed };
            if hole.is_none_or(|hole| self.sow(hole, true, speed).is_err()) {
                break;
            }
        }
    }

    /// Makes the best line's next move, for either side, once the search for it is done.
    fn play_line(&mut self, shared: &mut Shared) {
        if self.aids.line_repeats(&self.game.history) {
            self.aids.stop_line();
            shared.inform("The best line repeats this position, so it would never end.");
        } else if let Some(Answer { finding: Finding::Sowings(advice), done: true, .. }) =
            self.answer(shared)
            && advice.hole().is_some_and(|hole| self.sow(hole, true, shared.settings.speed).is_ok())
        {
            let is_proved = advice.best.is_some_and(|(_, it)| it.is_complete(self.game.board()));
            self.aids.line_is_proved = Some(is_proved);
            self.aids.rest();
        }
    }

    fn sow(&mut self, hole: Hole, point_first: bool, speed: Speed) -> Result<(), IllegalSowing> {
        let before = *self.position();
        self.game.history.play(hole)?;
        self.animation = Animation::sowing(&before, hole, point_first, speed);
        self.cursor = if point_first { self.cursor } else { Some(hole) };
        self.rest_cursor();
        Ok(())
    }

    /// Leaves the cursor on a hole that can be sown.
    fn rest_cursor(&mut self) {
        if self.human_is_next() {
            let is_legal = |hole| self.position().marbles(hole) > 0;
            let nearest =
                self.cursor.and_then(|hole| cursor::nearest(&self.spots(), hole, is_legal));
            let first = self.position().legal_holes().next();
            self.cursor = nearest.or(first);
        }
    }

    fn undo_point(&self) -> Option<usize> {
        let history = &self.game.history;
        self.aids
            .undo_point(history)
            .or(history.undo_point(|position| self.game.awaits_human(position)))
    }

    fn redo_point(&self) -> Option<usize> {
        self.game.history.redo_point(|position| self.game.awaits_human(position))
    }

    fn go_to(&mut self, point: usize) {
        self.game.history.go_to(point);
        self.game.marks.helped = true;
        self.aids = Aids::default();
        self.animation.finish();
        self.cursor = self.game.history.undone().first().copied().or(self.cursor);
        self.rest_cursor();
    }
}

impl Screen for MancalaScreen {
    fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Model> {
        match action {
            Action::Move(direction) if self.human_is_next() => {
                self.animation.finish();
                self.cursor = cursor::step(&self.spots(), self.cursor?, direction).or(self.cursor);
            }
            Action::Choose if self.is_waiting() => self.pick(Ok(self.cursor?), shared),
            Action::Choose => {
                self.animation.finish();
                self.hurry = true;
            }
            Action::Undo => match self.undo_point() {
                Some(point) => self.go_to(point),
                None => shared.refuse("there is no move of yours to undo"),
            },
            Action::Redo => match self.redo_point() {
                Some(point) => self.go_to(point),
                None => shared.refuse("there is nothing to redo"),
            },
            Action::Hint if self.human_is_next() => {
                self.animation.finish();
                self.aids.ask_hint();
            }
            Action::BestLine if self.human_is_next() => self.aids.start_line(&self.game.history),
            Action::Coach => shared.toggle_coach(),
            Action::Retry => {
                let Some(slip) = self.review(shared).and_then(Review::turning_point) else {
                    shared.refuse(NO_SLIP);
                    return None;
                };
                self.go_to(slip.index);
                shared.inform(format!(
                    "Back before move {}, where {} was sown.",
                    slip.index + 1,
                    slip.played
                ));
            }
            Action::New => {
                let history = History::new(*self.game.history.start());
                let game = MancalaGame::new(history, self.game.opponent, shared.fresh_seed());
                return Some(shared.begin(Game::Mancala(game)));
            }
            _ => {}
        }
        None
    }

    fn number(&mut self, number: u8, shared: &mut Shared) -> Option<Model> {
        self.pick(self.game.board().hole(number.into()), shared);
        None
    }

    fn click(&mut self, target: Target, shared: &mut Shared) -> Option<Model> {
        let Target::Stop(stop) = target else { return None };
        if !self.human_is_next() {
            return self.act(Action::Choose, shared);
        }
        let (board, player) = (self.game.board(), self.position().to_move()?);
        match board.hole_at(stop) {
            Some(hole) if board.stop(player, hole) == stop => self.pick(Ok(hole), shared),
            Some(_) => shared.refuse("that hole is in your opponent's row"),
            None => shared.refuse("an end zone cannot be sown"),
        }
        None
    }

    fn highest_label(&self) -> u8 {
        self.game.board().holes().map(Hole::label).max().unwrap_or(0)
    }

    fn offers(&self, shared: &Shared) -> Vec<Offer> {
        if self.aids.plays_line() {
            return Aids::LINE_OFFERS.into();
        }
        let is_still = self.animation.frame().is_none();
        let has_slip = self.review(shared).and_then(Review::turning_point).is_some();
        let offers = [
            (self.is_waiting(), (ARROWS, "move")),
            (self.is_waiting(), (Action::Choose, "sow")),
            (!is_still, (Action::Choose, "skip")),
            (is_still && has_slip, (Action::Retry, "try again")),
            (self.undo_point().is_some(), (Action::Undo, "undo")),
            (self.redo_point().is_some(), (Action::Redo, "redo")),
            (true, (Action::New, "new")),
        ];
        let aids = Aids::OFFERS.map(|offer| (self.is_waiting(), offer));
        offers.into_iter().chain(aids).filter_map(|(works, offer)| works.then_some(offer)).collect()
    }

    fn question(&self, shared: &Shared) -> Option<Question> {
        let (position, opponent, seed) = (*self.position(), self.game.opponent, self.game.seed);
        if position.outcome().is_some() {
            Some(Question::SowingReview(self.game.clone()))
        } else if self.human_is_next() || self.aids.plays_line() {
            let scope = self.aids.scope(shared.settings.coach)?;
            let against_classic = opponent == Opponent::Classic && !self.aids.plays_line();
            Some(Question::Sowings { position, scope, against_classic })
        } else {
            let reply = Question::Reply {
                position,
                opponent,
                seed,
                turn: self.game.history.played().len(),
            };
            (opponent != Opponent::Classic).then_some(reply)
        }
    }

    fn interrupt(&mut self) -> bool {
        self.aids.stop_line()
    }

    fn pause(&self) -> Option<Duration> {
        self.aids.pause(&self.animation)
    }

    fn tick(&mut self) {
        self.aids.tick(&mut self.animation);
    }

    fn proceed(&mut self, shared: &mut Shared) {
        if self.aids.line_is_ready() && self.animation.frame().is_none() {
            self.play_line(shared);
        }
        if !self.aids.plays_line() {
            self.play_computer(shared);
        }
        let is_over = self.position().outcome().is_some();
        if is_over {
            self.aids.stop_line();
        }
        self.hurry &= !is_over && !self.human_is_next();
        if let Some(hole) = self.advice(shared).and_then(Advice::hole)
            && self.aids.show_hint(hole.label())
        {
            self.cursor = Some(hole);
        }
    }
}
