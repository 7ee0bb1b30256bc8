//! What each screen does for `update`, what it may read, and what it may ask for.

use std::time::Duration;

use super::{Action, Choice, Course, Entry, Export, GameList, Key, Marking, Page, Setup, Target};
use crate::coach::{Answer, Lesson, Question};
use crate::game::{Event, Game, Label, Move, Variant};
use crate::pegs;
use crate::store::{Data, Layout, Progress};
use crate::text::Note;

/// All that a screen may read beyond itself.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub data: &'a Data,
    pub setup: &'a Setup,
    /// In the local time zone.
    pub now: time::OffsetDateTime,
    /// The latest answer to the screen's present question.
    pub answer: Option<&'a Answer>,
}

/// What a screen asks the app to do.
pub enum Request {
    Say(Note),
    /// Pass on what has happened in the game.
    Report(Event),
    /// Step a choice in the setup on or back.
    Change(Choice, isize),
    Open(Destination),
    /// Hand this to the screen that has just been opened.
    Pass(Input),
    /// Show this, and copy it.
    Share(String),
    Record(Progress),
    /// Nothing but to be asked to proceed again.
    Proceed,
    Export(Export),
    Delete(Game),
}

/// Something whole that the player has entered.
#[derive(Debug, PartialEq)]
pub enum Input {
    Action(Action),
    Number(Label),
    Line(String),
    Click(Target),
}

pub enum Destination {
    Menu,
    Page(Page),
    /// The first page of the menu, with the cursor on this entry.
    Home(Entry),
    Games(Box<GameList>),
    /// The board's open layout or saved game, or else a new game.
    Board(Variant),
    /// A new game with the menu's setup.
    Fresh(Variant),
    /// The question of the empty hole, with the finishing hole if there is one.
    Start(pegs::Board, Option<pegs::Hole>),
    New(Game),
    /// A game from a shared command, which keeps the id that it came with.
    Shared(Game),
    /// A game that was set out in the editor.
    Edited(Game),
    /// A new game like the one on show.
    Again,
    Saved(Game),
    /// The editor, on the position on show.
    Editor,
    /// The editor, where it was left.
    Layout(Layout),
    Review(Game),
    /// A copy of a game, to try other moves in.
    Trial(Game),
    /// The same, with these moves played out in it.
    Line(Game, Vec<Move>),
    Drill(Box<dyn Course>),
    /// A new puzzle at the player's level.
    Puzzle(Variant),
    /// From its review, back to an unfinished game.
    PlayOn(Game),
    /// Back to the screen that this one was opened over.
    Back,
}

impl Destination {
    /// Whether it opens over the screen on show, which Back then returns to.
    pub fn covers(&self) -> bool {
        matches!(
            self,
            Self::Editor
                | Self::Review(_)
                | Self::Trial(_)
                | Self::Line(..)
                | Self::Drill(_)
                | Self::Puzzle(_)
        )
    }
}

/// An action that works right now, and the footer's word for it.
pub type Offer = (Action, &'static str);

pub fn is_offered(offers: &[Offer], action: Action) -> bool {
    offers.iter().any(|offer| offer.0 == action)
}

/// What a screen has to say. In each list the most important note is first.
#[derive(Default)]
pub struct Status {
    pub happened: Vec<Note>,
    pub prompt: Vec<Note>,
    pub coach: Vec<Note>,
    /// The reason for what the coach says.
    pub why: Vec<Note>,
    /// What an exercise has to say. It comes first, and the prompt gives way to it.
    pub lesson: Vec<Note>,
}

pub trait Screen {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request>;

    /// A whole number was typed.
    fn pick(&mut self, label: Label, context: Context) -> Vec<Request>;

    /// A whole line was typed. If any of it is refused, none of it counts.
    fn read(&mut self, line: &str, context: Context) -> Vec<Request>;

    fn click(&mut self, target: Target, context: Context) -> Vec<Request> {
        match target {
            Target::Label(label) => self.pick(label, context),
            _ => Vec::new(),
        }
    }

    /// The largest label, which decides whether a digit waits for another.
    fn highest_label(&self) -> u32;

    /// What a number stands for here.
    fn noun(&self) -> &'static str {
        "hole"
    }

    /// Offering `Back` keeps Esc from quitting.
    fn offers(&self, context: Context) -> Vec<Offer>;

    fn status(&self, context: Context) -> Status;

    fn marking(&self, _context: Context) -> Marking {
        Marking::default()
    }

    /// What the screen wants a search for. When this changes, the old search is cancelled.
    fn question(&self, _setup: &Setup) -> Option<Question> {
        None
    }

    /// Says whether this key has stopped a best line.
    fn interrupt(&mut self, _key: Key) -> bool {
        false
    }

    /// How long until the screen wants a `tick`.
    fn pause(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self) {}

    /// Takes one step that needs no key, such as the computer's move. It is called until it asks for nothing.
    fn proceed(&mut self, _context: Context) -> Vec<Request> {
        Vec::new()
    }
}

pub fn say(note: Note) -> Vec<Request> {
    vec![Request::Say(note)]
}

pub fn refuse(reason: impl std::fmt::Display) -> Vec<Request> {
    say(crate::text::notice::refused(reason))
}

pub fn share(game: &Game) -> Vec<Request> {
    vec![Request::Share(crate::text::share::command(game))]
}

/// On a first visit to a board that has lessons, the offer of them.
pub fn invitation(variant: Variant, context: Context) -> Option<Note> {
    let is_due = Lesson::ids(variant).next().is_some() && context.data.is_new_to(variant);
    is_due.then(|| crate::text::drill::invitation(variant))
}

pub fn open(destination: Destination) -> Vec<Request> {
    vec![Request::Open(destination)]
}
