//! The places that a screen can lead to.

use super::{Entry, GameList, Model, Page};
use crate::game::{AnyGame, Strength, Variant};
use crate::learn::{Lesson, Recipe};
use crate::link::Invitation;
use crate::store::Layout;
use crate::{mancala, pegs};

pub enum Destination {
    Menu,
    Page(Page),
    /// A page of the menu, with the cursor on this entry.
    Entry(Page, Entry),
    Games(Box<GameList>),
    Progress,
    /// A new game with the menu's setup, and an invitation to it.
    Host(mancala::Board),
    /// The page that takes an invitation, or calls at once if it is given one.
    Join(Option<Invitation>),
    /// The board's open layout or its saved game, or else a new game.
    Board(Variant),
    /// A new game with the menu's setup.
    Fresh(Variant),
    /// The question of the empty hole, with the finishing hole if there is one.
    Start(pegs::Board, pegs::Goal),
    /// A game that is not saved yet. It is given an id, unless it came with one.
    New(AnyGame),
    /// A game that was set out in the editor.
    Edited(AnyGame),
    /// A new game like the one on show.
    Again,
    /// The same, against this computer.
    Against(Strength),
    Saved(AnyGame),
    /// The editor, on the position on show.
    Editor,
    /// The editor, to copy a game from a phone.
    Phone(mancala::Board),
    /// The editor, where it was left.
    Layout(Layout),
    Review(AnyGame),
    Lesson(&'static Lesson),
    Puzzle(Recipe),
    /// A new puzzle at the player's level.
    NextPuzzle(Variant),
    /// A screen that is ready to be shown over this one.
    Over(Box<Model>),
    /// From its review, back to an unfinished game.
    PlayOn(AnyGame),
    /// Back to the screen that this one was opened over.
    Back,
}

impl Destination {
    pub fn over(screen: impl Into<Model>) -> Self {
        Self::Over(Box::new(screen.into()))
    }

    /// Whether it opens over the screen on show, which Back then returns to.
    pub(super) fn covers(&self) -> bool {
        matches!(
            self,
            Self::Editor
                | Self::Phone(_)
                | Self::Review(_)
                | Self::Lesson(_)
                | Self::Puzzle(_)
                | Self::NextPuzzle(_)
                | Self::Over(_)
        )
    }

    /// Whether it returns to a screen that was covered.
    pub(super) fn uncovers(&self) -> bool {
        matches!(self, Self::Back | Self::PlayOn(_))
    }
}
