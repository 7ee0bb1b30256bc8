//! The screen on show.

use super::{MancalaScreen, Menu, PegsScreen, Phase, Screen};
use crate::game::{Game, Marks};

#[derive(Debug)]
pub enum Model {
    Menu(Menu),
    Mancala(MancalaScreen),
    Pegs(PegsScreen),
}

impl Model {
    pub(super) fn playing(game: Game) -> Self {
        match game {
            Game::Mancala(game) => Self::Mancala(MancalaScreen::new(game)),
            Game::Pegs(game) => Self::Pegs(PegsScreen::playing(game)),
        }
    }

    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Menu(screen) => screen,
            Self::Mancala(screen) => screen,
            Self::Pegs(screen) => screen,
        }
    }

    pub(super) fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Menu(screen) => screen,
            Self::Mancala(screen) => screen,
            Self::Pegs(screen) => screen,
        }
    }

    pub(super) fn marks_mut(&mut self) -> Option<&mut Marks> {
        match self {
            Self::Mancala(MancalaScreen { game, .. }) => Some(&mut game.marks),
            Self::Pegs(PegsScreen { phase: Phase::Playing(game), .. }) => Some(&mut game.marks),
            _ => None,
        }
    }

    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Menu(_) => None,
            Self::Mancala(screen) => Some(Game::Mancala(screen.game.clone())),
            Self::Pegs(screen) => screen.game().cloned().map(Game::Pegs),
        }
    }
}
