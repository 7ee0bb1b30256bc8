//! The command that sets a game up, and what to do with it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::scrolling::ScrolledPage;
use crate::text::share;
use crate::ui::{Drawn, draw, styles};

pub struct SharePage<'a> {
    pub command: &'a str,
    pub scroll: u16,
}

impl StatefulWidget for SharePage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let mut text = Text::default();
        text.push_line(Line::default());
        for line in draw::wrap(self.command, area.width) {
            text.push_line(Line::styled(line, styles::POINTER));
        }
        text.push_line(Line::default());
        text.extend(draw::wrap(share::ABOUT, area.width));

        let mut scrolled = ScrolledPage::blank(area.width, text.height() as u16, self.scroll);
        text.render(scrolled.page.area, &mut scrolled.page);
        scrolled.render(area, buf, drawn);
    }
}
