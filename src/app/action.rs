//! What a key or a click can mean.

use crate::game::Label;
use crate::mancala;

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
    /// A letter, where text is being typed.
    Type(char),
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
    /// In the editor: the hole under the cursor is a tuzdyk, or is one no longer.
    Tuzdyk,
    /// In the editor: choose the holes that must hold the last pegs.
    Pattern,
    /// In the editor: whether a person enters both sides' moves.
    BothSides,
    Hint,
    Coach,
    BestLine,
    /// Try again: a lost game, its mistakes or an exercise.
    Retry,
    /// After a rated game: a new one, against the level that would now be even.
    EvenGame,
    /// Stand the board upright, or lay it flat again.
    Upright,
    /// Between two people: see the board from the other side.
    TurnRound,
    /// Give up a game with a friend.
    Resign,
    Rematch,
    /// Show the invitation to a friend again.
    Invite,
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
    /// Whether it is meant for the screen, and not for a page of help that covers the screen.
    pub(super) fn is_for_screen(self) -> bool {
        self.needs_game()
            || self.needs_editor()
            || matches!(
                self,
                Self::Coach
                    | Self::Finish
                    | Self::Learn
                    | Self::Upright
                    | Self::TurnRound
                    | Self::Resign
                    | Self::Invite
            )
    }

    pub(super) fn needs_editor(self) -> bool {
        use Action::{BothSides, Clear, Fewer, Fill, Invert, Pattern, Turn, Tuzdyk, TwoDigits};
        matches!(
            self,
            TwoDigits | Fewer | Clear | Fill | Invert | Pattern | Turn | Tuzdyk | BothSides
        )
    }

    pub(super) fn needs_game(self) -> bool {
        use Action::{
            BestLine, Edit, EvenGame, Hint, New, NextMistake, Redo, Retry, Review, Share, Undo,
        };
        matches!(
            self,
            Undo | Redo
                | New
                | EvenGame
                | Edit
                | Hint
                | BestLine
                | Retry
                | Review
                | NextMistake
                | Share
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
