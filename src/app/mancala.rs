//! Playing Mancala, on either board.

use std::time::Duration;

use super::animation::{Animation, SowingFrame};
use super::cursor::{self, Spot};
use super::keys::ARROWS;
use super::{Action, Model, Offer, Screen, Shared, Target};
use crate::game::{Game, MancalaGame};
use crate::history::History;
use crate::mancala::{Board, Hole, IllegalSowing, Player, Position};
use crate::store::Speed;

#[derive(Debug)]
pub struct MancalaScreen {
    pub game: MancalaGame,
    pub cursor: Option<Hole>,
    pub animation: Animation<SowingFrame>,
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
        Self { game, cursor, animation: Animation::default(), hurry: false }
    }

    pub fn position(&self) -> &Position {
        self.game.history.now()
    }

    /// Whether the screen is still, and waiting for a person to pick a hole.
    pub fn is_waiting(&self) -> bool {
        self.human_is_next() && self.animation.frame().is_none()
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
                shared.refuse("the game is over: press n for a new one");
            }
        } else if self.human_is_next() {
            self.animation.finish();
            if let Err(why) = hole.and_then(|hole| self.sow(hole, false, shared.settings.speed)) {
                shared.refuse(why);
            }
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
        self.game.history.undo_point(|position| self.game.awaits_human(position))
    }

    fn redo_point(&self) -> Option<usize> {
        self.game.history.redo_point(|position| self.game.awaits_human(position))
    }

    fn go_to(&mut self, point: Option<usize>, refusal: &str, shared: &mut Shared) {
        let Some(point) = point else { return shared.refuse(refusal) };
        self.game.history.go_to(point);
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
            Action::Undo => {
                self.go_to(self.undo_point(), "there is no move of yours to undo", shared)
            }
            Action::Redo => self.go_to(self.redo_point(), "there is nothing to redo", shared),
            Action::New => {
                let history = History::new(*self.game.history.start());
                return Some(
                    shared.begin(Game::Mancala(MancalaGame {
                        history,
                        opponent: self.game.opponent,
                    })),
                );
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

    fn offers(&self) -> Vec<Offer> {
        let offers = [
            (self.is_waiting(), (ARROWS, "move")),
            (self.is_waiting(), (Action::Choose, "sow")),
            (self.animation.frame().is_some(), (Action::Choose, "skip")),
            (self.undo_point().is_some(), (Action::Undo, "undo")),
            (self.redo_point().is_some(), (Action::Redo, "redo")),
            (true, (Action::New, "new")),
        ];
        offers.into_iter().filter_map(|(works, offer)| works.then_some(offer)).collect()
    }

    fn pause(&self) -> Option<Duration> {
        self.animation.pause()
    }

    fn tick(&mut self) {
        self.animation.advance();
    }

    fn proceed(&mut self, shared: &mut Shared) {
        while self.animation.frame().is_none() && !self.human_is_next() {
            let Some(hole) = self.position().classic_choice() else { break };
            let speed = if self.hurry { Speed::Off } else { shared.settings.speed };
            if self.sow(hole, true, speed).is_err() {
                break;
            }
        }
        self.hurry &= !self.human_is_next() && self.position().outcome().is_none();
    }
}
