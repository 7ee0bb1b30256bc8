//! What is on a board, and where. The themes share all of this, and only paint it.

pub mod geometry;
pub mod mancala;
mod mark;
pub mod pegs;

use ratatui::layout::Rect;

pub use mark::Mark;

use super::{Canvas, lines};
use crate::app::{App, Context, Entry, Model, Target};
use crate::game::Position;
use crate::mancala::Opponent;

pub enum Scene {
    Mancala(mancala::Scene),
    Pegs(pegs::Scene),
}

impl Scene {
    /// The board of the screen on show.
    pub fn of(app: &App) -> Option<Self> {
        let context = app.context();
        Some(match &app.model {
            Model::Menu(menu) => return Self::preview(menu.selected(), context),
            Model::Start(start) => Self::Pegs(pegs::Scene::start(start, context)),
            Model::Editor(editor) => {
                Self::Pegs(pegs::Scene::still(&editor.position).pointing(editor.cursor))
            }
            Model::Play(play) => match play.game.now() {
                Position::Mancala(position) => {
                    Self::Mancala(mancala::Scene::play(position, play, context))
                }
                Position::Pegs(position) => Self::Pegs(pegs::Scene::play(position, play, context)),
            },
        })
    }

    /// The board that a menu entry leads to.
    pub fn preview(entry: Entry, context: Context) -> Option<Self> {
        let (position, opponent) = match entry.game(context) {
            Some(game) => (*game.now(), game.opponent),
            None => (context.setup.start(entry.variant()?), Some(context.setup.settings.opponent)),
        };
        Some(Self::still(&position, opponent))
    }

    fn still(position: &Position, opponent: Option<Opponent>) -> Self {
        match position {
            Position::Mancala(position) => Self::Mancala(mancala::Scene::still(position, opponent)),
            Position::Pegs(position) => Self::Pegs(pegs::Scene::still(position)),
        }
    }

    pub fn targets(&self, area: Rect) -> Vec<(Rect, Target)> {
        match self {
            Self::Mancala(scene) => {
                let geometry = geometry::Geometry::new(scene.board, area);
                scene.board.stops().map(|stop| (geometry.share(stop), Target::Stop(stop))).collect()
            }
            Self::Pegs(scene) => {
                let grid = geometry::Grid::new(scene.board, area);
                scene
                    .board
                    .holes()
                    .map(|hole| (grid.target(hole), Target::Label(hole.into())))
                    .collect()
            }
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    match scene {
        Scene::Mancala(scene) => {
            let geometry = geometry::Geometry::new(scene.board, area);
            lines::mancala(canvas.buf, &geometry, scene);
            scene.write(canvas, &geometry);
        }
        Scene::Pegs(scene) => {
            let grid = geometry::Grid::new(scene.board, area);
            lines::pegs(canvas, &grid, scene);
            scene.write(canvas, &grid);
        }
    }
}
