//! Exercises on the real board, one after another: a wrong move is shown to fail, and then tried again.
//! Lessons, puzzles and a game's mistakes are each a `Course` of them.

mod lesson;
mod mistakes;
mod puzzle;

use std::collections::VecDeque;
use std::fmt::Debug;
use std::time::Duration;

pub use lesson::Lesson;
pub use mistakes::Mistakes;
pub use puzzle::Puzzle;

use super::screen::{open, refuse};
use super::{
    Action, Context, Destination, Marking, Offer, Request, Screen, Setup, Sign, Status, Table,
    Target,
};
use crate::coach::{Answer, Judgement, Punishment, Question, Scope};
use crate::game::{Command, Game, Label, Move};
use crate::text::{Note, drill, notice, review};

/// No more of a refutation is played out than this.
const LONGEST_REFUTATION: usize = 10;

pub trait Course: Debug {
    /// The heading, and the place in the course.
    fn title(&self) -> (String, String);

    /// Where the present exercise starts.
    fn game(&self) -> Game;

    /// What the course still needs from the coach before it can start.
    fn question(&self) -> Option<Question> {
        None
    }

    fn receive(&mut self, _answer: &Answer) {}

    fn task(&self, game: &Game) -> Note;

    /// The holes that the task is about.
    fn marked(&self, _game: &Game) -> Vec<Target> {
        Vec::new()
    }

    /// On the move just made. `None` asks for the coach's judgement of it.
    fn rule(&self, game: &Game, judgement: Option<&Judgement>) -> Option<Ruling>;

    /// Whether a miss goes back to the exercise's start, and not only by one move.
    fn restarts(&self) -> bool {
        false
    }

    /// The next move, for either side. With `None` the coach finds one.
    fn answer(&self, game: &Game) -> Option<Move>;

    /// After each miss, each answer shown, and the solving.
    fn record(&mut self, is_solved: bool, slips: u32) -> Vec<Request>;

    /// Goes on to its next exercise, or else asks for whatever follows the course.
    fn next(&mut self) -> Vec<Request>;

    fn share(&self, _context: Context) -> Option<String> {
        None
    }
}

pub enum Ruling {
    GoOn,
    Solved(Vec<Note>),
    /// With the moves that show why.
    Missed(Vec<Note>, Vec<Move>),
}

impl Ruling {
    /// By what the coach has proved.
    fn refuted(game: &Game, judgement: &Judgement) -> Self {
        let punishment = judgement
            .reasons
            .as_ref()
            .and_then(|it| it.punishment.as_ref());
        let moves = punishment
            .into_iter()
            .flat_map(Punishment::moves)
            .take(LONGEST_REFUTATION);
        let notes = [drill::missed(judgement)]
            .into_iter()
            .chain(review::punishment(game, judgement));
        Self::Missed(notes.collect(), moves.collect())
    }
}

#[derive(Debug)]
pub struct Drill {
    pub table: Table,
    course: Box<dyn Course>,
    stage: Stage,
    /// The game before the move that is being tried.
    checkpoint: Game,
    /// The moves of a refutation that are still to be shown.
    script: VecDeque<Move>,
    wants_answer: bool,
    answer: Option<Move>,
    /// The misses in this exercise, and the answers shown.
    slips: u32,
}

#[derive(Debug, PartialEq)]
enum Stage {
    Preparing,
    /// The player is to move, or the defence.
    Asking,
    Checking,
    Missed(Vec<Note>),
    Solved(Vec<Note>),
}

impl Drill {
    pub fn new(course: Box<dyn Course>) -> Self {
        Self {
            table: Table::new(course.game()),
            checkpoint: course.game(),
            stage: if course.question().is_some() {
                Stage::Preparing
            } else {
                Stage::Asking
            },
            course,
            script: VecDeque::new(),
            wants_answer: false,
            answer: None,
            slips: 0,
        }
    }

    pub fn title(&self) -> (String, String) {
        self.course.title()
    }

    pub fn is_asking(&self) -> bool {
        self.stage == Stage::Asking && self.table.awaits_person()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved(_))
    }

    /// Whether the board is as the exercise set it out.
    pub fn is_at_start(&self) -> bool {
        self.table.game.history == self.course.game().history
    }

    fn ask(&mut self, game: Game) {
        self.table = Table::new(game.clone());
        self.checkpoint = game;
        self.stage = Stage::Asking;
        self.script.clear();
        (self.wants_answer, self.answer) = (false, None);
    }

    fn try_again(&mut self) {
        if let Stage::Missed(_) = self.stage {
            self.ask(if self.course.restarts() {
                self.course.game()
            } else {
                self.checkpoint.clone()
            });
        }
    }

    fn next(&mut self) -> Vec<Request> {
        let requests = self.course.next();
        self.slips = 0;
        self.ask(self.course.game());
        requests
    }

    fn slip(&mut self) -> Vec<Request> {
        self.slips = self.slips.saturating_add(1);
        self.course.record(false, self.slips)
    }

    /// Only one move is taken at a time.
    fn attempt(&mut self, act: impl FnOnce(&mut Table) -> Vec<Request>) -> Vec<Request> {
        self.try_again();
        if self.is_solved() {
            return refuse(notice::SOLVED);
        } else if !self.is_asking() {
            return Vec::new();
        }
        self.checkpoint = self.table.game.clone();
        let requests = act(&mut self.table);
        match self.table.game.history.played().len() - self.checkpoint.history.played().len() {
            0 => {}
            1 => (self.stage, self.wants_answer, self.answer) = (Stage::Checking, false, None),
            _ => {
                self.ask(self.checkpoint.clone());
                return refuse(notice::ONE_AT_A_TIME);
            }
        }
        requests
    }

    fn check(&mut self, context: Context) -> Vec<Request> {
        let judgement = context.answer.and_then(|answer| answer.judgement.as_ref());
        let mut requests = match self.course.rule(&self.table.game, judgement) {
            None => return Vec::new(),
            Some(Ruling::GoOn) => {
                self.stage = Stage::Asking;
                Vec::new()
            }
            Some(Ruling::Solved(notes)) => {
                self.stage = Stage::Solved(notes);
                self.course.record(true, self.slips)
            }
            Some(Ruling::Missed(notes, moves)) => {
                (self.stage, self.script) = (Stage::Missed(notes), moves.into());
                self.slip()
            }
        };
        requests.push(Request::Proceed);
        requests
    }

    /// Whether the next move is wanted: as the defence, or because the player has asked for it.
    fn needs_move(&self) -> bool {
        self.stage == Stage::Asking
            && (!self.table.awaits_person() || self.wants_answer && self.answer.is_none())
    }

    fn find_move(&mut self, context: Context) -> Vec<Request> {
        let searched = || context.answer.filter(|answer| answer.done)?.chosen();
        let Some(step) = self.course.answer(&self.table.game).or_else(searched) else {
            return Vec::new();
        };
        if !self.table.awaits_person() {
            let requests = self
                .table
                .command(Command::Play(step), context.setup.speed());
            self.stage = if self.table.game.is_over() {
                Stage::Checking
            } else {
                Stage::Asking
            };
            return requests;
        }
        self.table.cursor.put_back();
        (self.answer, self.table.cursor.at) = (Some(step), step.origin());
        Vec::new()
    }
}

impl Screen for Drill {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match (action, &self.stage) {
            (Action::Back, _) if self.table.cursor.in_hand.is_none() => {
                return open(Destination::Back);
            }
            (Action::Back | Action::Erase, _) => self.table.cursor.put_back(),
            (_, Stage::Preparing) => {}
            (Action::Move(direction), _) if self.is_asking() => self.table.steer(direction),
            (Action::Choose, Stage::Missed(_)) => self.try_again(),
            (Action::Choose, _) if self.table.animation.is_running() => self.table.skip(),
            (Action::Choose, Stage::Asking) => return self.pick(self.table.cursor.at, context),
            (Action::Choose, Stage::Solved(_)) | (Action::New | Action::NextMistake, _) => {
                return self.next();
            }
            (Action::Undo | Action::Retry, Stage::Missed(_)) => self.try_again(),
            (Action::Undo | Action::Retry, _) => self.ask(self.course.game()),
            (Action::Hint, Stage::Solved(_)) => return refuse(notice::SOLVED),
            (Action::Hint, Stage::Asking | Stage::Missed(_)) if !self.wants_answer => {
                self.try_again();
                self.wants_answer = true;
                return self.slip();
            }
            (Action::Hint, _) => {}
            (Action::Share, _) => {
                return self
                    .course
                    .share(context)
                    .map_or(refuse(notice::NOT_IN_DRILL), |text| {
                        vec![Request::Share(text)]
                    });
            }
            _ if action.needs_game() => return refuse(notice::NOT_IN_DRILL),
            _ => {}
        }
        Vec::new()
    }

    fn pick(&mut self, label: Label, context: Context) -> Vec<Request> {
        self.attempt(|table| table.pick(label, context.setup.speed()))
    }

    fn read(&mut self, line: &str, context: Context) -> Vec<Request> {
        self.attempt(|table| table.read(line, context.setup.speed()))
    }

    fn click(&mut self, target: Target, context: Context) -> Vec<Request> {
        match self.stage {
            Stage::Asking => self.attempt(|table| table.click(target, context.setup.speed())),
            _ => self.act(Action::Choose, context),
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
        let extras = [
            (!self.is_solved(), (Action::Hint, "answer")),
            (
                self.is_solved() && self.course.share(context).is_some(),
                (Action::Share, "share it"),
            ),
            (self.table.cursor.in_hand.is_none(), (Action::Back, "back")),
            (
                self.is_asking() && !self.is_at_start(),
                (Action::Retry, "restart"),
            ),
            (!self.is_solved(), (Action::New, "skip")),
        ];
        offers.extend(
            extras
                .into_iter()
                .filter_map(|(works, offer)| works.then_some(offer)),
        );
        offers
    }

    fn status(&self, _: Context) -> Status {
        let (game, is_moving) = (&self.table.game, self.table.animation.is_running());
        let (lead, spare) = match &self.stage {
            Stage::Preparing => (vec![drill::preparing()], Vec::new()),
            Stage::Missed(notes) => {
                let tried = self.checkpoint.history.played().len() + 1;
                (
                    notes.clone(),
                    vec![drill::again(game.history.played().len() > tried)],
                )
            }
            Stage::Solved(notes) => (notes.clone(), Vec::new()),
            _ if is_moving && game.is_mancala() => {
                (Vec::from_iter(self.table.happened()), Vec::new())
            }
            Stage::Checking if !is_moving => (vec![drill::checking()], Vec::new()),
            Stage::Asking if !self.table.awaits_person() => (vec![drill::checking()], Vec::new()),
            _ => {
                // The preview of a hole would give most answers away.
                let prompt = self
                    .table
                    .prompt()
                    .into_iter()
                    .take(1)
                    .filter(|_| self.is_asking());
                let lead = self
                    .answer
                    .map(drill::answer)
                    .into_iter()
                    .chain([self.course.task(game)]);
                (lead.collect(), prompt.collect())
            }
        };
        Status {
            lesson: lead,
            prompt: spare,
            ..Status::default()
        }
    }

    fn marking(&self, _: Context) -> Marking {
        Marking {
            is_open: self.is_asking() && !self.table.animation.is_running(),
            signs: Vec::from_iter(self.answer.map(|step| (step, Sign::Hint))),
            warnings: if self.is_asking() {
                self.course.marked(&self.table.game)
            } else {
                Vec::new()
            },
        }
    }

    fn question(&self, _: &Setup) -> Option<Question> {
        let (game, history) = (&self.table.game, || self.table.game.history.clone());
        match self.stage {
            Stage::Preparing => self.course.question(),
            Stage::Checking => self
                .course
                .rule(game, None)
                .is_none()
                .then(|| Question::Judge(history())),
            _ if self.needs_move() && self.course.answer(game).is_none() => {
                Some(Question::Advice {
                    history: history(),
                    scope: Scope::Line,
                    against_classic: false,
                })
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
        match (&self.stage, context.answer) {
            (Stage::Preparing, Some(answer)) => {
                self.course.receive(answer);
                if self.course.question().is_none() {
                    self.ask(self.course.game());
                }
                Vec::new()
            }
            // A jump is checked at once, so that the next can be typed while it is shown.
            _ if self.table.animation.is_running()
                && (self.table.game.is_mancala() || self.stage != Stage::Checking) =>
            {
                Vec::new()
            }
            (Stage::Checking, _) => self.check(context),
            _ if self.needs_move() => self.find_move(context),
            _ => {
                let step = self.script.pop_front();
                step.map(|step| {
                    self.table
                        .command(Command::Show(step), context.setup.speed())
                })
                .unwrap_or_default()
            }
        }
    }
}
