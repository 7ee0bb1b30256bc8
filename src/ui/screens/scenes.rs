//! Chooses the board that a screen shows.

use super::{mancala, pegs};
use crate::app::{App, Context, Editor, Entry, Model, Sign};
use crate::coach::Recipe;
use crate::game::{Game, Position};
use crate::mancala::Opponent;
use crate::ui::scene::{Mark, PegScene, Scene};

/// The board of the screen on show.
pub fn on_show(app: &App) -> Option<Scene> {
    let context = app.context();
    match &app.model {
        Model::Menu(menu) => behind_entry(menu.selected(), context),
        Model::Games(list) => list.selected_game().map(game_at_rest),
        Model::Start(start) => Some(Scene::Pegs(pegs::choosing_start(start, context))),
        Model::Editor(Editor::Marbles(editor)) => Some(Scene::Mancala(mancala::editing(editor))),
        Model::Editor(Editor::Pegs(editor)) => {
            Some(Scene::Pegs(pegs::editing(&editor.position, editor.cursor)))
        }
        Model::Play(_) | Model::Review(_) | Model::Drill(_) => {
            let table = app.model.table()?;
            let marking = app.model.screen().marking(context);
            Some(match table.game.now() {
                Position::Mancala(now) => Scene::Mancala(mancala::in_play(now, table, &marking)),
                Position::Pegs(now) => Scene::Pegs(pegs::in_play(now, table, &marking)),
            })
        }
    }
}

/// The board that a menu entry leads to.
fn behind_entry(entry: Entry, context: Context) -> Option<Scene> {
    if let Some(game) = entry.game(context) {
        return Some(game_at_rest(game));
    }
    let setup = context.setup;
    let scene = match entry {
        Entry::Solve(problem) => Scene::Pegs(PegScene::new(&problem.start())),
        Entry::Lesson(lesson) => at_rest(lesson.steps[0].game.now(), None),
        Entry::Puzzle(variant) => at_rest(&setup.start(variant), None),
        Entry::Daily => {
            let recipe = Recipe::daily(context.now.date());
            at_rest(&setup.start(recipe.variant), None)
        }
        Entry::Layout(variant) => {
            let layout = context.data.layout_on(variant)?;
            at_rest(&layout.picture, layout.opponent)
        }
        _ => at_rest(
            &setup.start(entry.variant()?),
            Some(setup.settings.opponent),
        ),
    };
    Some(scene)
}

fn game_at_rest(game: &Game) -> Scene {
    at_rest(game.now(), game.opponent)
}

fn at_rest(position: &Position, opponent: Option<Opponent>) -> Scene {
    match position {
        Position::Mancala(position) => Scene::Mancala(mancala::at_rest(position, opponent)),
        Position::Pegs(position) => Scene::Pegs(PegScene::new(position)),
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
