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

    fn in_full(&self) -> &str {
        &self.text
    }

    fn briefly(&self) -> &str {
        self.brief.as_ref().unwrap_or(&self.text)
    }
}

pub struct Notes(pub Vec<Note>);

impl Notes {
    /// The lines of each note, shortened or left out as far as is needed to fit.
    fn fitted(&self, width: u16, height: usize) -> Vec<Vec<String>> {
        let mut shown = vec![Vec::new(); self.0.len()];
        let mut by_rank: Vec<_> = self.0.iter().enumerate().collect();
        by_rank.sort_by_key(|(_, note)| note.rank);
        // Who gets the free rows, in turn. No extra costs the player the full words of any advice.
        let claims = [
            (Rank::Report..=Rank::Prompt, Note::briefly as fn(&Note) -> &str),
            (Rank::Coach..=Rank::Prompt, Note::in_full),
            (Rank::Extra..=Rank::Extra, Note::briefly),
            (Rank::Extra..=Rank::Report, Note::in_full),
        ];
        for (ranks, words) in claims {
            for &(index, note) in by_rank.iter().rev().filter(|it| ranks.contains(&it.1.rank)) {
                let room = height + shown[index].len() - shown.iter().map(Vec::len).sum::<usize>();
                let lines = draw::wrap(words(note), width);
                if lines.len() <= room {
                    shown[index] = lines;
                } else if shown[index].is_empty() && note.rank >= Rank::Notice {
                    // Half a sentence is only worth showing if the player must see it.
                    shown[index] = cut(lines, width, room);
                }
            }
        }
        shown
    }
}

fn cut(mut lines: Vec<String>, width: u16, rows: usize) -> Vec<String> {
    lines.truncate(rows);
    if let Some(last) = lines.last_mut() {
        *last = last.chars().take(usize::from(width) - 1).chain(['…']).collect();
    }
    lines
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_give_way_by_rank_and_leave_no_row_unused_that_one_could_fill() {
        let note = |rank, text| Note::new(rank, text, Style::new());
        let notes = Notes(vec![
            note(Rank::Report, "CPU sowed 7").or("CPU 7"),
            note(Rank::Prompt, "Your turn"),
            note(Rank::Extra, "Again"),
            note(Rank::Coach, "You can still win").or("A win"),
        ]);
        let shown = |height| notes.fitted(5, height).concat().join("|");
        assert_eq!(shown(10), "CPU|sowed|7|Your|turn|Again|You|can|still|win");
        assert_eq!(shown(8), "CPU 7|Your|turn|Again|You|can|still|win");
        assert_eq!(shown(7), "CPU 7|Your|turn|You|can|still|win");
        assert_eq!(shown(5), "CPU 7|Your|turn|Again|A win");
        assert_eq!(shown(3), "Your|turn|A win");
        assert_eq!(shown(1), "Your…");
    }
}
