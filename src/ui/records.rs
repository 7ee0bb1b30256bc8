//! The menu's page of records.

use ratatui::text::Line;

use super::layout::Frame;
use super::{Canvas, draw, page};
use crate::app::App;
use crate::text::records;

pub fn draw(canvas: &mut Canvas, frame: &Frame, app: &App) {
    let table = records::table(&app.keeper.data.records).join("\n");
    let lines: Vec<_> = table.lines().map(Line::raw).collect();
    super::title(canvas.buf, frame.title, "Records", "", "");
    page::draw(canvas, draw::middle(frame.body, 40, frame.body.height), &lines, app.scroll);
}
