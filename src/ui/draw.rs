//! Puts letters and short texts in their cells. All are clipped to the buffer, so no window size
//! can panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Span, Text};
use ratatui::widgets::Widget;

/// Writes over whatever is there. A style with no background keeps the one that was painted.
pub fn letter(buf: &mut Buffer, at: impl Into<Position>, letter: char, style: Style) {
    if let Some(cell) = buf.cell_mut(at) {
        cell.modifier = Modifier::empty();
        cell.set_char(letter).set_style(style);
    }
}

/// Each character must be one column wide.
pub fn text(buf: &mut Buffer, start: impl Into<Position>, text: &str, style: Style) {
    let mut at = start.into();
    for character in text.chars() {
        letter(buf, at, character, style);
        at.x = at.x.saturating_add(1);
    }
}

/// Writes in row `y`, in the middle of the area's columns.
pub fn centred(buf: &mut Buffer, area: Rect, y: u16, words: &str, style: Style) {
    let width = Span::raw(words).width() as u16;
    let x = (area.x + area.width / 2).saturating_sub(width / 2);
    text(buf, (x, y), words, style);
}

/// Puts lines in the middle of the area, as one block, so that they keep their alignment.
pub fn picture(buf: &mut Buffer, area: Rect, lines: Text) {
    let place = middle(area, lines.width() as u16, lines.height() as u16);
    lines.render(place.intersection(area), buf);
}

/// A rectangle of this size, centred on the area.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let x = area.x + area.width.saturating_sub(width) / 2;
    let y = area.y + area.height.saturating_sub(height) / 2;
    Rect::new(x, y, width, height)
}

/// Breaks text into lines, but never inside a jump such as `4 → 1`.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    const NO_BREAK_SPACE: char = '\u{a0}';
    let glued = text.replace(" → ", "\u{a0}→\u{a0}");
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&glued, options)
        .iter()
        .map(|line| line.replace(NO_BREAK_SPACE, " "))
        .collect()
}
