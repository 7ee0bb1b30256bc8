//! What each screen does for `update`, what it may read, and what it may ask for.

use std::fmt::Display;
use std::time::Duration;

use time::OffsetDateTime;

use super::{Action, Choice, Destination, Export, Friend, Key, Search, Setup, Step, Target};
use crate::coach::{AnyAnswer, Question};
use crate::game::{AnyGame, AnyMove, Label, Seat};
use crate::store::{Data, Progress};
use crate::text::{Note, notice};

/// How the app works whatever is on show. A screen changes only itself, and asks for the rest.
pub trait Controls {
    fn handle(&mut self, input: Input, context: Context) -> Vec<Request>;

    /// The largest label, which decides whether a digit waits for another.
    fn highest_label(&self) -> u32;

    /// What a number stands for here.
    fn noun(&self) -> &'static str {
        "hole"
    }

    /// The keys that work right now. Offering `Back` keeps Esc from quitting.
    fn offers(&self, context: Context) -> Vec<Offer>;

    fn status(&self, context: Context) -> Status;

    /// The search that the screen wants. When this changes, the old one is cancelled.
    fn search(&self, _setup: &Setup) -> Option<Search> {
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

    /// Takes one step that needs no key. It is called again until it asks for nothing.
    fn proceed(&mut self, _context: Context) -> Vec<Request> {
        Vec::new()
    }
}

/// Something whole that the player has entered.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Action(Action),
    Number(Label),
    /// If any of a line is refused, none of it counts.
    Line(String),
    Click(Target),
}

/// All that a screen may read beyond itself.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub data: &'a Data,
    pub setup: &'a Setup,
    pub friend: &'a Friend,
    /// The time, in the local time zone.
    pub now: OffsetDateTime,
    pub(super) answer: Option<&'a AnyAnswer>,
}

impl<'a> Context<'a> {
    /// The latest answer to the screen's question, if that is a `Q` and any has come.
    pub fn answer<Q: Question>(&self) -> Option<&'a Q::Answer> {
        self.answer?.to::<Q>()
    }

    /// Whether no better answer is to come.
    pub fn is_answer_final(&self) -> bool {
        self.answer.is_some_and(|answer| answer.is_final)
    }
}

/// What a screen asks the app to do.
pub enum Request {
    /// Show this until the next key.
    Say(Note),
    /// Stop showing what was last said.
    Hush,
    /// Tell what has happened in the game, if the face does not show it.
    Announce(Note),
    /// The same, for what has changed nothing on the board.
    Remark(Note),
    /// Send this move, as any seat's is sent.
    Move(AnyMove),
    /// Count this game, which has just ended, in the records.
    Count(AnyGame),
    /// Save this game for the last time, since another takes its place with the friend.
    Retire(AnyGame),
    /// Step a choice in the settings on or back.
    Change(Choice, Step),
    ChooseOpponent(Seat),
    Open(Destination),
    /// Hand this to the screen that has just been opened.
    Pass(Input),
    /// Show this command, and copy it.
    Share(String),
    Record(Progress),
    /// Do nothing, but ask the screen to proceed again.
    Proceed,
    Export(Export),
    Delete(AnyGame),
}

/// An action that works right now, and the footer's word for it.
pub type Offer = (Action, &'static str);

pub fn is_offered(offers: &[Offer], action: Action) -> bool {
    offers.iter().any(|&(offered, _)| offered == action)
}

/// What a screen has to say. In each list the most important note is first.
#[derive(Default)]
pub struct Status {
    pub happened: Vec<Note>,
    pub prompt: Vec<Note>,
    pub coach: Vec<Note>,
    /// Word of a friend who plays from afar. It takes the coach's line.
    pub friend: Vec<Note>,
    /// The reason for what the coach says.
    pub why: Vec<Note>,
    /// What an exercise has to say. It comes first, and the prompt gives way to it.
    pub lesson: Vec<Note>,
}

impl Status {
    /// What stands under the prompt.
    pub fn friend_or_coach(&self) -> &[Note] {
        if self.friend.is_empty() {
            &self.coach
        } else {
            &self.friend
        }
    }

    pub fn prompting(prompt: Vec<Note>) -> Self {
        Self {
            prompt,
            ..Self::default()
        }
    }
}

pub fn say(note: Note) -> Vec<Request> {
    vec![Request::Say(note)]
}

pub fn refuse(reason: impl Display) -> Vec<Request> {
    say(notice::refused(reason))
}

pub fn open(destination: Destination) -> Vec<Request> {
    vec![Request::Open(destination)]
}
