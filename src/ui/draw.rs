//! Drawing that is clipped to the buffer, so that no window size can panic.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

pub fn width(text: &str) -> u16 {
    text.chars().count() as u16
}

pub fn letter(buf: &mut Buffer, x: u16, y: u16, letter: char, style: Style) {
    if let Some(cell) = buf.cell_mut((x, y)) {
        cell.reset();
        cell.set_char(letter).set_style(style);
    }
}

/// Returns the column after the text.
pub fn text(buf: &mut Buffer, x: u16, y: u16, text: &str, style: Style) -> u16 {
    let mut column = x;
    for c in text.chars() {
        letter(buf, column, y, c, style);
        // A path in a warning may hold wide characters.
        let wide = !c.is_ascii() && textwrap::core::display_width(c.encode_utf8(&mut [0; 4])) > 1;
        column = column.saturating_add(1 + u16::from(wide));
    }
    column
}

/// Text in the middle of the area's columns.
pub fn centred(buf: &mut Buffer, area: Rect, y: u16, line: &str, style: Style) {
    text(buf, (area.x + area.width / 2).saturating_sub(width(line) / 2), y, line, style);
}

/// Lines that keep their alignment, in the middle of the area.
pub fn picture<'a>(
    buf: &mut Buffer,
    area: Rect,
    lines: impl IntoIterator<Item = &'a str>,
    style: Style,
) {
    let lines: Vec<_> = lines.into_iter().collect();
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let place = middle(area, widest, lines.len() as u16);
    for (y, line) in (place.y..).zip(lines) {
        text(buf, place.x, y, line, style);
    }
}

/// A rectangle of this size, centred on the area.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let x = area.x + area.width.saturating_sub(width) / 2;
    Rect::new(x, area.y + area.height.saturating_sub(height) / 2, width, height)
}

/// The outline of a box. Each meaning has its own, so that none rests on colour alone.
#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    Plain,
    Empty,
    Cursor,
    Marked,
}

impl Outline {
    pub fn draw(self, buf: &mut Buffer, area: Rect, style: Style) {
        let [top_left, top_right, bottom_left, bottom_right, across, down] = match self {
            Self::Plain => ['╭', '╮', '╰', '╯', '─', '│'],
            Self::Empty => ['╭', '╮', '╰', '╯', '┄', '┆'],
            Self::Cursor => ['┏', '┓', '┗', '┛', '━', '┃'],
            Self::Marked => ['╔', '╗', '╚', '╝', '═', '║'],
        };
        let (right, bottom) = (area.right().saturating_sub(1), area.bottom().saturating_sub(1));
        for y in area.y..=bottom {
            let (first, last) = match y {
                _ if y == area.y => (top_left, top_right),
                _ if y == bottom => (bottom_left, bottom_right),
                _ => (down, down),
            };
            letter(buf, area.x, y, first, style);
            letter(buf, right, y, last, style);
        }
        for x in area.x + 1..right {
            letter(buf, x, area.y, across, style);
            letter(buf, x, bottom, across, style);
        }
    }

    /// The same meaning, where there is only room for brackets.
    pub fn brackets(self) -> [char; 2] {
        match self {
            Self::Plain => ['(', ')'],
            Self::Empty => ['┆', '┆'],
            Self::Cursor => ['▸', '◂'],
            Self::Marked => ['║', '║'],
        }
    }
}

/// A titled box. Returns the space inside.
pub fn panel(buf: &mut Buffer, area: Rect, title: &str) -> Rect {
    Outline::Plain.draw(buf, area, super::theme::FAINT);
    text(buf, area.x + 2, area.y, &format!(" {title} "), super::theme::HEADING);
    area.inner(ratatui::layout::Margin::new(1, 1))
}

/// Breaks text into lines, but never inside a jump such as `4 → 1`.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    if text.chars().count() <= width.into() && text.is_ascii() {
        return vec![text.to_owned()];
    }
    let glued = text.replace(" → ", "\u{a0}→\u{a0}");
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&glued, options).iter().map(|line| line.replace('\u{a0}', " ")).collect()
}
