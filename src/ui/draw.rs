//! Single letters, outlines and pictures. All are clipped to the buffer, so no window size can panic.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders, Widget};

use super::board::point::Point;
use super::theme;

/// Over whatever is there: a style with no background keeps the one that was painted.
pub fn letter(buf: &mut Buffer, at: impl Into<Position>, letter: char, style: Style) {
    if let Some(cell) = buf.cell_mut(at) {
        cell.modifier = Default::default();
        cell.set_char(letter).set_style(style);
    }
}

/// Of narrow characters only. Returns the column after it.
pub fn text(buf: &mut Buffer, (x, y): (u16, u16), text: &str, style: Style) -> u16 {
    text.chars().fold(x, |x, c| {
        letter(buf, (x, y), c, style);
        x.saturating_add(1)
    })
}

/// In the middle of the area's columns.
pub fn centred(buf: &mut Buffer, area: Rect, y: u16, words: &str, style: Style) {
    let x = (area.x + area.width / 2).saturating_sub(Span::raw(words).width() as u16 / 2);
    text(buf, (x, y), words, style);
}

/// Lines that keep their alignment, in the middle of the area.
pub fn picture<'a>(
    buf: &mut Buffer,
    area: Rect,
    lines: impl IntoIterator<Item = impl Into<Line<'a>>>,
) {
    let text = Text::from_iter(lines);
    let place = middle(area, text.width() as u16, text.height() as u16);
    text.render(place.intersection(area), buf);
}

/// A rectangle of this size, centred on the area.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let x = area.x + area.width.saturating_sub(width) / 2;
    Rect::new(
        x,
        area.y + area.height.saturating_sub(height) / 2,
        width,
        height,
    )
}

/// Four strips, since a `Block` would also visit every cell inside.
pub fn outline(buf: &mut Buffer, area: Rect, set: border::Set, style: Style) {
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    let across = (area.x..right).flat_map(|x| {
        [
            (x, area.y, set.horizontal_top),
            (x, bottom, set.horizontal_bottom),
        ]
    });
    let down = (area.y..bottom).flat_map(|y| {
        [
            (area.x, y, set.vertical_left),
            (right, y, set.vertical_right),
        ]
    });
    let corners = [
        (area.x, area.y, set.top_left),
        (right, area.y, set.top_right),
        (area.x, bottom, set.bottom_left),
        (right, bottom, set.bottom_right),
    ];
    for (x, y, symbol) in across.chain(down).chain(corners) {
        letter(buf, (x, y), symbol.chars().next().unwrap_or(' '), style);
    }
}

/// A heading on a rule. Returns the space below it.
pub fn section(buf: &mut Buffer, area: Rect, heading: &str) -> Rect {
    let title = Span::styled(format!("{heading} "), theme::HEADING);
    let block = Block::new()
        .borders(Borders::TOP)
        .border_style(theme::FAINT)
        .title(title);
    let inside = block.inner(area);
    block.render(
        Rect {
            height: area.height.min(1),
            ..area
        },
        buf,
    );
    inside
}

/// Breaks text into lines, but never inside a jump such as `4 → 1`.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let glued = text.replace(" → ", "\u{a0}→\u{a0}");
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&glued, options)
        .iter()
        .map(|line| line.replace('\u{a0}', " "))
        .collect()
}

/// The four dots of a cell, in pixels from its corner, and the block that shows each set of them.
pub const DOTS: [(f32, f32); 4] = [(0.25, 0.5), (0.75, 0.5), (0.25, 1.5), (0.75, 1.5)];
pub const QUADRANTS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

/// A disc or a ring in one colour: the dots whose distance from `centre` is within `radii`.
pub fn disc(buf: &mut Buffer, centre: Point, radii: Range<f32>, style: Style) {
    for at in centre.cells_within(radii.end, radii.end).positions() {
        let corner = Point::corner(at);
        let is_in = |&dot: &usize| {
            radii.contains(&corner.shifted(DOTS[dot].0, DOTS[dot].1).distance(centre))
        };
        let dots: usize = (0..4).filter(is_in).map(|dot| 1 << dot).sum();
        // Two discs may share a cell.
        let under = buf.cell(at).and_then(|cell| {
            QUADRANTS
                .iter()
                .position(|&it| cell.symbol().starts_with(it))
        });
        if dots != 0 {
            letter(buf, at, QUADRANTS[dots | under.unwrap_or(0)], style);
        }
    }
}
