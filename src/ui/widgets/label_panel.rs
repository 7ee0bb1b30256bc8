//! The top of the side panel: a board's labels, in the board's own shape.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::section::Section;
use crate::ui::draw;
use crate::ui::layout::split_top;

/// The least width of the side panel, and the same in a window from `WIDE_BODY` columns.
const NARROW_SIDE: u16 = 20;
const WIDE_SIDE: u16 = 26;
const WIDE_BODY: u16 = 110;
/// The blank column at the right of the side panel.
const MARGIN: u16 = 1;
/// In a side panel this tall, the labels have a blank row above them and below.
const PADDED_HEIGHT: u16 = 28;

pub struct LabelPanel {
    diagram: Vec<String>,
}

impl LabelPanel {
    pub fn new(diagram: Vec<String>) -> Self {
        Self { diagram }
    }

    /// The rows of the heading and the labels, without any padding.
    fn least_height(&self) -> u16 {
        1 + self.diagram.len() as u16
    }

    /// The width of the whole side panel, which the labels decide.
    pub fn side_width(&self, body: Rect) -> u16 {
        let widths = self.diagram.iter().map(|line| line.chars().count() as u16);
        let least = if body.width >= WIDE_BODY {
            WIDE_SIDE
        } else {
            NARROW_SIDE
        };
        least.max(widths.max().unwrap_or(0) + MARGIN)
    }

    /// The labels' part of the side panel, and the part below them.
    pub fn split_side(&self, side: Rect) -> [Rect; 2] {
        let padding = if side.height >= PADDED_HEIGHT { 2 } else { 0 };
        let inside = Rect {
            width: side.width - MARGIN,
            ..side
        };
        split_top(inside, self.least_height() + padding)
    }
}

impl Widget for &LabelPanel {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Section::new("Labels").render(area, buf);
        let lines = self.diagram.iter().map(String::as_str);
        draw::picture(buf, Section::inside(area), lines.collect());
    }
}
