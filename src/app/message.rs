//! What goes into `update`, and what comes out.

use std::time::Duration;

use crate::coach::{Answer, Question};
use crate::formats::records::Written;
use crate::game::{Event, GameId, Label};
use crate::mancala;
use crate::store::{Change, Problem, SavedGame};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Key(Key),
    Click(Target),
    /// A whole line of numbers or moves.
    Typed(String),
    /// The timer ran out.
    Tick,
    Answer(Box<Question>, Box<Answer>),
    /// Every saved game, latest first.
    Games(Vec<SavedGame>),
    /// Where a record was written, or why it was not.
    Exported(Result<String, String>),
    Problem(Problem),
    /// The disk has recovered, and holds every move.
    SavingWorks,
    /// Whether the window is now large enough to play in.
    Fits(bool),
    /// A page was drawn scrolled this far, because its text ends there.
    ScrolledTo(u16),
}

/// A key press, by its meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Action(Action),
    Digit(u32),
    /// The start of `-1`.
    Dash,
    /// A character that no key here stands for.
    Stray(char),
    Paste,
    Unbound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Scroll(i16),
    Choose,
    Erase,
    Undo,
    Redo,
    New,
    Edit,
    /// In the editor: the next count has two digits.
    TwoDigits,
    /// In the editor: one marble fewer.
    Fewer,
    /// In the editor: empty the board.
    Clear,
    /// In the editor: a peg in every hole.
    Fill,
    /// In the editor: swap pegs and holes.
    Invert,
    /// Choose the hole that the last peg must end in.
    Finish,
    /// In the editor: the other player is to move.
    Turn,
    /// In the editor: whether a person enters both sides' moves.
    BothSides,
    Hint,
    Coach,
    BestLine,
    /// Try again: a lost game, its mistakes or an exercise.
    Retry,
    Review,
    NextMistake,
    Share,
    Export,
    Delete,
    /// In the list of games: show only the next board.
    NarrowByBoard,
    /// In the list of games: show only the next result.
    NarrowByResult,
    Yes,
    No,
    Learn,
    Help,
    Menu,
    /// Closes whatever is open, or else quits.
    Back,
    Quit,
    Suspend,
}

impl Action {
    /// As opposed to those that also work on the help that covers it.
    pub(super) fn is_for_screen(self) -> bool {
        self.needs_game()
            || self.needs_editor()
            || matches!(self, Self::Coach | Self::Finish | Self::Learn)
    }

    pub(super) fn needs_editor(self) -> bool {
        use Action::{BothSides, Clear, Fewer, Fill, Invert, Turn, TwoDigits};
        matches!(
            self,
            TwoDigits | Fewer | Clear | Fill | Invert | Turn | BothSides
        )
    }

    pub(super) fn needs_game(self) -> bool {
        use Action::{BestLine, Edit, Hint, New, NextMistake, Redo, Retry, Review, Share, Undo};
        matches!(
            self,
            Undo | Redo | New | Edit | Hint | BestLine | Retry | Review | NextMistake | Share
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Down,
    Right,
}

/// Something on the screen that takes a click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Waypoint(mancala::Waypoint),
    /// A peg hole or a menu entry.
    Label(Label),
    /// A move of the review, by how many came before it.
    Ply(usize),
    Action(Action),
}

/// Work for the runtime.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "an update has a few at most")]
pub enum Effect {
    /// Send a `Tick` after this long, or never. Replaces the timer before it.
    Timer(Option<Duration>),
    /// Cancel any search, and start this one.
    Search(Option<Question>),
    /// These reach the disk together, or not at all.
    Save(Vec<Change>),
    /// Send `Games`.
    ListGames,
    /// Write a file, and send `Exported`.
    Export(Export),
    /// To the clipboard.
    Copy(String),
    /// For a face that says what happens, rather than showing it.
    Announce(Event),
    /// For the same face: another screen or game has opened.
    Opened,
    Suspend,
    Quit,
}

/// A record to be written to a new file.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub id: GameId,
    pub record: Written,
}
