//! The moves of the game so far, in the side panel.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::scrolling::ScrollButton;
use super::section::Section;
use crate::text::Note;
use crate::ui::{Drawn, styles};

const BUTTON_WIDTH: u16 = 3;

/// It is given only the moves in view, so that a long game costs no more to draw than a short one.
pub struct MoveList<'a> {
    pub heading: &'a str,
    pub moves: Vec<Note>,
    /// The index of the first of `moves`, among the game's `total`.
    pub first: usize,
    pub total: usize,
}

impl MoveList<'_> {
    pub const LEAST_HEIGHT: u16 = 2;

    /// Which of a game's moves are in view. `scroll` counts back from the latest.
    pub fn in_view(total: usize, scroll: u16, area: Rect) -> Range<usize> {
        let rows = usize::from(Section::inside(area).height);
        let first = total.saturating_sub(rows + usize::from(scroll));
        first..total.min(first + rows)
    }
}

impl StatefulWidget for MoveList<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        Section::new(self.heading).render(area, buf);
        let inside = Section::inside(area);
        for (index, (entry, row)) in self.moves.iter().zip(inside.rows()).enumerate() {
            let number = format!("{:>2}. ", self.first + index + 1);
            let line = Span::styled(number, styles::FAINT) + Span::raw(entry.shortened(1));
            line.render(row, buf);
        }

        let later_moves = self.total - self.first - self.moves.len();
        drawn.scroll = Some(later_moves as u16);
        let page = inside.height as i16;
        let down_place = Rect::new(area.right() - BUTTON_WIDTH, area.y, BUTTON_WIDTH, 1);
        let up_place = Rect {
            x: down_place.x - BUTTON_WIDTH,
            ..down_place
        };
        if self.first > 0 {
            ScrollButton::new(" ↑ ", -page).render(up_place, buf, drawn);
        }
        if later_moves > 0 {
            ScrollButton::new(" ↓ ", page).render(down_place, buf, drawn);
        }
    }
}
