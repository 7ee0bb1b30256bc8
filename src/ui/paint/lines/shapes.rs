//! Outlines and discs. Each meaning has an outline of its own, so that it shows without colour.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::border::{self, Set};

use crate::ui::draw;
use crate::ui::paint::dots::{DOTS, DotSet};
use crate::ui::scene::{Point, Reach};

pub const PLAIN: Set = border::ROUNDED;
pub const CURSOR: Set = border::THICK;
pub const MARKED: Set = border::DOUBLE;
pub const EMPTY: Set = Set {
    horizontal_top: "┄",
    horizontal_bottom: "┄",
    vertical_left: "┆",
    vertical_right: "┆",
    ..border::ROUNDED
};

/// A `Block` would draw the same, but would also visit every cell inside.
pub fn outline(buf: &mut Buffer, area: Rect, set: Set, style: Style) {
    for x in area.x + 1..area.right() - 1 {
        draw::text(buf, (x, area.y), set.horizontal_top, style);
        draw::text(buf, (x, area.bottom() - 1), set.horizontal_bottom, style);
    }
    sides(buf, area, set, style);
}

/// The left and right sides of an outline, with its corners.
pub fn sides(buf: &mut Buffer, area: Rect, set: Set, style: Style) {
    let right = area.right() - 1;
    let bottom = area.bottom() - 1;
    for y in area.y + 1..bottom {
        draw::text(buf, (area.x, y), set.vertical_left, style);
        draw::text(buf, (right, y), set.vertical_right, style);
    }
    draw::text(buf, (area.x, area.y), set.top_left, style);
    draw::text(buf, (right, area.y), set.top_right, style);
    draw::text(buf, (area.x, bottom), set.bottom_left, style);
    draw::text(buf, (right, bottom), set.bottom_right, style);
}

pub fn disc(buf: &mut Buffer, centre: Point, radius: f32, style: Style) {
    ring(buf, centre, 0.0..radius, style);
}

/// Fills the dots whose distance from `centre` is within `radii`.
pub fn ring(buf: &mut Buffer, centre: Point, radii: Range<f32>, style: Style) {
    for at in centre.cells_within(Reach::even(radii.end)).positions() {
        let corner = Point::corner(at);
        let distance = |dot: Point| corner.shifted(dot.x, dot.y).distance(centre);
        let dots = DotSet::matching(|index| radii.contains(&distance(DOTS[index])));
        if dots.count() > 0 {
            // Two discs may share a cell.
            let under = buf.cell(at).map(|cell| DotSet::shown_by(cell.symbol()));
            draw::letter(buf, at, dots.with(under.unwrap_or_default()).block(), style);
        }
    }
}
