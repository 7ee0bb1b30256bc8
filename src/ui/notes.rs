//! The lines under the board: what happened, what to do now, and what the coach thinks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::draw;

/// When room runs out, the lowest goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Extra,
    Report,
    Coach,
    Hint,
    Notice,
    Prompt,
}

pub struct Note {
    rank: Rank,
    text: String,
    /// The same in fewer words, for a small window.
    brief: Option<String>,
    style: Style,
}

impl Note {
    pub fn new(rank: Rank, text: impl Into<String>, style: Style) -> Self {
        Self { rank, text: text.into(), brief: None, style }
    }

    pub fn rows(&self, width: u16) -> u16 {
        draw::wrap(&self.text, width).len() as u16
    }

    pub fn or(self, brief: impl Into<String>) -> Self {
        Self { brief: Some(brief.into()), ..self }
    }
}

pub struct Notes(pub Vec<Note>);

impl Notes {
    /// The lines of each note, shortened or left out as far as is needed to fit.
    fn fitted(&self, width: u16, height: usize) -> Vec<Vec<String>> {
        let mut lines: Vec<_> = self.0.iter().map(|note| draw::wrap(&note.text, width)).collect();
        let mut lowest_first: Vec<_> = self.0.iter().enumerate().collect();
        lowest_first.sort_by_key(|(_, note)| note.rank);
        // Extras go altogether before anything that matters more is shortened.
        for (shorten_up_to, drop_up_to) in
            [(Rank::Report, Rank::Extra), (Rank::Prompt, Rank::Prompt)]
        {
            let excess = |lines: &[Vec<String>]| {
                lines.iter().map(Vec::len).sum::<usize>().saturating_sub(height)
            };
            for &(index, note) in lowest_first.iter().filter(|(_, note)| note.rank <= shorten_up_to)
            {
                let brief = note
                    .brief
                    .as_ref()
                    .filter(|_| excess(&lines) > 0)
                    .map(|brief| draw::wrap(brief, width));
                if let Some(brief) = brief.filter(|brief| brief.len() < lines[index].len()) {
                    lines[index] = brief;
                }
            }
            for &(index, note) in lowest_first.iter().filter(|(_, note)| note.rank <= drop_up_to) {
                let kept = lines[index].len().saturating_sub(excess(&lines));
                if kept < lines[index].len() {
                    // Half a sentence is only worth showing if the player must see it.
                    lines[index].truncate(if note.rank >= Rank::Notice { kept } else { 0 });
                    if let Some(last) = lines[index].last_mut() {
                        *last = last.chars().take(usize::from(width) - 1).chain(['…']).collect();
                    }
                }
            }
        }
        lines
    }
}

impl Widget for Notes {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let notes = self.0.iter().zip(self.fitted(area.width, area.height.into()));
        let lines =
            notes.flat_map(|(note, lines)| lines.into_iter().map(|line| (line, note.style)));
        for (y, (line, style)) in (area.y..).zip(lines) {
            draw::text(buf, area.x, y, &line, style);
        }
    }
}
