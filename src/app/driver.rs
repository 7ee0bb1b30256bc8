//! Plays the app in tests, with no terminal, clock or disk.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use time::OffsetDateTime;

use super::screen::Role;
use super::{
    App, Choice, Effect, Entry, EntryList, Menu, Message, Model, Page, Screen, Search, keys,
    with_screen,
};
use crate::coach::Coaches;
use crate::game::{AnyGame, Game, Mancala, Seat, Variant};
use crate::search::Budget;
use crate::store::{Backlog, Data, SavedGame, Speed};
use crate::text::words;
use crate::ui::{self, Drawn, Theme};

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

    pub fn send(&mut self, message: Message) {
        self.timer_is_set &= !matches!(message, Message::Tick);
        for effect in self.app.update(message, self.now) {
            match effect {
                Effect::Timer(timer) => self.timer_is_set = timer.is_some(),
                Effect::Quit => self.has_quit = true,
                Effect::Search(search) => self.search = search,
                Effect::Save(changes) => {
                    changes.iter().for_each(|change| self.disk.apply(change));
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
                | Effect::Opened => self.for_face.push(effect),
            }
        }
        if self.search.as_ref().is_some_and(Search::is_instant) {
            self.step();
        }
    }

    /// Types keys. `⏎` is Enter, `⎋` is Esc, `⌫` is Backspace, and `.` waits until all is still, and a little longer.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '.' => {
                    self.wait();
                    continue;
                }
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '←' => KeyCode::Left,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '→' => KeyCode::Right,
                letter => KeyCode::Char(letter),
            };
            self.send(Message::Key(keys::meaning(KeyEvent::from(code))));
        }
        self
    }

    /// Goes to the menu, and puts the cursor on a board.
    pub fn point_at(&mut self, board: &str) -> &mut Self {
        let entry = Entry::Play(board_named(board));
        if self.keys("m").menu().index_of(entry).is_none() {
            self.page(Page::Gallery);
        }
        self.select(entry)
    }

    pub fn open(&mut self, board: &str) -> &mut Self {
        self.point_at(board).keys("⏎")
    }

    pub fn page(&mut self, page: Page) -> &mut Self {
        match page.parent() {
            Some(parent) => self.page(parent).select(Entry::Open(page)).keys("⏎"),
            None => self.keys("m"),
        }
    }

    pub fn games_page(&mut self) -> &mut Self {
        self.page(Page::YourGames).select(Entry::Games).keys("⏎")
    }

    /// Steps a choice in the setup on to its next value.
    pub fn change(&mut self, choice: Choice) -> &mut Self {
        self.page(Page::Settings)
            .select(Entry::Change(choice))
            .keys("⏎")
    }

    pub fn against(&mut self, opponent: Seat) -> &mut Self {
        while self.app.setup.settings.opponent != opponent {
            self.change(Choice::Opponent);
        }
        self
    }

    fn menu(&self) -> &EntryList {
        match &self.app.model {
            Model::Menu(Menu::Entries(menu)) => menu,
            _ => panic!("not in the menu"),
        }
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

    pub fn select(&mut self, entry: Entry) -> &mut Self {
        let menu = self.menu();
        let count = menu.entries.len();
        let index = menu.index_of(entry).unwrap();
        self.keys(&"↓".repeat((index + count - menu.cursor) % count))
    }

    /// Types each number in a list such as `3 5` or `4-1 6-4`, with Enter only where it is needed.
    pub fn pick(&mut self, numbers: &str) -> &mut Self {
        for number in numbers.split([' ', '-']) {
            if self.keys(number).app.typing.half_typed.is_some() {
                self.keys("⏎");
            }
        }
        self
    }

    /// Starts the Triangle with the first jump's landing hole empty, and makes the jumps.
    pub fn triangle(&mut self, jumps: &str) -> &mut Self {
        self.open("triangle")
            .pick(jumps.split([' ', '-']).nth(1).unwrap())
            .pick(jumps)
    }

    /// Runs the search that is under way, on a budget of nodes so that every machine gives the same answer.
    pub fn answers(&mut self) -> Vec<Message> {
        let mut answers = Vec::new();
        if let Some(search) = self.search.take() {
            let mut budget = Budget::nodes(self.nodes);
            search.run(&mut self.coaches, &mut budget, |answer| {
                answers.push(answer)
            });
        }
        answers
    }

    /// Lets one search or one tick pass.
    pub fn step(&mut self) {
        match self.answers() {
            answers if answers.is_empty() => self.send(Message::Tick),
            answers => answers.into_iter().for_each(|answer| self.send(answer)),
        }
    }

    fn wait(&mut self) {
        while self.timer_is_set || self.search.is_some() {
            self.step();
        }
        self.now += Duration::from_secs(2);
    }

    /// The moves of the game on screen.
    pub fn moves(&self) -> String {
        self.game()
            .map_or("no game".to_owned(), |game| game.codes().join(" "))
    }

    pub fn draw(&self, width: u16, height: u16, theme: Theme) -> (Buffer, Drawn) {
        let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
        let drawn = ui::view(&self.app, theme, &mut Default::default(), &mut buf);
        (buf, drawn)
    }

    pub fn picture(&self, width: u16, height: u16, theme: Theme) -> String {
        let (buf, _) = self.draw(width, height, theme);
        let line = |row: &[ratatui::buffer::Cell]| {
            row.iter().map(|cell| cell.symbol()).collect::<String>()
        };
        words::joined(
            buf.content
                .chunks(width.max(1).into())
                .map(|row| line(row).trim_end().to_owned()),
            "\n",
        )
    }

    /// The screen in a window wide enough that no sentence wraps.
    pub fn screen(&self) -> String {
        self.picture(170, 30, Theme::default())
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.screen().contains(text),
            "no {text:?} in\n{}",
            self.screen()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.screen().contains(text),
            "{text:?} in\n{}",
            self.screen()
        );
        self
    }

    /// Whatever has happened, the game on screen is saved. If it is unfinished, its board resumes it.
    pub fn has_kept_its_game(&self) {
        let role = with_screen!(&self.app.model, screen => screen.play().map(|play| play.role));
        let Some(game) = &self.game() else {
            return;
        };
        if role != Some(Some(Role::Own)) || !game.is_worth_keeping() {
            return;
        }
        assert_eq!(
            self.disk.find(game.id()).map(|saved| &saved.game),
            Some(game)
        );
        if !game.is_over() {
            assert_eq!(self.disk.game_on(game.variant()), Some(game));
        }
    }

    #[track_caller]
    pub fn has_played(&mut self, moves: &str) -> &mut Self {
        assert_eq!(self.moves(), moves);
        self
    }
}
