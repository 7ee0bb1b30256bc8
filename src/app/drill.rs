//! Exercises on the real board, one after another: a wrong move is shown to fail, and then tried again.

use std::collections::VecDeque;
use std::time::Duration;

use super::screen::{open, refuse};
use super::{
    Action, Context, Destination, Marking, Offer, Request, Screen, Setup, Sign, Status, Table,
    Target,
};
use crate::coach::{Judgement, Punishment, Quality, Question};
use crate::game::{Command, Game, Label, Move};
use crate::text::{drill, notice, review};

/// No more of a refutation is played out than this.
const LONGEST_REFUTATION: usize = 6;

#[derive(Clone, Debug)]
pub struct Exercise {
    game: Game,
    mistake: Judgement,
}

impl Exercise {
    pub fn mistake(game: &Game, mistake: &Judgement) -> Self {
        let then = game.tried_from(mistake.index);
        Self { game: Game { history: then.history.so_far(), ..then }, mistake: mistake.clone() }
    }
}

#[derive(Debug)]
pub struct Drill {
    pub table: Table,
    exercises: Vec<Exercise>,
    index: usize,
    stage: Stage,
    /// The moves that are still to be shown.
    script: VecDeque<Move>,
    shows_answer: bool,
    /// Whether this exercise has been missed, or its answer shown.
    has_stumbled: bool,
    /// The exercises that were solved with no stumble.
    found: usize,
}

#[derive(Debug, PartialEq)]
enum Stage {
    Asking,
    Checking,
    Missed(Judgement),
    Solved(Judgement),
}

impl Drill {
    /// `None` if there is nothing to do.
    pub fn new(exercises: Vec<Exercise>) -> Option<Self> {
        Some(Self {
            table: Table::new(exercises.first()?.game.clone()),
            exercises,
            index: 0,
            stage: Stage::Asking,
            script: VecDeque::new(),
            shows_answer: false,
            has_stumbled: false,
            found: 0,
        })
    }

    pub fn title(&self) -> (String, String) {
        (drill::MISTAKES.to_owned(), drill::place(self.index, self.exercises.len()))
    }

    pub fn is_asking(&self) -> bool {
        self.stage == Stage::Asking
    }

    fn exercise(&self) -> &Exercise {
        &self.exercises[self.index]
    }

    fn ask(&mut self) {
        self.table = Table::new(self.exercise().game.clone());
        (self.stage, self.script) = (Stage::Asking, VecDeque::new());
    }

    fn next(&mut self) -> Vec<Request> {
        if self.index + 1 == self.exercises.len() {
            let score = drill::score(self.found, self.exercises.len());
            return vec![Request::Open(Destination::Back), Request::Say(score)];
        }
        (self.index, self.shows_answer, self.has_stumbled) = (self.index + 1, false, false);
        self.ask();
        Vec::new()
    }

    /// Only one move is taken at a time.
    fn attempt(&mut self, act: impl FnOnce(&mut Table) -> Vec<Request>) -> Vec<Request> {
        match self.stage {
            Stage::Asking => {}
            Stage::Missed(_) => self.ask(),
            Stage::Checking => return Vec::new(),
            Stage::Solved(_) => return refuse(notice::SOLVED),
        }
        let before = self.table.game.history.played().len();
        let requests = act(&mut self.table);
        match self.table.game.history.played().len() - before {
            0 => {}
            1 => self.stage = Stage::Checking,
            _ => {
                self.ask();
                return refuse(notice::ONE_AT_A_TIME);
            }
        }
        requests
    }

    fn conclude(&mut self, judgement: Judgement) {
        // Where the mistake's own cost was never proved, keeping the result is all that can be asked.
        let is_enough = self.exercise().mistake.cost.is_none()
            && matches!(judgement.quality(), Quality::Keeps(_) | Quality::Guessed(_))
            && judgement.before.is_some();
        if is_enough || matches!(judgement.quality(), Quality::Best | Quality::Slower) {
            self.found += usize::from(!self.has_stumbled);
            self.stage = Stage::Solved(judgement);
        } else {
            let punishment = judgement.reasons.as_ref().and_then(|it| it.punishment.as_ref());
            self.script = punishment
                .into_iter()
                .flat_map(Punishment::moves)
                .take(LONGEST_REFUTATION)
                .collect();
            (self.stage, self.has_stumbled) = (Stage::Missed(judgement), true);
        }
    }
}

impl Screen for Drill {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match (action, &self.stage) {
            (Action::Move(direction), Stage::Asking) => self.table.steer(direction),
            (Action::Choose, Stage::Asking) => return self.pick(self.table.cursor.at, context),
            (Action::Choose, Stage::Checking) => self.table.skip(),
            (Action::Choose, Stage::Solved(_)) | (Action::NextMistake, _) => return self.next(),
            (Action::Choose | Action::Undo | Action::Retry, _) => self.ask(),
            (Action::Hint, _) => {
                self.ask();
                (self.shows_answer, self.has_stumbled) = (true, true);
                self.table.cursor.at = self.exercise().mistake.best.origin();
            }
            (Action::Back, _) if self.table.cursor.in_hand.is_none() => {
                return open(Destination::Back);
            }
            (Action::Back | Action::Erase, _) => self.table.cursor.put_back(),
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

    fn highest_label(&self) -> u8 {
        self.table.game.variant().highest_label()
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        let mut offers = match self.stage {
            Stage::Asking => self.table.offers(),
            Stage::Checking => Vec::new(),
            Stage::Missed(_) => vec![(Action::Choose, "try again")],
            Stage::Solved(_) => vec![(Action::Choose, "next")],
        };
        if !matches!(self.stage, Stage::Solved(_)) {
            offers.extend([(Action::Hint, "answer"), (Action::NextMistake, "skip")]);
        }
        offers.extend(self.table.cursor.in_hand.is_none().then_some((Action::Back, "close")));
        offers
    }

    fn status(&self, _: Context) -> Status {
        let (game, mistake) = (&self.table.game, &self.exercise().mistake);
        let (happened, prompt, coach) = match &self.stage {
            Stage::Asking if self.shows_answer => (
                Some(drill::answer(mistake.best)),
                self.table.prompt(),
                review::reason(game, mistake),
            ),
            Stage::Asking => (Some(drill::mistake(game, mistake)), self.table.prompt(), None),
            Stage::Checking => (self.table.happened(), vec![drill::checking()], None),
            Stage::Missed(judgement) => (
                Some(drill::missed(judgement)),
                Vec::from_iter(review::punishment(game, judgement)),
                Some(drill::again()),
            ),
            Stage::Solved(judgement) => (
                Some(drill::solved(judgement)),
                Vec::from_iter(review::reason(game, judgement)),
                None,
            ),
        };
        Status {
            happened: Vec::from_iter(happened),
            prompt,
            coach: Vec::from_iter(coach),
            why: Vec::new(),
        }
    }

    fn marking(&self, _: Context) -> Marking {
        let answer = self.shows_answer.then_some((self.exercise().mistake.best, Sign::Hint));
        Marking { is_open: self.is_asking(), signs: Vec::from_iter(answer), warnings: Vec::new() }
    }

    fn question(&self, _: &Setup) -> Option<Question> {
        (self.stage == Stage::Checking).then(|| Question::Judge(self.table.game.history.clone()))
    }

    fn pause(&self) -> Option<Duration> {
        self.table.pause()
    }

    fn tick(&mut self) {
        self.table.tick();
    }

    fn proceed(&mut self, context: Context) -> Vec<Request> {
        if self.table.animation.is_running() {
            return Vec::new();
        }
        if let Some(judgement) = context
            .answer
            .and_then(|it| it.judgement.clone())
            .filter(|_| self.stage == Stage::Checking)
        {
            self.conclude(judgement);
        }
        let step = self.script.pop_front();
        step.map(|step| self.table.command(Command::Show(step), context.setup.speed()))
            .unwrap_or_default()
    }
}
