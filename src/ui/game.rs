//! A screen with a board on it: the title, the board and the side panel.

use super::board::{self, Detail, Scene};
use super::layout::Frame;
use super::{Canvas, ending, side};
use crate::app::{App, Editor, Model, Role};
use crate::text::{editing, names, words};

/// Says whether the side panel has room for a result card.
pub fn draw(canvas: &mut Canvas, frame: &Frame, app: &App) -> bool {
    let (Some(scene), Some(variant)) = (Scene::of(app), app.model.variant()) else {
        return false;
    };
    let (setting, aim) = match &app.model {
        Model::Play(play) if play.role != Role::Own => {
            ("trying other moves".to_owned(), names::aim(play.game()))
        }
        Model::Play(play) => (names::setting(play.game()), names::aim(play.game())),
        Model::Editor(Editor::Marbles(editor)) => {
            ("editing".to_owned(), editing::total(&editor.draft))
        }
        Model::Editor(Editor::Pegs(editor)) => (
            "editing".to_owned(),
            words::count(editor.position.count(), "peg"),
        ),
        _ => Default::default(),
    };
    let (heading, aim) = if let Model::Drill(drill) = &app.model {
        drill.title()
    } else {
        (variant.title(), aim)
    };
    super::title(canvas.buf, frame.title, &heading, &setting, &aim);
    let labels = side::Labels::new(variant, app);
    let (board_area, side_area) = frame.board_and_side(labels.width(frame.body));
    board::draw(canvas, board_area, &scene, Detail::Targets);
    if let Some(area) = side_area {
        side::draw(canvas, area, &labels, app);
    }
    if let Some(table) = app.model.table() {
        ending::flourish(canvas, board_area, table);
    }
    side_area.is_some_and(|area| side::has_room_for_card(area, &labels))
}
