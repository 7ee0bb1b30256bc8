//! A page of text that scrolls.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Canvas, draw, theme};
use crate::app::{Action, Target};

pub type Line = (String, Style);

pub fn draw(canvas: &mut Canvas, area: Rect, lines: &[Line], scroll: u16) {
    let overflows = lines.len() > area.height.into();
    let rows = area.height - u16::from(overflows);
    let last = (lines.len() as u16).saturating_sub(rows);
    let scroll = scroll.min(last);
    canvas.drawn.scroll = Some(scroll);
    for (y, (line, style)) in (area.y..area.y + rows).zip(&lines[scroll.into()..]) {
        draw::text(canvas.buf, area.x, y, line, *style);
    }

    let page = rows as i16 - 1;
    for (more, x, text, lines) in
        [(scroll > 0, area.x, "↑ back", -page), (scroll < last, area.right() - 6, "↓ more", page)]
    {
        if more {
            let end = draw::text(canvas.buf, x, area.y + rows, text, theme::CURSOR);
            canvas.target(
                Rect::new(x, area.y + rows, end - x, 1),
                Target::Action(Action::Scroll(lines)),
            );
        }
    }
}
