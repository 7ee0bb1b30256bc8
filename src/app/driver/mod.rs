//! Plays the app in tests, with no terminal, clock or disk.
//!
//! This file stands in for the runtime. What a player does is in `input` and `menu`, and what a
//! test may check is in `checks`.

mod checks;
mod friend;
mod input;
mod menu;

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use time::OffsetDateTime;

pub use super::keys::{LEFT, RIGHT};
pub use input::{DOWN, UP};

use super::screen::Play;
use super::{App, Destination, Effect, Message, Model, Screen, Search, with_screen};
use crate::coach::Coaches;
use crate::engines::Engines;
use crate::game::{AnyGame, Game, History, Mancala, Seat, Terms, Variant};
use crate::mancala::Position;
use crate::search::Budget;
use crate::store::{Backlog, Data, SavedGame, Speed};

/// After this long, an Enter is no longer taken for habit.
const A_WHILE: Duration = Duration::from_secs(2);

/// Noon on 15 January 2027.
pub const NOW: OffsetDateTime = match OffsetDateTime::from_unix_timestamp(1_800_014_400) {
    Ok(now) => now,
    Err(_) => panic!(),
};

/// A board, by the name that `--board` knows it by.
pub fn board_named(id: &str) -> Variant {
    Variant::all().find(|variant| variant.id() == id).unwrap()
}

pub struct Driver {
    pub app: App,
    pub has_quit: bool,
    pub timer_is_set: bool,
    /// The search that is under way.
    pub search: Option<Search>,
    /// What each search may spend.
    pub nodes: u64,
    /// What the save file and the archive would hold.
    pub disk: Data,
    /// It stands still until a test moves it on.
    pub now: Instant,
    /// What would wait for a disk that never answers.
    pub backlog: Backlog,
    /// The effects that are for a face to carry out.
    pub for_face: Vec<Effect>,
    coaches: Coaches,
}

impl Driver {
    /// At the menu, with animations off.
    pub fn new() -> Self {
        Self::at(Speed::Off)
    }

    /// On a board, by the name that `--board` knows it by.
    pub fn on(board: &str) -> Self {
        let mut driver = Self::new();
        driver.open(board);
        driver
    }

    pub fn at(speed: Speed) -> Self {
        Self::with(Data::default(), speed)
    }

    pub fn with(disk: Data, speed: Speed) -> Self {
        // Only the games in progress are read at the start.
        let mut at_start = disk.clone();
        at_start.games.retain(SavedGame::is_in_progress);
        // Each run has new ids, and comes later than the last.
        let runs = disk.games.len() as u64;
        let mut app = App::new(at_start, 7 + runs, NOW + Duration::from_secs(runs));
        app.setup.settings.speed = speed;
        let mut driver = Self {
            app,
            has_quit: false,
            timer_is_set: false,
            search: None,
            disk,
            nodes: 20_000_000,
            now: Instant::now(),
            backlog: Backlog::default(),
            for_face: Vec::new(),
            coaches: Coaches::default(),
        };
        driver.send(Message::Fits(true));
        driver
    }

    /// The next run of the app, on the same disk, with animations off.
    pub fn reopened(&self) -> Self {
        Self::with(self.disk.clone(), Speed::Off)
    }

    /// Hands the app a message, and carries out its effects.
    pub fn send(&mut self, message: Message) {
        if matches!(message, Message::Tick) {
            self.timer_is_set = false;
        }
        for effect in self.app.update(message, self.now) {
            match effect {
                Effect::Timer(timer) => self.timer_is_set = timer.is_some(),
                Effect::Quit => self.has_quit = true,
                Effect::Search(search) => self.search = search,
                Effect::Save(changes) => {
                    for change in &changes {
                        self.disk.apply(change);
                    }
                    self.backlog.extend(changes);
                }
                Effect::ListGames => {
                    let mut games = self.disk.games.clone();
                    games.sort_by_key(|saved| Reverse(saved.order));
                    self.send(Message::Games(games));
                }
                Effect::Suspend
                | Effect::Export(_)
                | Effect::Copy(_)
                | Effect::Announce(_)
                | Effect::Remark(_)
                | Effect::Link(_)
                | Effect::Tell(_)
                | Effect::Bell
                | Effect::Opened => self.for_face.push(effect),
            }
        }
        if self.search.as_ref().is_some_and(Search::is_instant) {
            self.step();
        }
    }

    /// Opens a game of Classic against itself, after these moves.
    pub fn watch(&mut self, start: Position, moves: &[u32]) -> &mut Self {
        let holes = moves
            .iter()
            .map(|&label| start.board().hole(label).unwrap());
        let history = History::replay(start, holes).unwrap();
        let mut terms = Terms::against(Seat::CLASSIC, 0);
        terms.seats.one = Seat::CLASSIC;
        let play = Play::<Mancala>::watching(Game::practice(history, terms));
        self.app.open(Destination::over(Screen::from(play)));
        self.send(Message::Fits(true));
        self
    }

    /// The game on screen.
    pub fn game(&self) -> Option<AnyGame> {
        with_screen!(&self.app.model, screen => screen.game()?.clone().into())
    }

    /// The game of Mancala that is being played.
    pub fn mancala(&mut self) -> &mut Game<Mancala> {
        match &mut self.app.model {
            Model::Mancala(Screen::Play(play)) => &mut play.table.game,
            _ => panic!("not playing Mancala"),
        }
    }

    /// Runs the search that is under way, on a budget of nodes so that every machine gives the same answer.
    pub fn answers(&mut self) -> Vec<Message> {
        let mut answers = Vec::new();
        if let Some(search) = self.search.take() {
            let mut budget = Budget::nodes(self.nodes);
            search.run(
                &mut self.coaches,
                &Engines::default(),
                &mut budget,
                |answer| answers.push(answer),
            );
        }
        answers
    }

    /// Lets one search or one tick pass.
    pub fn step(&mut self) {
        let answers = self.answers();
        if answers.is_empty() {
            self.send(Message::Tick);
        }
        for answer in answers {
            self.send(answer);
        }
    }

    /// Lets an animation run until this text is on the screen.
    #[track_caller]
    pub fn step_until(&mut self, text: &str) -> &mut Self {
        while !self.is_showing(text) {
            assert!(self.timer_is_set, "no {text:?} in\n{}", self.screen());
            self.step();
        }
        self
    }

    /// Waits until every search and animation has ended, and a little longer.
    pub fn wait(&mut self) -> &mut Self {
        while self.timer_is_set || self.search.is_some() {
            self.step();
        }
        self.now += A_WHILE;
        self
    }

    /// The moves of the game on screen.
    pub fn moves(&self) -> String {
        self.game()
            .map_or("no game".to_owned(), |game| game.codes().join(" "))
    }
}
