//! A list of games under its filters, beside a picture of the one under the cursor.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::board::{self, Detail, Scene};
use super::layout::{Frame, SMALLEST};
use super::{Canvas, Colours, draw, theme};
use crate::app::{Action, App, Focus, GameList, Standing, Target, keys};
use crate::game::Variant;
use crate::text::games;

const LIST_WIDTH: u16 = 46;
const FILTERS_HEIGHT: u16 = 3;
const PICTURE_HEIGHT: u16 = 12;
/// The narrowest picture that is worth its room.
const PICTURE_WIDTH: u16 = SMALLEST.width;

pub fn draw(canvas: &mut Canvas, frame: &Frame, list: &GameList, app: &App) {
    let total = games::total(list.shown.len(), list.games.len());
    let file = list.file.as_deref().unwrap_or_default();
    super::title(canvas.buf, frame.title, games::TITLE, file, &total);

    let mut area = Rect {
        x: frame.title.x,
        width: frame.title.width,
        ..frame.body
    };
    if area.width >= LIST_WIDTH + PICTURE_WIDTH {
        let [left, right] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)])
            .spacing(1)
            .areas(area);
        picture(canvas, right, app);
        area = left;
    }
    if list.is_saved_games() {
        let [top, rest] = Layout::vertical([Length(FILTERS_HEIGHT), Fill(1)]).areas(area);
        filters(canvas, top, list);
        area = rest;
    }
    // The cursor stays in the middle, so that what follows it is in view too.
    let rows = usize::from(area.height);
    let first = list
        .cursor
        .saturating_sub(rows / 2)
        .min(list.shown.len().saturating_sub(rows));
    for (row, index) in area.rows().zip(first..list.shown.len()) {
        game(canvas, row, list, index);
    }
}

fn picture(canvas: &mut Canvas, area: Rect, app: &App) {
    if let Some(scene) = Scene::of(app) {
        // Each key repaints all of it, so it is in the colours that take fewest bytes.
        canvas.theme.colours = canvas.theme.colours.min(Colours::Indexed);
        let area = draw::middle(area, area.width, area.height.min(PICTURE_HEIGHT));
        board::draw(canvas, area, &scene, Detail::Pieces);
    }
}

fn filters(canvas: &mut Canvas, area: Rect, list: &GameList) {
    let board = list.filter.board.map_or("All", Variant::name);
    let result = match list.filter.standing {
        None => "All",
        Some(Standing::Unfinished) => "Unfinished",
        Some(Standing::Won) => "Won",
        Some(Standing::Drawn) => "Drawn",
        Some(Standing::Lost) => "Lost",
    };
    let filters = [
        (Focus::BoardFilter, Action::NarrowByBoard, "Board", board),
        (
            Focus::ResultFilter,
            Action::NarrowByResult,
            "Result",
            result,
        ),
    ];
    for (place, (focus, action, name, value)) in area.rows().zip(filters) {
        let row = Row {
            key: format!("{:>1$}", keys::name(action), number_width(list)),
            name: name.to_owned(),
            detail: Span::styled(format!("‹ {value} ›"), theme::CHOICE),
            is_chosen: list.focus == focus,
        };
        row.draw(canvas, place, Target::Action(action));
    }
}

/// `index` is the game's place among those that are shown.
fn game(canvas: &mut Canvas, place: Rect, list: &GameList, index: usize) {
    let label = GameList::label(list.shown[index]);
    let caption = list.caption(&list.games[list.shown[index]]);
    let is_chosen = list.focus == Focus::Games && index == list.cursor;
    let detail = match list.chosen_deed() {
        _ if !is_chosen => Span::styled(caption.detail, theme::FAINT),
        Some(deed) => Span::styled(format!("‹ {deed} ›"), theme::CHOICE),
        None if list.is_asking => Span::styled("‹ keep ›", theme::CHOICE),
        None => Span::styled(caption.detail, theme::PLAIN),
    };
    let row = Row {
        key: format!("{label:>0$}", number_width(list)),
        name: caption.name,
        detail,
        is_chosen,
    };
    row.draw(canvas, place, Target::Label(label));
}

fn number_width(list: &GameList) -> usize {
    list.games.len().to_string().len().max(2)
}

struct Row {
    key: String,
    name: String,
    detail: Span<'static>,
    is_chosen: bool,
}

impl Row {
    fn draw(self, canvas: &mut Canvas, place: Rect, target: Target) {
        let pointer = if self.is_chosen { "▸" } else { " " };
        let style = if self.is_chosen {
            theme::POINTER
        } else {
            theme::PLAIN
        };
        let name = Span::styled(pointer, style)
            + Span::styled(format!("{} ", self.key), theme::CHOICE)
            + Span::styled(self.name, style);
        // A game's result matters more than the end of its name.
        let columns = Layout::horizontal([Fill(1), Length(self.detail.width() as u16)]);
        let [left, right] = columns.spacing(1).areas(place);
        name.render(left, canvas.buf);
        self.detail.render(right, canvas.buf);
        canvas.target(place, target);
        if self.is_chosen {
            canvas.drawn.cursor = Some(place.as_position());
        }
    }
}
