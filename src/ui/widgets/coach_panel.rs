//! The coach's ranking of the choices, above a legend of its marks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::section::Section;
use crate::coach::Rating;
use crate::text::advice;
use crate::ui::layout::split_top;
use crate::ui::scene::Mark;
use crate::ui::styles;

/// The legend leaves the ranking at least this many rows.
const LEAST_RANKING_ROWS: u16 = 3;
/// Up to this many choices come before a legend that only repeats what their words say.
const CHOICES_BEFORE_LEGEND: u16 = 7;
/// No rating has more shorter forms than this.
const MOST_CUTS: usize = 3;

/// It is empty while the coach has no answer.
#[derive(Default)]
pub struct CoachPanel {
    /// Each choice as it is typed, best first.
    pub ranking: Vec<(String, Rating)>,
    /// Whether the board shows stars for the easier starts, in place of the ratings' marks.
    pub explains_stars: bool,
}

impl CoachPanel {
    pub const LEAST_HEIGHT: u16 = 3;

    fn legend(&self) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for &(_, rating) in &self.ranking {
            let mark = Mark::of(rating);
            if self.explains_stars {
                let star = Mark {
                    letter: '★',
                    ..mark
                };
                return vec![legend_line(star, advice::EASIER_STARTS)];
            }
            lines.push(legend_line(mark, advice::meaning(rating)));
        }
        lines.dedup();
        lines
    }

    fn rows_before_legend(&self) -> u16 {
        if self.explains_stars {
            LEAST_RANKING_ROWS
        } else {
            (self.ranking.len() as u16).clamp(LEAST_RANKING_ROWS, CHOICES_BEFORE_LEGEND)
        }
    }

    /// If the choices do not all fit, the last row counts the rest.
    fn ranking_lines(&self, area: Rect) -> Vec<Line<'static>> {
        let total = self.ranking.len();
        let rows = usize::from(area.height);
        let shown = if total > rows {
            rows.saturating_sub(1)
        } else {
            total
        };
        let mut lines = Vec::new();
        for (choice, rating) in &self.ranking[..shown] {
            lines.push(choice_line(choice, *rating, area.width));
        }
        if shown < total {
            let rest = format!("  and {} more", total - shown);
            lines.push(Line::styled(rest, styles::FAINT));
        }
        lines
    }
}

impl Widget for CoachPanel {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Section::new("Coach").render(area, buf);
        let inside = Section::inside(area);
        let mut legend = self.legend();
        legend.truncate(
            inside
                .height
                .saturating_sub(self.rows_before_legend())
                .into(),
        );

        // If there is room, a blank row stands between the ranking and the legend.
        let wanted_rows = self.ranking.len() as u16 + 1;
        let ranking_rows = wanted_rows.min(inside.height - legend.len() as u16);
        let [ranking_area, legend_area] = split_top(inside, ranking_rows);
        for (line, row) in self
            .ranking_lines(ranking_area)
            .iter()
            .zip(ranking_area.rows())
        {
            line.render(row, buf);
        }
        for (line, row) in legend.iter().zip(legend_area.rows()) {
            line.render(row, buf);
        }
    }
}

/// A choice with its mark, and at the right its rating in as many words as fit.
fn choice_line(choice: &str, rating: Rating, width: u16) -> Line<'static> {
    let start = mark_span(Mark::of(rating)) + Span::styled(format!("{choice} "), styles::CHOICE);
    let room = usize::from(width).saturating_sub(start.width());
    let note = advice::rating(rating);
    let mut forms = (1..=MOST_CUTS).map(|cuts| note.shortened(cuts));
    let words = forms.find(|words| words.len() <= room).unwrap_or_default();
    start + Span::raw(format!("{words:>room$}"))
}

fn legend_line(mark: Mark, meaning: &'static str) -> Line<'static> {
    mark_span(mark) + Span::styled(meaning, styles::FAINT)
}

fn mark_span(mark: Mark) -> Span<'static> {
    Span::styled(format!("{} ", mark.letter), styles::of_tone(mark.tone))
}
