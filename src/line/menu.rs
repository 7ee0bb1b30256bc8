//! The menu, the list of games and the player's progress, as lines.

use super::{Audience, Narrator, Said, choices, in_full};
use crate::app::{
    App, Context, Entry, EntryList, GameList, JoinPage, Menu, Numbered, Page, ProgressPage,
};
use crate::game::Label;
use crate::text::{drill, games, line, progress};

impl Narrator {
    pub(super) fn ask_in_menu(&mut self, menu: &Menu, app: &App) -> Vec<String> {
        let rows = rows(menu, app, self.audience);
        let Said(told) = &self.told.rows;
        // Of a page that is still on show, only the entries that have changed are said again.
        let is_said_afresh = match menu {
            Menu::Entries(_) => told.first() != rows.first(),
            Menu::Games(_) | Menu::Progress(_) | Menu::Join(_) => *told != rows,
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
        Menu::Entries(list) => entries(list, app),
        Menu::Games(list) => games(list),
        Menu::Progress(page) => progress(page, app.context(), audience),
        Menu::Join(JoinPage::Typing(_)) => Vec::new(),
        Menu::Join(page) => in_full(&page.paragraphs()),
    }
}

fn progress(page: &ProgressPage, context: Context, audience: Audience) -> Vec<String> {
    let mut sections = progress::sections(context.data, context.now);
    sections.insert(0, progress::habits(&page.habits, page.games_to_study()));
    let mut lines = vec![format!("{}:", progress::TITLE)];
    lines.extend(progress::lines(
        context.data,
        &sections,
        audience == Audience::Ear,
    ));
    lines
}

fn entries(menu: &EntryList, app: &App) -> Vec<String> {
    let mut lines = vec![format!("{}:", menu.page.title(app.context()))];

    for &Numbered { label, entry } in &menu.entries {
        lines.push(entry_line(label, entry, menu, app.context()));
    }
    lines
}

fn entry_line(label: Label, entry: Entry, menu: &EntryList, context: Context) -> String {
    let mut caption = menu.caption(entry, context);
    if let Entry::Lesson(lesson) = entry {
        caption.name = drill::lesson_name(lesson);
        return line::entry(label, &caption);
    }
    if menu.page == Page::Home {
        // The full screen speaks of the arrows here.
        if entry.choice().is_some() && entry.game(context).is_none() {
            caption.about = line::how_to_change_opponent();
        }
    } else if let Some(variant) = entry.variant() {
        // There are no headings to say which game a board is for.
        caption.name = variant.title();
    }
    match entry {
        // Every board of these pages would repeat the same sentence.
        Entry::Copy(_) | Entry::Phone(_) | Entry::Puzzle(_) => line::entry(label, &caption),
        Entry::Back => line::entry(label, &caption),
        // In full, its explanation would name the board again.
        Entry::Continue => format!(
            "{} {}",
            line::entry(label, &caption),
            caption.about.shortened(1)
        ),
        _ => line::explained_entry(label, &caption),
    }
}

fn games(list: &GameList) -> Vec<String> {
    let title = list.file.as_deref().unwrap_or(games::TITLE);
    let total = games::total(list.shown.len(), list.games.len());
    let mut lines = vec![format!("{title}, {total}:")];
    for &place in list.page() {
        let listed = &list.games[place];
        let label = GameList::label(place);
        let caption = list.caption(listed);
        match &listed.game {
            Ok(_) if list.is_saved_games() => lines.push(line::entry(label, &caption)),
            _ => lines.push(line::explained_entry(label, &caption)),
        }
    }
    lines
}
