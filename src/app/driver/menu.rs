//! The ways through the menu, by the arrows and Enter.

use super::{DOWN, Driver, board_named};
use crate::app::{Action, Choice, Entry, EntryList, Menu, Model, Page};
use crate::game::Seat;

impl Driver {
    /// Goes to a board, by the name that `--board` knows it by.
    pub fn open(&mut self, board: &str) -> &mut Self {
        self.point_at(board).press(Action::Choose)
    }

    /// Goes to the menu, and puts the cursor on a board.
    pub fn point_at(&mut self, board: &str) -> &mut Self {
        let entry = Entry::Play(board_named(board));
        self.press(Action::Menu);
        if self.menu().index_of(entry).is_none() {
            self.page(Page::Gallery);
        }
        self.select(entry)
    }

    /// Goes to a page of the menu, from anywhere.
    pub fn page(&mut self, page: Page) -> &mut Self {
        match page.parent() {
            Some(parent) => self.page(parent).enter(Entry::Open(page)),
            None => self.press(Action::Menu),
        }
    }

    pub fn games_page(&mut self) -> &mut Self {
        self.page(Page::YourGames).enter(Entry::Games)
    }

    pub fn progress_page(&mut self) -> &mut Self {
        self.page(Page::YourGames).enter(Entry::Progress).wait()
    }

    /// Steps a choice in the settings on to its next value.
    pub fn change(&mut self, choice: Choice) -> &mut Self {
        self.page(Page::Settings).enter(Entry::Change(choice))
    }

    pub fn against(&mut self, opponent: Seat) -> &mut Self {
        while self.app.setup.settings.opponent != opponent {
            self.change(Choice::Opponent);
        }
        self
    }

    /// Moves the cursor down to an entry of the page on show.
    pub fn select(&mut self, entry: Entry) -> &mut Self {
        let menu = self.menu();
        let count = menu.entries.len();
        let index = menu.index_of(entry).unwrap();
        let steps = (index + count - menu.cursor) % count;
        self.press_times(DOWN, steps)
    }

    /// Selects an entry, and presses Enter.
    pub fn enter(&mut self, entry: Entry) -> &mut Self {
        self.select(entry).press(Action::Choose)
    }

    fn menu(&self) -> &EntryList {
        match &self.app.model {
            Model::Menu(Menu::Entries(menu)) => menu,
            _ => panic!("not in the menu"),
        }
    }
}
