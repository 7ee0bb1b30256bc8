//! A page of the menu on show, with its cursor.

use super::{Entry, Page, share};
use crate::app::controls::{open, refuse, say};
use crate::app::keys::{self, ARROWS};
use crate::app::{
    Action, Context, Controls, Destination, Direction, Input, Offer, Request, Status, Step, Target,
};
use crate::game::{Label, Seat, Variant};
use crate::link::Invitation;
use crate::store::Data;
use crate::text::menu::Caption;
use crate::text::notice;

/// Continue and Back have this number, so that the others do not change as those come and go.
const ZERO: Label = Label(0);

#[derive(Debug)]
pub struct EntryList {
    pub page: Page,
    /// From the top of the page down.
    pub entries: Vec<Numbered>,
    pub cursor: usize,
    /// The page that Back leads to.
    parent: Option<Page>,
}

/// An entry, with the number that chooses it.
#[derive(Clone, Copy, Debug)]
pub struct Numbered {
    pub label: Label,
    pub entry: Entry,
}

/// What there is to go on with.
fn continue_entry(data: &Data) -> Option<Entry> {
    if let Some(layout) = data.open_layout() {
        return Some(Entry::ContinueLayout(layout.picture.variant()));
    }
    data.in_progress().next().map(|_| Entry::Continue)
}

fn is_lesson_to_do(entry: Entry, data: &Data) -> bool {
    matches!(entry, Entry::Lesson(lesson) if !data.learning.lessons.contains(lesson.id))
}

impl EntryList {
    /// The cursor is on the first entry, or among the lessons on the first that is not done.
    pub(super) fn on(page: Page, data: &Data) -> Self {
        let mut entries = Vec::new();
        if page == Page::Home
            && let Some(entry) = continue_entry(data)
        {
            entries.push(Numbered { label: ZERO, entry });
        }
        for (label, entry) in (1..).map(Label).zip(page.entries()) {
            entries.push(Numbered { label, entry });
        }
        if page != Page::Home {
            let entry = Entry::Back;
            entries.push(Numbered { label: ZERO, entry });
        }
        let lesson_to_do = entries
            .iter()
            .position(|numbered| is_lesson_to_do(numbered.entry, data));
        Self {
            page,
            entries,
            cursor: lesson_to_do.unwrap_or(0),
            parent: page.parent(),
        }
    }

    pub(super) fn pointing_at(page: Page, entry: Entry, data: &Data) -> Self {
        let mut list = Self::on(page, data);
        if let Some(index) = list.index_of(entry) {
            list.cursor = index;
        }
        list
    }

    /// Catches up with the games and the lessons, which may have changed while it was covered.
    pub(in crate::app) fn refresh(&mut self, data: &Data) {
        let fresh = if self.page == Page::Lessons {
            Self::on(self.page, data)
        } else {
            Self::pointing_at(self.page, self.selected(), data)
        };
        *self = Self {
            parent: self.parent,
            ..fresh
        };
    }

    pub fn index_of(&self, entry: Entry) -> Option<usize> {
        self.entries
            .iter()
            .position(|numbered| numbered.entry == entry)
    }

    pub fn selected(&self) -> Entry {
        self.entries[self.cursor].entry
    }

    pub fn caption(&self, entry: Entry, context: Context) -> Caption {
        entry.caption(self.page, context)
    }

    /// What stands over the entry at this index, if it is the first of a group.
    pub fn heading(&self, index: usize, context: Context) -> Option<String> {
        if self.page == Page::Home {
            return None;
        }
        let group = self.entries[index].entry.group(context);
        let is_first = index == 0 || self.entries[index - 1].entry.group(context) != group;
        if is_first { group } else { None }
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let entry = self.selected();
        let count = self.entries.len();
        match action {
            Action::Move(Direction::Up) => self.cursor = (self.cursor + count - 1) % count,
            Action::Move(Direction::Down) => self.cursor = (self.cursor + 1) % count,
            Action::Move(Direction::Left) => return change(entry, Step::Back),
            Action::Move(Direction::Right) => return change(entry, Step::On),
            Action::Scroll(lines) => {
                let by = keys::entries_scrolled(lines);
                self.cursor = self.cursor.saturating_add_signed(by).min(count - 1);
            }
            Action::Choose => return self.choose(context),
            Action::Back => self.go_back(context.data),
            _ if action.needs_game() => return act_on_game(action, entry, context),
            _ => {}
        }
        Vec::new()
    }

    fn choose(&mut self, context: Context) -> Vec<Request> {
        let entry = self.selected();
        match entry {
            Entry::Open(page) => {
                *self = Self {
                    parent: Some(self.page),
                    ..Self::on(page, context.data)
                }
            }
            Entry::Back => self.go_back(context.data),
            Entry::Change(_) => return change(entry, Step::On),
            _ => return entry.destination(context).map(open).unwrap_or_default(),
        }
        Vec::new()
    }

    fn go_back(&mut self, data: &Data) {
        if let Some(parent) = self.parent {
            *self = Self::pointing_at(parent, Entry::Open(self.page), data);
        }
    }

    fn pick(&mut self, label: Label, context: Context) -> Vec<Request> {
        let has_label = |numbered: &Numbered| numbered.label == label;
        let Some(index) = self.entries.iter().position(has_label) else {
            return say(notice::no_entry(label));
        };
        self.cursor = index;
        self.choose(context)
    }

    /// A typed line is an entry's number or name, or else the name of any board or opponent.
    fn read(&mut self, line: &str, context: Context) -> Vec<Request> {
        if let Ok(number) = line.trim_end_matches('.').parse() {
            self.pick(Label(number), context)
        } else if let Some(label) = self.label_named(line, context) {
            self.pick(label, context)
        } else if let Some(variant) = board_named(line) {
            open(Destination::Board(context.setup.sized(variant)))
        } else if Invitation::seems_to_be_in(line) {
            vec![
                Request::Open(Destination::Join(None)),
                Request::Pass(Input::Line(line.to_owned())),
            ]
        } else if let Some(opponent) = Seat::called(line) {
            vec![
                Request::ChooseOpponent(opponent),
                Request::Say(notice::opponent_chosen(opponent)),
            ]
        } else if line.to_lowercase().starts_with("level") {
            refuse(notice::NO_SUCH_LEVEL)
        } else {
            say(notice::no_entry(line))
        }
    }

    fn label_named(&self, name: &str, context: Context) -> Option<Label> {
        for &Numbered { label, entry } in &self.entries {
            if self.caption(entry, context).name.eq_ignore_ascii_case(name) {
                return Some(label);
            }
        }
        None
    }
}

fn board_named(name: &str) -> Option<Variant> {
    Variant::all().find(|variant| {
        variant.name().eq_ignore_ascii_case(name) || variant.id().eq_ignore_ascii_case(name)
    })
}

fn change(entry: Entry, step: Step) -> Vec<Request> {
    match entry.choice() {
        Some(choice) => vec![Request::Change(choice, step)],
        None => Vec::new(),
    }
}

/// The keys of a game act on the game or the board that is under the cursor.
fn act_on_game(action: Action, entry: Entry, context: Context) -> Vec<Request> {
    match (action, entry.game(context)) {
        (Action::Review, Some(game)) if game.moves_played() == 0 => refuse(notice::NO_MOVES),
        (Action::Review, Some(game)) => open(Destination::Review(game.clone())),
        (Action::Share, Some(game)) => share(game),
        (Action::Edit, _) if entry.variant().is_some() => open(Destination::Editor),
        (Action::New, _) => match entry.fresh_start(context) {
            Some(destination) => open(destination),
            None => refuse(notice::NO_GAME),
        },
        _ => refuse(notice::NO_GAME),
    }
}

impl Controls for EntryList {
    fn handle(&mut self, input: Input, context: Context) -> Vec<Request> {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Number(label) | Input::Click(Target::Label(label)) => self.pick(label, context),
            Input::Line(line) => self.read(&line, context),
            Input::Click(_) => Vec::new(),
        }
    }

    fn highest_label(&self) -> u32 {
        let numbers = self.entries.iter().map(|numbered| numbered.label.0);
        numbers.max().unwrap_or(0)
    }

    fn noun(&self) -> &'static str {
        "entry"
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        let mut offers = vec![(ARROWS, "move")];
        offers.extend(self.selected().offers());
        if self.page != Page::Home {
            offers.push((Action::Back, "back"));
        }
        offers
    }

    fn status(&self, context: Context) -> Status {
        Status::prompting(vec![self.caption(self.selected(), context).about])
    }
}
