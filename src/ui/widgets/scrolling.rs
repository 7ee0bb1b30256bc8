//! A page that scrolls, and the buttons that scroll things.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::StatefulWidget;

use crate::app::{Action, Target};
use crate::ui::drawn::Clickable;
use crate::ui::{Drawn, draw, styles};

const BUTTON_WIDTH: u16 = 6;

/// Shows as much of a page as fits. If there is more, the last row has buttons that lead to it.
pub struct ScrolledPage {
    /// The whole page, with its top left corner at 0, 0.
    pub page: Buffer,
    /// By their places on the page.
    pub targets: Vec<Clickable>,
    pub scroll: u16,
}

impl ScrolledPage {
    pub fn blank(width: u16, height: u16, scroll: u16) -> Self {
        Self {
            page: Buffer::empty(Rect::new(0, 0, width, height)),
            targets: Vec::new(),
            scroll,
        }
    }
}

impl StatefulWidget for ScrolledPage {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let page_height = self.page.area.height;
        let rows = if page_height > area.height {
            area.height - 1
        } else {
            area.height
        };
        let furthest = page_height.saturating_sub(rows);
        let scroll = self.scroll.min(furthest);
        drawn.scroll = Some(scroll);

        let in_view = Rect::new(0, scroll, area.width, rows).intersection(self.page.area);
        let on_screen = |at: Position| Position::new(area.x + at.x, area.y + at.y - scroll);
        for at in in_view.positions() {
            buf[on_screen(at)] = self.page[at].clone();
        }
        for Clickable {
            area: place,
            target,
        } in self.targets
        {
            if in_view.intersects(place) {
                let corner = on_screen(place.as_position());
                drawn.add_target(Rect::from((corner, place.as_size())), target);
            }
        }

        // One row stays in view, so that the reader keeps their place.
        let step = rows as i16 - 1;
        let button_at = |x| Rect::new(x, area.y + rows, BUTTON_WIDTH, 1);
        if scroll > 0 {
            ScrollButton::new("↑ back", -step).render(button_at(area.x), buf, drawn);
        }
        if scroll < furthest {
            let place = button_at(area.right() - BUTTON_WIDTH);
            ScrollButton::new("↓ more", step).render(place, buf, drawn);
        }
    }
}

pub struct ScrollButton {
    text: &'static str,
    /// How far a click scrolls. Down is positive.
    lines: i16,
}

impl ScrollButton {
    pub fn new(text: &'static str, lines: i16) -> Self {
        Self { text, lines }
    }
}

impl StatefulWidget for ScrollButton {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        draw::text(buf, area.as_position(), self.text, styles::CHOICE);
        drawn.add_target(area, Target::Action(Action::Scroll(self.lines)));
    }
}
