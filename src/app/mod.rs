//! The app's state, and `update`, which turns a message into a new model and effects. No I/O.

mod action;
mod controls;
mod cursor;
mod destination;
mod friend;
mod input;
pub mod keys;
mod menu;
mod message;
mod model;
mod navigation;
mod saves;
pub mod screen;
mod search;
mod setup;
mod stakes;
mod status;
mod typing;
mod viewing;

use std::time::{Duration, Instant};

use rand_pcg::Pcg32;
use time::OffsetDateTime;

pub use action::{Action, Direction, Key, Target};
pub use controls::{Context, Controls, Offer, Status, is_offered};
pub use destination::Destination;
pub use menu::{
    Entry, EntryList, Focus, GameList, JoinPage, Listed, Menu, Numbered, Page, ProgressPage,
    Standing,
};
pub use message::{Effect, Export, Message};
pub(crate) use model::with_screen;
pub use model::{Activity, Model};
pub use screen::{Playable, Screen};
pub use search::{EngineTurn, Search};
pub use setup::{Choice, Setup, Step};

use controls::{Input, Request};
use friend::Friend;
use saves::Saves;
use screen::Role;
use stakes::Warning;
use typing::Typing;

use crate::coach::AnyAnswer;
use crate::engines::Forfeit;
use crate::game::{AnyMove, History, Mancala};
use crate::store::{Change, Data, Trouble};
use crate::text::{Note, engine, games, notice};

#[derive(Debug)]
pub struct App {
    pub model: Model,
    pub setup: Setup,
    pub saves: Saves,
    pub friend: Friend,
    /// The answer to the last key, shown until the next.
    pub notice: Option<Note>,
    pub sheet: Option<Sheet>,
    /// The command that was last shared.
    pub shared: Option<String>,
    /// What went wrong when an engine last failed.
    pub engine_report: Option<engine::Report>,
    /// The game between computers that is being watched, as it last stood on the screen.
    pub watched: Option<Watched>,
    /// The files that records were written to.
    pub exported: Vec<String>,
    /// How far the text on show is scrolled.
    pub scroll: u16,
    typing: Typing,
    /// What the player last asked of the screen.
    latest_input: Option<Input>,
    warning: Option<Warning>,
    /// The screens that Back leads to, the nearest last.
    beneath: Vec<Model>,
    seeds: Pcg32,
    /// Whether the window is large enough to play in.
    fits: bool,
    /// The timer that is running.
    timer: Option<Duration>,
    /// The search that is under way, and its latest answer.
    search: Option<Search>,
    answer: Option<AnyAnswer>,
    /// The effects of the update that is under way.
    effects: Vec<Effect>,
}

#[derive(Debug)]
pub struct Watched {
    pub history: History<Mancala>,
    /// That of the player to move.
    pub forfeit: Option<Forfeit>,
}

/// A page of text that covers the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Help,
    Share,
    EngineReport,
    Invitation,
}

impl App {
    /// It starts at the menu. Nothing moves until a `Fits` message says that it can be seen.
    pub fn new(data: Data, seed: u64, now: OffsetDateTime) -> Self {
        Self {
            model: Model::Menu(Menu::on(Page::Home, &data)),
            setup: Setup::new(data.settings),
            saves: Saves::new(data, seed, now),
            friend: Friend::default(),
            notice: None,
            sheet: None,
            shared: None,
            engine_report: None,
            watched: None,
            exported: Vec::new(),
            scroll: 0,
            typing: Typing::default(),
            latest_input: None,
            warning: None,
            beneath: Vec::new(),
            seeds: Pcg32::new(seed, 0),
            fits: false,
            timer: None,
            search: None,
            answer: None,
            effects: Vec::new(),
        }
    }

    pub fn update(&mut self, message: Message, now: Instant) -> Vec<Effect> {
        self.receive(message, now);
        loop {
            self.sync_search();
            self.sync_link();
            if !self.on_screen(|screen, context| screen.proceed(context)) {
                break;
            }
        }
        self.sync_store();
        self.sync_report(now);
        self.sync_watched();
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
            Message::Pasted(text) => self.paste(text, now),
            Message::Tick => self.tick(now),
            Message::Move(seat_move) => self.receive_move(seat_move),
            Message::Forfeit(forfeit) => self.receive_forfeit(forfeit),
            Message::Link(event) => self.hear(event, now),
            Message::Answer(question, answer) => {
                if self.search == Some(Search::Coach(question)) {
                    self.answer = Some(answer);
                }
            }
            Message::Games(games) => match &mut self.model {
                Model::Menu(Menu::Games(list)) => {
                    self.saves.catch_up(&games);
                    list.fill(games);
                }
                Model::Menu(Menu::Progress(page)) => page.fill(games),
                _ => {}
            },
            Message::Exported(Ok(path)) => {
                self.notice = Some(games::exported(&path));
                self.exported.push(path);
            }
            Message::Exported(Err(cause)) => self.notice = Some(games::not_exported(&cause)),
            Message::Trouble(trouble) => self.report(trouble),
            Message::SavingWorks => self.withdraw_warnings(),
            Message::Fits(fits) => {
                self.fits = fits;
                if !fits {
                    self.typing.half_typed = None;
                }
            }
            Message::ScrolledTo(scroll) => self.scroll = scroll,
        }
    }

    fn tick(&mut self, now: Instant) {
        self.timer = None;
        if self.is_visible() {
            self.watch_animation(now, |app| app.model.controls_mut().tick());
        }
    }

    /// Every seat's move comes through here, a person's as well as a computer's.
    fn receive_move(&mut self, seat_move: AnyMove) {
        let speed = self.setup.speed();
        let requests = match (&mut self.model, seat_move) {
            (Model::Mancala(screen), AnyMove::Mancala(sowing)) => {
                screen.receive_move(sowing, speed)
            }
            (Model::Pegs(screen), AnyMove::Pegs(jump)) => screen.receive_move(jump, speed),
            // Its game has been left.
            _ => Vec::new(),
        };
        self.grant_all(requests);
    }

    fn receive_forfeit(&mut self, forfeit: Forfeit) {
        let (Some(Search::Engine(_)), Model::Mancala(Screen::Play(play))) =
            (&self.search, &mut self.model)
        else {
            return;
        };
        let report = engine::Report::new(play.game(), &forfeit);
        play.stall(forfeit);
        if let Some(report) = report {
            self.effects.extend(report.notes().map(Effect::Announce));
            self.engine_report = Some(report);
            self.show(Some(Sheet::EngineReport));
        }
    }

    pub fn report(&mut self, trouble: Trouble) {
        if let Some(warning) = self.saves.report(trouble) {
            self.notice = Some(warning);
        }
    }

    /// Takes back whatever was said about not being able to save.
    fn withdraw_warnings(&mut self) {
        for trouble in self.saves.saving_works() {
            self.notice
                .take_if(|shown| *shown == notice::trouble(&trouble));
        }
    }

    pub fn context(&self) -> Context<'_> {
        Context {
            data: &self.saves.data,
            setup: &self.setup,
            friend: &self.friend,
            now: self.saves.now,
            answer: self.answer.as_ref(),
        }
    }

    /// Whether a search is under way.
    pub fn is_searching(&self) -> bool {
        self.search.is_some() && !self.context().is_answer_final()
    }

    /// No move is made unseen.
    fn is_visible(&self) -> bool {
        self.fits && self.sheet.is_none()
    }

    /// Lets the screen act, does what it asks, and says whether it asked for anything.
    fn on_screen(&mut self, act: impl FnOnce(&mut dyn Controls, Context) -> Vec<Request>) -> bool {
        if !self.is_visible() {
            return false;
        }
        // `self.context()` would borrow the model too.
        let context = Context {
            data: &self.saves.data,
            setup: &self.setup,
            friend: &self.friend,
            now: self.saves.now,
            answer: self.answer.as_ref(),
        };
        let requests = act(self.model.controls_mut(), context);
        let has_asked = !requests.is_empty();
        self.grant_all(requests);
        has_asked
    }

    fn grant_all(&mut self, requests: Vec<Request>) {
        for request in requests {
            self.grant(request);
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Say(note) => self.notice = Some(note),
            Request::Hush => self.notice = None,
            Request::Announce(note) => self.effects.push(Effect::Announce(note)),
            Request::Remark(note) => self.effects.push(Effect::Remark(note)),
            Request::Move(seat_move) => self.receive_move(seat_move),
            Request::Count(game) => self.saves.count(game),
            Request::Retire(game) => self.saves.retire(game),
            Request::Change(choice, step) => {
                if let Some(change) = self.setup.step(choice, step) {
                    self.saves.change(change);
                }
            }
            Request::ChooseOpponent(opponent) => {
                if let Some(change) = self.setup.choose_opponent(opponent) {
                    self.saves.change(change);
                }
            }
            Request::Open(destination) => {
                if !self.warns_of_going_to(&destination) && !self.asks_for_rematch(&destination) {
                    self.open(destination);
                }
            }
            Request::Pass(input) => self.enter(input),
            Request::Share(command) => {
                self.sheet = Some(Sheet::Share);
                self.shared = Some(command.clone());
                self.effects.push(Effect::Copy(command));
            }
            Request::Record(progress) => self.saves.change(Change::Learned(progress)),
            Request::Proceed => {}
            Request::Export(export) => self.effects.push(Effect::Export(export)),
            Request::Delete(game) => self.saves.change(Change::Deleted(game)),
        }
    }

    // Each `sync` compares what the screen now wants with what is under way.

    fn sync_search(&mut self) {
        let search = self.model.controls().search(&self.setup);
        if search != self.search {
            self.search = search.clone();
            self.answer = None;
            self.effects.push(Effect::Search(search));
        }
    }

    fn sync_store(&mut self) {
        with_screen!(&mut self.model, screen => self.saves.follow(screen));
        let changes = self.saves.take_changes();
        self.tell_of_concession(&changes);
        if !changes.is_empty() {
            self.effects.push(Effect::Save(changes));
        }
    }

    /// The game must still be known once the watcher has left it for the menu.
    fn sync_watched(&mut self) {
        if let Model::Mancala(Screen::Play(play)) = &self.model
            && play.role == Role::Watched
        {
            self.watched = Some(Watched {
                history: play.game().history().clone(),
                forfeit: play.forfeit().cloned(),
            });
        }
    }

    fn sync_timer(&mut self) {
        let timer = if self.is_visible() {
            self.model.controls().pause()
        } else {
            None
        };
        if timer != self.timer {
            self.timer = timer;
            self.effects.push(Effect::Timer(timer));
        }
    }
}

#[cfg(test)]
pub mod driver;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod tour;
