//! A heading on a rule, at the top of a panel or among the rows of a list.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Block, Borders, Widget};

use crate::ui::styles;

pub struct Section<'a> {
    heading: &'a str,
}

impl<'a> Section<'a> {
    pub fn new(heading: &'a str) -> Self {
        Self { heading }
    }

    /// The part of a section's area that is below its heading.
    pub fn inside(area: Rect) -> Rect {
        Block::new().borders(Borders::TOP).inner(area)
    }
}

impl Widget for Section<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let title = Span::styled(format!("{} ", self.heading), styles::HEADING);
        let rule = Block::new()
            .borders(Borders::TOP)
            .border_style(styles::FAINT);
        // A block visits every cell of its area, so it is given only the row that it draws on.
        if let Some(top_row) = area.rows().next() {
            rule.title(title).render(top_row, buf);
        }
    }
}
