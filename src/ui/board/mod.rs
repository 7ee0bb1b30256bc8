//! What is on a board, and where. The themes share all of this, and only paint it.

pub mod geometry;
pub mod grid;
mod inks;
pub mod mancala;
mod mark;
pub mod pegs;
pub mod pile;
pub mod point;

use ratatui::layout::Rect;

use geometry::Geometry;
use grid::Grid;
pub use inks::Inks;
pub use mark::Mark;

use super::{Canvas, lines, wood};
use crate::app::{App, Context, Editor, Entry, Model, Target};
use crate::coach::Recipe;
use crate::game::Position;
use crate::mancala::Opponent;
use crate::text::spelling::Font;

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
            Model::Games(list) => {
                let game = list.selected_game()?;
                Self::still(game.now(), game.opponent)
            }
            Model::Start(start) => Self::Pegs(pegs::Scene::start(start, context)),
            Model::Editor(Editor::Marbles(editor)) => {
                Self::Mancala(mancala::Scene::editing(editor))
            }
            Model::Editor(Editor::Pegs(editor)) => {
                Self::Pegs(pegs::Scene::still(&editor.position).pointing(editor.cursor))
            }
            model => {
                let (table, marking) = (model.table()?, model.screen().marking(context));
                match table.game.now() {
                    Position::Mancala(now) => {
                        Self::Mancala(mancala::Scene::play(now, table, &marking))
                    }
                    Position::Pegs(now) => Self::Pegs(pegs::Scene::play(now, table, &marking)),
                }
            }
        })
    }

    /// The board that a menu entry leads to.
    pub fn preview(entry: Entry, context: Context) -> Option<Self> {
        let (position, opponent) = match (entry.game(context), entry) {
            (Some(game), _) => (*game.now(), game.opponent),
            (_, Entry::Solve(problem)) => (Position::Pegs(problem.start()), None),
            (_, Entry::Lesson(lesson)) => (*lesson.steps[0].game.now(), None),
            (_, Entry::Puzzle(variant)) => (context.setup.start(variant), None),
            (_, Entry::Daily) => (
                context
                    .setup
                    .start(Recipe::daily(context.now.date()).variant),
                None,
            ),
            (_, Entry::Layout(variant)) => context
                .data
                .layout_on(variant)
                .map(|it| (it.picture, it.opponent))?,
            _ => (
                context.setup.start(entry.variant()?),
                Some(context.setup.settings.opponent),
            ),
        };
        Some(Self::still(&position, opponent))
    }

    fn still(position: &Position, opponent: Option<Opponent>) -> Self {
        match position {
            Position::Mancala(position) => Self::Mancala(mancala::Scene::still(position, opponent)),
            Position::Pegs(position) => Self::Pegs(pegs::Scene::still(position)),
        }
    }
}

/// How much of a board to draw.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Pieces,
    /// With its labels, counts and marks.
    Writing,
    /// And its holes take clicks.
    Targets,
}

pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene, detail: Detail) {
    let has_blocks = canvas.theme.font == Font::Full;
    let inks = canvas
        .painter(area)
        .map_or(lines::INKS, |painter| painter.inks());
    let targets: Vec<_> = match scene {
        Scene::Mancala(scene) => {
            let geometry = Geometry::new(scene.board, area);
            match canvas.painter(area) {
                Some(mut painter) => wood::mancala(&mut painter, &geometry, scene),
                None => lines::mancala(canvas.buf, &geometry, scene, has_blocks),
            }
            if detail >= Detail::Writing {
                if let Some(mut painter) = canvas.painter(area) {
                    wood::arrows(&mut painter, &geometry);
                }
                scene.write(canvas, &geometry, &inks);
            }
            scene
                .board
                .waypoints()
                .map(|waypoint| (geometry.share(waypoint), Target::Waypoint(waypoint)))
                .collect()
        }
        Scene::Pegs(scene) => {
            let grid = Grid::new(scene.board, area);
            match canvas.painter(area) {
                Some(mut painter) => wood::pegs(&mut painter, &grid, scene),
                None => lines::pegs(canvas.buf, &grid, scene, has_blocks),
            }
            if detail >= Detail::Writing {
                scene.write(canvas, &grid, &inks);
            }
            scene
                .board
                .holes()
                .map(|hole| (grid.target(hole), Target::Label(hole.into())))
                .collect()
        }
    };
    if detail == Detail::Targets {
        canvas.drawn.targets.extend(targets);
    }
}
