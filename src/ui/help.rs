//! The rules of the game on show, the marks on the board, and every key.

use ratatui::text::{Line, Span};

use super::layout::Frame;
use super::{Canvas, draw, page, theme};
use crate::app::{App, keys};
use crate::text::names;

const MARKS: &str = include_str!("../../assets/rules/marks.txt");

pub fn draw(canvas: &mut Canvas, frame: &Frame, app: &App) {
    let area = draw::middle(frame.body, frame.title.width.min(78), frame.body.height);
    let text = format!("{}\n{MARKS}\n# Keys", names::rules(app.model.variant()));
    let mut lines: Vec<_> = text.lines().flat_map(|line| styled(line, area.width)).collect();
    for binding in keys::BINDINGS {
        let names = [binding.long].into_iter().chain(std::iter::repeat(""));
        let help = draw::wrap(binding.help, area.width - 13);
        let line =
            |(name, help)| Span::styled(format!("{name:<13}"), theme::CHOICE) + Span::raw(help);
        lines.extend(names.zip(help).map(line));
    }
    super::title(canvas.buf, frame.title, "Help", "rules and keys", "");
    page::draw(canvas, area, &lines, app.scroll);
}

fn styled(line: &str, width: u16) -> Vec<Line<'_>> {
    match line.strip_prefix("# ") {
        Some(heading) => vec![Line::styled(heading, theme::HEADING)],
        None if line.starts_with(' ') => vec![Line::raw(line)],
        None => draw::wrap(line, width).into_iter().map(Line::raw).collect(),
    }
}
