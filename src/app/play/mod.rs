//! Playing either game, with the computer's replies, the hint and the best line.

mod best_line;
mod status;

use std::time::Duration;

use best_line::BestLine;

use super::screen::{invitation, open, refuse, say, share};
use super::{
    Action, Context, Destination, Direction, Key, Marking, Offer, Request, Screen, Setup, Status,
    Table, Target,
};
use crate::coach::{Answer, Basis, Question, Scope, Slip};
use crate::game::{Command, Event, Game, Label, Move, Refusal};
use crate::mancala::{Opponent, Player, Value};
use crate::store::Speed;
use crate::text::{Note, notice};

#[derive(Debug)]
pub struct Play {
    pub table: Table,
    pub role: Role,
    hint: Hint,
    line: BestLine,
    /// An animation was skipped, so the rest of the computer's turn is too.
    hurry: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Own,
    /// Other moves are being tried in a copy of a game. It is saved once a person has moved in it.
    Trial {
        is_saved: bool,
    },
}

#[derive(Debug, PartialEq)]
enum Hint {
    Off,
    Wanted,
    /// The cursor has gone to it, and is free again unless a proof changes it.
    Shown(Move),
}

impl Play {
    pub fn new(game: Game, role: Role) -> Self {
        Self {
            table: Table::new(game),
            role,
            hint: Hint::Off,
            line: BestLine::default(),
            hurry: false,
        }
    }

    /// Plays out these moves, and pauses after them.
    pub fn show(&mut self, moves: Vec<Move>) {
        self.line = BestLine::of(&self.game().history, moves);
    }

    pub fn game(&self) -> &Game {
        &self.table.game
    }

    /// Whether the screen is still, and waiting for a person to move.
    pub fn is_waiting(&self) -> bool {
        self.table.is_waiting() && !self.line.is_on()
    }

    /// Of the best line's latest move, until a person moves.
    pub fn line_basis(&self) -> Option<Basis> {
        self.line.basis()
    }

    fn hint<'a>(&self, context: Context<'a>) -> Option<&'a Answer> {
        context.answer.filter(|_| self.hint != Hint::Off)
    }

    /// In Pegs the question of the empty hole has made it.
    pub fn invitation(&self, context: Context) -> Option<Note> {
        let game = self.game();
        let is_fresh = game.is_mancala() && !game.history.has_moves() && !game.is_set_out();
        is_fresh.then(|| invitation(game.variant(), context))?
    }

    /// Whether it is over, and a person did not win.
    fn went_wrong(&self) -> bool {
        let has_won = self.game().now().result(Player::One) == Some(Value::Win);
        self.game().is_over() && (!has_won || self.game().opponent == Some(Opponent::Human))
    }

    /// Whether it outlives a quit.
    pub fn is_saved(&self) -> bool {
        matches!(self.role, Role::Own | Role::Trial { is_saved: true })
    }

    /// Once a person has changed the game, the hint and the best line are out of date.
    fn by_person(&mut self, act: impl FnOnce(&mut Table) -> Vec<Request>) -> Vec<Request> {
        let requests = act(&mut self.table);
        if let Some(Request::Report(event)) = requests.first()
            && !matches!(event, Event::Refused(_))
        {
            (self.hint, self.line) = (Hint::Off, BestLine::default());
            if let Role::Trial { is_saved } = &mut self.role {
                *is_saved |= matches!(event, Event::Sown(_) | Event::Jumped(_));
            }
        }
        requests
    }

    fn command(&mut self, command: Command, context: Context) -> Vec<Request> {
        self.by_person(|table| table.command(command, context.setup.speed()))
    }

    fn undo(&mut self, context: Context) -> Vec<Request> {
        let game = self.game();
        match self.line.start(&game.history) {
            Some(start) => self.command(Command::GoTo(start), context),
            // Before the first jump, the last decision was the empty hole.
            None if game.is_pegs() && game.undo_point().is_none() && self.role == Role::Own => {
                open(Destination::Again)
            }
            None => self.command(Command::Undo, context),
        }
    }

    fn turning_point(context: Context) -> Option<Slip> {
        context.answer?.slips?.turning_point()
    }

    /// Whether the arrows step through the best line, as they still do once it has ended the game.
    fn can_step(&self) -> bool {
        self.line.is_on()
            || self.game().is_over() && self.line.start(&self.game().history).is_some()
    }

    fn step_back(&mut self) -> Vec<Request> {
        self.line.pause();
        let history = &self.table.game.history;
        match self.line.start(history) {
            Some(_) => self
                .table
                .command(Command::GoTo(history.played().len() - 1), Speed::Off),
            None => refuse(notice::LINE_START),
        }
    }

    fn step_on(&mut self) {
        // To hurry the move that is being shown is a step too.
        match self.table.animation.is_running() && !self.line.is_paused() {
            true => self.line.pause(),
            false => self.line.step(),
        }
        self.table.animation.finish();
    }

    fn play_computer(&mut self, context: Context) -> Vec<Request> {
        let choice = match self.game().opponent {
            // Classic needs no search.
            Some(Opponent::Classic) => self.game().now().classic_choice(),
            _ => context.answer.and_then(Answer::chosen),
        };
        let speed = if self.hurry {
            Speed::Off
        } else {
            context.setup.speed()
        };
        choice
            .map(|step| self.table.command(Command::Play(step), speed))
            .unwrap_or_default()
    }

    /// Classic's move, where the line is one that beats it.
    fn classics_reply(&self) -> Option<Move> {
        let is_classics =
            self.line.basis() == Some(Basis::BeatsClassic) && !self.table.awaits_person();
        self.game().now().classic_choice().filter(|_| is_classics)
    }

    /// Makes the best line's next move, for either side, once the search for it is done.
    fn play_line(&mut self, context: Context) -> Vec<Request> {
        let history = &self.table.game.history;
        if self.line.repeats(history) {
            self.line.stop();
            return say(notice::line_repeats());
        }
        match (
            self.line.next(history),
            self.classics_reply(),
            context.answer,
        ) {
            (Some(_), ..) => {}
            (_, Some(reply), _) => self.line.add(reply, Basis::BeatsClassic),
            (.., Some(answer)) if answer.done => self.line.follow(answer),
            _ => return Vec::new(),
        }
        let Some(step) = self.line.next(history) else {
            self.line.stop();
            return say(notice::no_line());
        };
        self.line.has_moved(history);
        self.table
            .command(Command::Show(step), context.setup.speed())
    }
}

impl Screen for Play {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Move(Direction::Left) if self.can_step() => return self.step_back(),
            Action::Move(Direction::Right) if self.line.is_on() => self.step_on(),
            Action::BestLine if self.line.is_on() => self.line.play_on(),
            Action::Move(direction) if self.table.awaits_person() => self.table.steer(direction),
            Action::Choose if self.is_waiting() => return self.pick(self.table.cursor.at, context),
            Action::Choose if self.game().is_over() && self.table.pause().is_none() => {
                return say(notice::game_over());
            }
            Action::Choose => {
                self.table.skip();
                self.hurry = true;
            }
            Action::Back if self.table.cursor.in_hand.is_none() => return open(Destination::Back),
            Action::Back | Action::Erase => self.table.cursor.put_back(),
            Action::Undo => return self.undo(context),
            Action::Redo => return self.command(Command::Redo, context),
            Action::New => return open(Destination::Again),
            Action::Edit => return open(Destination::Editor),
            Action::Share => return share(self.game()),
            Action::Review if self.game().history.played().is_empty() => {
                return refuse(notice::NO_MOVES);
            }
            Action::Review => {
                let game = self.game().clone();
                self.table.skip();
                self.table.game.helped |= !game.is_over();
                return open(Destination::Review(game));
            }
            Action::Hint | Action::BestLine if self.game().is_over() => {
                return refuse(Refusal::GameOver);
            }
            Action::Hint | Action::BestLine if !self.table.awaits_person() => {
                return refuse(notice::NOT_YOUR_TURN);
            }
            Action::Hint => {
                self.table.animation.finish();
                self.table.cursor.put_back();
                self.hint = Hint::Wanted;
            }
            Action::BestLine => {
                self.table.cursor.put_back();
                self.line = BestLine::begin(&self.game().history, self.hint(context));
                self.hint = Hint::Off;
            }
            Action::Retry => {
                let Some(slip) = Self::turning_point(context) else {
                    return refuse(notice::NO_SLIP);
                };
                let trial = Destination::Trial(self.game().tried_from(slip.index));
                return vec![Request::Open(trial), Request::Say(notice::retrying(slip))];
            }
            Action::NextMistake => return refuse(notice::NO_REVIEW),
            _ => {}
        }
        Vec::new()
    }

    fn pick(&mut self, label: Label, context: Context) -> Vec<Request> {
        self.by_person(|table| table.pick(label, context.setup.speed()))
    }

    fn read(&mut self, line: &str, context: Context) -> Vec<Request> {
        self.by_person(|table| table.read(line, context.setup.speed()))
    }

    fn click(&mut self, target: Target, context: Context) -> Vec<Request> {
        match target {
            Target::Waypoint(_) if !self.table.awaits_person() => self.act(Action::Choose, context),
            _ => self.by_person(|table| table.click(target, context.setup.speed())),
        }
    }

    fn highest_label(&self) -> u32 {
        // Once no hole can be picked, a first digit need not wait for a second.
        if self.game().is_over() {
            0
        } else {
            self.game().variant().highest_label()
        }
    }

    fn offers(&self, context: Context) -> Vec<Offer> {
        status::offers(self, context)
    }

    fn status(&self, context: Context) -> Status {
        status::status(self, context)
    }

    fn marking(&self, context: Context) -> Marking {
        status::marking(self, context)
    }

    fn question(&self, setup: &Setup) -> Option<Question> {
        let game = self.game();
        // Saving may count the game or give it another id, and that must not make this a new question.
        let counted = || Game {
            counted: true,
            ..Game::new(game.history.clone(), game.opponent, game.seed)
        };
        let is_known = self
            .line
            .next(&game.history)
            .or(self.classics_reply())
            .is_some();
        let scope = match game.history.mancala() {
            _ if game.is_over() => return self.went_wrong().then(|| Question::Slips(counted())),
            _ if self.line.is_on() && is_known => return None,
            _ if self.line.is_on() => Scope::Line,
            Some(now) if !self.table.awaits_person() => {
                let opponent = game.opponent.filter(|&it| it != Opponent::Classic)?;
                let (seed, turn) = (game.seed, game.history.played().len());
                return Some(Question::Reply {
                    game: now.clone(),
                    opponent,
                    seed,
                    turn,
                });
            }
            _ if setup.settings.coach => Scope::Each,
            _ if self.hint != Hint::Off => Scope::Best,
            _ => return None,
        };
        let against_classic =
            game.opponent == Some(Opponent::Classic) && self.table.awaits_person();
        Some(Question::Advice {
            history: game.history.clone(),
            scope,
            against_classic,
        })
    }

    fn interrupt(&mut self, key: Key) -> bool {
        match key {
            Key::Action(Action::Move(Direction::Left | Direction::Right)) => false,
            Key::Action(Action::BestLine) if self.line.is_paused() => false,
            Key::Action(Action::Back) if self.line.is_from_review() => false,
            _ => self.line.stop(),
        }
    }

    fn pause(&self) -> Option<Duration> {
        self.table.pause().or(self.line.rest())
    }

    fn tick(&mut self) {
        if !self.table.animation.is_running() {
            self.line.wake();
        }
        self.table.tick();
    }

    fn proceed(&mut self, context: Context) -> Vec<Request> {
        self.table.game.helped |=
            matches!(self.question(context.setup), Some(Question::Advice { .. }));
        let is_over = self.game().is_over();
        self.hurry &= !is_over && !self.table.awaits_person();
        if let Some(step) = self.hint(context).and_then(Answer::chosen)
            && self.hint != Hint::Shown(step)
            && self.table.cursor.in_hand.is_none()
        {
            (self.hint, self.table.cursor.at) = (Hint::Shown(step), step.origin());
        }
        if is_over {
            self.line.stop();
        }

        if is_over || self.table.animation.is_running() {
            Vec::new()
        } else if self.line.is_ready() {
            self.play_line(context)
        } else if self.line.is_on() || self.table.awaits_person() {
            Vec::new()
        } else {
            self.play_computer(context)
        }
    }
}
