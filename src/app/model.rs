//! What is on show: the menu, or a screen of one of the games.

use super::{Controls, Menu, Playable, Screen};
use crate::game::{Mancala, Pegs, Picture, Variant};

#[derive(Debug)]
pub enum Model {
    Menu(Menu),
    Mancala(Screen<Mancala>),
    Pegs(Screen<Pegs>),
}

/// What the player is doing, in whichever game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    ChoosingAnEntry,
    ChoosingAGame,
    Starting,
    Editing,
    Playing,
    Reviewing,
    Drilling,
}

/// Runs the same code on the screen of either game. At the menu it gives `None`.
macro_rules! with_screen {
    ($model:expr, $screen:ident => $code:expr) => {
        match $model {
            $crate::app::Model::Menu(_) => None,
            $crate::app::Model::Mancala($screen) => Some($code),
            $crate::app::Model::Pegs($screen) => Some($code),
        }
    };
}
pub(crate) use with_screen;

impl<R: Playable> From<Screen<R>> for Model {
    fn from(screen: Screen<R>) -> Self {
        R::into_model(screen)
    }
}

impl Model {
    pub fn controls(&self) -> &dyn Controls {
        match self {
            Self::Menu(menu) => menu.controls(),
            Self::Mancala(screen) => screen.controls(),
            Self::Pegs(screen) => screen.controls(),
        }
    }

    pub(super) fn controls_mut(&mut self) -> &mut dyn Controls {
        match self {
            Self::Menu(menu) => menu.controls_mut(),
            Self::Mancala(screen) => screen.controls_mut(),
            Self::Pegs(screen) => screen.controls_mut(),
        }
    }

    pub fn activity(&self) -> Activity {
        match self {
            Self::Menu(menu) => menu.activity(),
            Self::Mancala(screen) => screen.activity(),
            Self::Pegs(screen) => screen.activity(),
        }
    }

    pub fn is_menu(&self) -> bool {
        matches!(self, Self::Menu(_))
    }

    /// The board on show. The menu has none of its own.
    pub fn picture(&self) -> Option<Picture> {
        with_screen!(self, screen => screen.picture())
    }

    /// The board on show, or under the menu's cursor.
    pub fn variant(&self) -> Option<Variant> {
        match self {
            Self::Menu(menu) => menu.variant(),
            _ => self.picture().map(|picture| picture.variant()),
        }
    }
}
