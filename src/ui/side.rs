//! Beside the board: its labels in its own shape, and the moves so far.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::{draw, theme};

pub struct Side<M> {
    pub labels: Vec<String>,
    pub moves_title: &'static str,
    /// Latest first, so that only those on show are ever written out.
    pub moves: M,
}

impl<M> Side<M> {
    pub fn width(&self) -> u16 {
        self.labels.iter().map(|line| draw::width(line) + 2).max().unwrap_or(0).max(20)
    }
}

impl<M: Iterator<Item = (String, Style)>> Widget for Side<M> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let padding = if area.height >= 24 { 2 } else { 0 };
        let labels = Rect { height: self.labels.len() as u16 + 2 + padding, ..area };
        let inside = draw::panel(buf, labels, "Labels");
        draw::picture(buf, inside, self.labels.iter().map(String::as_str), theme::PLAIN);

        let moves =
            Rect { y: labels.bottom(), height: area.height.saturating_sub(labels.height), ..area };
        if moves.height >= 3 {
            let inside = draw::panel(buf, moves, self.moves_title);
            let latest: Vec<_> = self.moves.take(inside.height.into()).collect();
            for (y, (line, style)) in (inside.y..).zip(latest.into_iter().rev()) {
                let line: String = line.chars().take(inside.width.into()).collect();
                draw::text(buf, inside.x, y, &line, style);
            }
        }
    }
}
