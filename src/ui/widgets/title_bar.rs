//! The top line of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::ui::styles;
use crate::visible::printable;

const SEPARATOR: &str = " · ";

/// As much of `heading · detail` as fits, and an aside at the right if that fits too.
pub struct TitleBar<'a> {
    heading: &'a str,
    detail: &'a str,
    aside: &'a str,
    /// Whether the heading is cut short to make room for the aside.
    is_aside_first: bool,
}

impl<'a> TitleBar<'a> {
    pub fn new(heading: &'a str) -> Self {
        Self {
            heading,
            detail: "",
            aside: "",
            is_aside_first: false,
        }
    }

    pub fn detail(self, detail: &'a str) -> Self {
        Self { detail, ..self }
    }

    pub fn aside(self, aside: &'a str) -> Self {
        Self { aside, ..self }
    }

    pub fn aside_first(self, is_aside_first: bool) -> Self {
        Self {
            is_aside_first,
            ..self
        }
    }
}

impl Widget for TitleBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut heading = self.heading.to_owned();
        if self.is_aside_first && !fits_after(&Line::raw(self.heading), self.aside, area) {
            let taken = Span::raw(self.aside).width() + Span::raw(SEPARATOR).width() + 1;
            heading = printable(self.heading, usize::from(area.width).saturating_sub(taken));
        }
        let mut line = Line::from(Span::styled(heading, styles::STRONG));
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
