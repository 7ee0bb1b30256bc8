//! The top line of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::ui::styles;

const SEPARATOR: &str = " · ";

/// As much of `heading · detail` as fits, and an aside at the right if that fits too.
pub struct TitleBar<'a> {
    heading: &'a str,
    detail: &'a str,
    aside: &'a str,
}

impl<'a> TitleBar<'a> {
    pub fn new(heading: &'a str) -> Self {
        Self {
            heading,
            detail: "",
            aside: "",
        }
    }

    pub fn detail(self, detail: &'a str) -> Self {
        Self { detail, ..self }
    }

    pub fn aside(self, aside: &'a str) -> Self {
        Self { aside, ..self }
    }
}

impl Widget for TitleBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut line = Line::from(Span::styled(self.heading, styles::STRONG));
        if !self.detail.is_empty() && fits_after(&line, self.detail, area) {
            line.push_span(Span::styled(SEPARATOR, styles::FAINT));
            line.push_span(self.detail);
        }
        if fits_after(&line, self.aside, area) {
            Line::raw(self.aside).right_aligned().render(area, buf);
        }
        line.render(area, buf);
    }
}

fn fits_after(line: &Line, text: &str, area: Rect) -> bool {
    let width = line.width() + Span::raw(SEPARATOR).width() + Span::raw(text).width();
    width <= area.width.into()
}
