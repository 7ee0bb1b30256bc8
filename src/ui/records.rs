//! The menu's page of records.

use super::layout::Layout;
use super::{Canvas, draw, page, theme};
use crate::app::App;
use crate::report::{self, Kind};

pub fn draw(canvas: &mut Canvas, layout: &Layout, app: &App) {
    let style = |kind| match kind {
        Kind::Heading => theme::HEADING,
        Kind::Text => theme::PLAIN,
        Kind::Picture => theme::INFO,
    };
    let lines: Vec<_> = report::lines(&app.shared.data.records)
        .into_iter()
        .map(|(kind, line)| (line, style(kind)))
        .collect();
    super::title(canvas, layout, &["Records"], &[]);
    page::draw(canvas, draw::middle(layout.body, 40, layout.body.height), &lines, app.scroll);
}
