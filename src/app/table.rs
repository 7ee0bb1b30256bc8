//! A game as it lies before the player: with a cursor, and its last move perhaps still under way.
//! Every screen that shows a game has one.

use std::time::Duration;

use super::animation::Animation;
use super::cursor::Cursor;
use super::screen::{refuse, say};
use super::{Direction, Offer, Request, Target, keys};
use crate::app::{Action, Frame};
use crate::coach::Rating;
use crate::formats::lists;
use crate::game::{Command, Event, Game, Label, Move, Pick, Position, Refusal, Variant};
use crate::store::Speed;
use crate::text::{Note, Tone, notice, prompt, story};

const FLOURISH_FRAMES: u8 = 22;
const FLOURISH_FRAME: Duration = Duration::from_millis(60);

#[derive(Debug)]
pub struct Table {
    pub game: Game,
    pub cursor: Cursor,
    pub animation: Animation,
    /// The frames of a win's flourish that are still to come.
    flourish: u8,
}

/// What a screen points out on its board.
#[derive(Default)]
pub struct Marking {
    /// Whether the cursor and the legal holes are shown.
    pub is_open: bool,
    /// Where two meet in one hole, the first is shown.
    pub signs: Vec<(Move, Sign)>,
    /// The hole that punishes a move, or the pegs that it strands.
    pub warnings: Vec<Target>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Hint,
    Mistake,
    Rated(Rating),
}

impl Table {
    pub fn new(game: Game) -> Self {
        let cursor = Cursor::new(game.history.start());
        let mut table = Self {
            game,
            cursor,
            animation: Animation::default(),
            flourish: 0,
        };
        table.place_cursor(None);
        table
    }

    pub fn awaits_person(&self) -> bool {
        self.game.awaits_person(self.game.now())
    }

    /// Whether it is still, and a person is to move.
    pub fn is_waiting(&self) -> bool {
        self.awaits_person() && !self.animation.is_running()
    }

    /// How far along a win's flourish is, from 0 to 1.
    pub fn flourish(&self) -> Option<f32> {
        let is_on = self.flourish > 0 && !self.animation.is_running();
        is_on.then(|| 1.0 - f32::from(self.flourish) / f32::from(FLOURISH_FRAMES))
    }

    /// Every change to the game goes through here. A move that nobody picked is pointed out first.
    pub(super) fn command(&mut self, command: Command, speed: Speed) -> Vec<Request> {
        let by_person = self.awaits_person();
        let events = self.game.apply(command);
        if !matches!(events[0], Event::Refused(_)) {
            let is_picked = by_person && matches!(command, Command::Play(_));
            self.animation = Animation::of(events[0], !is_picked, speed);
            self.flourish = if speed != Speed::Off && self.game.is_won() {
                FLOURISH_FRAMES
            } else {
                0
            };
            self.place_cursor(match command {
                Command::Play(step) | Command::Show(step) if by_person => Some(step),
                _ => None,
            });
        }
        events.into_iter().map(Request::Report).collect()
    }

    /// On the move that was taken back, or else near where the person's last one ended.
    fn place_cursor(&mut self, last: Option<Move>) {
        let undone = self.game.history.undone().first().map(|step| step.origin());
        self.cursor.in_hand = None;
        self.cursor.at = undone.or(last.map(Move::finish)).unwrap_or(self.cursor.at);
        if self.awaits_person() {
            self.cursor.rest(self.game.now());
        }
    }

    pub(super) fn steer(&mut self, direction: Direction) {
        self.animation.finish();
        self.cursor.step(self.game.now(), direction);
    }

    pub(super) fn skip(&mut self) {
        self.flourish = 0;
        self.animation.finish();
    }

    /// It may come before the last animation has ended. On the computer's turn it is dropped.
    pub(super) fn pick(&mut self, label: Label, speed: Speed) -> Vec<Request> {
        if !self.awaits_person() && (self.animation.is_running() || !self.game.is_over()) {
            return Vec::new();
        }
        self.animation.finish();
        match self.game.now().pick(self.cursor.in_hand, label) {
            Ok(Pick::Move(step)) => return self.command(Command::Play(step), speed),
            Ok(Pick::Lift(jump)) => {
                self.cursor = Cursor {
                    at: jump.to().into(),
                    in_hand: Some(jump.from()),
                }
            }
            Ok(Pick::PutBack) => self.cursor.put_back(),
            Err(refusal) => return refuse(refusal),
        }
        Vec::new()
    }

    pub(super) fn read(&mut self, line: &str, speed: Speed) -> Vec<Request> {
        if let Variant::Pegs(board) = self.game.variant()
            && let Ok(&[hole]) = lists::holes(board, line).as_deref()
        {
            return self.pick(hole.into(), speed);
        }
        let played = self.game.history.played().len();
        let (typed, note): (Vec<_>, _) = match lists::play_on(&self.game.history, line) {
            _ if self.game.is_over() => return refuse(Refusal::GameOver),
            Err(bad) => return say(notice::bad_move(&bad, line)),
            Ok(reading) => (
                reading.history.plies().skip(played).collect(),
                reading.remark,
            ),
        };
        if !typed.iter().all(|ply| self.game.awaits_person(&ply.before)) {
            return refuse(notice::ONE_MOVE);
        }
        let moves = typed
            .iter()
            .flat_map(|ply| self.command(Command::Play(ply.played), speed));
        moves
            .chain(note.map(|note| Request::Say(Tone::Plain.say(note))))
            .collect()
    }

    pub(super) fn click(&mut self, target: Target, speed: Speed) -> Vec<Request> {
        match (target, *self.game.now()) {
            (Target::Waypoint(waypoint), Position::Mancala(position)) => {
                match position.board().hole_at(waypoint) {
                    Some(hole) if position.waypoint(hole) == Some(waypoint) => {
                        self.pick(hole.into(), speed)
                    }
                    Some(_) => refuse(notice::OTHER_ROW),
                    None => refuse(notice::END_ZONE),
                }
            }
            (Target::Label(label), position) => {
                // A click on another peg that can jump is a change of mind, not a try at landing there.
                let is_held = self.cursor.in_hand.map(Label::from) == Some(label);
                if !is_held && position.pick(None, label).is_ok() {
                    self.cursor.put_back();
                }
                self.pick(label, speed)
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn pause(&self) -> Option<Duration> {
        self.animation
            .pause()
            .or((self.flourish > 0).then_some(FLOURISH_FRAME))
    }

    pub(super) fn tick(&mut self) {
        if !self.animation.is_running() {
            self.flourish = self.flourish.saturating_sub(1);
        }
        self.animation.advance();
    }

    /// The sowing that is under way, or else the latest turn.
    pub(super) fn happened(&self) -> Option<Note> {
        match self.animation.frame() {
            Some(Frame::Sowing(frame)) => Some(story::commentary(
                &self.game,
                &frame.sowing,
                frame.step,
                frame.in_hand,
            )),
            _ => story::turn(&self.game),
        }
    }

    /// For a person who is to move.
    pub(super) fn prompt(&self) -> Vec<Note> {
        match (self.game.now(), self.cursor.in_hand) {
            (Position::Pegs(position), Some(peg)) => vec![prompt::landing(position, peg)],
            _ => [prompt::turn(&self.game)]
                .into_iter()
                .chain(prompt::preview(&self.game, self.cursor.at))
                .collect(),
        }
    }

    /// The keys that make a move, or skip the showing of one.
    pub(super) fn offers(&self) -> Vec<Offer> {
        let moving = (keys::ARROWS, "move");
        let mut offers = match (self.game.now(), self.cursor.in_hand) {
            _ if self.animation.is_running() => vec![(Action::Choose, "skip")],
            _ if !self.awaits_person() => Vec::new(),
            (Position::Mancala(_), _) => vec![moving, (Action::Choose, "sow")],
            (_, None) => vec![moving, (Action::Choose, "lift")],
            (_, Some(_)) => vec![moving, (Action::Choose, "land")],
        };
        offers.extend(self.cursor.in_hand.map(|_| (Action::Back, "put back")));
        offers
    }
}
