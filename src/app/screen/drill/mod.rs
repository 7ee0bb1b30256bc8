//! Exercises on the real board, one after another: a wrong move is shown to fail, and then tried again.

mod course;
mod lesson;
mod mistakes;
mod puzzle;

use std::collections::VecDeque;
use std::time::Duration;

pub use course::Miss;
pub use lesson::lesson;
pub use mistakes::Mistakes;
pub use puzzle::puzzle;

use course::{Course, Ruling};

use super::{Marking, Playable, Sign, Table};
use crate::app::controls::{open, refuse, say};
use crate::app::{
    Action, Context, Controls, Destination, Input, Offer, Request, Search, Setup, Status, Target,
};
use crate::coach::{Advise, Judge, Scope};
use crate::game::{Command, Game, Label, Move, SeatMove};
use crate::store::{Progress, Speed};
use crate::text::drill::Title;
use crate::text::{Note, drill, notice};

#[derive(Debug)]
pub struct Drill<R: Playable> {
    pub table: Table<R>,
    course: Box<dyn Course<R>>,
    stage: Stage,
    /// The game before the move that is being tried.
    checkpoint: Game<R>,
    /// The moves of a refutation that are still to be shown.
    refutation: VecDeque<R::Move>,
    answer: Answer<R>,
    /// The misses in this exercise, and the answers shown.
    slips: u32,
}

#[derive(Debug, PartialEq)]
enum Stage {
    Preparing,
    /// The player is to move, or the defence is.
    Asking,
    Checking,
    Missed(Vec<Note>),
    Solved(Vec<Note>),
}

/// The right move, which the player may give up and ask for.
#[derive(Debug, PartialEq)]
enum Answer<R: Playable> {
    Hidden,
    Wanted,
    Shown(R::Move),
}

fn record(progress: Option<Progress>) -> Vec<Request> {
    progress.into_iter().map(Request::Record).collect()
}

impl<R: Playable> Drill<R> {
    pub fn new(course: impl Course<R> + 'static) -> Self {
        let stage = match course.preparation() {
            Some(_) => Stage::Preparing,
            None => Stage::Asking,
        };
        Self {
            table: Table::new(course.game()),
            checkpoint: course.game(),
            course: Box::new(course),
            stage,
            refutation: VecDeque::new(),
            answer: Answer::Hidden,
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
        self.table.game.history() == self.course.game().history()
    }

    /// The holes that the task is about.
    pub fn marked(&self) -> Vec<Label> {
        if self.is_asking() {
            self.course.marked(&self.table.game)
        } else {
            Vec::new()
        }
    }

    fn ask(&mut self, game: Game<R>) {
        self.table = Table::new(game.clone());
        self.checkpoint = game;
        self.stage = Stage::Asking;
        self.refutation.clear();
        self.answer = Answer::Hidden;
    }

    fn restart(&mut self) {
        self.ask(self.course.game());
    }

    /// Takes a miss back, if there is one on the board.
    fn try_again(&mut self) {
        match self.stage {
            Stage::Missed(_) if self.course.restarts() => self.restart(),
            Stage::Missed(_) => self.ask(self.checkpoint.clone()),
            _ => {}
        }
    }

    fn next(&mut self) -> Vec<Request> {
        let requests = self.course.next();
        self.slips = 0;
        self.restart();
        requests
    }

    fn slip(&mut self) -> Vec<Request> {
        self.slips = self.slips.saturating_add(1);
        record(self.course.record_slip(self.slips))
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match (action, &self.stage) {
            (Action::Back, _) if self.table.cursor.in_hand.is_none() => {
                return open(Destination::Back);
            }
            (Action::Back | Action::Erase, _) => self.table.put_back(),
            (_, Stage::Preparing) => {}
            (Action::Move(direction), _) if self.is_asking() => self.table.steer(direction),
            (Action::Choose | Action::Undo | Action::Retry, Stage::Missed(_)) => self.try_again(),
            (Action::Undo | Action::Retry, _) => self.restart(),
            (Action::Choose, _) if self.table.animation.is_running() => self.table.skip(),
            (Action::Choose, Stage::Asking) => {
                return self.attempt(&Input::Number(self.table.cursor.at));
            }
            (Action::Choose, Stage::Solved(_)) | (Action::New | Action::NextMistake, _) => {
                return self.next();
            }
            (Action::Hint, _) => return self.give_up(),
            (Action::Share, _) => {
                return match self.course.share(context) {
                    Some(text) => vec![Request::Share(text)],
                    None => refuse(notice::NOT_IN_DRILL),
                };
            }
            _ if action.needs_game() => return refuse(notice::NOT_IN_DRILL),
            _ => {}
        }
        Vec::new()
    }

    /// The player asks for the answer, which counts as a slip.
    fn give_up(&mut self) -> Vec<Request> {
        match self.stage {
            Stage::Solved(_) => refuse(notice::SOLVED),
            Stage::Asking | Stage::Missed(_) if self.answer == Answer::Hidden => {
                self.try_again();
                self.answer = Answer::Wanted;
                self.slip()
            }
            _ => Vec::new(),
        }
    }

    fn attempt(&mut self, input: &Input) -> Vec<Request> {
        self.try_again();
        if self.is_solved() {
            return refuse(notice::SOLVED);
        }
        if !self.is_asking() {
            return Vec::new();
        }
        match self.table.enter(input) {
            Ok(entered) if entered.moves.len() > 1 => refuse(notice::ONE_AT_A_TIME),
            Ok(entered) => entered.into_requests(),
            Err(why) => say(why),
        }
    }

    /// Each of the player's moves is checked. The defence's is checked only if it ends the game.
    pub(super) fn receive_move(&mut self, step: R::Move, speed: Speed) -> Vec<Request> {
        let is_players = self.table.game.awaits_person();
        if is_players {
            self.checkpoint = self.table.game.clone();
            self.answer = Answer::Hidden;
        }
        let requests = self
            .table
            .command(Command::Play(step), speed)
            .unwrap_or_else(refuse);
        if is_players || self.table.game.is_over() {
            self.stage = Stage::Checking;
        }
        requests
    }

    fn check(&mut self, context: Context) -> Vec<Request> {
        let judgement = context.answer::<Judge<R>>().and_then(Option::as_ref);
        let Some(ruling) = self.course.rule(&self.table.game, judgement) else {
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
                requests = self.slip();
            }
        }
        requests.push(Request::Proceed);
        requests
    }

    /// Whether the right move is wanted: as the defence, or because the player has asked for it.
    fn needs_right_move(&self) -> bool {
        self.stage == Stage::Asking
            && (!self.table.game.awaits_person() || self.answer == Answer::Wanted)
    }

    /// The course's own next move, or else the coach's once its search is done.
    fn right_move(&self, context: Context) -> Option<R::Move> {
        match self.course.answer(&self.table.game) {
            None if context.is_answer_final() => context.answer::<Advise<R>>()?.chosen(),
            answer => answer,
        }
    }

    fn use_right_move(&mut self, context: Context) -> Vec<Request> {
        let Some(step) = self.right_move(context) else {
            return Vec::new();
        };
        if !self.table.game.awaits_person() {
            let defence = SeatMove::next_in(self.table.game.history(), step);
            return vec![Request::Move(R::into_any_move(defence))];
        }
        self.answer = Answer::Shown(step);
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

    pub(super) fn marking(&self) -> Marking<R> {
        let signs = match self.answer {
            Answer::Shown(step) => vec![(step, Sign::Hint)],
            Answer::Hidden | Answer::Wanted => Vec::new(),
        };
        Marking {
            is_open: self.is_asking() && !self.table.animation.is_running(),
            signs,
            warnings: self.marked().into_iter().map(Target::Label).collect(),
        }
    }

    /// What the exercise has to say.
    fn lesson(&self) -> Vec<Note> {
        let is_moving = self.table.animation.is_running();
        match (&self.stage, self.table.commentary()) {
            (Stage::Preparing, _) => vec![drill::preparing()],
            (Stage::Missed(notes) | Stage::Solved(notes), _) => notes.clone(),
            (_, Some(commentary)) => vec![commentary],
            (Stage::Checking, None) if !is_moving => vec![drill::checking()],
            (Stage::Asking, None) if !self.is_asking() => vec![drill::checking()],
            (Stage::Checking | Stage::Asking, None) => {
                let task = self.course.task(&self.table.game);
                match self.answer {
                    Answer::Shown(step) => vec![drill::answer::<R>(step), task],
                    Answer::Hidden | Answer::Wanted => vec![task],
                }
            }
        }
    }

    fn prompt(&self) -> Option<Note> {
        let game = &self.table.game;
        let is_refutation_shown = game.moves_played() > self.checkpoint.moves_played() + 1;
        match self.stage {
            Stage::Missed(_) if is_refutation_shown => Some(drill::see_and_try_again()),
            Stage::Missed(_) => Some(drill::try_again()),
            // What is said of the hole under the cursor would give most answers away.
            _ if self.is_asking() && self.table.commentary().is_none() => {
                R::prompt(game, self.table.cursor).into_iter().next()
            }
            _ => None,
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
        let mut offers = match self.stage {
            Stage::Preparing | Stage::Checking => Vec::new(),
            Stage::Asking => self.table.offers(),
            Stage::Missed(_) => vec![(Action::Choose, "try again")],
            Stage::Solved(_) => vec![(Action::Choose, "next")],
        };
        if !self.is_solved() {
            offers.push((Action::Hint, "answer"));
        } else if self.course.share(context).is_some() {
            offers.push((Action::Share, "share it"));
        }
        if self.table.cursor.in_hand.is_none() {
            offers.push((Action::Back, "back"));
        }
        if self.is_asking() && !self.is_at_start() {
            offers.push((Action::Retry, "restart"));
        }
        if !self.is_solved() {
            offers.push((Action::New, "skip"));
        }
        offers
    }

    fn status(&self, _: Context) -> Status {
        Status {
            lesson: self.lesson(),
            prompt: Vec::from_iter(self.prompt()),
            ..Status::default()
        }
    }

    fn search(&self, _: &Setup) -> Option<Search> {
        let game = &self.table.game;
        match self.stage {
            Stage::Preparing => self.course.preparation(),
            Stage::Checking if self.course.rule(game, None).is_none() => {
                Some(Search::ask(Judge(game.history().clone())))
            }
            _ if self.needs_right_move() && self.course.answer(game).is_none() => {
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
