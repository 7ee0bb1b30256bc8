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

impl Widget for Notes {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(notes) = self;
        let mut lines: Vec<_> =
            notes.iter().map(|note| draw::wrap(&note.text, area.width)).collect();
        let excess = |lines: &[Vec<String>]| {
            lines.iter().map(Vec::len).sum::<usize>().saturating_sub(area.height.into())
        };
        let mut lowest_first: Vec<_> = (0..notes.len()).collect();
        lowest_first.sort_by_key(|&index| notes[index].rank);

        for &index in &lowest_first {
            if let Some(brief) = notes[index].brief.as_ref().filter(|_| excess(&lines) > 0) {
                lines[index] = draw::wrap(brief, area.width);
            }
        }
        for &index in &lowest_first {
            let kept = lines[index].len().saturating_sub(excess(&lines));
            if kept < lines[index].len() {
                // Half a sentence is only worth showing if the player must see it.
                lines[index].truncate(if notes[index].rank >= Rank::Notice { kept } else { 0 });
                if let Some(last) = lines[index].last_mut() {
                    *last = last.chars().take(usize::from(area.width) - 1).chain(['…']).collect();
                }
            }
        }

        let styled = notes
            .iter()
            .zip(&lines)
            .flat_map(|(note, lines)| lines.iter().map(|line| (line, note.style)));
        for (y, (line, style)) in (area.y..).zip(styled) {
            draw::text(buf, area.x, y, line, style);
        }
    }
}
