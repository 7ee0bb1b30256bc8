//! A screen with a board on it. Beside the board are its labels, the coach or the result, and the moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{least_width, scenes};
use crate::app::{App, Editor, Model, Role, Table};
use crate::game::{Game, Variant};
use crate::text::ending::{self, Card};
use crate::text::spelling::Font;
use crate::text::{diagram, editing, names, story, words};
use crate::ui::Drawn;
use crate::ui::layout::{Regions, split_top};
use crate::ui::paint::{Painter, Purpose};
use crate::ui::widgets::{
    Board, CoachPanel, Flourish, Footer, LabelPanel, MoveList, ResultCard, ResultStrip,
    StatusLines, TitleBar,
};

/// With this many rows under the labels, the coach shares them with the moves.
const SHARED_HEIGHT: u16 = 10;
const ROWS_LEFT_FOR_MOVES: u16 = 3;
const TALLEST_COACH: u16 = 15;

pub struct GameScreen<'a> {
    pub app: &'a App,
    pub font: Font,
    pub painter: &'a mut dyn Painter,
}

impl StatefulWidget for GameScreen<'_> {
    type State = Drawn;

    fn render(self, window: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let app = self.app;
        let Some((scene, variant)) = scenes::on_show(app).zip(app.model.variant()) else {
            return;
        };
        let regions = Regions::for_game(window);
        let labels = LabelPanel::new(diagram::labels(variant, app.model.opponent()));
        let (board_area, side) =
            regions.board_and_side(least_width(app), labels.side_width(regions.body));
        let offers = app.offers();
        let mut result = result(app);

        render_title(app, variant, regions.title, buf);
        Board::new(&scene, Purpose::Play, self.painter).render(board_area, buf, drawn);
        if let Some(side) = side {
            let [labels_area, mut rest] = labels.split_side(side);
            labels.render(labels_area, buf);
            if side.height >= labels.least_height() + ResultCard::LEAST_HEIGHT
                && let Some(card) = &result.take()
            {
                let card = ResultCard {
                    card,
                    offers: &offers,
                    font: self.font,
                };
                card.render(take_top(&mut rest, ResultCard::HEIGHT), buf, drawn);
            } else if let Some(height) = coach_height(app, rest.height) {
                coach_panel(app).render(take_top(&mut rest, height), buf);
            }
            if let Some(game) = app.model.game()
                && rest.height >= MoveList::LEAST_HEIGHT
            {
                move_list(game, app.scroll, rest).render(rest, buf, drawn);
            }
        }
        if let Some(progress) = app.model.table().and_then(Table::flourish) {
            Flourish { progress }.render(board_area, buf);
        }

        // A result that the side panel did not take goes under the board, unless a warning or a
        // key's answer needs those lines.
        let status = app.status();
        if let Some(card) = result
            && !app.has_urgent_note()
        {
            let strip = ResultStrip {
                tone: card.tone,
                status: &status,
                offers: &offers,
            };
            strip.render(regions.status, buf, drawn);
        } else {
            StatusLines::new(&status).render(regions.status, buf);
        }
        Footer::new(&offers).render(regions.footer, buf, drawn);
    }
}

/// Takes the top rows away from an area.
fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let [top, rest] = split_top(*area, rows);
    *area = rest;
    top
}

fn render_title(app: &App, variant: Variant, area: Rect, buf: &mut Buffer) {
    let mut heading = variant.title();
    let mut detail = String::new();
    let mut aside = String::new();
    match &app.model {
        Model::Play(play) => {
            detail = match play.role {
                Role::Own => names::setting(play.game()),
                _ => "trying other moves".to_owned(),
            };
            aside = names::aim(play.game());
        }
        Model::Editor(editor) => {
            detail = "editing".to_owned();
            aside = match editor {
                Editor::Marbles(editor) => editing::total(&editor.draft),
                Editor::Pegs(editor) => words::count(editor.position.count(), "peg"),
            };
        }
        Model::Drill(drill) => (heading, aside) = drill.title(),
        _ => {}
    }
    let title = TitleBar::new(&heading).detail(&detail).aside(&aside);
    title.render(area, buf);
}

/// The result, once a game is over and its last move has been shown.
fn result(app: &App) -> Option<Card> {
    let play = app.model.play()?;
    if play.game().is_over() && !play.table.animation.is_running() {
        Some(ending::card(play.game()))
    } else {
        None
    }
}

/// The coach's share of the rows under the labels, if it is shown.
fn coach_height(app: &App, room: u16) -> Option<u16> {
    if !app.setup.settings.coach || room < CoachPanel::LEAST_HEIGHT {
        return None;
    }
    match &app.model {
        Model::Play(play) if play.game().is_over() => None,
        Model::Play(_) if room >= SHARED_HEIGHT => {
            Some((room - ROWS_LEFT_FOR_MOVES).min(TALLEST_COACH))
        }
        Model::Play(_) | Model::Start(_) => Some(room),
        _ => None,
    }
}

fn coach_panel(app: &App) -> CoachPanel {
    let is_waiting = app.model.play().is_none_or(|play| play.is_waiting());
    match app.context().answer {
        Some(answer) if is_waiting => CoachPanel {
            ranking: answer.ranking(),
            explains_stars: answer
                .starts
                .iter()
                .any(|(_, rating)| rating.ways().is_some()),
        },
        _ => CoachPanel::default(),
    }
}

fn move_list(game: &Game, scroll: u16, area: Rect) -> MoveList<'static> {
    let total = game.history.played().len();
    let in_view = MoveList::in_view(total, scroll, area);
    let plies = game.history.plies().take(in_view.end).skip(in_view.start);
    MoveList {
        heading: names::move_list(game),
        moves: plies.map(|ply| story::entry(game, ply.event)).collect(),
        first: in_view.start,
        total,
    }
}
