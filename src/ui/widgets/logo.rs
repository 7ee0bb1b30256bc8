//! The program's name, above the menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::ui::paint::Painter;

pub struct Logo<'a> {
    painter: &'a mut dyn Painter,
}

impl<'a> Logo<'a> {
    pub const HEIGHT: u16 = 5;

    pub fn new(painter: &'a mut dyn Painter) -> Self {
        Self { painter }
    }
}

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.painter.logo(area, buf);
    }
}
