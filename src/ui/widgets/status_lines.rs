//! The lines under the board: one for what happened, one for what to do, and one for the coach.
//! A reason takes the place of one that is empty.

use std::slice;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::app::Status;
use crate::text::Note;
use crate::ui::{draw, styles};

/// No note in the status has more shorter forms than this.
const MOST_CUTS: usize = 2;

/// What does not fit in its area, such as a long path, covers the rows above.
pub struct StatusLines<'a> {
    status: &'a Status,
}

impl<'a> StatusLines<'a> {
    pub fn new(status: &'a Status) -> Self {
        Self { status }
    }

    fn usual_lines(&self, area: Rect) -> Vec<Line<'a>> {
        let status = self.status;
        let mut lines = Vec::new();
        for notes in [
            &status.happened[..],
            &status.prompt,
            status.friend_or_coach(),
            &status.why,
        ] {
            lines.extend(fitted(notes, area.width));
        }
        // A line with nothing to say keeps its row, unless another needs it.
        while lines.len() > area.height.into()
            && let Some(blank) = lines.iter().rposition(is_blank)
        {
            lines.remove(blank);
        }
        lines
    }

    /// The answer to the last key and the lesson's first note, then each further note that fits
    /// whole.
    fn lesson_lines(&self, area: Rect) -> Vec<Line<'a>> {
        let status = self.status;
        let height = usize::from(area.height);
        let mut lines = fitted(&status.happened, area.width);
        lines.retain(|line| !is_blank(line));
        for (index, note) in status.lesson.iter().chain(&status.prompt).enumerate() {
            let more = fitted(slice::from_ref(note), area.width);
            if index == 0 || lines.len() + more.len() <= height {
                lines.extend(more);
            }
        }
        lines.resize(lines.len().max(height), Line::default());
        lines
    }
}

impl Widget for StatusLines<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lines = if self.status.lesson.is_empty() {
            self.usual_lines(area)
        } else {
            self.lesson_lines(area)
        };
        let rows_upwards = (buf.area.y..area.bottom()).rev();
        for (y, line) in rows_upwards.zip(lines.into_iter().rev()) {
            let row = Rect::new(area.x, y, area.width, 1);
            Clear.render(row, buf);
            line.render(row, buf);
        }
    }
}

fn is_blank(line: &Line) -> bool {
    line.spans.is_empty()
}

/// As many of the notes as fit on one line, in as many words. Only the first is ever wrapped.
pub fn fitted(notes: &[Note], width: u16) -> Vec<Line<'_>> {
    let [first, rest @ ..] = notes else {
        return vec![Line::default()];
    };
    for kept in (0..=rest.len()).rev() {
        if let Some(line) = on_one_line(first, &rest[..kept], width) {
            return vec![line];
        }
    }
    let style = styles::of_tone(first.tone);
    let wrapped = draw::wrap(first.shortened(MOST_CUTS), width);
    wrapped
        .into_iter()
        .map(|line| Line::styled(line, style))
        .collect()
}

/// The fullest wording of all these notes that fits. The less important ones are shortened first.
fn on_one_line<'a>(first: &'a Note, rest: &'a [Note], width: u16) -> Option<Line<'a>> {
    for first_cuts in 0..=MOST_CUTS {
        for rest_cuts in first_cuts..=MOST_CUTS {
            let mut line = Line::from(span(first, first_cuts));
            for note in rest {
                line.push_span(" ");
                line.push_span(span(note, rest_cuts));
            }
            if line.width() <= width.into() {
                return Some(line);
            }
        }
    }
    None
}

fn span(note: &Note, cuts: usize) -> Span<'_> {
    Span::styled(note.shortened(cuts), styles::of_tone(note.tone))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Tone, words};

    #[test]
    fn notes_are_shortened_then_dropped_and_only_then_wrapped() {
        let notes = [
            Tone::Plain.say("Your turn: 1, 2.").or("Your turn."),
            Tone::Plain.say("Again, 3.").or("Again."),
        ];
        let shown = |width| words::joined(fitted(&notes, width), "|");
        assert_eq!(shown(26), "Your turn: 1, 2. Again, 3.");
        assert_eq!(shown(25), "Your turn: 1, 2. Again.");
        assert_eq!(shown(17), "Your turn. Again.");
        assert_eq!(shown(16), "Your turn: 1, 2.");
        assert_eq!(shown(9), "Your|turn.");
    }
}
