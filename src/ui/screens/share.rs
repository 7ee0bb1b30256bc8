//! The page with the command that was last shared.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::render_status_and_footer;
use crate::app::App;
use crate::text::share;
use crate::ui::Drawn;
use crate::ui::layout::Regions;
use crate::ui::widgets::{SharePage, TitleBar};

pub struct ShareScreen<'a> {
    pub app: &'a App,
}

impl StatefulWidget for ShareScreen<'_> {
    type State = Drawn;

    fn render(self, window: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let regions = Regions::for_text(window);
        let page = SharePage {
            command: self.app.shared.as_deref().unwrap_or_default(),
            scroll: self.app.scroll,
        };
        TitleBar::new(share::TITLE).render(regions.title, buf);
        page.render(regions.body_in_margins(), buf, drawn);
        render_status_and_footer(self.app, &regions, buf, drawn);
    }
}
