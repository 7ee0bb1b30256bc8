//! A list of games under its filters, beside a preview of the one under the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{render_status_and_footer, scenes};
use crate::app::{Action, App, Focus, GameList, Standing, Target, keys};
use crate::game::Variant;
use crate::text::games;
use crate::ui::layout::{Regions, SMALLEST_WINDOW, centred_on};
use crate::ui::paint::{Painter, Purpose};
use crate::ui::widgets::{Board, Crowding, Detail, Item, List, Row, TitleBar};
use crate::ui::{Drawn, draw};

const LIST_WIDTH: u16 = 46;
const LEAST_KEY_WIDTH: usize = 2;
const TALLEST_PREVIEW: u16 = 12;

pub struct GameListScreen<'a> {
    pub app: &'a App,
    pub list: &'a GameList,
    pub painter: &'a mut dyn Painter,
}

impl StatefulWidget for GameListScreen<'_> {
    type State = Drawn;

    fn render(self, window: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, list, painter } = self;
        let regions = Regions::for_list(window);
        let file = list.file.as_deref().unwrap_or_default();
        let total = games::total(list.shown.len(), list.games.len());
        let title = TitleBar::new(games::TITLE).detail(file).aside(&total);
        title.render(regions.title, buf);

        let mut list_area = regions.body_in_margins();
        if list_area.width >= LIST_WIDTH + SMALLEST_WINDOW.width {
            let columns = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(1);
            let [left, right] = columns.areas(list_area);
            list_area = left;
            if let Some(scene) = scenes::on_show(app) {
                let area = draw::middle(right, right.width, right.height.min(TALLEST_PREVIEW));
                Board::new(&scene, Purpose::Preview, painter).render(area, buf, drawn);
            }
        }
        rows_in_view(list, list_area.height).render(list_area, buf, drawn);
        render_status_and_footer(app, &regions, buf, drawn);
    }
}

/// There may be thousands of games, so only those in view are put into words.
fn rows_in_view(list: &GameList, height: u16) -> List {
    let mut rows = Vec::new();
    if list.is_saved_games() {
        rows.push(Row::Item(board_filter(list)));
        rows.push(Row::Item(result_filter(list)));
        rows.push(Row::Gap);
    }
    let room = height - rows.len() as u16;
    for index in centred_on(list.cursor, list.shown.len(), room) {
        rows.push(Row::Item(game(list, index)));
    }
    List {
        rows,
        key_width: list.games.len().to_string().len().max(LEAST_KEY_WIDTH),
        // A game's result matters more than the end of its name.
        crowding: Crowding::CutName,
    }
}

fn board_filter(list: &GameList) -> Item {
    let board = list.filter.board.map_or("All", Variant::name);
    Item {
        is_chosen: list.focus == Focus::BoardFilter,
        ..filter(Action::NarrowByBoard, "Board", board)
    }
}

fn result_filter(list: &GameList) -> Item {
    let result = match list.filter.standing {
        None => "All",
        Some(Standing::Unfinished) => "Unfinished",
        Some(Standing::Won) => "Won",
        Some(Standing::Drawn) => "Drawn",
        Some(Standing::Lost) => "Lost",
    };
    Item {
        is_chosen: list.focus == Focus::ResultFilter,
        ..filter(Action::NarrowByResult, "Result", result)
    }
}

fn filter(action: Action, name: &str, value: &str) -> Item {
    Item {
        key: keys::name(action).to_owned(),
        name: name.to_owned(),
        detail: Detail::Choice(value.to_owned()),
        is_chosen: false,
        target: Target::Action(action),
    }
}

/// `index` is the game's place among those that pass the filters.
fn game(list: &GameList, index: usize) -> Item {
    let place = list.shown[index];
    let label = GameList::label(place);
    let caption = list.caption(&list.games[place]);
    let is_chosen = list.focus == Focus::Games && index == list.cursor;
    let detail = match list.chosen_task() {
        Some(deed) if is_chosen => Detail::Choice(deed.to_owned()),
        None if is_chosen && list.is_asking => Detail::Choice("keep".to_owned()),
        _ => Detail::Remark(caption.detail),
    };
    Item {
        key: label.to_string(),
        name: caption.name,
        detail,
        is_chosen,
        target: Target::Label(label),
    }
}
