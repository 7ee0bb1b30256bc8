//! Playing either game: a `Game`, a cursor and an animation.

mod best_line;
mod status;

use std::time::Duration;

use best_line::BestLine;

use super::animation::Animation;
use super::cursor::Cursor;
use super::screen::{open, refuse, say};
use super::{Action, Context, Destination, Offer, Request, Screen, Setup, Status, Target};
use crate::coach::{Answer, Basis, Question, Scope, Slip};
use crate::game::{Command, Event, Game, Label, Move, Pick, Position, Refusal, Variant, notation};
use crate::mancala::{Opponent, Player, Stop, Value};
use crate::store::Speed;
use crate::text::{Tone, notice};

#[derive(Debug)]
pub struct Play {
    pub game: Game,
    pub cursor: Cursor,
    pub animation: Animation,
    hint: Hint,
    line: BestLine,
    /// An animation was skipped, so the rest of the computer's turn is too.
    hurry: bool,
    /// The frames of a win's flourish that are still to come.
    flourish: u8,
}

const FLOURISH_FRAMES: u8 = 22;
const FLOURISH_FRAME: Duration = Duration::from_millis(60);

#[derive(Debug, PartialEq)]
enum Hint {
    Off,
    Wanted,
    /// The cursor has gone to it, and is free again unless a proof changes it.
    Shown(Move),
}

impl Play {
    pub fn new(game: Game) -> Self {
        let (cursor, animation) = (Cursor::new(game.history.start()), Animation::default());
        let mut play = Self {
            game,
            cursor,
            animation,
            hint: Hint::Off,
            line: BestLine::default(),
            hurry: false,
            flourish: 0,
        };
        play.rest_cursor();
        play
    }

    /// Whether the screen is still, and waiting for a person to move.
    pub fn is_waiting(&self) -> bool {
        self.awaits_person() && !self.animation.is_running() && !self.line.is_playing()
    }

    /// The move that the hint points at.
    pub fn hinted(&self, context: Context) -> Option<Move> {
        context.answer.filter(|_| self.hint != Hint::Off)?.chosen()
    }

    /// Of the best line's latest move, until a person moves.
    pub fn line_basis(&self) -> Option<Basis> {
        self.line.basis
    }

    /// How far along a win's flourish is, from 0 to 1.
    pub fn flourish(&self) -> Option<f32> {
        let is_on = self.flourish > 0 && !self.animation.is_running();
        is_on.then(|| 1.0 - f32::from(self.flourish) / f32::from(FLOURISH_FRAMES))
    }

    fn awaits_person(&self) -> bool {
        self.game.awaits_person(self.game.now())
    }

    /// Whether a person did not win.
    fn needs_review(&self) -> bool {
        let has_won = self.game.now().result(Player::One) == Some(Value::Win);
        !has_won || self.game.opponent == Some(Opponent::Human)
    }

    fn rest_cursor(&mut self) {
        if self.awaits_person() {
            self.cursor.rest(self.game.now());
        }
    }

    /// Every change to the game goes through here. A move that nobody picked is pointed out first.
    fn command(&mut self, command: Command, is_picked: bool, speed: Speed) -> Vec<Request> {
        let events = self.game.apply(command);
        if !matches!(events[0], Event::Refused(_)) {
            self.animation = Animation::of(events[0], !is_picked, speed);
            self.flourish =
                if speed != Speed::Off && self.game.is_won() { FLOURISH_FRAMES } else { 0 };
            self.cursor.in_hand = None;
            self.hint = Hint::Off;
            self.cursor.at = match (command, self.game.history.undone().first()) {
                (_, Some(undone)) => undone.origin(),
                (Command::Play(step), _) if is_picked || self.line.is_playing() => step.finish(),
                _ => self.cursor.at,
            };
            self.rest_cursor();
            if is_picked {
                self.line = BestLine::default();
            }
        }
        events.into_iter().map(Request::Report).collect()
    }

    fn by_person(&mut self, command: Command, context: Context) -> Vec<Request> {
        self.command(command, true, context.setup.speed())
    }

    fn undo(&mut self, context: Context) -> Vec<Request> {
        match self.line.start(&self.game.history) {
            Some(start) => self.by_person(Command::GoTo(start), context),
            // Before the first jump, the last decision was the empty hole.
            None if self.game.opponent.is_none() && self.game.undo_point().is_none() => {
                open(Destination::Again)
            }
            None => self.by_person(Command::Undo, context),
        }
    }

    fn turning_point(context: Context) -> Option<Slip> {
        context.answer?.review?.turning_point()
    }

    fn click_stop(&mut self, stop: Stop, context: Context) -> Vec<Request> {
        let Position::Mancala(position) = *self.game.now() else { return Vec::new() };
        match position.board().hole_at(stop) {
            _ if !self.awaits_person() => self.act(Action::Choose, context),
            Some(hole) if position.stop(hole) == Some(stop) => self.pick(hole.into(), context),
            Some(_) => refuse(notice::OTHER_ROW),
            None => refuse(notice::END_ZONE),
        }
    }

    fn play_computer(&mut self, context: Context) -> Vec<Request> {
        let choice = match self.game.opponent {
            // Classic needs no search.
            Some(Opponent::Classic) => self.game.now().classic_choice(),
            _ => context.answer.and_then(Answer::chosen),
        };
        let speed = if self.hurry { Speed::Off } else { context.setup.speed() };
        choice.map(|step| self.command(Command::Play(step), false, speed)).unwrap_or_default()
    }

    /// Makes the best line's next move, for either side, once the search for it is done.
    fn play_line(&mut self, context: Context) -> Vec<Request> {
        if self.line.repeats(&self.game.history) {
            self.line.stop();
            return say(notice::line_repeats());
        }
        let Some(answer) = context.answer.filter(|answer| answer.done) else { return Vec::new() };
        let Some((step, basis)) = answer.choice else {
            self.line.stop();
            return say(notice::no_line());
        };
        self.line.rest_after(basis);
        self.command(Command::Play(step), false, context.setup.speed())
    }
}

impl Screen for Play {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Move(direction) if self.awaits_person() => {
                self.animation.finish();
                self.cursor.step(self.game.now(), direction);
            }
            Action::Choose if self.is_waiting() => return self.pick(self.cursor.at, context),
            Action::Choose => {
                self.flourish = 0;
                self.animation.finish();
                self.hurry = true;
            }
            Action::Back | Action::Erase => self.cursor.put_back(),
            Action::Undo => return self.undo(context),
            Action::Redo => return self.by_person(Command::Redo, context),
            Action::New => return open(Destination::Again),
            Action::Edit => return open(Destination::Editor),
            Action::Hint | Action::BestLine if self.game.is_over() => {
                return refuse(Refusal::GameOver);
            }
            Action::Hint | Action::BestLine if !self.awaits_person() => {
                return refuse(notice::NOT_YOUR_TURN);
            }
            Action::Hint => {
                self.animation.finish();
                self.cursor.put_back();
                self.hint = Hint::Wanted;
            }
            Action::BestLine => {
                self.cursor.put_back();
                (self.hint, self.line) = (Hint::Off, BestLine::begin(&self.game.history));
            }
            Action::Retry => {
                let Some(slip) = Self::turning_point(context) else {
                    return refuse(notice::NO_SLIP);
                };
                self.by_person(Command::GoTo(slip.index), context);
                return say(notice::retrying(slip));
            }
            _ => {}
        }
        Vec::new()
    }

    /// It may come before the last animation has ended. On the computer's turn it is dropped.
    fn pick(&mut self, label: Label, context: Context) -> Vec<Request> {
        if !self.awaits_person() && (self.animation.is_running() || !self.game.is_over()) {
            return Vec::new();
        }
        self.animation.finish();
        match self.game.now().pick(self.cursor.in_hand, label) {
            Ok(Pick::Move(step)) => return self.by_person(Command::Play(step), context),
            Ok(Pick::Lift(jump)) => {
                self.cursor = Cursor { at: jump.to().into(), in_hand: Some(jump.from()) }
            }
            Ok(Pick::PutBack) => self.cursor.put_back(),
            Err(refusal) => return refuse(refusal),
        }
        Vec::new()
    }

    fn read(&mut self, line: &str, context: Context) -> Vec<Request> {
        if let Variant::Pegs(board) = self.game.variant()
            && let Ok(&[hole]) = notation::holes(board, line).as_deref()
        {
            return self.pick(hole.into(), context);
        }
        let played = self.game.history.played().len();
        let (typed, note): (Vec<_>, _) = match notation::moves(&self.game.history, line) {
            _ if self.game.is_over() => return refuse(Refusal::GameOver),
            Err(bad) => return say(notice::bad_move(&bad)),
            Ok(reading) => (reading.history.plies().skip(played).collect(), reading.note),
        };
        if !typed.iter().all(|ply| self.game.awaits_person(&ply.before)) {
            return refuse(notice::ONE_MOVE);
        }
        let moves = typed.iter().flat_map(|ply| self.by_person(Command::Play(ply.played), context));
        moves.chain(note.map(|note| Request::Say(Tone::Plain.say(note)))).collect()
    }

    fn click(&mut self, target: Target, context: Context) -> Vec<Request> {
        match target {
            Target::Stop(stop) => self.click_stop(stop, context),
            Target::Label(label) => {
                // A click on another peg that can jump is a change of mind, not a try at landing there.
                let is_held = self.cursor.in_hand.map(Label::from) == Some(label);
                if !is_held && self.game.now().pick(None, label).is_ok() {
                    self.cursor.put_back();
                }
                self.pick(label, context)
            }
            Target::Action(_) => Vec::new(),
        }
    }

    fn highest_label(&self) -> u8 {
        self.game.variant().highest_label()
    }

    fn offers(&self, context: Context) -> Vec<Offer> {
        status::offers(self, context)
    }

    fn status(&self, context: Context) -> Status {
        status::status(self, context)
    }

    fn question(&self, setup: &Setup) -> Option<Question> {
        let game = &self.game;
        // The game is about to be counted, and that must not make this a new question.
        let counted = || Game { counted: true, ..game.clone() };
        let scope = match game.history.mancala() {
            _ if game.is_over() => {
                return self.needs_review().then(|| Question::Review(counted()));
            }
            _ if self.line.is_playing() => Scope::Line,
            Some(now) if !self.awaits_person() => {
                let opponent = game.opponent.filter(|&it| it != Opponent::Classic)?;
                let (seed, turn) = (game.seed, game.history.played().len());
                return Some(Question::Reply { game: now.clone(), opponent, seed, turn });
            }
            _ if setup.settings.coach => Scope::Each,
            _ if self.hint != Hint::Off => Scope::Best,
            _ => return None,
        };
        let against_classic = game.opponent == Some(Opponent::Classic) && scope != Scope::Line;
        Some(Question::Advice { history: game.history.clone(), scope, against_classic })
    }

    fn interrupt(&mut self) -> bool {
        self.line.stop()
    }

    fn pause(&self) -> Option<Duration> {
        let flourish = (self.flourish > 0).then_some(FLOURISH_FRAME);
        self.animation.pause().or(self.line.pause()).or(flourish)
    }

    fn tick(&mut self) {
        if !self.animation.is_running() {
            self.line.wake();
            self.flourish = self.flourish.saturating_sub(1);
        }
        self.animation.advance();
    }

    fn proceed(&mut self, context: Context) -> Vec<Request> {
        self.game.helped |= matches!(self.question(context.setup), Some(Question::Advice { .. }));
        self.hurry &= !self.game.is_over() && !self.awaits_person();
        if let Some(step) = self.hinted(context)
            && self.hint != Hint::Shown(step)
            && self.cursor.in_hand.is_none()
        {
            (self.hint, self.cursor.at) = (Hint::Shown(step), step.origin());
        }
        if self.game.is_over() {
            self.line.stop();
        }

        if self.game.is_over() || self.animation.is_running() {
            Vec::new()
        } else if self.line.is_ready() {
            self.play_line(context)
        } else if self.line.is_playing() || self.awaits_person() {
            Vec::new()
        } else {
            self.play_computer(context)
        }
    }
}
