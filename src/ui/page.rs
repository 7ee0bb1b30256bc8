//! A page of text that scrolls.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Canvas, draw, theme};
use crate::app::{Action, Target};

pub fn draw(canvas: &mut Canvas, area: Rect, lines: &[Line], scroll: u16) {
    let overflows = lines.len() > area.height.into();
    let rows = area.height - u16::from(overflows);
    let last = (lines.len() as u16).saturating_sub(rows);
    let scroll = scroll.min(last);
    canvas.drawn.scroll = Some(scroll);
    for (row, line) in area.rows().take(rows.into()).zip(&lines[scroll.into()..]) {
        line.render(row, canvas.buf);
    }

    let (page, y) = (rows as i16 - 1, area.y + rows);
    for (more, x, text, lines) in
        [(scroll > 0, area.x, "↑ back", -page), (scroll < last, area.right() - 6, "↓ more", page)]
    {
        if more {
            let end = draw::text(canvas.buf, (x, y), text, theme::CHOICE);
            canvas.target(Rect::new(x, y, end - x, 1), Target::Action(Action::Scroll(lines)));
        }
    }
}
