//! The menu: its pages of entries, the list of games, the player's progress, and joining a friend.

mod entry;
mod entry_list;
mod games;
mod join;
mod page;
mod progress;

pub use entry::Entry;
pub use entry_list::{EntryList, Numbered};
pub use games::{Focus, GameList, Listed, Standing};
pub use join::JoinPage;
pub use page::Page;
pub use progress::ProgressPage;

use super::{Activity, Controls, Request};
use crate::game::{AnyGame, Variant, with_game};
use crate::store::Data;

#[derive(Debug)]
pub enum Menu {
    Entries(EntryList),
    Games(Box<GameList>),
    Progress(ProgressPage),
    Join(JoinPage),
}

impl Menu {
    pub(super) fn on(page: Page, data: &Data) -> Self {
        Self::Entries(EntryList::on(page, data))
    }

    pub(super) fn pointing_at(page: Page, entry: Entry, data: &Data) -> Self {
        Self::Entries(EntryList::pointing_at(page, entry, data))
    }

    pub(super) fn controls(&self) -> &dyn Controls {
        match self {
            Self::Entries(list) => list,
            Self::Games(list) => list.as_ref(),
            Self::Progress(page) => page,
            Self::Join(page) => page,
        }
    }

    pub(super) fn controls_mut(&mut self) -> &mut dyn Controls {
        match self {
            Self::Entries(list) => list,
            Self::Games(list) => list.as_mut(),
            Self::Progress(page) => page,
            Self::Join(page) => page,
        }
    }

    pub(super) fn activity(&self) -> Activity {
        match self {
            Self::Entries(_) | Self::Progress(_) | Self::Join(_) => Activity::ChoosingAnEntry,
            Self::Games(_) => Activity::ChoosingAGame,
        }
    }

    /// The board under the cursor.
    pub(super) fn variant(&self) -> Option<Variant> {
        match self {
            Self::Entries(list) => list.selected().variant(),
            Self::Games(list) => list.selected_game().map(AnyGame::variant),
            Self::Progress(_) | Self::Join(_) => None,
        }
    }
}

fn share(game: &AnyGame) -> Vec<Request> {
    with_game!(game, game => super::screen::share(game))
}
