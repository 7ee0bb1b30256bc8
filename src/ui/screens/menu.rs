//! The menu: the logo, the entries in their groups, and a preview of the one under the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{render_status_and_footer, scenes};
use crate::app::{App, Context, EntryList, Numbered, Page, Target};
use crate::ui::layout::{Regions, SMALLEST_WINDOW};
use crate::ui::paint::{Painter, Purpose};
use crate::ui::widgets::{Board, Crowding, Detail, Item, List, Logo, Row, TitleBar};
use crate::ui::{Drawn, draw};

/// In a smaller body, a title bar takes the logo's place.
const BODY_WITH_LOGO: Size = Size::new(72, 18);
const LIST_WIDTH: u16 = 40;
const KEY_WIDTH: usize = 2;
/// Each key repaints the whole of the preview, so it is small.
const LARGEST_PREVIEW: Size = Size::new(48, 15);
const SIDE_MARGINS: Margin = Margin::new(1, 0);

pub struct MenuScreen<'a> {
    pub app: &'a App,
    pub menu: &'a EntryList,
    pub painter: &'a mut dyn Painter,
}

impl StatefulWidget for MenuScreen<'_> {
    type State = Drawn;

    fn render(self, window: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, menu, painter } = self;
        let regions = Regions::for_list(window);
        let mut body = regions.body;
        let has_groups = menu.heading(0, app.context()).is_some();
        let logo_fits = body.width >= BODY_WITH_LOGO.width && body.height >= BODY_WITH_LOGO.height;
        if has_groups {
            // A page with groups is long, and needs the logo's room.
            TitleBar::new(&menu.page.title(app.context())).render(regions.title, buf);
        } else if logo_fits {
            let rows = Layout::vertical([Length(Logo::HEIGHT), Fill(1)]).spacing(1);
            let [logo_area, rest] = rows.areas(body.union(regions.title));
            Logo::new(painter).render(logo_area.inner(SIDE_MARGINS), buf);
            body = rest;
        } else {
            TitleBar::new("boardgames-tui").render(regions.title, buf);
        }

        let list = list(menu, app.context());
        if body.width >= LIST_WIDTH + SMALLEST_WINDOW.width {
            let [left, right] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).areas(body);
            list.render(left.inner(SIDE_MARGINS), buf, drawn);
            if let Some(scene) = scenes::on_show(app) {
                Board::new(&scene, Purpose::Preview, painter).render(
                    preview_area(right),
                    buf,
                    drawn,
                );
            }
        } else {
            list.render(draw::middle(body, LIST_WIDTH, body.height), buf, drawn);
        }
        render_status_and_footer(app, &regions, buf, drawn);
    }
}

fn preview_area(room: Rect) -> Rect {
    let width = room.width.min(LARGEST_PREVIEW.width);
    let height = room.height.min(LARGEST_PREVIEW.height);
    draw::middle(room, width, height)
}

fn list(menu: &EntryList, context: Context) -> List {
    let mut rows = Vec::new();
    if menu.heading(0, context).is_none() {
        rows.push(Row::Heading(menu.page.title(context)));
    }
    for index in 0..menu.entries.len() {
        if let Some(heading) = menu.heading(index, context) {
            if index > 0 {
                rows.push(Row::Gap);
            }
            rows.push(Row::Heading(heading));
        }
        rows.push(Row::Item(item(menu, index, context)));
    }
    List {
        rows,
        key_width: KEY_WIDTH,
        crowding: Crowding::HideDetail,
    }
}

fn item(menu: &EntryList, index: usize, context: Context) -> Item {
    let Numbered { label, entry } = menu.entries[index];
    let caption = menu.caption(entry, context);
    // In the gallery the opponent is in the heading, since it is the same for every board.
    let detail = if entry.choice().is_some() && menu.page != Page::Gallery {
        Detail::Choice(caption.detail)
    } else {
        Detail::Remark(caption.detail)
    };
    Item {
        key: label.to_string(),
        name: caption.name,
        detail,
        is_chosen: index == menu.cursor,
        target: Target::Label(label),
    }
}
