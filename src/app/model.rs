//! The screen on show.

use super::{Drill, Editor, GameList, Menu, Play, Review, Screen, Start, Table};
use crate::game::{Game, Variant};
use crate::mancala::Opponent;

#[derive(Debug)]
pub enum Model {
    Menu(Menu),
    Games(Box<GameList>),
    Start(Start),
    Editor(Editor),
    Play(Box<Play>),
    Review(Box<Review>),
    Drill(Box<Drill>),
}

impl Model {
    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Menu(screen) => screen,
            Self::Start(screen) => screen,
            Self::Editor(editor) => editor.screen(),
            Self::Games(screen) => &**screen,
            Self::Play(screen) => &**screen,
            Self::Review(screen) => &**screen,
            Self::Drill(screen) => &**screen,
        }
    }

    pub(super) fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Menu(screen) => screen,
            Self::Start(screen) => screen,
            Self::Editor(editor) => editor.screen_mut(),
            Self::Games(screen) => &mut **screen,
            Self::Play(screen) => &mut **screen,
            Self::Review(screen) => &mut **screen,
            Self::Drill(screen) => &mut **screen,
        }
    }

    pub fn is_menu(&self) -> bool {
        matches!(self, Self::Menu(_) | Self::Games(_))
    }

    pub fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self {
            Some(play)
        } else {
            None
        }
    }

    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::Play(screen) => Some(&screen.table),
            Self::Review(screen) => Some(&screen.table),
            Self::Drill(screen) => Some(&screen.table),
            Self::Menu(_) | Self::Games(_) | Self::Start(_) | Self::Editor(_) => None,
        }
    }

    /// As it stands on the board.
    pub fn game(&self) -> Option<&Game> {
        self.table().map(|table| &table.game)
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
            Self::Games(list) => list.selected_game().map(Game::variant),
            Self::Start(start) => Some(Variant::Pegs(start.board())),
            Self::Editor(editor) => Some(editor.picture().variant()),
            _ => self.game().map(Game::variant),
        }
    }
}
