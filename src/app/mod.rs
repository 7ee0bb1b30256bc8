//! The app's state, and `update`, which turns a message into a new model and effects. No I/O.

mod animation;
mod cursor;
mod drill;
mod editor;
mod game_list;
mod input;
mod keeper;
pub mod keys;
mod menu;
mod message;
mod model;
mod navigation;
mod play;
mod review;
mod screen;
mod setup;
mod start;
mod table;
mod typing;

use std::time::{Duration, Instant};

use rand_pcg::Pcg32;
use time::OffsetDateTime;

pub use animation::{Frame, Hop, SowingFrame};
pub use drill::{Course, Drill, Lesson, Puzzle};
pub use editor::{Editor, MarbleEditor};
pub use game_list::{Focus, GameList, Listed, Standing};
use keeper::Keeper;
pub use menu::{Entry, Menu, Page};
pub use message::{Action, Direction, Effect, Export, Key, Message, Target};
pub use model::Model;
pub use play::{Play, Role};
pub use review::Review;
pub use screen::{Context, Destination, Offer, Screen, Status, is_offered};
use screen::{Input, Request};
pub use setup::{Choice, Setup};
pub use start::Start;
pub use table::{Marking, Sign, Table};
use typing::Typing;

use crate::coach::{Answer, Question};
use crate::game::Event;
use crate::store::{Change, Data, Problem};
use crate::text::{Note, games, notice, prompt};

#[derive(Debug)]
pub struct App {
    pub model: Model,
    pub setup: Setup,
    pub keeper: Keeper,
    /// The answer to the last key, shown until the next.
    pub notice: Option<Note>,
    pub sheet: Option<Sheet>,
    /// The command that was last shared.
    pub shared: Option<String>,
    /// The files that records were written to.
    pub exported: Vec<String>,
    /// How far the text on show is scrolled.
    pub scroll: u16,
    typing: Typing,
    /// The screens that Back leads to, the nearest last.
    beneath: Vec<Model>,
    seeds: Pcg32,
    /// Whether the window is large enough to play in.
    fits: bool,
    timer: Option<Duration>,
    question: Option<Question>,
    answer: Option<Answer>,
    effects: Vec<Effect>,
}

/// A page of text that covers the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Help,
    Share,
}

impl App {
    /// At the menu. Nothing moves until a `Fits` message says that it can be seen.
    pub fn new(data: Data, seed: u64, now: OffsetDateTime) -> Self {
        Self {
            model: Model::Menu(Menu::new(&data)),
            setup: Setup::new(data.settings),
            keeper: Keeper::new(data, seed, now),
            notice: None,
            sheet: None,
            shared: None,
            exported: Vec::new(),
            scroll: 0,
            typing: Typing::default(),
            beneath: Vec::new(),
            seeds: Pcg32::new(seed, 0),
            fits: false,
            timer: None,
            question: None,
            answer: None,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, message: Message, now: Instant) -> Vec<Effect> {
        self.receive(message, now);
        self.sync_search();
        while self.on_screen(|screen, context| screen.proceed(context)) {
            self.sync_search();
        }
        self.sync_store();
        self.sync_timer();
        std::mem::take(&mut self.effects)
    }

    fn receive(&mut self, message: Message, now: Instant) {
        match message {
            Message::Key(key) => self.press(key, now),
            Message::Click(target) => self.click(target, now),
            Message::Typed(text) => {
                self.notice = None;
                self.enter(Input::Line(text));
            }
            Message::Tick => {
                self.timer = None;
                if self.is_visible() {
                    self.watch_animation(now, |app| app.model.screen_mut().tick());
                }
            }
            Message::Answer(question, answer) => {
                if Some(&*question) == self.question.as_ref() {
                    self.answer = Some(*answer);
                }
            }
            Message::Games(games) => {
                if let Model::Games(list) = &mut self.model {
                    self.keeper.catch_up(&games);
                    list.fill(games);
                }
            }
            Message::Exported(Ok(path)) => {
                self.notice = Some(games::exported(&path));
                self.exported.push(path);
            }
            Message::Exported(Err(cause)) => self.notice = Some(games::not_exported(&cause)),
            Message::Problem(problem) => self.report(problem),
            Message::SavingWorks => {
                let problems = &self.keeper.problems;
                self.notice.take_if(|shown| {
                    problems
                        .iter()
                        .any(|it| it.stops_saving() && notice::problem(it) == *shown)
                });
                self.keeper.saving_works();
            }
            Message::Fits(fits) => {
                self.fits = fits;
                if !fits {
                    self.typing.digit = None;
                }
            }
            Message::ScrolledTo(scroll) => self.scroll = scroll,
        }
    }

    pub fn report(&mut self, problem: Problem) {
        self.notice = self.keeper.report(problem).or(self.notice.take());
    }

    pub fn context(&self) -> Context<'_> {
        Context {
            data: &self.keeper.data,
            setup: &self.setup,
            now: self.keeper.now,
            answer: self.answer.as_ref(),
        }
    }

    /// What to tell the player on the way out, if there is something to come back to.
    pub fn farewell(&self) -> Option<String> {
        let data = &self.keeper.data;
        let on_show = self
            .model
            .play()
            .filter(|play| play.is_saved())
            .map(Play::game);
        let game = on_show
            .or(data.in_progress().next())
            .filter(|game| game.is_worth_keeping() && !game.is_over());
        match data.open_layout() {
            _ if self.keeper.cannot_save() => None,
            Some(layout) => Some(notice::layout_saved(layout.picture.variant())),
            None => game.map(|game| match data.game_on(game.variant()) {
                Some(on_board) if on_board.id == game.id => notice::game_saved(game.variant()),
                _ => notice::copy_saved(game),
            }),
        }
    }

    /// Whether a search is under way.
    pub fn is_searching(&self) -> bool {
        self.question.is_some() && self.answer.as_ref().is_none_or(|answer| !answer.done)
    }

    /// No move is made unseen.
    fn is_visible(&self) -> bool {
        self.fits && self.sheet.is_none()
    }

    /// Lets the screen act, does what it asks, and says whether it asked for anything.
    fn on_screen(&mut self, act: impl FnOnce(&mut dyn Screen, Context) -> Vec<Request>) -> bool {
        if !self.is_visible() {
            return false;
        }
        let context = Context {
            data: &self.keeper.data,
            setup: &self.setup,
            now: self.keeper.now,
            answer: self.answer.as_ref(),
        };
        let requests = act(self.model.screen_mut(), context);
        let has_asked = !requests.is_empty();
        requests.into_iter().for_each(|request| self.grant(request));
        has_asked
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Say(note) => self.notice = Some(note),
            Request::Report(Event::Refused(refusal)) => {
                self.notice = Some(notice::refused(refusal))
            }
            Request::Report(Event::Ended) => {}
            Request::Report(event) => self.effects.push(Effect::Announce(event)),
            Request::Pass(input) => self.enter(input),
            Request::Export(export) => self.effects.push(Effect::Export(export)),
            Request::Delete(game) => self.keeper.change(Change::Deleted(game)),
            Request::Record(progress) => self.keeper.change(Change::Learned(progress)),
            Request::Proceed => {}
            Request::Share(command) => {
                (self.sheet, self.shared) = (Some(Sheet::Share), Some(command.clone()));
                self.effects.push(Effect::Copy(command));
            }
            Request::Change(choice, by) => {
                if let Some(change) = self.setup.step(choice, by) {
                    self.keeper.change(change);
                }
            }
            Request::Open(destination) => self.open(destination),
        }
    }

    // Each `sync` compares what the screen now wants with what is under way.

    fn sync_search(&mut self) {
        let question = self.model.screen().question(&self.setup);
        if question != self.question {
            (self.question, self.answer) = (question.clone(), None);
            self.effects.push(Effect::Search(question));
        }
    }

    fn sync_store(&mut self) {
        match &mut self.model {
            Model::Play(play) if play.is_saved() => {
                let is_copy = play.role != Role::Own;
                self.keeper.keep(&mut play.table.game, is_copy);
            }
            Model::Editor(editor) => self.keeper.keep_layout(editor.layout()),
            _ => {}
        }
        if !self.keeper.unsent.is_empty() {
            self.effects
                .push(Effect::Save(std::mem::take(&mut self.keeper.unsent)));
        }
    }

    fn sync_timer(&mut self) {
        let timer = self.model.screen().pause().filter(|_| self.is_visible());
        if timer != self.timer {
            self.timer = timer;
            self.effects.push(Effect::Timer(timer));
        }
    }

    /// Whether the status holds a warning, or something that the last key called for.
    pub fn has_urgent_note(&self) -> bool {
        self.notice.is_some()
            || self.keeper.cannot_save()
            || self.typing.dash
            || self.typing.digit.is_some()
    }

    /// What there is to say: the screen's own words, after the answer to the last key.
    pub fn status(&self) -> Status {
        let screen = self.model.screen();
        let mut status = if self.sheet.is_some() {
            Status::default()
        } else {
            screen.status(self.context())
        };
        if self.typing.dash {
            status.prompt = vec![prompt::dash()];
        } else if let Some(digit) = self.typing.digit {
            status.prompt = vec![prompt::half_typed(
                digit,
                screen.highest_label(),
                screen.noun(),
            )];
        }
        if let Some(notice) = self.notice.clone().filter(|_| self.sheet.is_none()) {
            status.prompt.retain(|line| line.full() != notice.full());
            status.happened.insert(0, notice);
        } else if self.keeper.cannot_save() {
            status.happened.insert(0, notice::cannot_save());
        }
        status
    }

    /// What the footer offers.
    pub fn offers(&self) -> Vec<Offer> {
        let mut offers = self.model.screen().offers(self.context());
        if self.sheet.is_some() {
            offers = vec![(keys::ARROWS, "scroll"), (Action::Back, "close")];
        } else if self.typing.digit.is_some() {
            offers = vec![(Action::Choose, "choose"), (Action::Back, "clear")];
        } else {
            offers.push((Action::Help, "help"));
            if !self.model.is_menu() {
                offers.push((Action::Menu, "menu"));
            }
        }
        offers.push((Action::Quit, "quit"));
        offers
    }
}

#[cfg(test)]
pub mod driver;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod tour;
