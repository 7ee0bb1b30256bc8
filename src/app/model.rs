//! The screen on show.

use super::{Editor, Menu, Play, Screen, Start};
use crate::game::{Game, Variant};
use crate::mancala::Opponent;

#[derive(Debug)]
pub enum Model {
    Menu(Menu),
    Start(Start),
    Editor(Editor),
    Play(Box<Play>),
}

impl Model {
    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Menu(screen) => screen,
            Self::Start(screen) => screen,
            Self::Editor(editor) => editor.screen(),
            Self::Play(screen) => &**screen,
        }
    }

    pub(super) fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Menu(screen) => screen,
            Self::Start(screen) => screen,
            Self::Editor(editor) => editor.screen_mut(),
            Self::Play(screen) => &mut **screen,
        }
    }

    pub fn is_menu(&self) -> bool {
        matches!(self, Self::Menu(_))
    }

    pub fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn game(&self) -> Option<&Game> {
        self.play().map(|play| &play.game)
    }

    /// Who plays Player 2 on the board on show.
    pub fn opponent(&self) -> Option<Opponent> {
        match self {
            Self::Editor(Editor::Marbles(editor)) => Some(editor.opponent),
            _ => self.game()?.opponent,
        }
    }

    /// The board on show, or under the menu's cursor.
    pub fn variant(&self) -> Option<Variant> {
        match self {
            Self::Menu(menu) => menu.selected().variant(),
            Self::Start(start) => Some(Variant::Pegs(start.board())),
            Self::Editor(editor) => Some(editor.picture().variant()),
            Self::Play(play) => Some(play.game.variant()),
        }
    }
}
