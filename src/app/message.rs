//! What goes into `update`, and what comes out.

use std::time::Duration;

use super::{Key, Search, Target};
use crate::coach::{AnyAnswer, AnyQuestion};
use crate::engines::Forfeit;
use crate::formats::records::Written;
use crate::game::{AnyMove, GameId};
use crate::link::{Link, LinkEvent, Report};
use crate::store::{Change, SavedGame, Trouble};
use crate::text::Note;

#[derive(Clone, Debug)]
pub enum Message {
    Key(Key),
    Click(Target),
    /// A whole line of numbers or moves.
    Typed(String),
    /// Text that was pasted into the full screen.
    Pasted(String),
    /// The timer ran out.
    Tick,
    /// A seat has chosen its move.
    Move(AnyMove),
    /// The engine whose turn it is has failed.
    Forfeit(Forfeit),
    Link(LinkEvent),
    Answer(AnyQuestion, AnyAnswer),
    /// Every saved game, latest first.
    Games(Vec<SavedGame>),
    /// Where a record was written, or why it was not.
    Exported(Result<String, String>),
    Trouble(Trouble),
    /// The disk has recovered, and holds every move.
    SavingWorks,
    /// Whether the window is now large enough to play in.
    Fits(bool),
    /// A page was drawn scrolled this far, because its text ends there.
    ScrolledTo(u16),
}

/// Work for the runtime.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send a `Tick` after this long, or never. It replaces the timer before it.
    Timer(Option<Duration>),
    /// Cancel any search, and start this one.
    Search(Option<Search>),
    /// These reach the disk together, or not at all.
    Save(Vec<Change>),
    /// Close any line to a friend, and open this one.
    Link(Option<Link>),
    /// Send this to the friend, once the saves before it are on the disk.
    Tell(Box<Report>),
    Bell,
    /// Send `Games`.
    ListGames,
    /// Write a file, and send `Exported`.
    Export(Export),
    /// Put this on the clipboard.
    Copy(String),
    /// What has just happened in the game, for a face that says it rather than showing it.
    Announce(Note),
    /// The same, for what has changed nothing on the board.
    Remark(Note),
    /// Another screen or game has opened, or the board is seen another way round.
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
