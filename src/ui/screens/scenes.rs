//! Chooses the board that a screen shows.

use super::mancala;
use crate::app::screen::Sign;
use crate::app::{App, Context, Menu, Model, Playable, Screen};
use crate::game::{Mancala, Pegs, Picture};
use crate::ui::scene::{Mark, PegScene, Scene};

/// What the full screen needs from a game.
pub trait Staged: Playable {
    /// All that there is to see on this screen's board.
    fn scene(screen: &Screen<Self>, context: Context) -> Scene;
}

/// The board of the screen on show, or the one under the menu's cursor.
pub fn on_show(app: &App) -> Option<Scene> {
    let context = app.context();
    match &app.model {
        Model::Menu(Menu::Entries(list)) => list.selected().picture(context).map(at_rest),
        Model::Menu(Menu::Games(list)) => list.selected_game().map(|game| at_rest(game.picture())),
        Model::Menu(Menu::Progress(_) | Menu::Join(_)) => None,
        Model::Mancala(screen) => Some(Mancala::scene(screen, context)),
        Model::Pegs(screen) => Some(Pegs::scene(screen, context)),
    }
}

fn at_rest(picture: Picture) -> Scene {
    match picture {
        Picture::Mancala(position, seats) => Scene::Mancala(mancala::at_rest(&position, seats)),
        Picture::Pegs(position) => Scene::Pegs(PegScene::new(&position)),
    }
}

impl From<Sign> for Mark {
    fn from(sign: Sign) -> Self {
        match sign {
            Sign::Hint => Self::HINT,
            Sign::Mistake => Self::LOST,
            Sign::Rated(rating) => Self::of(rating),
        }
    }
}
