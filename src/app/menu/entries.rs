//! The menu and its pages.

use strum::VariantArray;

use super::{GameList, share};
use crate::app::controls::{open, refuse, say};
use crate::app::keys::{self, ARROWS};
use crate::app::{
    Action, Choice, Context, Controls, Destination, Direction, Input, Offer, Request, Status,
    Target,
};
use crate::game::{AnyGame, Game, Label, Picture, Variant};
use crate::learn::{Lesson, Recipe};
use crate::pegs::{PROBLEMS, Problem};
use crate::store::Data;
use crate::text::menu::{self, Caption};
use crate::text::notice;

#[derive(Debug)]
pub struct EntryList {
    pub page: Page,
    /// Each entry with the number that chooses it.
    pub entries: Vec<(Label, Entry)>,
    pub cursor: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    /// The boards that have no number at home.
    Boards,
    Problems,
    Learn,
    Lessons,
    /// The puzzles that have no room on the page before.
    Puzzles,
    Setup,
    Records,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// The game that was played last.
    Continue,
    Games,
    /// The editor, where it was left.
    Layout(Variant),
    Play(Variant),
    Solve(&'static Problem),
    Lesson(&'static Lesson),
    Daily,
    Puzzle(Variant),
    Open(Page),
    Change(Choice),
}

impl Entry {
    pub fn variant(self) -> Option<Variant> {
        if let Self::Play(variant) = self {
            Some(variant)
        } else {
            None
        }
    }

    /// The board that it leads to.
    pub fn picture(self, context: Context) -> Option<Picture> {
        if let Some(game) = self.game(context) {
            return Some(game.picture());
        }
        match self {
            Self::Play(variant) | Self::Puzzle(variant) => Some(context.setup.picture(variant)),
            Self::Solve(problem) => Some(Picture::Pegs(problem.start())),
            Self::Lesson(lesson) => Some(lesson.picture()),
            Self::Daily => Some(
                context
                    .setup
                    .picture(Recipe::daily(context.now.date()).variant),
            ),
            Self::Layout(variant) => Some(context.data.layout_on(variant)?.picture),
            _ => None,
        }
    }

    /// The game that it goes back to.
    pub fn game<'a>(self, context: Context<'a>) -> Option<&'a AnyGame> {
        match self {
            Self::Continue => context.data.in_progress().next(),
            Self::Play(variant) => context.setup.resumable(variant, context.data),
            Self::Solve(problem) => context
                .data
                .game_on(Variant::Pegs(problem.start().board()))
                .filter(
                    |game| matches!(game, AnyGame::Pegs(game) if game.problem() == Some(problem)),
                ),
            _ => None,
        }
    }
}

impl Page {
    pub fn title(self, context: Context) -> String {
        if self == Self::Home {
            menu::HOME.to_owned()
        } else {
            self.caption(context).name
        }
    }

    /// Where Back leads.
    pub fn parent(self) -> Self {
        match self {
            Self::Problems => Self::Boards,
            Self::Lessons | Self::Puzzles => Self::Learn,
            _ => Self::Home,
        }
    }

    fn caption(self, context: Context) -> Caption {
        match self {
            Self::Home => menu::back(),
            Self::Boards => menu::more_boards(),
            Self::Problems => menu::problems(),
            Self::Learn => menu::learn(&context.data.learning, context.now),
            Self::Lessons => menu::lessons(&context.data.learning),
            Self::Puzzles => menu::more_puzzles(),
            Self::Setup => menu::setup(),

            Self::Records => menu::records(),
        }
    }
}

/// The boards on the first page, each with a number that never changes.
const HOME_BOARDS: [(u32, &str); 5] = [
    (1, "cross"),
    (3, "kalah"),
    (2, "triangle"),
    (4, "triangle21"),
    (5, "english"),
];
const HOME_PAGES: [(u32, Entry); 5] = [
    (LEARN, Entry::Open(Page::Learn)),
    (9, Entry::Open(Page::Boards)),
    (6, Entry::Open(Page::Setup)),
    (7, Entry::Games),
    (8, Entry::Open(Page::Records)),
];

/// The boards of the second page, by number. One that is not here comes after the problems, so that it moves no number.
const MORE_BOARDS: [&str; 8] = [
    "empty-capture",
    "avalanche",
    "oware",
    "french",
    "diamond",
    "wiegleb",
    "triangle28",
    "hexagon",
];
const PROBLEMS_NUMBER: u32 = 9;

/// The digits are all taken. The full screen shows a letter for this, so that 1 need not wait for a 0.
const LEARN: u32 = 10;
const MAIN_PUZZLES: [&str; 4] = ["cross", "kalah", "triangle", "english"];

fn puzzles(is_main: bool) -> impl Iterator<Item = Entry> {
    let has_puzzles = |it: &Variant| !matches!(it, Variant::Mancala(board) if !Recipe::MANCALA_BOARDS.contains(board));
    Variant::all()
        .filter(has_puzzles)
        .filter(move |it| MAIN_PUZZLES.contains(&it.id()) == is_main)
        .map(Entry::Puzzle)
}

fn is_at_home(variant: Variant) -> bool {
    HOME_BOARDS.iter().any(|&(_, id)| id == variant.id())
}

fn home() -> Vec<(Label, Entry)> {
    let board = |(number, id)| {
        Some((
            Label(number),
            Entry::Play(Variant::all().find(|it| it.id() == id)?),
        ))
    };
    let pages = HOME_PAGES.map(|(number, entry)| (Label(number), entry));
    HOME_BOARDS
        .into_iter()
        .filter_map(board)
        .chain(pages)
        .collect()
}

fn more_boards() -> Vec<(Label, Entry)> {
    let mut unused = PROBLEMS_NUMBER + 1..;
    let mut number = |variant: Variant| {
        let fixed = (1..).zip(MORE_BOARDS).find(|&(_, id)| id == variant.id());
        fixed
            .map(|(number, _)| number)
            .or_else(|| unused.next())
            .map(Label)
    };
    let boards = Variant::all().filter(|&it| !is_at_home(it));
    let boards = boards.filter_map(|it| Some((number(it)?, Entry::Play(it))));
    boards
        .chain([(Label(PROBLEMS_NUMBER), Entry::Open(Page::Problems))])
        .collect()
}

impl EntryList {
    pub fn new(data: &Data) -> Self {
        Self::on(Page::Home, data)
    }

    pub(super) fn on(page: Page, data: &Data) -> Self {
        let numbered = |entries: Vec<Entry>| (1..).map(Label).zip(entries).collect();
        let mut entries: Vec<_> = match page {
            Page::Home => home(),
            Page::Boards => more_boards(),
            Page::Setup => numbered(
                Choice::VARIANTS
                    .iter()
                    .copied()
                    .map(Entry::Change)
                    .collect(),
            ),
            Page::Problems => numbered(
                PROBLEMS
                    .iter()
                    .map(Entry::Solve)
                    .chain([Entry::Open(Page::Learn)])
                    .collect(),
            ),
            Page::Learn => numbered(
                [Entry::Open(Page::Lessons), Entry::Daily]
                    .into_iter()
                    .chain(puzzles(true))
                    .chain([Entry::Open(Page::Puzzles)])
                    .collect(),
            ),
            Page::Lessons => numbered(Lesson::all().iter().map(Entry::Lesson).collect()),
            Page::Puzzles => numbered(puzzles(false).collect()),
            Page::Records => Vec::new(),
        };
        // Continue and Back are 0, so that no other entry's number ever changes.
        if page != Page::Home {
            entries.push((Label(0), Entry::Open(page.parent())));
        } else if let Some(layout) = data.open_layout() {
            entries.insert(0, (Label(0), Entry::Layout(layout.picture.variant())));
        } else if data.in_progress().next().is_some() {
            entries.insert(0, (Label(0), Entry::Continue));
        }
        let done = &data.learning.lessons;
        let is_undone = |entry: &Entry| matches!(entry, Entry::Lesson(it) if !done.contains(it.id));
        Self {
            page,
            cursor: entries.iter().position(|it| is_undone(&it.1)).unwrap_or(0),
            entries,
        }
    }

    pub(super) fn pointing_at(entry: Entry, data: &Data) -> Self {
        let mut menu = Self::new(data);
        let place = menu.entries.iter().position(|it| it.1 == entry);
        menu.cursor = place.unwrap_or(menu.cursor);
        menu
    }

    /// The games may have changed.
    pub(in crate::app) fn refresh(&mut self, data: &Data) {
        let fresh = Self::on(self.page, data);
        let cursor = if self.page == Page::Lessons {
            fresh.cursor
        } else {
            self.cursor
        };
        *self = Self {
            cursor: cursor.min(fresh.entries.len() - 1),
            ..fresh
        };
    }

    pub fn selected(&self) -> Entry {
        self.entries[self.cursor].1
    }

    pub fn caption(&self, entry: Entry, context: Context) -> Caption {
        match (entry, entry.game(context)) {
            (Entry::Play(variant), game) => menu::board(variant, game),
            (Entry::Solve(problem), game) => menu::problem(problem, game),
            (Entry::Lesson(lesson), _) => menu::lesson(lesson, &context.data.learning),
            (Entry::Daily, _) => menu::daily(&context.data.learning, context.now),
            (Entry::Puzzle(variant), _) => menu::puzzles(variant, &context.data.learning),
            (Entry::Layout(variant), _) => menu::layout(variant),

            (Entry::Open(page), _) if page == self.page.parent() => menu::back(),
            (Entry::Open(page), _) => page.caption(context),
            (Entry::Change(choice), _) => context.setup.caption(choice),
            (Entry::Continue, Some(game)) => menu::latest(game),
            (Entry::Continue | Entry::Games, _) => menu::games(),
        }
    }

    /// What stands over the entry at this place, if it is the first of a group.
    pub fn heading(&self, index: usize, context: Context) -> Option<String> {
        let game = |index: usize| self.entries[index].1.variant().map(Variant::game_id);
        match self.entries[index].1 {
            Entry::Play(variant) if index.checked_sub(1).and_then(game) != game(index) => {
                Some(menu::group(variant, context.setup.settings.opponent))
            }

            Entry::Lesson(lesson) => (Lesson::ids_on(lesson.variant).next() == Some(lesson.id))
                .then(|| lesson.variant.title()),

            _ if self.page != Page::Home => (index == 0).then(|| self.page.title(context)),
            Entry::Open(Page::Learn) => Some(menu::MORE.to_owned()),
            _ => None,
        }
    }

    /// Whether the key for lessons stands in place of this number.
    pub fn is_lettered(&self, label: Label) -> bool {
        (self.page, label) == (Page::Home, Label(LEARN))
    }

    /// Whether the page is text that the up and down arrows scroll.
    pub fn is_text(&self) -> bool {
        self.page == Page::Records
    }

    fn turn_to(&mut self, page: Page, data: &Data) {
        let left = Entry::Open(self.page);
        *self = Self::on(page, data);
        self.cursor = self
            .entries
            .iter()
            .position(|&(_, entry)| entry == left && left != Entry::Open(page.parent()))
            .unwrap_or(self.cursor);
    }
}

impl EntryList {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let change = |choice, direction| {
            vec![Request::Change(
                choice,
                if direction == Direction::Left { -1 } else { 1 },
            )]
        };
        let (entry, last) = (self.selected(), self.entries.len() - 1);
        match (action, entry) {
            (Action::Move(Direction::Up), _) => {
                self.cursor = self.cursor.checked_sub(1).unwrap_or(last)
            }
            (Action::Move(Direction::Down), _) => self.cursor = (self.cursor + 1) % (last + 1),
            (Action::Move(sideways), Entry::Change(choice)) => return change(choice, sideways),
            (Action::Move(sideways), Entry::Play(Variant::Mancala(_))) => {
                return change(Choice::Opponent, sideways);
            }
            (Action::Scroll(lines), _) => {
                // A notch of the wheel is one entry, and only a long list has pages.
                let by = if last > 10 && lines.abs() > 3 {
                    lines
                } else {
                    lines.signum()
                };
                self.cursor = self.cursor.saturating_add_signed(by.into()).min(last);
            }
            (Action::Review, _) => {
                return match entry.game(context) {
                    Some(game) if game.moves_played() == 0 => refuse(notice::NO_MOVES),
                    Some(game) => open(Destination::Review(game.clone())),
                    None => refuse(notice::NO_GAME),
                };
            }
            (Action::Share, _) if entry.game(context).is_some() => {
                return entry.game(context).map(share).unwrap_or_default();
            }
            (Action::Choose, Entry::Games) => {
                return open(Destination::Games(Box::new(GameList::of_saved_games())));
            }
            (Action::Choose, Entry::Continue) => {
                let game = entry.game(context).cloned();
                return open(game.map_or(Destination::Menu, Destination::Saved));
            }
            (Action::Choose, Entry::Play(variant) | Entry::Layout(variant)) => {
                return open(Destination::Board(variant));
            }
            (Action::Choose | Action::New, Entry::Solve(problem)) => {
                let fresh = Game::solitaire(problem.start()).into();
                let saved = entry
                    .game(context)
                    .filter(|_| action == Action::Choose)
                    .cloned();
                return open(saved.map_or(Destination::New(fresh), Destination::Saved));
            }
            (Action::Choose, Entry::Open(page)) => self.turn_to(page, context.data),
            (Action::Choose, Entry::Lesson(lesson)) => return open(Destination::Lesson(lesson)),
            (Action::Choose, Entry::Daily) => {
                return open(Destination::Puzzle(Recipe::daily(context.now.date())));
            }
            (Action::Choose, Entry::Puzzle(variant)) => {
                return open(Destination::NextPuzzle(variant));
            }
            (Action::Choose, Entry::Change(choice)) => return change(choice, Direction::Right),
            (Action::New, Entry::Play(variant)) => return open(Destination::Fresh(variant)),
            (Action::Edit, Entry::Play(_)) => return open(Destination::Editor),
            (Action::Back, _) => self.turn_to(self.page.parent(), context.data),
            _ if action.needs_game() => return refuse(notice::NO_GAME),
            _ => {}
        }
        Vec::new()
    }

    fn pick(&mut self, label: Label, context: Context) -> Vec<Request> {
        let Some(index) = self.entries.iter().position(|entry| entry.0 == label) else {
            return say(notice::no_entry(label));
        };
        self.cursor = index;
        self.act(Action::Choose, context)
    }

    fn read(&mut self, line: &str, context: Context) -> Vec<Request> {
        let is_named = |entry: Entry| {
            let name = self.caption(entry, context).name;
            [Some(&*name), entry.variant().map(Variant::game_name)]
                .iter()
                .flatten()
                .any(|it| it.eq_ignore_ascii_case(line))
        };
        let named = self
            .entries
            .iter()
            .find(|&&(_, entry)| is_named(entry))
            .map(|&(label, _)| label);
        match line.trim_end_matches('.').parse().ok().map(Label).or(named) {
            Some(label) => self.pick(label, context),
            None => say(notice::no_entry(line)),
        }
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
        let numbered = self.entries.iter().filter(|it| !self.is_lettered(it.0));
        numbered.map(|(label, _)| label.0).max().unwrap_or(0)
    }

    fn noun(&self) -> &'static str {
        "entry"
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        if self.is_text() {
            return vec![(ARROWS, "scroll"), (Action::Back, "back")];
        }
        let mut offers = vec![(ARROWS, "move")];
        match self.selected() {
            Entry::Continue => {
                offers.extend([(Action::Choose, "resume"), keys::REVIEW, keys::SHARE])
            }

            Entry::Layout(_) => offers.push((Action::Choose, "resume")),
            Entry::Solve(_) => {
                offers.extend([(Action::Choose, "play"), (Action::New, "start over")])
            }
            Entry::Play(_) => offers.extend([
                (Action::Choose, "play"),
                (Action::New, "new game"),
                (Action::Edit, "copy a board"),
            ]),
            Entry::Lesson(_) | Entry::Daily | Entry::Puzzle(_) => {
                offers.push((Action::Choose, "start"))
            }
            Entry::Open(_) | Entry::Games => offers.push((Action::Choose, "open")),
            Entry::Change(_) => offers.push((Action::Choose, "change")),
        }
        offers.extend((self.page != Page::Home).then_some((Action::Back, "back")));
        offers
    }

    fn status(&self, context: Context) -> Status {
        let about = (!self.is_text()).then(|| self.caption(self.selected(), context).about);
        Status {
            prompt: Vec::from_iter(about),
            ..Status::default()
        }
    }
}
