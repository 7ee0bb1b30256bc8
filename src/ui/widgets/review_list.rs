//! The moves of a review with their marks, and after them its summary.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::section::Section;
use crate::app::Target;
use crate::text::Note;
use crate::ui::layout::centred_on;
use crate::ui::{Drawn, styles};

pub struct ReviewedMove {
    pub words: String,
    pub mark: Note,
}

/// It is given only the moves in view. If they leave a row free, the summary has it.
pub struct ReviewList<'a> {
    pub heading: &'a str,
    pub moves: Vec<ReviewedMove>,
    /// The index of the first of `moves` in the game.
    pub first: usize,
    /// The index of the move on show. The summary's is the one after the last move's.
    pub chosen: usize,
}

impl ReviewList<'_> {
    /// Which of a game's moves are in view. The one on show stays in the middle.
    pub fn in_view(total: usize, chosen: usize, area: Rect) -> Range<usize> {
        let with_summary = centred_on(chosen, total + 1, Section::inside(area).height);
        with_summary.start..with_summary.end.min(total)
    }

    fn line(&self, index: usize) -> Line<'_> {
        let style = if index == self.chosen {
            styles::POINTER.reversed()
        } else {
            styles::PLAIN
        };
        let Some(reviewed) = self.moves.get(index - self.first) else {
            return Span::styled("    Summary", style).into();
        };
        let entry = format!("{:>2}. {}", index + 1, reviewed.words);
        let mark = format!(" {}", reviewed.mark.shortened(1));
        Span::styled(entry, style) + Span::styled(mark, styles::of_tone(reviewed.mark.tone))
    }
}

impl StatefulWidget for ReviewList<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        Section::new(self.heading).render(area, buf);
        let summary = self.first + self.moves.len();
        for (index, row) in (self.first..=summary).zip(Section::inside(area).rows()) {
            self.line(index).render(row, buf);
            drawn.add_target(row, Target::Ply(index));
        }
    }
}
