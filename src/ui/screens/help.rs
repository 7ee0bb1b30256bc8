//! The help, beside the board on show where there is room.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{least_width, render_status_and_footer, scenes};
use crate::app::App;
use crate::text::names;
use crate::ui::layout::Regions;
use crate::ui::paint::{Painter, Purpose};
use crate::ui::widgets::{Board, HelpColumns, HelpPage, TitleBar};
use crate::ui::{Drawn, draw};

const TEXT_MARGIN: Margin = Margin::new(1, 0);

pub struct HelpScreen<'a> {
    pub app: &'a App,
    pub painter: &'a mut dyn Painter,
}

impl StatefulWidget for HelpScreen<'_> {
    type State = Drawn;

    fn render(self, window: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, painter } = self;
        let regions = Regions::for_text(window);
        let body = regions.body;
        let columns = HelpColumns::for_body(body.width, regions.body_in_margins().width);
        let page = HelpPage {
            rules: names::rules(app.model.variant()),
            marks: names::marks(app.model.variant()),
            keys: app.groups_of_keys(),
            columns,
            scroll: app.scroll,
        };

        TitleBar::new("Help")
            .detail("rules and keys")
            .render(regions.title, buf);
        let text_width = columns.total_width() + 2 * TEXT_MARGIN.horizontal;
        if body.width >= least_width(app) + text_width
            && let Some(scene) = scenes::on_show(app)
        {
            let [left, right] = Layout::horizontal([Fill(1), Length(text_width)]).areas(body);
            Board::new(&scene, Purpose::Illustration, painter).render(left, buf, drawn);
            page.render(right.inner(TEXT_MARGIN), buf, drawn);
        } else {
            page.render(
                draw::middle(body, columns.total_width(), body.height),
                buf,
                drawn,
            );
        }
        render_status_and_footer(app, &regions, buf, drawn);
    }
}
