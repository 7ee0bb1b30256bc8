//! A game as it lies before the player: with a cursor, and its last move perhaps still under way.
//! Every screen that shows a game has one.

use std::time::Duration;

use super::Playable;
use super::animation::Animation;
use super::playable::Pick;
use crate::app::{Action, Direction, Input, Offer, Request, Setup, Target, cursor, keys};
use crate::coach::Rating;
use crate::formats::play_on;
use crate::game::{Command, Event, Game, Label, Move, Mover, Refusal, Rules, SeatMove};
use crate::store::Speed;
use crate::text::{Note, Tone, friend, notice};
use crate::view::View;

const FLOURISH_FRAMES: u8 = 22;
const FLOURISH_FRAME_TIME: Duration = Duration::from_millis(60);

#[derive(Debug)]
pub struct Table<R: Playable> {
    pub game: Game<R>,
    pub cursor: Cursor,
    pub animation: Animation<R::Frame>,
    /// How much is still to come of the flourish that celebrates a win.
    flourish_frames_left: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub at: Label,
    /// The hole whose piece has been picked up.
    pub in_hand: Option<Label>,
}

/// What a screen points out on its board.
pub struct Marking<R: Rules> {
    /// Whether the cursor and the legal holes are shown.
    pub is_open: bool,
    /// Where two of these meet in one hole, the first is shown.
    pub signs: Vec<(R::Move, Sign)>,
    /// The hole that punishes a move, the pegs that it strands, or the pegs that a task is about.
    pub warnings: Vec<Target>,
    /// The holes that the reason for a hint is about.
    pub subjects: Vec<Target>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Hint,
    Mistake,
    Rated(Rating),
}

/// What a number, a line or a click came to. There is no move if it only picked a piece up.
pub(super) struct Entered<R: Rules> {
    pub moves: Vec<SeatMove<R>>,
    /// How a line was read, if not in the usual way.
    remark: Option<String>,
}

impl<R: Playable> Table<R> {
    pub fn new(game: Game<R>) -> Self {
        let cursor = Cursor {
            at: R::first_cursor(game.start()),
            in_hand: None,
        };
        let mut table = Self {
            game,
            cursor,
            animation: Animation::still(),
            flourish_frames_left: 0,
        };
        table.place_cursor();
        table
    }

    /// Whether it is still, and a person is to move.
    pub fn is_waiting(&self) -> bool {
        self.game.awaits_person() && !self.animation.is_running()
    }

    /// How far along a win's flourish is, from 0 to 1. It begins once the last move has been shown.
    pub fn flourish(&self) -> Option<f32> {
        if self.flourish_frames_left == 0 || self.animation.is_running() {
            return None;
        }
        Some(1.0 - f32::from(self.flourish_frames_left) / f32::from(FLOURISH_FRAMES))
    }

    /// Changes the game, and starts to show the change.
    pub(super) fn command(
        &mut self,
        command: Command<R>,
        speed: Speed,
    ) -> Result<Vec<Request>, Refusal<R>> {
        let was_persons_turn = self.game.awaits_person();
        let events = self.game.apply(command)?;
        self.animation.finish();
        let is_celebrated = speed != Speed::Off && self.game.is_won();
        self.flourish_frames_left = if is_celebrated { FLOURISH_FRAMES } else { 0 };
        if was_persons_turn && let Command::Play(step) | Command::Show(step) = command {
            self.cursor.at = step.last_hole();
        }
        self.place_cursor();
        let mut requests = Vec::new();
        for event in &events {
            if let Some(request) = self.show(event, speed) {
                requests.push(request);
            }
        }
        Ok(requests)
    }

    /// Starts the event's animation if it has one, and returns what the app must do about it.
    fn show(&mut self, event: &Event<R>, speed: Speed) -> Option<Request> {
        match event {
            Event::Moved { played, by } => {
                let mut frames = R::frames(played).into_iter();
                if *by == Mover::Person {
                    // The first frame points the move out, and the player knows what they picked.
                    frames.next();
                }
                self.animation = Animation::new(frames, speed);
                Some(Request::Announce(R::story(&self.game, played)))
            }
            Event::Undone(moves) => Some(Request::Announce(notice::undone(*moves))),
            Event::Redone(moves) => Some(Request::Announce(notice::redone(*moves))),
            Event::Resigned(player) => {
                Some(Request::Announce(friend::resigned(self.game.name(*player))))
            }
            Event::Counted => Some(Request::Count(self.game.clone().into())),
            Event::Advised | Event::HandedOver | Event::Conceded => None,
        }
    }

    /// Puts the cursor on the move that was taken back, or else on the nearest that can be made.
    fn place_cursor(&mut self) {
        let history = self.game.history();
        self.cursor.in_hand = None;
        if let Some(undone) = history.undone().first() {
            self.cursor.at = undone.first_hole();
        }
        if self.game.awaits_person() {
            let playable: Vec<Label> = history
                .legal_moves()
                .into_iter()
                .map(Move::first_hole)
                .collect();
            let holes = R::holes_to_point_at(history.now(), None, View::default());
            self.cursor.at = cursor::nearest(&holes, self.cursor.at, &playable);
        }
    }

    pub(super) fn steer(&mut self, direction: Direction, setup: &Setup) {
        self.animation.finish();
        let view = setup.view(&self.game.picture());
        let holes = R::holes_to_point_at(self.game.now(), self.cursor.in_hand, view);
        self.cursor.at = cursor::step(&holes, self.cursor.at, direction);
    }

    /// Puts down the piece in hand, if there is one.
    pub(super) fn put_back(&mut self) {
        if let Some(hole) = self.cursor.in_hand.take() {
            self.cursor.at = hole;
        }
    }

    /// Ends the animation and the flourish at once.
    pub(super) fn skip(&mut self) {
        self.flourish_frames_left = 0;
        self.animation.finish();
    }

    /// Reads the player's input as moves, or says why it is none. It does not make them.
    pub(super) fn enter(&mut self, input: &Input) -> Result<Entered<R>, Note> {
        match input {
            Input::Number(label) => self.pick(*label),
            Input::Line(line) => self.read(line),
            Input::Click(target) => self.click(*target),
            Input::Action(_) => self.pick(self.cursor.at),
        }
    }

    /// A pick may come before the last animation has ended. On the computer's turn it is dropped.
    fn pick(&mut self, label: Label) -> Result<Entered<R>, Note> {
        if self.game.is_over() && !self.animation.is_running() {
            return Err(notice::refused(notice::GAME_OVER));
        }
        let mut entered = Entered::nothing();
        if !self.game.awaits_person() {
            return Ok(entered);
        }
        self.animation.finish();
        let history = self.game.history();
        match R::pick(history.state(), self.cursor.in_hand, label).map_err(notice::refused)? {
            Pick::Move(step) => entered.moves.push(SeatMove::next_in(history, step)),
            Pick::Lift(step) => {
                self.cursor.in_hand = Some(step.first_hole());
                self.cursor.at = step.last_hole();
            }
            Pick::PutBack => self.put_back(),
        }
        Ok(entered)
    }

    fn read(&mut self, line: &str) -> Result<Entered<R>, Note> {
        if let Some(label) = R::typed_hole(self.game.now(), line) {
            return self.pick(label);
        }
        if self.game.is_over() {
            return Err(notice::refused(notice::GAME_OVER));
        }
        let reading =
            play_on(self.game.history(), line).map_err(|bad| notice::bad_move(&bad, line))?;
        let mut moves = Vec::new();
        for ply in reading.history.plies().skip(self.game.moves_played()) {
            if !self.game.is_at_keyboard(ply.player) {
                return Err(notice::refused(notice::ONE_MOVE));
            }
            moves.push(ply.into());
        }
        Ok(Entered {
            moves,
            remark: reading.remark,
        })
    }

    fn click(&mut self, target: Target) -> Result<Entered<R>, Note> {
        let Some(label) = R::clicked(self.game.now(), target).map_err(notice::refused)? else {
            return Ok(Entered::nothing());
        };
        // A click on another piece that can move is a change of mind, not a try at landing there.
        let can_move = R::pick(self.game.history().state(), None, label).is_ok();
        if can_move && self.cursor.in_hand != Some(label) {
            self.put_back();
        }
        self.pick(label)
    }

    /// How long until the next `tick` is due, if anything is moving.
    pub(super) fn pause(&self) -> Option<Duration> {
        match self.animation.pause() {
            None if self.flourish_frames_left > 0 => Some(FLOURISH_FRAME_TIME),
            pause => pause,
        }
    }

    pub(super) fn tick(&mut self) {
        if self.animation.is_running() {
            self.animation.advance();
        } else {
            self.flourish_frames_left = self.flourish_frames_left.saturating_sub(1);
        }
    }

    /// What is being said about the move that is under way, if anything is.
    pub(super) fn commentary(&self) -> Option<Note> {
        R::commentary(&self.game, self.animation.frame()?)
    }

    /// The keys that make a move, or skip the showing of one.
    pub(super) fn offers(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        if self.animation.is_running() {
            offers.push((Action::Choose, "skip"));
        } else if self.game.awaits_person() {
            offers.push((keys::ARROWS, "move"));
            offers.push((Action::Choose, R::pick_word(self.cursor)));
        }
        if self.cursor.in_hand.is_some() {
            offers.push((Action::Back, "put back"));
        }
        offers
    }
}

impl<R: Rules> Default for Marking<R> {
    fn default() -> Self {
        Self {
            is_open: false,
            signs: Vec::new(),
            warnings: Vec::new(),
            subjects: Vec::new(),
        }
    }
}

impl<R: Rules> Entered<R> {
    fn nothing() -> Self {
        Self {
            moves: Vec::new(),
            remark: None,
        }
    }

    /// Asks for the moves to be sent.
    pub fn into_requests(self) -> Vec<Request> {
        let mut requests = Vec::new();
        for seat_move in self.moves {
            requests.push(Request::Move(R::into_any_move(seat_move)));
        }
        if let Some(remark) = self.remark {
            requests.push(Request::Say(Tone::Plain.say(remark)));
        }
        requests
    }
}
