//! The menu: a logo, the entries, and a preview of the one under the cursor.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::board::{self, Scene};
use super::layout::Frame;
use super::{Canvas, draw, theme};
use crate::app::{Context, Entry, Menu, Target};

const LOGO: &str = include_str!("../../assets/logo.txt");
const ASCII_LOGO: &str = include_str!("../../assets/logo-ascii.txt");

pub fn draw(canvas: &mut Canvas, frame: &Frame, menu: &Menu, context: Context) {
    let mut body = frame.body;
    if body.height >= 16 && body.width >= 44 {
        let top;
        [top, body] = Layout::vertical([Length(3), Fill(1)]).spacing(1).areas(body);
        let logo = if canvas.theme.ascii { ASCII_LOGO } else { LOGO };
        draw::picture(canvas.buf, top, logo.lines().map(|line| Line::styled(line, theme::PIECE)));
    } else {
        super::title(canvas.buf, frame.title, "boardgames-tui", "", "");
    }
    let width = if body.width >= 80 { 38 } else { body.width };
    let [list, preview] = Layout::horizontal([Length(width), Fill(1)]).areas(body);
    let inside = draw::section(canvas.buf, list, &menu.page.title());
    entries(canvas, inside, menu, context);
    if let Some(scene) = Scene::preview(menu.selected(), context).filter(|_| preview.width >= 40) {
        board::draw(canvas, preview, &scene);
    }
}

fn entries(canvas: &mut Canvas, area: Rect, menu: &Menu, context: Context) {
    let first = (menu.cursor + 1).saturating_sub(area.height.into());
    for (row, (index, &(label, entry))) in
        area.rows().zip(menu.entries.iter().enumerate().skip(first))
    {
        let (pointer, style) =
            if index == menu.cursor { ("▸", theme::POINTER) } else { (" ", theme::PLAIN) };
        let caption = menu.caption(entry, context);
        let detail = match entry {
            Entry::Change(_) => format!("‹ {} › ", caption.detail),
            _ => format!("{} ", caption.detail),
        };
        Line::raw(detail).right_aligned().render(row, canvas.buf);
        let number = Span::styled(format!("{label:>2} "), theme::CHOICE);
        Line::from(vec![Span::styled(pointer, style), number, Span::styled(caption.name, style)])
            .render(row, canvas.buf);
        canvas.target(row, Target::Label(label));
    }
}
