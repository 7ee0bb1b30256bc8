//! A page that scrolls.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{Canvas, draw, theme};
use crate::app::{Action, Target};

/// Shows as much of `page` as fits. The `targets` are places on the page.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    page: &Buffer,
    targets: &[(Rect, Target)],
    scroll: u16,
) {
    let rows = area.height - u16::from(page.area.height > area.height);
    let last = page.area.height.saturating_sub(rows);
    let scroll = scroll.min(last);
    canvas.drawn.scroll = Some(scroll);
    let window = Rect::new(0, scroll, area.width, rows).intersection(page.area);
    let on_screen = |at: Position| Position::new(area.x + at.x, area.y + at.y - scroll);
    for at in window.positions() {
        canvas.buf[on_screen(at)] = page[at].clone();
    }
    for &(place, target) in targets
        .iter()
        .filter(|(place, _)| window.intersects(*place))
    {
        canvas.target(
            (on_screen(place.as_position()), place.as_size()).into(),
            target,
        );
    }

    let (step, y) = (rows as i16 - 1, area.y + rows);
    for (more, x, text, lines) in [
        (scroll > 0, area.x, "↑ back", -step),
        (scroll < last, area.right() - 6, "↓ more", step),
    ] {
        if more {
            let end = draw::text(canvas.buf, (x, y), text, theme::CHOICE);
            canvas.target(
                Rect::new(x, y, end - x, 1),
                Target::Action(Action::Scroll(lines)),
            );
        }
    }
}
