//! The menu and the list of games, as lines.

use super::{Audience, Narrator, Said, choices};
use crate::app::{App, Entry, EntryList, GameList, Menu};
use crate::game::{AnyGame, Variant};
use crate::text::{drill, games, line, records};

impl Narrator {
    pub(super) fn ask_in_menu(&mut self, menu: &Menu, app: &App) -> Vec<String> {
        let rows = rows(menu, app, self.audience);
        let Said(told) = &self.told.rows;
        // Of a page that is still on show, only the entries that have changed are said again.
        let is_said_afresh = match menu {
            Menu::Entries(_) => told.first() != rows.first(),
            Menu::Games(_) => *told != rows,
        };
        if is_said_afresh {
            self.told.rows.forget();
        }
        let mut lines = self.told.rows.news(rows);
        lines.push(choices(app));
        lines
    }
}

/// The title, and then a line for each entry.
pub fn rows(menu: &Menu, app: &App, audience: Audience) -> Vec<String> {
    match menu {
        Menu::Entries(list) => entries(list, app, audience),
        Menu::Games(list) => games(list),
    }
}

fn entries(menu: &EntryList, app: &App, audience: Audience) -> Vec<String> {
    let mut lines = vec![format!("{}:", menu.page.title(app.context()))];
    match audience {
        _ if !menu.is_text() => {}
        Audience::Eye => lines.extend(records::table(&app.saves.data.records)),
        Audience::Ear => lines.extend(records::sentences(&app.saves.data.records)),
    }
    // By number, with Continue first and Back last.
    let mut entries = menu.entries.clone();
    entries.sort_unstable_by_key(|&(label, entry)| {
        (entry == Entry::Open(menu.page.parent()), label.0)
    });
    for (label, entry) in entries {
        let mut caption = menu.caption(entry, app.context());
        caption.name = match entry {
            Entry::Lesson(lesson) => drill::lesson_name(lesson),
            _ => entry.variant().map_or(caption.name, Variant::title),
        };
        // What a new game's entry says below the menu is about keys.
        let is_fresh = entry.variant().is_some() && entry.game(app.context()).is_none();
        if is_fresh || matches!(entry, Entry::Lesson(_)) {
            lines.push(line::entry(label, &caption));
        } else {
            lines.push(line::explained_entry(label, &caption));
        }
    }
    lines
}

fn games(list: &GameList) -> Vec<String> {
    let title = list.file.as_deref().unwrap_or(games::TITLE);
    let total = games::total(list.shown.len(), list.games.len());
    let mut lines = vec![format!("{title}, {total}:")];
    for &place in list.page() {
        let listed = &list.games[place];
        let label = GameList::label(place);
        let caption = list.caption(listed);
        if !list.is_saved_games() || listed.game.as_ref().is_ok_and(AnyGame::is_over) {
            lines.push(line::explained_entry(label, &caption));
        } else {
            lines.push(line::entry(label, &caption));
        }
    }
    lines
}
