//! A headline, and the paragraphs under it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::scrolling::ScrolledPage;
use crate::text::Note;
use crate::ui::{Drawn, draw, styles};

pub struct TextPage<'a> {
    /// The first is the headline.
    pub paragraphs: &'a [Note],
    pub scroll: u16,
}

impl StatefulWidget for TextPage<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let mut text = Text::default();
        for (index, paragraph) in self.paragraphs.iter().enumerate() {
            // The headline has a blank line on each side.
            if index < 2 {
                text.push_line(Line::default());
            }
            for line in draw::wrap(paragraph.full(), area.width) {
                text.push_line(Line::styled(line, styles::of_tone(paragraph.tone)));
            }
        }

        let mut scrolled = ScrolledPage::blank(area.width, text.height() as u16, self.scroll);
        text.render(scrolled.page.area, &mut scrolled.page);
        scrolled.render(area, buf, drawn);
    }
}
