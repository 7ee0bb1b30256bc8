//! The command that sets a game up.

use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::layout::Frame;
use super::{Canvas, draw, page, theme};
use crate::text::share;

pub fn draw(canvas: &mut Canvas, frame: &Frame, command: &str, scroll: u16) {
    super::title(canvas.buf, frame.title, share::TITLE, "", "");
    let area = Rect {
        x: frame.title.x,
        width: frame.title.width,
        ..frame.body
    };
    let command = draw::wrap(command, area.width)
        .into_iter()
        .map(|line| Line::styled(line, theme::POINTER));
    let about = draw::wrap(share::ABOUT, area.width)
        .into_iter()
        .map(Line::raw);
    let text = Text::from_iter(
        [Line::default()]
            .into_iter()
            .chain(command)
            .chain([Line::default()])
            .chain(about),
    );
    let mut sheet =
        ratatui::buffer::Buffer::empty(Rect::new(0, 0, area.width, text.height() as u16));
    text.render(sheet.area, &mut sheet);
    page::draw(canvas, area, &sheet, &[], scroll);
}
