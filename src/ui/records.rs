//! The menu's page of records.

use ratatui::text::Line;

use super::layout::Frame;
use super::{Canvas, draw, page, theme};
use crate::app::App;
use crate::text::records::{self, Kind};

pub fn draw(canvas: &mut Canvas, frame: &Frame, app: &App) {
    let line = |(kind, line)| {
        Line::styled(line, if kind == Kind::Heading { theme::HEADING } else { theme::PLAIN })
    };
    let lines: Vec<_> = records::lines(&app.keeper.data.records).into_iter().map(line).collect();
    super::title(canvas.buf, frame.title, "Records", "", "");
    page::draw(canvas, draw::middle(frame.body, 40, frame.body.height), &lines, app.scroll);
}
