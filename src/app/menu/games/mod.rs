//! A list of games to choose from: the player's own, or those of a file.

mod listed;
mod typed;

use strum::VariantArray;

use listed::Filter;
pub use listed::{Listed, Standing};

use super::share;
use crate::app::controls::{open, refuse, say};
use crate::app::keys::{self, ARROWS};
use crate::app::{
    Action, Context, Controls, Destination, Direction, Entry, Export, Input, Offer, Page, Request,
    Status, Step, Target,
};
use crate::formats::records;
use crate::game::{AnyGame, Label, Variant};
use crate::learn::is_losing_rated_game;
use crate::store::SavedGame;
use crate::text::menu::Caption;
use crate::text::{games, notice};

/// How many games the line mode prints at a time.
const PAGE: usize = 20;

#[derive(Debug)]
pub struct GameList {
    /// The name of the file that the games come from. With none, they are the player's own.
    pub file: Option<String>,
    /// A game's number is its place here, from 1, however the list is narrowed.
    pub games: Vec<Listed>,
    pub filter: Filter,
    /// The places of the games that the filter lets through.
    pub shown: Vec<usize>,
    pub focus: Focus,
    /// The cursor's place in `shown`.
    pub cursor: usize,
    /// What Enter does. The arrows step through these, so that they alone can do everything.
    task: Task,
    /// Whether the player is being asked to confirm a deletion.
    pub is_asking: bool,
}

/// What the arrows are on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    BoardFilter,
    ResultFilter,
    Games,
}

/// What can be done with a game.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Task {
    /// Resume an unfinished game of the player's own, and review any other.
    Open,
    Review,
    Share,
    Export,
    Delete,
}

impl GameList {
    /// It is empty until it is filled.
    pub fn of_saved_games() -> Self {
        Self::new(None, Vec::new())
    }

    pub fn of_file(name: String, games: Vec<Listed>) -> Self {
        Self::new(Some(name), games)
    }

    fn new(file: Option<String>, games: Vec<Listed>) -> Self {
        Self {
            file,
            shown: (0..games.len()).collect(),
            games,
            filter: Filter::default(),
            focus: Focus::Games,
            cursor: 0,
            task: Task::Open,
            is_asking: false,
        }
    }

    pub fn is_saved_games(&self) -> bool {
        self.file.is_none()
    }

    /// The cursor stays on its game, wherever that now stands.
    pub(in crate::app) fn fill(&mut self, games: Vec<SavedGame>) {
        let id = self.selected_game().map(|game| game.id().clone());
        let place = id.and_then(|id| games.iter().position(|saved| saved.has_id(&id)));
        self.games = games.into_iter().map(Listed::from).collect();
        self.narrow();
        if let Some(cursor) = self.shown.iter().position(|&shown| Some(shown) == place) {
            self.cursor = cursor;
        }
    }

    pub fn selected(&self) -> Option<&Listed> {
        self.games.get(*self.shown.get(self.cursor)?)
    }

    pub fn selected_game(&self) -> Option<&AnyGame> {
        self.selected()?.game.as_ref().ok()
    }

    /// The places of the games that the line mode prints together with the cursor's.
    pub fn page(&self) -> &[usize] {
        let mut pages = self.shown.chunks(PAGE);
        pages.nth(self.cursor / PAGE).unwrap_or_default()
    }

    pub fn label(place: usize) -> Label {
        Label(place as u32 + 1)
    }

    pub fn caption(&self, listed: &Listed) -> Caption {
        match &listed.game {
            Ok(game) if self.is_saved_games() => games::saved(game, listed.date),
            game => games::recorded(game, &listed.tags),
        }
    }

    fn narrow(&mut self) {
        let is_shown = |&place: &usize| self.filter.allows(&self.games[place]);
        self.shown = (0..self.games.len()).filter(is_shown).collect();
        self.move_cursor(0);
    }

    fn set_filter(&mut self, filter: Filter) {
        self.filter = filter;
        self.cursor = 0;
        self.narrow();
    }

    /// Only the boards that have games are offered.
    fn step_board(&mut self, step: Step) {
        let has_games = |&board: &Variant| self.games.iter().any(|listed| listed.is_on(board));
        let mut boards = vec![None];
        boards.extend(Variant::kinds().filter(has_games).map(Some));
        let board = step.through(&boards, self.filter.board);
        self.set_filter(Filter {
            board,
            ..self.filter
        });
    }

    fn step_result(&mut self, step: Step) {
        let mut standings = vec![None];
        standings.extend(Standing::VARIANTS.iter().copied().map(Some));
        let standing = step.through(&standings, self.filter.standing);
        self.set_filter(Filter {
            standing,
            ..self.filter
        });
    }

    fn move_cursor(&mut self, by: isize) {
        let last = self.shown.len().saturating_sub(1);
        self.cursor = self.cursor.saturating_add_signed(by).min(last);
        self.task = Task::Open;
    }

    fn steer(&mut self, direction: Direction) {
        let step = match direction {
            Direction::Left | Direction::Up => Step::Back,
            Direction::Right | Direction::Down => Step::On,
        };
        let is_under_filters = self.cursor == 0 && self.is_saved_games();
        match (self.focus, direction) {
            (Focus::BoardFilter, Direction::Down) => self.focus = Focus::ResultFilter,
            (Focus::BoardFilter, Direction::Up) => {}
            (Focus::BoardFilter, _) => self.step_board(step),
            (Focus::ResultFilter, Direction::Up) => self.focus = Focus::BoardFilter,
            (Focus::ResultFilter, Direction::Down) => self.focus = Focus::Games,
            (Focus::ResultFilter, _) => self.step_result(step),
            (Focus::Games, Direction::Up) if is_under_filters => self.focus = Focus::ResultFilter,
            (Focus::Games, Direction::Up) => self.move_cursor(-1),
            (Focus::Games, Direction::Down) => self.move_cursor(1),
            (Focus::Games, _) => self.task = step.through(&self.tasks(), self.task),
        }
    }

    fn can_resume(&self) -> bool {
        self.is_saved_games() && self.selected_game().is_some_and(|game| !game.is_over())
    }

    /// What can be done with the game under the cursor.
    fn tasks(&self) -> Vec<Task> {
        let applies = |task: &Task| match task {
            Task::Open | Task::Share => true,
            Task::Review => self.can_resume(),
            Task::Export | Task::Delete => self.is_saved_games(),
        };
        Task::VARIANTS.iter().copied().filter(applies).collect()
    }

    fn word_for(&self, task: Task) -> &'static str {
        match task {
            Task::Open if self.can_resume() => "resume",
            Task::Open | Task::Review => "review",
            Task::Share => "share",
            Task::Export => "export",
            Task::Delete => "delete",
        }
    }

    /// The word for what Enter does with the game under the cursor, once the arrows have changed it.
    pub fn chosen_task(&self) -> Option<&'static str> {
        (self.task != Task::Open).then(|| self.word_for(self.task))
    }

    fn carry_out(&mut self, task: Task) -> Vec<Request> {
        self.task = Task::Open;
        self.focus = Focus::Games;
        let Some(listed) = self.selected() else {
            return refuse(games::NONE_HERE);
        };
        let game = match &listed.game {
            Ok(game) => game,
            Err(cause) => return refuse(cause),
        };
        match task {
            Task::Open if self.can_resume() => open(Destination::Saved(game.clone())),
            Task::Open | Task::Review => review(game, listed),
            Task::Share => share(game),
            Task::Export | Task::Delete if !self.is_saved_games() => refuse(games::NOT_SAVED),
            Task::Export => export(game, listed),
            Task::Delete => {
                self.is_asking = true;
                Vec::new()
            }
        }
    }

    fn carry_out_on(&mut self, label: Label, task: Task) -> Vec<Request> {
        let is_labelled = |&place: &usize| Self::label(place) == label;
        let Some(cursor) = self.shown.iter().position(is_labelled) else {
            return say(notice::no_entry(label));
        };
        self.cursor = cursor;
        self.carry_out(task)
    }

    /// Only a yes deletes: anything that is not understood keeps the game.
    fn answer(&mut self, action: Action) -> Vec<Request> {
        match action {
            Action::Move(_) => {
                self.task = Step::On.through(&[Task::Open, Task::Delete], self.task);
                Vec::new()
            }
            Action::Yes => self.delete(),
            Action::Choose if self.task == Task::Delete => self.delete(),
            _ => self.keep(),
        }
    }

    fn keep(&mut self) -> Vec<Request> {
        self.is_asking = false;
        self.task = Task::Open;
        say(games::kept())
    }

    fn delete(&mut self) -> Vec<Request> {
        self.is_asking = false;
        let Some(game) = self.selected_game().cloned() else {
            return Vec::new();
        };
        self.games.remove(self.shown[self.cursor]);
        self.narrow();
        vec![Request::Delete(game), Request::Say(games::deleted())]
    }
}

fn review(game: &AnyGame, listed: &Listed) -> Vec<Request> {
    if game.moves_played() == 0 {
        return refuse(notice::NO_MOVES);
    }
    let mut requests = open(Destination::Review(game.clone()));
    if let Some(note) = games::introduction(game, &listed.tags, listed.remark.as_deref()) {
        requests.push(Request::Say(note));
    }
    requests
}

fn export(game: &AnyGame, listed: &Listed) -> Vec<Request> {
    let id = game.id().clone();
    match records::write(&game.record(listed.date), None) {
        Ok(record) => vec![Request::Export(Export { id, record })],
        Err(why) => refuse(why),
    }
}

impl GameList {
    fn act(&mut self, action: Action) -> Vec<Request> {
        if self.is_asking {
            return self.answer(action);
        }
        match action {
            Action::Move(direction) => self.steer(direction),
            Action::Scroll(lines) => {
                self.focus = Focus::Games;
                self.move_cursor(keys::entries_scrolled(lines));
            }
            Action::Choose if self.focus == Focus::Games => return self.carry_out(self.task),
            Action::Choose => self.steer(Direction::Right),
            Action::NarrowByBoard => self.step_board(Step::On),
            Action::NarrowByResult => self.step_result(Step::On),
            Action::Review => return self.carry_out(Task::Review),
            Action::Share => return self.carry_out(Task::Share),
            Action::Export => return self.carry_out(Task::Export),
            Action::Delete => return self.carry_out(Task::Delete),
            Action::Back => return open(Destination::Entry(Page::YourGames, Entry::Games)),
            _ if action.needs_game() => return refuse(notice::NO_GAME),
            _ => {}
        }
        Vec::new()
    }
}

impl Controls for GameList {
    fn handle(&mut self, input: Input, _: Context) -> Vec<Request> {
        match input {
            Input::Action(action) => self.act(action),
            Input::Number(_) | Input::Click(Target::Label(_)) if self.is_asking => self.keep(),
            Input::Number(label) | Input::Click(Target::Label(label)) => {
                self.carry_out_on(label, Task::Open)
            }
            Input::Line(line) => self.read_line(&line),
            Input::Click(_) => Vec::new(),
        }
    }

    fn highest_label(&self) -> u32 {
        self.games.len() as u32
    }

    fn noun(&self) -> &'static str {
        "game"
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        if self.is_asking {
            let enter = if self.task == Task::Delete {
                "delete"
            } else {
                "keep"
            };
            return vec![
                (Action::Yes, "yes"),
                (Action::No, "no"),
                (ARROWS, "change"),
                (Action::Choose, enter),
                (Action::Back, "cancel"),
            ];
        }
        let mut offers = vec![(ARROWS, "move")];
        if self.focus != Focus::Games {
            offers.push((Action::Choose, "change"));
        } else if self.selected().is_some() {
            offers.push((Action::Choose, self.word_for(self.task)));
        }
        if self.is_saved_games() {
            offers.push((Action::Back, "back"));
            offers.extend([(Action::Export, "export"), (Action::Delete, "delete")]);
            offers.extend([
                (Action::NarrowByBoard, "board"),
                (Action::NarrowByResult, "result"),
            ]);
        }
        if self.can_resume() {
            offers.push(keys::REVIEW);
        }
        offers.push(keys::SHARE);
        offers
    }

    fn status(&self, _: Context) -> Status {
        let prompt = match self.selected() {
            Some(listed) if self.is_asking => {
                let label = Self::label(self.shown[self.cursor]);
                if listed.game.as_ref().is_ok_and(is_losing_rated_game) {
                    games::confirmation_of_loss(label)
                } else {
                    games::confirmation(label, &self.caption(listed))
                }
            }
            _ if self.focus != Focus::Games => games::how_to_narrow(),
            Some(listed) => self.caption(listed).about,
            None => games::nothing_listed(self.games.is_empty()),
        };
        Status::prompting(vec![prompt])
    }
}
