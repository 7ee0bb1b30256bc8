//! Exercises on the real board, one after another: a wrong move is shown to fail, and then tried again.

mod course;
mod keys;
mod lesson;
mod mistakes;
mod puzzle;
mod status;

use std::collections::VecDeque;
use std::time::Duration;

pub use course::Miss;
pub use lesson::lesson;
pub use mistakes::Mistakes;
pub use puzzle::puzzle;

use course::{Course, Ruling};

use super::{Playable, Table};
use crate::app::controls::refuse;
use crate::app::{Action, Context, Controls, Input, Offer, Request, Search, Setup, Status};
use crate::coach::{Advise, Judge, Scope};
use crate::game::{Command, Game, Move, SeatMove};
use crate::store::{Progress, Speed};
use crate::text::Note;
use crate::text::drill::Title;

#[derive(Debug)]
pub struct Drill<R: Playable> {
    pub table: Table<R>,
    course: Box<dyn Course<R>>,
    stage: Stage,
    /// The game before the move that is being tried.
    checkpoint: Game<R>,
    /// The moves of a refutation that are still to be shown.
    refutation: VecDeque<R::Move>,
    right_move: RightMove<R>,
    /// The misses in this exercise, and the answers shown.
    slips: u32,
}

#[derive(Debug, PartialEq)]
enum Stage {
    /// The course is still searching for its exercise.
    Preparing,
    /// The player is to move, or the defence is.
    Asking,
    /// A move has been made, and the course has yet to rule on it.
    Checking,
    Missed(Vec<Note>),
    Solved(Vec<Note>),
}

/// The right move, which the player may give up and ask for.
#[derive(Debug, PartialEq)]
enum RightMove<R: Playable> {
    Hidden,
    Wanted,
    Shown(R::Move),
}

/// Asks for the progress to be stored, if there is any.
fn record(progress: Option<Progress>) -> Vec<Request> {
    match progress {
        Some(progress) => vec![Request::Record(progress)],
        None => Vec::new(),
    }
}

impl<R: Playable> Drill<R> {
    pub fn new(course: impl Course<R> + 'static) -> Self {
        let stage = match course.preparation() {
            Some(_) => Stage::Preparing,
            None => Stage::Asking,
        };
        Self {
            table: Table::new(course.starting_game()),
            checkpoint: course.starting_game(),
            course: Box::new(course),
            stage,
            refutation: VecDeque::new(),
            right_move: RightMove::Hidden,
            slips: 0,
        }
    }

    pub fn title(&self) -> Title {
        self.course.title()
    }

    /// Whether it is waiting for the player's move.
    pub fn is_asking(&self) -> bool {
        self.stage == Stage::Asking && self.table.game.awaits_person()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved(_))
    }

    /// Whether the board is as the exercise set it out.
    pub fn is_at_start(&self) -> bool {
        self.table.game.history() == self.course.starting_game().history()
    }

    /// Sets this game out, and asks for a move in it.
    fn ask_from(&mut self, game: Game<R>) {
        self.table = Table::new(game.clone());
        self.checkpoint = game;
        self.stage = Stage::Asking;
        self.refutation.clear();
        self.right_move = RightMove::Hidden;
    }

    fn restart(&mut self) {
        self.ask_from(self.course.starting_game());
    }

    /// Takes a miss back, if there is one on the board.
    fn try_again(&mut self) {
        match self.stage {
            Stage::Missed(_) if self.course.restarts_after_miss() => self.restart(),
            Stage::Missed(_) => self.ask_from(self.checkpoint.clone()),
            _ => {}
        }
    }

    fn next_exercise(&mut self) -> Vec<Request> {
        let requests = self.course.next_exercise();
        self.slips = 0;
        self.restart();
        requests
    }

    fn count_slip(&mut self) -> Vec<Request> {
        self.slips = self.slips.saturating_add(1);
        record(self.course.record_slip(self.slips))
    }

    /// Each of the player's moves is checked. The defence's is checked only if it ends the game.
    pub(super) fn receive_move(&mut self, step: R::Move, speed: Speed) -> Vec<Request> {
        let is_by_person = self.table.game.awaits_person();
        if is_by_person {
            self.checkpoint = self.table.game.clone();
            self.right_move = RightMove::Hidden;
        }
        let requests = self
            .table
            .command(Command::Play(step), speed)
            .unwrap_or_else(refuse);
        if is_by_person || self.table.game.is_over() {
            self.stage = Stage::Checking;
        }
        requests
    }

    /// Acts on the course's ruling, once it has one.
    fn check(&mut self, context: Context) -> Vec<Request> {
        let judgement = context.answer::<Judge<R>>().and_then(Option::as_ref);
        let Some(ruling) = self.course.ruling(&self.table.game, judgement) else {
            return Vec::new();
        };
        let mut requests = Vec::new();
        match ruling {
            Ruling::GoOn => self.stage = Stage::Asking,
            Ruling::Solved(notes) => {
                self.stage = Stage::Solved(notes);
                requests = record(self.course.record_solved(self.slips));
            }
            Ruling::Missed(miss) => {
                self.stage = Stage::Missed(miss.notes);
                self.refutation = miss.refutation.into();
                requests = self.count_slip();
            }
        }
        // The new stage may have work to do at once, such as a refutation to show.
        requests.push(Request::Proceed);
        requests
    }

    /// Whether the right move is wanted: as the defence, or because the player has asked for it.
    fn needs_right_move(&self) -> bool {
        self.stage == Stage::Asking
            && (!self.table.game.awaits_person() || self.right_move == RightMove::Wanted)
    }

    /// The course's own next move, or else the coach's once its search is done.
    fn find_right_move(&self, context: Context) -> Option<R::Move> {
        if let Some(step) = self.course.right_move(&self.table.game) {
            return Some(step);
        }
        if !context.is_answer_final() {
            return None;
        }
        context.answer::<Advise<R>>()?.chosen()
    }

    /// Plays the right move for the defence, or points it out to the player.
    fn use_right_move(&mut self, context: Context) -> Vec<Request> {
        let Some(step) = self.find_right_move(context) else {
            return Vec::new();
        };
        if !self.table.game.awaits_person() {
            let defence = SeatMove::next_in(self.table.game.history(), step);
            return vec![Request::Move(R::into_any_move(defence))];
        }
        self.right_move = RightMove::Shown(step);
        self.table.put_back();
        self.table.cursor.at = step.first_hole();
        Vec::new()
    }

    fn show_refutation(&mut self, speed: Speed) -> Vec<Request> {
        match self.refutation.pop_front() {
            Some(step) => self
                .table
                .command(Command::Show(step), speed)
                .unwrap_or_else(refuse),
            None => Vec::new(),
        }
    }
}

impl<R: Playable> Controls for Drill<R> {
    fn handle(&mut self, input: Input, context: Context) -> Vec<Request> {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Click(_) if self.stage != Stage::Asking => self.act(Action::Choose, context),
            input => self.attempt(&input),
        }
    }

    fn highest_label(&self) -> u32 {
        self.table.game.variant().highest_label()
    }

    fn offers(&self, context: Context) -> Vec<Offer> {
        self.keys_that_work(context)
    }

    fn status(&self, context: Context) -> Status {
        self.what_to_say(context)
    }

    fn search(&self, _: &Setup) -> Option<Search> {
        let game = &self.table.game;
        match self.stage {
            Stage::Preparing => self.course.preparation(),
            Stage::Checking if self.course.ruling(game, None).is_none() => Some(Search::ask(
                Judge(game.history().clone(), self.course.evidence()),
            )),
            _ if self.needs_right_move() && self.course.right_move(game).is_none() => {
                Some(Search::ask(Advise {
                    history: game.history().clone(),
                    scope: Scope::Line,
                    is_against_classic: false,
                }))
            }
            _ => None,
        }
    }

    fn pause(&self) -> Option<Duration> {
        self.table.pause()
    }

    fn tick(&mut self) {
        self.table.tick();
    }

    fn proceed(&mut self, context: Context) -> Vec<Request> {
        match self.stage {
            Stage::Preparing => {
                self.course.prepare(context);
                if self.course.preparation().is_none() {
                    self.restart();
                }
                Vec::new()
            }
            // A move with no commentary is checked at once, so that the next can be typed while it is shown.
            Stage::Checking if self.table.commentary().is_none() => self.check(context),
            _ if self.table.animation.is_running() => Vec::new(),
            _ if self.needs_right_move() => self.use_right_move(context),
            _ => self.show_refutation(context.setup.speed()),
        }
    }
}
