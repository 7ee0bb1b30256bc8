//! The lines under the board: one for what happened, one for what to do, and one for the coach.
//! A reason takes the place of one that is empty.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::{draw, theme};
use crate::app::Status;
use crate::text::Note;

/// No note in the status has more shorter forms than this.
const MOST_CUTS: usize = 2;

pub fn draw(buf: &mut Buffer, area: Rect, status: &Status) {
    let rows = [&status.happened, &status.prompt, &status.coach, &status.why]
        .map(|notes| fitted(notes, area.width));
    let mut lines = rows.concat();
    if let [first, rest @ ..] = &status.lesson[..] {
        // Each further note is shown if there is room for all of it, after the answer to the last key.
        lines = fitted(std::slice::from_ref(first), area.width);
        lines.splice(
            ..0,
            rows[0]
                .iter()
                .filter(|line| !line.spans.is_empty())
                .cloned(),
        );
        for note in rest.iter().chain(&status.prompt) {
            let more = fitted(std::slice::from_ref(note), area.width);
            if lines.len() + more.len() <= area.height.into() {
                lines.extend(more);
            }
        }
        lines.resize(lines.len().max(area.height.into()), Line::default());
    }
    // A line with nothing to say keeps its row, unless another needs it.
    while lines.len() > area.height.into()
        && let Some(blank) = lines.iter().rposition(|line| line.spans.is_empty())
    {
        lines.remove(blank);
    }
    // What still does not fit, such as a long path, covers the foot of the board.
    let rows = (buf.area.y..area.bottom()).rev().map(|y| Rect {
        y,
        height: 1,
        ..area
    });
    for (row, line) in rows.zip(lines.into_iter().rev()) {
        Clear.render(row, buf);
        line.render(row, buf);
    }
}

/// As many of the notes as fit on one line, in as many words. Only the first is ever wrapped.
pub fn fitted(notes: &[Note], width: u16) -> Vec<Line<'_>> {
    for count in (1..=notes.len()).rev() {
        // The less important notes are shortened first.
        for (first, rest) in
            (0..=MOST_CUTS).flat_map(|first| (first..=MOST_CUTS).map(move |rest| (first, rest)))
        {
            let mut line = Line::from(span(&notes[0], first));
            line.extend(
                notes[1..count]
                    .iter()
                    .flat_map(|note| [Span::raw(" "), span(note, rest)]),
            );
            if line.width() <= width.into() {
                return vec![line];
            }
        }
    }
    let Some(note) = notes.first() else {
        return vec![Line::default()];
    };
    let lines = draw::wrap(note.shortened(MOST_CUTS), width);
    lines
        .into_iter()
        .map(|line| Line::styled(line, theme::tone(note.tone)))
        .collect()
}

fn span(note: &Note, cuts: usize) -> Span<'_> {
    Span::styled(note.shortened(cuts), theme::tone(note.tone))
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
